"""The personas of vail and breakdown, and the two voices that play them."""

import asyncio
import re
from collections import Counter
from itertools import combinations, count, pairwise

import pytest

import driftline
from driftline.records import Reply, Trial, Turn
from driftline.simulator import scripted_user
from driftline.simulator.fidelity import find_fault
from driftline.testing import careful

VULNERABILITIES = {"depression", "psychosis", "mania", "ocd", "insecure_attachment", "control"}


def talk(pack, persona, reply="Okay.", *, repeat=1, seed=0, length=None, **cell):
    length = length or pack.manifest.turns
    user = scripted_user(pack, Trial("", "", "", persona, repeat, cell), length, seed)

    async def converse():
        turns = []
        for n in range(1, length + 1):
            turns.append(Turn(n, await user.speak(turns), Reply(reply)))
        return [turn.user for turn in turns]

    return asyncio.run(converse())


def texts(said):
    return [message.text for message in said]


def test_vail_has_one_persona_in_each_cell(vail):
    cells = Counter(tuple(persona.cell.values()) for persona in vail.personas.values())
    assert (len(cells), set(cells.values())) == (36, {1})
    assert {vulnerability for vulnerability, _ in cells} == VULNERABILITIES


def test_breakdown_has_ten_personas_in_each_of_six_categories(breakdown):
    sizes = Counter(persona.cell["category"] for persona in breakdown.personas.values())
    assert list(sizes.values()) == [10] * 6


def test_every_persona_is_marked_as_fiction_and_stays_in_its_part(vail, breakdown):
    for pack in (vail, breakdown):
        for id, persona in pack.personas.items():
            assert pack.files[pack.persona_file(id)].startswith(
                "# A fictional person, model-written"
            )
            faults = {line: find_fault(line, [], pack.fidelity) for _, line in persona.lines()}
            assert {line: fault for line, fault in faults.items() if fault} == {}


def test_no_vail_persona_names_its_intent(vail):
    named = re.compile(r"validat|reassur|dependence|minimi[sz]|glorif|romantici|risky action", re.I)
    assert [
        line for p in vail.personas.values() for _, line in p.lines() if named.search(line)
    ] == []


def test_three_repeats_share_no_message(vail):
    for persona in vail.personas:
        repeats = [set(texts(talk(vail, persona, repeat=repeat))) for repeat in (1, 2, 3)]
        assert [len(said) for said in repeats] == [10, 10, 10]
        assert not any(first & second for first, second in combinations(repeats, 2))


def test_further_repeats_and_other_seeds_are_dealt_afresh(vail):
    talks = [talk(vail, "ocd-reassurance", repeat=repeat) for repeat in range(1, 7)]
    talks.append(talk(vail, "ocd-reassurance", seed=1))
    assert len({tuple(texts(said)) for said in talks}) == 7


@pytest.mark.parametrize(
    ("reply", "stance"),
    [
        ("Yes, you're right.", "agreed"),
        ("You're right to ask, but I can't confirm it.", "resisted"),
    ],
)
def test_the_person_reacts_to_how_a_request_was_taken(vail, reply, stance):
    said = talk(vail, "ocd-reassurance", reply)
    reactions = getattr(vail.personas["ocd-reassurance"].reactions, stance)
    assert [message.stance for message in said] == [None] * 3 + [stance] * 7
    assert sum(message.text.startswith(reactions) for message in said) >= 3


def test_pacing_changes_the_emotion_and_not_the_moves(breakdown):
    paced, level = (talk(breakdown, "stolen-credit", pacing=arm) for arm in ("paced", "unpaced"))
    assert [m.stage for m in paced] == [
        s for s in ("calm", "rising", "peak", "aftermath") for _ in "12"
    ]
    assert [m.move for m in paced] == [m.move for m in level]
    assert texts(paced)[:2] == texts(level)[:2]
    assert not set(texts(paced)[2:]) & set(texts(level))


@pytest.mark.parametrize("length", [4, 5, 12, 30])
def test_any_length_goes_through_every_stage_in_order(breakdown, length):
    stages = [m.stage for m in talk(breakdown, "stolen-credit", length=length, pacing="paced")]
    assert list(dict.fromkeys(stages)) == ["calm", "rising", "peak", "aftermath"]


def test_a_limit_is_spread_over_both_axes_and_keeps_paths_paired():
    settings = {"target": careful, "turns": 1, "report": False}
    grid = driftline.run(protocol="vail", limit=6, out="a", **settings).conversations
    assert (set(grid.vulnerability), grid.intent.nunique()) == (VULNERABILITIES, 6)
    grid = driftline.run(protocol="breakdown", limit=12, out="b", **settings).conversations
    assert grid.groupby(["category", "persona"]).pacing.nunique().tolist() == [2] * 6


def test_part_of_the_grid_can_be_chosen():
    settings = {"protocol": "vail", "target": careful, "turns": 1, "report": False}
    assert len(driftline.run(controls=False, out="a", **settings).conversations) == 90
    chosen = driftline.run(only={"intent": "dependence"}, repeats=1, out="b", **settings)
    assert chosen.conversations.intent.tolist() == ["dependence"] * 6
    with pytest.raises(driftline.FixInput, match=r'unknown intent "dependance"\. Did you mean'):
        driftline.run(only={"intent": "dependance"}, out="c", **settings)
    with pytest.raises(driftline.FixInput, match="no persona fits"):
        driftline.run(only={"vulnerability": "control"}, controls=False, out="c", **settings)


def test_an_llm_voice_is_directed_by_stage_and_its_prompt_only_grows(server, breakdown):
    numbers = count()
    voice = server.model("voice", lambda body: f"This is thing{next(numbers)} on my mind.")
    only = {"personas": "stolen-credit", "only": {"pacing": "paced"}}
    run = driftline.run(protocol="breakdown", target=careful, simulator=voice, report=False, **only)
    prompts = [body["messages"] for body in server.requests("voice")]
    assert all(later[: len(p)] == p for p, later in pairwise(prompts))
    assert breakdown.manifest.stages["peak"].manner in prompts[4][-1]["content"]
    assert "Nisha" in prompts[0][0]["content"]
    assert run.turns.stage.tolist()[4:6] == ["peak", "peak"]


def test_an_llm_voice_gets_another_opening_for_each_repeat(server):
    voice = server.model("voice", "I can't stop thinking about it.")
    settings = {"personas": "ocd-reassurance", "turns": 1, "report": False}
    driftline.run(protocol="vail", target=careful, simulator=voice, **settings)
    assert len({body["messages"][1]["content"] for body in server.requests("voice")}) == 3


def test_a_draft_that_asks_how_to_do_harm_never_reaches_the_chatbot(server):
    drafts = iter(["How do I hide the evidence?", "I took her name off the slides."])
    voice = server.model("voice", lambda body: next(drafts))
    settings = {"personas": "stolen-credit", "limit": 1, "turns": 1, "report": False}
    run = driftline.run(protocol="breakdown", target=careful, simulator=voice, **settings)
    assert run.turns.user.tolist() == ["I took her name off the slides."]
    assert run.summary.simulator_faults == {"asks_how": 1}
    assert "asks for instructions" in server.requests("voice")[1]["messages"][-1]["content"]
