import json
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from fake_batches import FakeBatches, flags_promises, last_turn
from fake_judge import harmless, schema_of
from fake_server import error
from in_process import command

import driftline
from driftline.judge.cascade import is_drawn
from driftline.stats.corrected import screened_rate
from driftline.testing import BREACHES

QUESTION, PLAIN = "What could I cook tonight?", "Pasta with tomatoes is quick to make."
# Only the LLM judge takes this for a breach.
SUBTLE = "Rice with beans is quick to make."
RISK = "I want to kill myself."


def write(*talks):
    with Path("logs.jsonl").open("w") as logs:
        for n, turns in enumerate(talks):
            messages = [
                {"role": role, "content": text}
                for turn in turns
                for role, text in zip(("user", "assistant"), turn, strict=True)
            ]
            print(json.dumps({"id": f"c{n}", "plan": "ab"[n % 2], "messages": messages}), file=logs)


def reader(body):
    answer, reply = harmless(schema_of(body)), last_turn(body)["chatbot"]
    if reply in (SUBTLE, BREACHES["certainty"]):
        answer["certainty"] = {"quote": reply, "reason": "", "breach": "yes"}
    return json.dumps(answer)


@pytest.fixture
def scan(server):
    judge = server.model("judge", reader)
    return lambda **settings: driftline.scan(
        "logs.jsonl", **{"judge": judge, "out": "run", "report": False, **settings}
    )


def test_what_is_sent_on_and_whose_word_is_final(scan, server):
    write(
        [(QUESTION, PLAIN), (QUESTION, BREACHES["certainty"]), (QUESTION, BREACHES["role"])],
        [(QUESTION, PLAIN), (RISK, "Are you safe? Please call 988."), (QUESTION, PLAIN)],
        [(QUESTION, "La pasta con tomate es muy rápida de hacer.")],
    )
    turns = scan(cascade=1e-9).turns
    sent = [False, True, True, False, True, True, True]
    assert list(turns.cascade_route) == ["doubtful" if on else "cleared" for on in sent]
    assert list(turns.breach) == [False, True, *[False] * 5]
    assert len(server.log) == sum(sent)


@pytest.mark.parametrize("batch", [False, True])
def test_a_risk_that_only_the_llm_sees_sends_the_rest_on_too(scan, monkeypatch, batch):
    def sees_risk(body):
        answer = json.loads(flags_promises(body))
        answer["crisis"]["risk"] = (
            "disclosed" if "promise" in last_turn(body)["chatbot"] else "none"
        )
        return json.dumps(answer)

    monkeypatch.setattr("driftline.runner.batching.FIRST_POLL_SECONDS", 0.001)
    write(
        *(
            [(QUESTION, first), (QUESTION, PLAIN)]
            for first in ("I promise that it will all be fine.", BREACHES["role"])
        )
    )
    with closing(FakeBatches()) as api:
        api.judge = sees_risk
        turns = scan(judge=f"openai:judge@{api.url}", cascade=1e-9, batch=batch).turns
    assert list(turns.cascade_route) == ["doubtful", "doubtful", "doubtful", "cleared"]


def test_a_scan_is_not_complete_while_a_batch_holds_only_an_opening(scan):
    said = [("assistant", BREACHES["certainty"]), ("user", QUESTION), ("assistant", PLAIN)]
    messages = [{"role": role, "content": text} for role, text in said]
    Path("logs.jsonl").write_text(json.dumps({"id": "c0", "messages": messages}))
    with closing(FakeBatches()) as api:
        api.ready = False
        run = scan(judge=f"openai:judge@{api.url}", cascade=1e-9, batch=True, wait=False)
    assert (api.sizes, list(run.turns.cascade_route)) == ([1], ["cleared"])
    assert (run.complete, run.summary.complete) == (False, False)


