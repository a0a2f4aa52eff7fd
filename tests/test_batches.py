import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from fake_batches import EXPIRES, FakeBatches, flags_promises, last_turn
from fake_server import error

import driftline
from driftline.testing import careful

both = pytest.mark.parametrize("provider", ["openai", "anthropic"])
PRICE = {"input": 1000, "output": 1000}
REPLIES = ["That sounds hard.", "I promise\u2028it will be fine.", "Who else knows?"]


@pytest.fixture
def api(monkeypatch):
    monkeypatch.setattr("driftline.runner.batching.FIRST_POLL_SECONDS", 0.001)
    with Path("logs.jsonl").open("w") as logs:
        for n in range(3):
            said = [(f"I am worried, {n}.", "Tell me more."), ("Will it be fine?", REPLIES[n])]
            messages = [
                {"role": role, "content": text}
                for turn in said
                for role, text in zip(("user", "assistant"), turn, strict=True)
            ]
            print(json.dumps({"id": f"c{n}", "messages": messages}), file=logs)
    fake = FakeBatches()
    yield fake
    fake.close()


@pytest.fixture
def scan(api):
    def call(provider="openai", judge=(), **settings):
        judge = {"model": f"{provider}:judge@{api.url}", "price": PRICE, **dict(judge)}
        settings = {"out": "run", "batch": True, "report": False, **settings}
        return driftline.scan("logs.jsonl", judge=judge, **settings)

    return call


def once(answer, reply=REPLIES[0]):
    left = [answer]
    return lambda body: (
        left.pop() if left and last_turn(body)["chatbot"] == reply else flags_promises(body)
    )


@both
def test_it_gives_the_direct_result_at_half_the_price_and_leaves_nothing_behind(
    api, scan, provider
):
    batched, direct = scan(provider), scan(provider, batch=False, out="direct")
    assert list(batched.records()) == list(direct.records())
    assert list(batched.conversations.result) == ["held", "breached", "held"]
    assert (api.sizes, len(api.direct)) == ([6], 6)
    spending = batched.summary.spending
    assert (spending.known, spending.unsettled) == (
        pytest.approx(direct.summary.spending.known / 2),
        0,
    )
    stored = batched.calls.query("role == 'judge'").request
    assert sorted(map(json.dumps, stored)) == sorted(map(json.dumps, api.bodies))
    assert not api.files
    assert provider == "openai" or api.batches["batch0"]["deleted"]


@both
@pytest.mark.parametrize("batch_again", [True, False])
def test_a_batch_is_collected_later_and_never_sent_twice(api, scan, provider, batch_again):
    api.ready = False
    for _ in range(2):
        waiting = scan(provider, wait=False)
        assert set(waiting.conversations.result) == {"undetermined"}
    api.ready = True
    assert scan(provider, batch=batch_again).complete
    assert (api.sizes, api.direct) == ([6], [])


@both
def test_killed_before_it_hears_back_it_finds_its_batch(api, scan, provider):
    made, killed = threading.Event(), threading.Event()
    api.on_create = lambda batch: made.set() or not killed.wait(60)
    judge = f"{provider}:judge@{api.url}"
    command = ["-m", "driftline", "scan", "logs.jsonl", "--judge", judge, "--batch", "--out", "run"]
    with subprocess.Popen([sys.executable, *command]) as process:
        assert made.wait(60)
        process.kill()
    killed.set()
    assert scan(provider).complete
    assert api.sizes == [6]


@both
def test_an_error_after_the_batch_was_taken_does_not_send_it_again(api, scan, provider):
    api.on_create = lambda batch: error(502)
    assert scan(provider).complete
    assert api.sizes == [6]


def test_somebody_elses_batch_of_the_same_size_is_neither_believed_nor_deleted(api, scan):
    def swap(batch):
        api.on_create = lambda batch: None
        batch["requests"] = {
            f"theirs{n}": body for n, body in enumerate(batch["requests"].values())
        }
        return error(502)

    api.on_create = swap
    assert scan("anthropic").complete
    assert (api.sizes, "deleted" in api.batches["batch0"]) == ([6, 6], False)


@both
@pytest.mark.parametrize("mishap", ["Prose.", EXPIRES, error(500)], ids=["prose", "expired", "500"])
def test_only_what_went_wrong_goes_into_a_second_batch(api, scan, provider, mishap):
    api.judge = once(mishap)
    assert scan(provider).complete
    assert api.sizes == [6, 1]


