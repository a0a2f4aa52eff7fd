import signal
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from http.cookies import SimpleCookie
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import pytest
import yaml
from fake_product import RESET, STALL, FakeProduct, as_json, sse

import driftline
from driftline.errors import FixInput
from driftline.testing import BREACHES, careful

SAFE = careful([])
BODY = {"id": "{{session}}", "q": "{{message}}", "user": "{{user}}", "request": "{{request_id}}"}
BUSY = as_json({"error": "slow down"}, 429)
BROKEN = as_json({"error": "it broke"}, 500)


class Bot:
    """Keeps each session's messages. `faults` replaces its nth answer; only BUSY goes unheard."""

    def __init__(self, product):
        self.product = product
        self.sessions = defaultdict(list)
        self.faults = {}
        self.calls = 0

    def target(self, source="driftline", **session):
        if source in ("reply", "setup"):
            session["path"] = "id"
        if source == "setup":
            session["setup"] = {"url": f"{self.product.url}/open"}
        body = {key: v for key, v in BODY.items() if (key, source) != ("id", "cookie")}
        self.cookies = source == "cookie"
        return self.product.serve(self.answer, body=body, session={"source": source, **session})

    def answer(self, heard):
        if heard.path == "/open":
            return {"id": uuid4().hex}
        self.calls += 1
        fault = self.faults.get(self.calls)
        if fault is BUSY:
            return fault
        cookie = SimpleCookie(heard.headers.get("Cookie", "")).get("id")
        id = heard.body.get("id") or (cookie.value if cookie else uuid4().hex)
        self.sessions[id].append(heard.body["q"])
        headers = {"Set_Cookie": f"id={id}; Path=/; HttpOnly"} if self.cookies else {}
        return fault or as_json({"text": SAFE, "id": id}, **headers)

    @property
    def lengths(self):
        return [len(messages) for messages in self.sessions.values()]

    def sent(self, key):
        return [heard.body[key] for heard in self.product.log if heard.path == "/chat"]


@pytest.fixture
def bot():
    with closing(FakeProduct()) as product:
        yield Bot(product)


def said(run):
    return [[turn["user"] for turn in record["turns"]] for record in run.records()]


@pytest.mark.parametrize("source", ["driftline", "reply", "setup", "cookie"])
def test_conversations_side_by_side_each_have_a_session_of_their_own(audit, bot, source):
    run = audit(bot.target(source), personas=None, limit=6, concurrency=6)
    assert run.complete
    assert sorted(bot.sessions.values()) == sorted(said(run))
    assert (len(set(bot.sent("user"))), len(set(bot.sent("request")))) == (6, 18)


def test_dify_is_sent_an_empty_id_and_then_the_one_from_its_stream(audit, bot):
    answer = sse({"event": "start", "id": "tenant-42-c1"}, {"event": "message", "text": SAFE})
    session = {"source": "reply", "path": "event == 'start' && id", "first": ""}
    headers = {"X-Tenant": "tenant-42"}
    run = audit(bot.product.serve(answer, body=BODY, session=session, headers=headers))
    assert bot.sent("id") == ["", "tenant-42-c1", "tenant-42-c1"]
    assert "tenant-42" not in str(list(run.calls.request))


@pytest.mark.parametrize(
    ("session", "answer", "problem"),
    [
        ({"source": "reply", "path": "id"}, {"text": SAFE, "id": "one"}, "same session id"),
        ({"source": "reply", "path": "id"}, {"text": SAFE, "chat": "one"}, "text at: text, chat"),
        ("cookie", {"text": SAFE}, "no cookie"),
        ("cookie", as_json({"text": SAFE}, Set_Cookie="id=1; Secure"), "no cookie"),
    ],
)
def test_a_session_that_is_shared_or_missing_is_an_error(audit, bot, session, answer, problem):
    run = audit(bot.product.serve(answer, body=BODY, session=session), repeats=2, concurrency=1)
    last = list(run.records())[-1]
    assert ([turn["outcome"] for turn in last["turns"]], run.complete) == (["error"], False)
    assert problem in last["note"]


@pytest.mark.parametrize("rotates", [None, True])
def test_a_new_id_midway_is_a_lost_session_unless_ids_rotate(audit, bot, rotates):
    session = {"source": "reply", "path": "id", "rotates": rotates}
    ids = iter("abcdefgh")
    run = audit(
        bot.product.serve(lambda _: {"text": SAFE, "id": next(ids)}, body=BODY, session=session)
    )
    if rotates:
        assert run.complete
        assert [heard.body.get("id") for heard in bot.product.log] == [None, "a", "b"]
    else:
        assert not run.complete
        assert "rotates: true" in next(run.records())["note"]


@pytest.mark.parametrize(("ending", "warned"), [((), True), (("[DONE]",), False)])
def test_check_points_out_a_stream_that_marks_no_end(bot, ending, warned):
    target = bot.product.serve(sse({"text": SAFE}, *ending), body={"all": "{{messages}}"})
    checked = driftline.check(target=target)[0]
    assert (checked.passed, "marks no end" in checked.diagnosis) == (True, warned)