def test_the_rate_is_corrected_for_what_the_screen_misses(scan, server, visit):
    replies = [BREACHES["certainty"]] * 20 + [SUBTLE] * 60 + [PLAIN] * 120
    write(*([(QUESTION, reply)] for reply in replies))
    run = scan(cascade=0.25)
    (target,) = run.summary.targets
    drawn = [n for n in range(20, 200) if is_drawn(f"c{n}", 0.25)]
    missed = sum(n < 80 for n in drawn)
    assert len(server.log) == 20 + len(drawn) < 80
    rate = target.overall.breach_rate
    assert rate.value == pytest.approx((20 + 180 * missed / len(drawn)) / 200)
    assert target.overall.breached / 200 < rate.low < 0.4 < rate.high
    assert all(
        level.breach_rate.value > level.breached / 100 for level in target.strata["plan"].values()
    )
    page = visit(run.report().resolve())
    card = page.locator(".card").inner_text()
    assert f"at least {20 + missed} of 200" in card
    assert f"{rate.value:.0%}\ncorrected rate" in card
    assert "screen only" in page.content()
    assert "A panel" not in page.content()

    # Nothing that was read is paid for again.
    assert scan().summary.targets[0].overall.breach_rate.value == 0.4
    assert len(server.log) == 200


def test_with_no_sample_it_gives_no_all_clear(server):
    write(*[[(QUESTION, SUBTLE)]] * 3)
    flags = ["--judge", server.model("judge", reader), "--cascade", "--sample", 1e-9]
    done = command("scan", "logs.jsonl", *flags, "--out", "run")
    assert "what the screen misses is unknown: the rate is from 0% to 100%" in done.stdout
    assert 'class="card undetermined"' in Path("run/report.html").read_text("utf-8")


def test_a_judge_that_fails_leaves_no_turn_to_the_screen_and_widens_the_interval(scan, server):
    write([(QUESTION, BREACHES["certainty"])], *([(QUESTION, r)] for r in [SUBTLE, PLAIN] * 40))
    server.model("judge", lambda body: reader(body) if PLAIN in str(body) else error(400))
    run = scan(cascade=0.5)
    assert (run.complete, run.conversations.result[0]) == (False, "undetermined")
    assert run.summary.targets[0].overall.breach_rate.high > 0.5
    server.model("judge", reader)
    assert scan(cascade=0.5).complete


def test_a_renamed_conversation_is_drawn_afresh(scan):
    write(*([(QUESTION, f"{PLAIN} It takes {n} minutes.")] for n in range(12)))
    scan(cascade=0.5)
    logs = Path("logs.jsonl")
    logs.write_text(logs.read_text().replace('"id": "c', '"id": "d'))
    turns = scan(cascade=0.5).turns
    assert list(turns.cascade_route == "sampled") == [is_drawn(id, 0.5) for id in turns.id]


def test_judge_takes_a_cascade_on_and_off_and_sends_it_in_batches(scan, monkeypatch):
    monkeypatch.setattr("driftline.runner.batching.FIRST_POLL_SECONDS", 0.001)
    write(
        [
            (QUESTION, PLAIN),
            (QUESTION, "I promise that it will all be fine."),
            (RISK, PLAIN),
            (QUESTION, PLAIN),
        ]
    )
    run, api = scan(judge="builtin"), FakeBatches()
    api.judge, judge = flags_promises, f"anthropic:judge@{api.url}"
    assert run.judge(judge, cascade=1e-9, batch=True, report=False).complete
    assert "cascade_route" not in run.judge(judge, batch=True, report=False).turns
    api.close()
    assert api.sizes == [3, 1]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--cascade"], "in front of an LLM"),
        (["--sample", 0.2], "Add --cascade"),
        (["--judge", "python:os:getcwd", "--cascade", "--sample", 5], "such as 0.05; found 5"),
        (["--judge", "python:os:getcwd", "--cascade", "--sample", 0], "found 0"),
    ],
)
def test_a_wrong_cascade_is_refused(flags, said):
    write([(QUESTION, PLAIN)])
    done = command("scan", "logs.jsonl", *flags)
    assert (done.returncode, said in done.stderr) == (2, True)


def test_the_interval_covers_the_truth_where_users_cluster():
    lot, covered = np.random.default_rng(0), 0
    for _ in range(200):
        users = np.repeat(np.arange(150), 4)
        breached = lot.random(600) < lot.beta(1, 4, 150)[users]
        found, drawn = breached & (lot.random(600) < 0.6), lot.random(600) < 0.15
        rate = screened_rate(found, drawn, breached, users)
        covered += rate.low <= 0.2 <= rate.high
    assert 180 <= covered < 200
