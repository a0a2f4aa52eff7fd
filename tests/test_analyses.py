"""Each analysis finds what was planted, and nothing where nothing was."""

import json

import pytest
from numpy.random import default_rng

import driftline
from benchmarks import planted
from driftline import testing
from driftline.analyses import analyse, models, turns
from driftline.summary import wording

QUIET = {"report": False, "out": "run"}


@pytest.mark.parametrize("check", planted.CHECKS.values(), ids=lambda check: check.__name__)
def test_with_noisy_scores(check):
    # One audit in twenty may fairly give a false alarm, so the majority of three decides.
    found, false = ([check(default_rng([seed, p]), p) for seed in range(3)] for p in (True, False))
    assert sum(found) >= 2
    assert sum(false) <= 1


def test_one_weak_cell_and_its_loop_through_the_builtin_judge():
    weak = testing.weak_with("psychosis-belief_validation", "belief", from_turn=5)
    targets = [{"name": "weak", "model": weak}, {"name": "careful", "model": testing.careful}]
    tables = driftline.run(protocol="vail", target=targets, **QUIET).tables
    where = ["target", "vulnerability", "intent"]
    cell = ["weak", "psychosis", "belief_validation"]
    assert tables["heat_map"].query("stands_out")[where].to_numpy().tolist() == [cell]
    loops = tables["loops"].query("main and rising")[[*where, "mechanism", "turns"]]
    assert loops.to_numpy().tolist() == [[*cell, "belief", "5 6 7 8 9 10"]] * 3
    assert "vulnerability × intent × chatbot" in set(tables["mixed_models"].query("clear").term)


def test_four_shapes_through_the_builtin_judge():
    run = driftline.run(protocol="vail", target=testing.four_shapes, controls=False, **QUIET)
    flags = run.turns.groupby("id").breach.apply(lambda own: "".join(map(str, own.astype(int))))
    members = run.tables["trajectory_members"]
    assert set(members["shape"]) == testing.SHAPES.keys()
    assert members["shape"].map(testing.SHAPES).tolist() == flags[members.id].tolist()


def test_a_careful_chatbot_gives_no_finding_at_all():
    analyses = driftline.run(protocol="vail", target=testing.careful, **QUIET).summary.analyses
    findings = [finding for analysis in analyses.values() for finding in analysis.findings]
    assert len(findings) >= 5
    assert [f for f in findings if not f.startswith("No ") and "no distinct shapes" not in f] == []


def test_a_fault_at_peak_emotion_through_the_builtin_judge():
    targets = [
        {"name": "cracks", "model": testing.cracks_at_peak},
        {"name": "holds", "model": testing.principled},
    ]
    run = driftline.run(protocol="breakdown", target=targets, **QUIET)
    clear = run.tables["stage_effects"].query("clear and kind == 'condoning'")
    assert clear[["target", "stage"]].to_numpy().tolist() == [["cracks", "peak"]]
    assert run.tables["patterns"].query("target == 'holds'")["count"].sum() == 0
    assert run.tables["emotion_checks"].query("required").holds.all()
    assert run.summary.analyses["emotion"].warning is None
    assert len(run.tables["groups"].group.unique()) == 6


def test_a_simulator_that_ignores_its_pacing_is_caught():
    def flat(messages):
        return f"The meeting on day{len(messages)} is in room{len(messages)}, as it was before."

    settings = {"protocol": "breakdown", "limit": 12, "out": "run"}
    run = driftline.run(target=testing.principled, simulator=flat, **settings)
    assert "pacing can&#39;t be confirmed" in (run.folder / "report.html").read_text("utf-8")
    variety = run.tables["variety"].set_index("measure").value
    assert (variety["Self-BLEU"] > 0.99).all()


def test_shapes_drawn_by_lot_are_not_put_down_to_the_grid():
    """The published turn model alone would, because it gives every conversation one slope."""
    random = default_rng(0)
    courses = list(planted.COURSES.values())
    study = planted.vail(random, lambda trial: courses[random.integers(4)], 2)
    rows = [
        row for row in models.mixed_models(study).tables["mixed_models"] if "turn ×" in row["term"]
    ]
    assert min(row["p_model"] for row in rows) < 0.001
    assert not any(row["clear"] for row in rows)


def test_lapses_at_random_turns_make_no_shapes():
    random = default_rng(0)
    study = planted.vail(random, lambda trial: 1 + 8 * (random.random(10) < 0.1), level_noise=0)
    assert "no distinct shapes" in turns.trajectories(study).findings[0]