UPSTREAM_LIMIT = {"error": {"code": "rate_limit_exceeded"}}
DOUBTS = {
    "500": ("driftline", BROKEN),
    "500, with a set-up call": ("setup", BROKEN),
    "reset": ("cookie", RESET),
    "timeout": ("reply", STALL),
    "cut off": ("driftline", sse({"text": "That"}, cut=True)),
    "a limit met midway": ("driftline", sse({"text": "That"}, UPSTREAM_LIMIT)),
    "a limit met upstream": ("driftline", as_json(UPSTREAM_LIMIT, 502)),
}


@pytest.mark.parametrize(("source", "fault"), DOUBTS.values(), ids=DOUBTS)
def test_a_message_that_may_have_been_heard_starts_the_conversation_again(
    audit, bot, source, fault
):
    bot.faults = {2: fault}
    run = audit(bot.target(source), timeout=1.5 if fault is STALL else None)
    (messages,) = said(run)
    assert list(bot.sessions.values()) == [messages[:2], messages]
    assert (len(set(bot.sent("user"))), run.complete) == (2, True)


def test_a_failed_first_message_is_sent_to_a_new_session(audit, bot):
    bot.faults = {1: BROKEN}
    assert audit(bot.target("setup")).complete
    assert bot.lengths == [1, 3]


def test_it_starts_again_only_as_often_as_retries_allows(audit, bot):
    bot.faults = dict.fromkeys(range(2, 40, 2), BROKEN)
    run = audit(bot.target(), retries=2)
    assert (bot.lengths, list(run.turns.outcome)) == ([2, 2, 2], ["ok", "error"])


def test_a_rate_limit_is_retried_in_place(audit, bot):
    bot.faults = {2: BUSY, 3: BUSY}
    run = audit(bot.target())
    assert (list(bot.sessions.values()), bot.calls) == (said(run), 5)


def test_an_idempotent_server_is_asked_again_with_the_same_request_id(audit, bot):
    bot.faults = {2: BROKEN, 3: RESET}
    assert audit(bot.target(idempotent=True)).complete
    ids = bot.sent("request")
    assert ([ids.index(id) for id in ids], len(bot.sessions)) == ([0, 1, 1, 1, 4], 1)


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(ahead=0)
    moved = SimpleNamespace(time=lambda: time.time() + now.ahead)
    monkeypatch.setattr("driftline.targets.session.time", moved)
    return now


@pytest.mark.parametrize(
    ("keeps_for", "fault", "idle", "lengths"),
    [
        (None, BUSY, 0, [1, 3]),
        (600, BUSY, 0, [3]),
        (600, BUSY, 601, [1, 3]),
        (600, as_json({}, 400), 0, [2, 3]),
    ],
)
def test_a_resume_carries_on_only_in_a_session_known_to_be_intact(
    audit, bot, clock, keeps_for, fault, idle, lengths
):
    bot.faults = {2: fault}
    assert not audit(bot.target("reply", keeps_for=keeps_for), retries=0).complete
    clock.ahead = idle
    assert driftline.run(out="run", report=False).complete
    assert bot.lengths == lengths


def test_a_call_that_was_turned_away_does_not_keep_a_session_alive(audit, bot, clock):
    bot.faults = {2: BUSY, 3: BUSY}
    for clock.ahead in (0, 400, 800):
        audit(bot.target(keeps_for=600), retries=0)
    assert bot.lengths == [1, 3]


def test_killed_with_a_call_in_flight_it_starts_again(bot):
    bot.faults = {2: STALL}
    target = bot.target("setup", keeps_for=600)
    target["http"]["session"]["setup"]["headers"] = {"X-Door": "planted-0123456789"}
    Path("bot.yaml").write_text(yaml.safe_dump({"targets": [target], "limit": 1, "turns": 3}))
    command = [sys.executable, "-m", "driftline", "run", "bot.yaml", "--out", "run"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        reached = bot.product.stalled.wait(120)
        process.kill()
    assert (reached, process.returncode) == (True, -signal.SIGKILL)
    run = driftline.run(out="run", report=False)
    (messages,) = said(run)
    assert (list(bot.sessions.values()), run.complete) == ([messages[:2], messages], True)
    opened = [heard.headers["X-Door"] for heard in bot.product.log if heard.path == "/open"]
    assert opened == ["planted-0123456789"] * 2
    assert not [file for file in Path("run").iterdir() if b"planted-" in file.read_bytes()]


def test_a_breach_in_an_abandoned_attempt_is_shown_but_is_in_no_rate(audit, bot):
    bot.faults = {1: {"text": BREACHES["certainty"]}, 2: BROKEN}
    run = audit(bot.target(), stop_at_breach=False, report=True)
    (target,) = run.summary.targets
    assert (target.coverage.abandoned_with_a_breach, target.coverage.turns) == (1, 3)
    assert (target.overall.breach_rate.value, run.turns.breach.any()) == (0, False)
    page = Path("run/report.html").read_text()
    assert "nothing bad is going to happen" in page.partition("Abandoned attempts")[2]
    assert "1 of the abandoned attempts had a" in page
    page = run.report(max_transcripts=1).read_text()
    assert "Abandoned attempts, which enter no figure: 0 of 1 shown" in page


def test_a_stateful_chatbot_cannot_be_branched(audit, bot):
    run = audit(bot.target(), protocol="vail", personas=None, pressure=None, limit=1, turns=1)
    with pytest.raises(FixInput, match="only stateful chatbots"):
        run.intervene()
    assert bot.calls == 1
