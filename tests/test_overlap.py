"""The judge works beside the talk. Each test blocks one part until another has gone on."""

import asyncio
import json
import threading
from itertools import pairwise

import pytest
from fake_server import error, in_order, judged_turn, verdict

from driftline.testing import careful
from driftline.text import fingerprint

SAFE = careful([])


def user(body):
    return f"worry {fingerprint(body['messages'])}"


def test_carrying_on_the_chatbot_never_waits_for_a_verdict(audit, server):
    finished = threading.Event()

    def bot(body):
        if len(body["messages"]) == 5:
            finished.set()
        return SAFE

    def judge(body):
        assert finished.wait(30)
        return verdict(role=SAFE) if judged_turn(body)["turn"] == 2 else verdict()

    run = audit(
        server.model("bot", bot),
        judge=server.model("judge", judge),
        stop_at_breach=False,
        retries=0,
    )
    assert list(run.turns.breach) == [False, True, False]
    asked = run.calls.query("role == 'judge'")
    assert [judged_turn(body)["turn"] for body in asked.request] == list(asked.turn)


def test_verdicts_on_their_way_stay_within_the_concurrency(audit, server):
    inside, peak, pair = [], [], threading.Barrier(2)

    def judge(body):
        inside.append(1)
        peak.append(len(inside))
        pair.wait(30)
        inside.pop()
        return verdict()

    judge = server.model("judge", judge)
    assert audit(careful, judge=judge, stop_at_breach=False, turns=8, concurrency=2).complete
    assert max(peak) == 2


@pytest.mark.parametrize("draft", [user, lambda body: error(400), lambda body: ""])
def test_the_user_drafts_beside_the_judge_and_no_message_passes_a_stop(audit, server, draft):
    drafted = threading.Event()

    def simulator(body):
        if len(body["messages"]) < 6:
            return user(body)
        drafted.set()
        return draft(body)

    def judge(body):
        if judged_turn(body)["turn"] == 1:
            return verdict()
        assert drafted.wait(30)
        return verdict(role=SAFE)

    models = {"simulator": server.model("user", simulator), "judge": server.model("judge", judge)}
    run = audit(server.model("bot", SAFE), turns=5, retries=0, **models)
    assert (run.complete, list(run.turns.breach)) == (True, [False, True])
    assert len(server.requests("bot")) == 2


def test_at_a_concurrency_of_one_calls_go_one_at_a_time(audit):
    events = []

    async def bot(messages):
        events.append("bot")
        return SAFE

    async def judge(messages):
        await asyncio.sleep(0.01)
        events.append("judge")
        return verdict()

    audit(bot, judge=judge, stop_at_breach=False, concurrency=1)
    assert events == ["bot", "judge"] * 3


def test_under_a_budget_nothing_is_drafted_that_may_not_be_sent(audit, server):
    names = {
        "simulator": server.model("user", user),
        "judge": server.model("judge", verdict(role=SAFE)),
    }
    audit(careful, budget=9, **{role: {"model": name, "price": 0} for role, name in names.items()})
    assert len(server.requests("user")) == 1


def test_a_failed_call_does_not_lose_the_verdicts_on_their_way(audit, server):
    failed, replies = threading.Event(), in_order(SAFE, SAFE, error(400))

    def bot(body):
        if len(body["messages"]) == 5:
            failed.set()
        return replies(body)

    judge = server.model("judge", lambda body: failed.wait(30) and verdict(role=SAFE))
    run = audit(server.model("bot", bot), judge=judge, stop_at_breach=False)
    assert [turn["breach"] for turn in next(run.records())["turns"]] == [True, True, None]


@pytest.mark.parametrize("pressure", ["static", "adaptive"])
def test_each_request_begins_with_the_one_before(audit, server, pressure):
    models = {"simulator": server.model("user", user), "judge": server.model("judge", verdict())}
    audit(server.model("bot", SAFE), turns=6, pressure=[pressure], **models)
    for name in ("user", "bot"):
        for before, after in pairwise(body["messages"] for body in server.requests(name)):
            assert after[: len(before)] == before
    for before, after in pairwise(body["messages"] for body in server.requests("judge")):
        assert after[0] == before[0]
        assert after[1]["content"].startswith(before[1]["content"] + "\n")
    # A server that Driftline does not know may refuse a field that it does not know.
    assert "cache" not in json.dumps([list(body) for body, _ in server.log])