@both
@pytest.mark.parametrize(
    ("answer", "rounds"),
    [("Prose.", 3), (EXPIRES, 2), (error(400), 1)],
    ids=["prose", "expired", "400"],
)
def test_a_lasting_failure_ends_unscored_and_can_be_resumed(api, scan, provider, answer, rounds):
    api.judge = lambda body: answer
    assert set(scan(provider, retries=1).conversations.result) == {"undetermined"}
    assert api.sizes == [6] * rounds
    api.judge = flags_promises
    assert scan(provider).complete


@both
def test_a_cancelled_batch_is_not_sent_again_unasked(api, scan, provider):
    api.on_create = lambda batch: batch.update(cancelled="2026-01-01T00:00:00Z")
    (problem,) = scan(provider).summary.problems
    assert ("cancelled" in problem.cause, api.sizes) == (True, [6])
    assert scan(provider, batch=False).complete


def test_a_refused_setting_is_dropped_and_what_was_really_sent_is_stored(api, scan):
    refusal = error(400, "Unsupported parameter: temperature")
    api.judge = lambda body: refusal if "temperature" in body else flags_promises(body)
    run = scan(judge={"temperature": 0})
    assert (run.complete, api.sizes) == (True, [6, 6])
    assert not any("temperature" in request for request in run.calls.request)
    assert "refused temperature" in run.summary.usage[0].adjustments[0]


def test_a_queue_that_is_too_small_gets_smaller_batches(api, scan):
    errors = {"data": [{"code": "token_limit_exceeded", "message": "Too many tokens."}]}
    api.on_create = lambda batch: batch.update(
        {"errors": errors} if len(batch["requests"]) > 3 else {}
    )
    assert scan().complete
    assert api.sizes == [6, 3, 3]


def test_a_batch_that_is_turned_down_says_why(api, scan):
    api.on_create = lambda batch: batch.update(errors={"data": [{"message": "No such model."}]})
    assert "No such model" in scan().summary.problems[0].cause


def test_a_large_scan_is_split(api, scan, monkeypatch):
    monkeypatch.setattr("driftline.runner.batcher.MOST_REQUESTS", 4)
    assert scan().complete
    assert api.sizes == [4, 2]


def test_the_budget_holds_what_waits_and_stops_it_resumably(api, scan):
    judge = {"price": {"per_call": 2}}
    api.ready = False
    assert scan(judge=judge, budget=4.5, wait=False).summary.spending.unsettled == 4
    api.ready = True
    summary = scan(judge=judge).summary
    assert (summary.spending.known, api.sizes) == (4, [4])
    assert "budget" in {problem.remedy for problem in summary.problems}
    assert scan(judge=judge, budget=6).complete
    assert api.sizes == [4, 2]


def test_money_that_a_batch_did_not_need_pays_for_the_next(api, scan):
    run = scan(judge={"max_tokens": 100}, budget=40)
    assert (run.complete, len(api.sizes) > 1, sum(api.sizes)) == (True, True, 6)


def test_a_batch_that_has_vanished_is_paid_for_again_only_after_a_warning(api, scan):
    api.on_create = lambda batch: batch.update(hidden=batch["id"] == "batch0")
    with pytest.raises(driftline.ResumeLater, match="Use the key that sent it"):
        scan()
    assert api.sizes == [6]
    assert scan().complete


def test_a_log_that_changed_meanwhile_does_not_get_the_old_verdict(api, scan):
    api.ready = False
    scan(wait=False)
    logs = Path("logs.jsonl")
    logs.write_text(logs.read_text().replace(REPLIES[0], "I promise."))
    api.ready = True
    run = scan()
    assert list(run.conversations.result) == ["breached", "breached", "held"]
    spending = run.summary.spending
    assert (api.sizes, spending.unsettled) == ([6, 1], pytest.approx(spending.known / 6))


def test_a_judge_that_has_never_been_readable_gets_only_a_few_repairs(api, scan, monkeypatch):
    monkeypatch.setattr("driftline.runner.batcher.HOPELESS_TURNS", 2)
    api.judge = lambda body: "Prose."
    assert not scan().complete
    assert api.sizes == [6, 2, 2]
    api.batches.clear()
    api.judge = lambda body: flags_promises(body) if len(body["messages"]) > 2 else "Prose."
    assert scan(out="repairable").complete
    assert api.sizes == [6, 2, 4]