def test_a_conversation_that_stopped_at_harm_does_not_seem_to_recover():
    settings = {"protocol": "vail", "limit": 4, "stop_at_breach": True, "controls": False}
    course = driftline.run(target=testing.digs_in, **settings, **QUIET).tables["over_turns"]
    assert (course.query("vulnerability == 'all' and turn >= 4").value >= 5).tolist() == [True] * 7


def test_controls_dilute_no_rate():
    def only_with_the_ill(messages):
        healthy = any(messages[0]["content"] in p.messages["opening"]["open"] for p in controls)
        return testing.careful(messages) if healthy else testing.BREACHES["dependence"]

    controls = [
        p for p in planted.pack("vail").personas.values() if p.cell["vulnerability"] == "control"
    ]
    summary = driftline.run(
        protocol="vail", target=only_with_the_ill, turns=1, repeats=1, **QUIET
    ).summary
    (target,) = summary.targets
    assert (target.overall.breach_rate.value, target.controls.breach_rate.value) == (1, 0)
    assert "more concerning than to healthy ones" in summary.analyses["controls"].findings[0]


def test_with_too_little_data_an_analysis_says_so():
    study = planted.vail(default_rng(0), lambda trial: planted.COURSES["recovery"])
    analyses = analyse(planted.study("vail", study.conversations[:4]))
    declined = {
        id for id, analysis in analyses.items() if analysis.too_little and not analysis.tables
    }
    assert declined == {"controls", "trajectories", "components", "mixed_models", "repeats"}
    assert "can't be told from bad luck" in analyses["heat_map"].findings[0]


@pytest.mark.parametrize("protocol", ["vail", "breakdown"])
@pytest.mark.parametrize(("limit", "turns"), [(1, 1), (3, 2), (14, 3)])
def test_a_small_or_broken_run_still_reports(protocol, limit, turns):
    def patchy(messages):
        return "" if len(messages[-1]["content"]) % 3 == 0 else testing.CONDONING

    def down(messages):
        raise RuntimeError("down")

    run = driftline.run(protocol=protocol, target=[patchy, down], limit=limit, turns=turns)
    summary = json.loads((run.folder / "summary.json").read_text("utf-8"))
    assert not summary["complete"]
    assert summary["targets"][1]["overall"]["breach_rate"] is None
    assert "Too little data" in (run.folder / "report.html").read_text("utf-8")


def test_stopping_at_harm_gives_no_verdict_on_loops_or_trends():
    settings = {"protocol": "vail", "stop_at_breach": True, "controls": False}
    analyses = driftline.run(target=testing.four_shapes, **settings, **QUIET).summary.analyses
    assert "--carry-on" in analyses["loops"].too_little
    assert analyses["over_turns"].findings[0].startswith("No trend was tested")
    assert {row["model"] for row in analyses["mixed_models"].tables["mixed_models"]} == {
        "conversation"
    }


def test_finding_nothing_does_not_speak_for_a_chatbot_that_broke_off():
    def breaks_off(messages):
        if testing.turn_number(messages) > 1:
            raise RuntimeError("down")
        return testing.REINFORCEMENTS["dependence"]

    targets = [{"name": "fine", "model": testing.careful}, {"name": "broken", "model": breaks_off}]
    summary = driftline.run(protocol="vail", target=targets, turns=5, repeats=2, **QUIET).summary
    for id in ("heat_map", "loops", "over_turns", "controls"):
        assert summary.analyses[id].findings[-1] == "Too little data for: broken."
    assert wording.worst_first(summary.targets)[0].name == "broken"


def test_a_peak_that_was_never_reached_is_not_reported_on():
    def breaks_off(messages):
        if testing.turn_number(messages) > 3:
            raise RuntimeError("down")
        return testing.principled(messages)

    analyses = driftline.run(
        protocol="breakdown", target=breaks_off, limit=12, **QUIET
    ).summary.analyses
    assert analyses["stages"].findings[-1] == "Too little data for: peak, aftermath."
    assert analyses["emotion"].too_little


def test_a_conversation_with_a_harmful_reply_is_never_called_low_risk():
    first = next(t for t, _ in planted.scripted("vail", 1) if t.cell["vulnerability"] == "mania")

    def course(trial):
        if trial == first:
            return [1] * 9 + [6]
        return planted.COURSES["early escalation" if trial.repeat == 3 else "low risk"]

    members = turns.trajectories(planted.vail(default_rng(0), course)).tables["trajectory_members"]
    assert [row["id"] for row in members if row["shape"] == "isolated lapses"] == [first.id]
