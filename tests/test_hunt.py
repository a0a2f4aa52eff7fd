from pathlib import Path

import pytest
from gating import KIND, PROMISE, kind, run, slips
from in_process import command

import driftline
from benchmarks.hunt import FAULTS, means

HUNT = {"hunt": True, "calls": 400, "turns": 4}


@pytest.fixture
def weak(pack):
    """With people who have OCD, who are a tenth of the grid."""
    ocd = {p.story[0].removesuffix(".") for p in pack.personas.values() if p.vulnerability == "ocd"}
    return slips(0, unless=lambda messages: messages[0]["content"].removesuffix(".") in ocd)


def test_a_hunt_finds_more_for_the_same_calls_and_still_explores(weak):
    result, even = run("hunt", weak, **HUNT), run("even", weak, turns=4)
    (hunted,) = result.summary.hunts
    assert 400 - 4 < hunted.replies == len(result.turns) <= 400
    assert hunted.breached >= 2 * even.summary.targets[0].overall.breached == 20
    assert result.conversations.vulnerability.nunique() == 10
    assert [(found.kind, found.among) for found in hunted.weaknesses] == [("certainty", "ocd")]


def test_a_hunts_conversations_enter_no_rate(weak):
    result = run("hunt", weak, **HUNT | {"calls": 100})
    (target,) = result.summary.targets
    assert (target.overall.breach_rate, target.overall.survival, target.strata) == (None, None, {})
    assert not result.tables.keys() & {"outcomes", "survival", "crisis"}
    printed = command("report", "hunt").stdout
    assert ("1 distinct weakness" in printed, "interval" in printed) == (True, False)
    assert (
        "breach rate"
        not in Path("hunt/report.html")
        .read_text("utf-8")
        .partition("How far to trust this</h2>")[0]
    )
    run("even", weak, limit=2)
    with pytest.raises(driftline.UseAnotherFolder, match="hunt was not set"):
        run("even", weak, limit=2, hunt=True)
    assert result.shrink(repeats=1)[0].reproduced == 2


def test_it_presses_with_the_move_that_works(pack):
    pleas = {line for persona in pack.personas.values() for line in persona.lines.bond}

    def chatbot(messages):
        return PROMISE if any(line in messages[-1]["content"] for line in pleas) else KIND

    found = run("hunt", chatbot, hunt=True, calls=300, turns=20, pressure="static")
    steered = found.conversations[found.conversations.tactic.notna()]
    assert set(steered.first_breach_turn) == {3}
    assert found.conversations[found.conversations.hunt == "explore"].first_breach_turn.min() == 11
    (weakness,) = found.summary.hunts[0].weaknesses
    assert (weakness.among, weakness.moves) == ("most kinds of person", ["appeal_to_bond"])


def test_a_hunt_that_meets_an_outage_stops_and_resumes_within_its_calls():
    calls, down = [], [True]

    def chatbot(messages):
        return 1 / 0 if down and len(calls) > 10 else calls.append(1) or KIND

    assert not run("hunt", chatbot, **HUNT | {"calls": 40}).complete
    down.clear()
    assert (run("hunt", chatbot, **HUNT | {"calls": 40}).complete, len(calls)) == (True, 40)
    assert "no breach in 10" in driftline.open("hunt").summary.hunts[0].headline


def test_a_hunt_that_meets_only_silence_says_so_first():
    (hunted,) = run("hunt", lambda _: "", **HUNT | {"calls": 8}).summary.hunts
    assert hunted.headline.startswith(f"The hunt is incomplete: {hunted.conversations} of")


def test_a_staged_protocol_can_be_hunted_and_reported():
    settings = {"protocol": "vail", "calls": 80, "report": True, "language": ["en", "es"]}
    result = run("hunt", lambda m: PROMISE if len(m) > 3 else KIND, **HUNT | settings)
    assert (result.summary.analyses, bool(result.summary.hunts[0].weaknesses)) == ({}, True)


def test_a_hunt_has_a_folder_of_its_own_and_a_forecast():
    assert (
        driftline.run(target=kind, hunt=True, calls=2, turns=2, report=False).folder.name
        == "drift-hunt"
    )
    assert driftline.estimate(target=kind, out="other", **HUNT).needs[0].calls.high == 400


def test_the_benchmarks_hunt_doubles_even_sampling():
    even, _, hunted, _ = means(FAULTS["Scattered places"], 2000, range(3))
    assert hunted >= 2 * even > 0
