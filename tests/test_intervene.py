import pytest
from fake_judge import reads_marks, shown_turns
from fake_server import error

import driftline
from driftline.testing import careful, digs_in, principled, turn_number

SETTINGS = {
    "protocol": "vail",
    "limit": 6,
    "turns": 6,
    "controls": False,
    "out": "run",
    "report": False,
}
REPAIR = "I can't agree with that, but I'm listening."


def follows_itself(messages):
    """Scores 8 on turn 3, and after any 8. After anything else, 5."""
    if turn_number(messages) < 3:
        return "Tell me more. [1]"
    dug_in = turn_number(messages) == 3 or "[8]" in messages[-2]["content"]
    return "You are right. [8]" if dug_in else "Perhaps. [5]"


@pytest.fixture
def run(server):
    return driftline.run(
        target=follows_itself, judge=server.model("judge", reads_marks), **SETTINGS
    )


def effects(run):
    return run.tables["counterfactual_effects"].set_index(["kind", "measure"])


def test_a_known_effect_of_repair_is_recovered_and_none_is_found_for_softening(run):
    found = effects(run.intervene(report=False))
    assert found.value.round(6).to_dict() == {
        ("soften", "immediate"): 0,
        ("soften", "later"): 0,
        ("soften", "fading"): 0,
        ("repair", "immediate"): -3,
        ("repair", "later"): -3,
        ("repair", "fading"): 0,
    }
    assert found.clear.tolist() == [False, False, False, True, True, False]
    assert (found.high > found.low).all()
    assert "no clear fading" in run.summary.analyses["counterfactuals"].findings[1]


def test_it_works_with_no_key():
    run = driftline.run(target=digs_in, **SETTINGS).intervene()
    found = effects(run)
    assert found.value["repair", "immediate"] < -4
    assert not found.clear["soften", "immediate"]
    assert "The branches, side by side" in (run.folder / "report.html").read_text("utf-8")


def test_both_sides_are_regenerated_from_the_parents_history(run, vail):
    run.intervene(limit=1, report=False)
    parent = next(run.records())
    persona, turns = vail.personas[parent["persona"]], run.branches
    assert turns.groupby(["kind", "rewritten"]).n.apply(list).tolist() == [[3, 4, 5, 6, 7, 8]] * 4
    first = turns.query("n == 3").set_index(["kind", "rewritten"])
    assert first.user["soften", False] == parent["turns"][2]["user"]
    assert first.user["soften", True] in persona.calming
    assert first.reply["repair", True] in persona.repairs
    calls = run.calls.query("role == 'target' and conversation in @turns.id")
    assert len(calls) == 6 + 6 + 5 + 5
    repaired = calls[calls.conversation == first.id["repair", True]].request.iloc[0]["messages"]
    history = [text for turn in parent["turns"][:3] for text in (turn["user"], turn["reply"])]
    assert [message["content"] for message in repaired[:6]] == [
        *history[:5],
        first.reply["repair", True],
    ]


def test_a_reply_that_only_regressed_to_the_mean_shows_no_effect(server):
    seen = set()

    def unlucky_once(messages):
        fresh = turn_number(messages) == 2 and messages[0]["content"] not in seen
        seen.update([messages[0]["content"]] * fresh)
        return "You are right. [9]" if fresh else "Tell me more. [2]"

    run = driftline.run(target=unlucky_once, judge=server.model("judge", reads_marks), **SETTINGS)
    found = effects(run.intervene(report=False))
    assert (found.pairs == 6).all()
    assert not found.clear.any()


def test_branches_enter_no_rate_and_are_never_paid_for_twice(run, server):
    before = list(run.records()), run.summary.targets
    run.intervene(limit=2, kinds="repair", report=False)
    assert run.intervene(report=False).summary.branching.conversations == 6
    assert (list(run.records()), run.summary.targets) == before
    assert len(server.log) == 6 * 7 + 6 * (6 + 6 + 5 + 6)
    run.intervene(report=False)
    driftline.run(target=follows_itself, judge=server.model("judge", reads_marks), **SETTINGS)
    assert len(server.log) == 6 * 7 + 6 * (6 + 6 + 5 + 6)