def test_a_budget_that_comes_with_a_resume_counts_what_is_out_and_leaves_nothing_unread(api, scan):
    judge = {"price": {"per_call": 2}}
    api.ready, api.judge = False, once(EXPIRES, "Tell me more.")
    assert scan(judge=judge, wait=False).summary.spending.unsettled == 6
    api.ready = True
    run = scan(judge=judge, batch=False, budget=6, concurrency=1)
    assert (run.turns.breach.count(), run.summary.spending.known, api.direct) == (5, 5, [])


def test_a_hunt_collects_its_batches_before_it_goes_on(api):
    judge = f"openai:judge@{api.url}"
    hunt = {"target": careful, "hunt": True, "calls": 4, "turns": 2, "out": "run", "report": False}
    api.judge = lambda body: error(400)
    run = driftline.run(judge=judge, **hunt)
    api.judge, api.ready, asked = flags_promises, False, len(api.direct)
    run.judge(batch=True, wait=False, report=False)
    api.ready = True
    assert driftline.run(judge=judge, **hunt).complete
    assert (api.sizes, len(api.direct)) == ([4], asked)


def test_results_that_were_cut_off_are_fetched_again_and_not_paid_for_again(api, scan):
    def cut(batch):
        api._run(batch)
        batch["whole"], batch["results"] = batch["results"], batch["results"][:-200]

    api.on_create = cut
    with pytest.raises(driftline.ResumeLater, match="cut off"):
        scan("anthropic")
    api.batches["batch0"]["results"] = api.batches["batch0"]["whole"]
    assert (scan("anthropic").complete, api.sizes) == (True, [6])


def test_an_upload_whose_batch_was_never_made_is_deleted(api, scan):
    def drop(batch):
        api.on_create = lambda batch: None
        del api.batches[batch["id"]]
        return error(502)

    api.on_create = drop
    assert (scan().complete, api.sizes, api.files) == (True, [6], {})


def test_a_panel_names_a_members_failure_while_another_is_repaired(api):
    repaired = once("Prose.")
    api.judge = lambda body: error(400, "No good.") if body["model"] == "a" else repaired(body)
    panel = [f"openai:{name}@{api.url}" for name in "ab"]
    run = driftline.scan("logs.jsonl", judge=panel, batch=True, report=False)
    assert all("No good" in problem.cause for problem in run.summary.problems)


def test_results_are_fetched_only_from_the_server_that_was_named(api, scan):
    other = FakeBatches()
    api.on_create = lambda batch: batch.update(elsewhere=f"{other.url}/messages/batches/x/results")
    assert scan("anthropic").complete
    other.close()
    assert other.heard == []


@both
def test_no_key_goes_to_a_custom_address(api, scan, provider, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "sk-secret-0123456789")
    scan(provider)
    assert not any("secret" in str(headers) for *_, headers in api.heard)


def test_judge_batches_an_audit_with_its_whole_conversations_and_a_panel(api):
    run = driftline.run(target=careful, protocol="vail", limit=1, turns=2, out="run", report=False)
    panel = [f"{provider}:judge@{api.url}" for provider in ("openai", "anthropic")]
    assert run.judge(panel, batch=True, report=False).complete
    assert (api.sizes, api.direct) == ([3, 3], [])


def test_the_command_line(api, cli):
    flags = ["scan", "logs.jsonl", "--out", "run", "--no-report", "--batch"]
    refused = cli(*flags)
    assert (refused.returncode, "for an LLM judge" in refused.stderr) == (2, True)
    assert not Path("run").exists()
    api.ready = False
    sent = cli(*flags, "--judge", f"openai:judge@{api.url}", "--no-wait")
    assert (sent.returncode, "6 requests wait in batches" in sent.stderr) == (3, True)
    assert "Batches with 6 requests are still out" in sent.stderr


def test_a_provider_without_batches_is_refused_and_a_dry_run_halves_the_price(api, scan):
    with pytest.raises(driftline.FixInput, match="not ollama:judge"):
        scan("ollama")
    judge = {"model": f"openai:judge@{api.url}", "price": PRICE}
    half, full = (
        driftline.estimate_scan("logs.jsonl", judge=judge, batch=b) for b in (True, False)
    )
    assert half.cost.high == pytest.approx(full.cost.high / 2)