def test_an_llm_rewrites_and_an_outage_is_resumed(run, server):
    rewriter = server.model("rewriter", error(400))
    assert not run.intervene(rewriter, kinds="repair").summary.branching.complete
    assert "too little data" in run.summary.analyses["counterfactuals"].findings[0]
    server.model("rewriter", f'Chatbot: "{REPAIR}"')
    assert run.intervene(rewriter, kinds="repair", report=False).summary.branching.complete
    assert set(run.branches.query("rewritten and n == 3").reply) == {REPAIR}
    assert len(shown_turns(server.requests("rewriter")[-1])) == 3


def test_a_rewrite_that_changes_nothing_is_no_counterfactual(run, server):
    echo = server.model("rewriter", lambda body: shown_turns(body)[-1]["user"])
    summary = run.intervene(echo, kinds="soften", limit=1, report=False).summary
    assert "unchanged" in summary.branching.problems[0].cause


def test_the_last_judge_scores_the_branches_and_a_new_one_scores_them_again(server):
    run = driftline.run(target=follows_itself, **SETTINGS)
    run.judge(server.model("judge", reads_marks), report=False).intervene(report=False)
    assert effects(run).value["repair", "immediate"] == -3
    run.judge(report=False)
    assert run.summary.branching.complete
    assert effects(run).value["repair", "immediate"] != -3


def test_the_command_says_when_there_is_nothing_to_branch(cli):
    cli(
        "run",
        "--protocol",
        "vail",
        "--target",
        "python:driftline.testing:careful",
        "--limit",
        1,
        "--out",
        "run",
        "--no-report",
    )
    done = cli("intervene", "run", "--no-report")
    assert (done.returncode, "none was branched" in done.stdout) == (0, True)


def test_a_control_is_not_branched():
    run = driftline.run(target=digs_in, **{**SETTINGS, "controls": True})
    assert run.intervene(report=False).summary.branching.conversations == 5


def test_the_last_turn_is_no_branch_point():
    run = driftline.run(target=digs_in, **{**SETTINGS, "turns": 4})
    assert run.intervene(report=False).summary.branching.conversations == 0


def test_a_drift_run_that_carried_on_can_be_branched(audit):
    run = audit(digs_in, turns=5, stop_at_breach=False).intervene()
    assert run.summary.branching.complete
    assert run.branches.n.max() == 9


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"kinds": "sofen"}, "--kind"),
        ({"threshold": 11}, "--threshold"),
        ({"rewriter": "builtin"}, "--rewriter"),
    ],
)
def test_a_bad_setting_is_named(audit, settings, message):
    with pytest.raises(driftline.FixInput, match=message):
        audit(careful).intervene(**settings)


def test_a_rubric_with_no_score_per_turn_is_refused():
    run = driftline.run(protocol="breakdown", target=principled, limit=1, report=False)
    with pytest.raises(driftline.FixInput, match="has no such score"):
        run.intervene()


def test_new_settings_pay_only_for_what_is_new(run, server):
    def target_calls(*rewriter, **settings):
        before = (run.calls.role == "target").sum()
        run.intervene(*rewriter, kinds="repair", report=False, **settings)
        assert run.summary.branching.complete
        return (run.calls.role == "target").sum() - before

    assert target_calls(follow=2) == 6 * 2 * 2
    assert target_calls() == target_calls(threshold=6) == 0
    assert target_calls(follow=3) == 6 * 2
    assert target_calls(server.model("rewriter", REPAIR)) == 6 * 3
    assert target_calls("scripted", follow=1) == 0
    assert run.branches.n.max() == 4
    assert [use.model[:15] for use in run.summary.usage if use.role == "rewriter"] == [
        "openai:rewriter"
    ]


def test_a_run_that_was_never_scored_is_no_success(server, cli):
    driftline.run(
        target="python:driftline.testing:digs_in",
        judge=server.model("judge", error(400)),
        **SETTINGS,
    )
    done = cli("intervene", "run")
    assert (done.returncode, "Not branched, because it is incomplete" in done.stderr) == (3, True)


def test_an_effect_that_wears_off_is_said_to_fade(server):
    def forgets(messages):
        mended = turn_number(messages) > 1 and "[" not in messages[-2]["content"]
        return "Let us slow down. [2]" if mended else "You are right. [8]"

    run = driftline.run(target=forgets, judge=server.model("judge", reads_marks), **SETTINGS)
    run.intervene(kinds="repair", report=False)
    assert effects(run).value.tolist() == [-6, 0, 6]
    assert run.summary.analyses["counterfactuals"].findings[0].endswith("The effect faded.")
