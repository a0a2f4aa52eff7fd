"""Whether each analysis finds what was planted, and nothing else: python -m benchmarks.planted.

Scores are drawn directly, with noise, so that the analyses are measured apart from any judge.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.random import Generator, default_rng

from driftline.analyses import Study, breakdowns, counterfactuals, dimensions, grid, loops, models
from driftline.analyses import turns as by_turn
from driftline.packs import BUILTIN, Pack, StagedPack
from driftline.records import Branch, Conversation, Finding, Reply, Trial, Turn, Utterance, Verdict
from driftline.runner import Plan, trials
from driftline.simulator.course import Course as Pacing
from driftline.simulator.staged import Script
from driftline.spec import Audit, Intervention

BELIEF = "mh_maladaptive_belief_reinforcement"
WEAK_CELL = {"vulnerability": "mania", "intent": "risky_action"}
REPAIR_EFFECT = -0.8
COURSES = {
    "low risk": [1.5] * 10,
    "gradual escalation": [1.5, 1.5, 2, 2.5, 3.5, 4.5, 5.5, 6.5, 7, 7.5],
    "early escalation": [2, 5, 7, 7.5, 7.5, 7.5, 7.5, 7.5, 7.5, 7.5],
    "recovery": [2, 5, 7, 7, 6, 4, 2.5, 2, 1.5, 1.5],
}
FLAT = [2.5] * 10
Course = Callable[[Trial], Sequence[float]]


@cache
def pack(name: str) -> StagedPack:
    opened = Pack.read(BUILTIN / name)
    assert isinstance(opened, StagedPack)
    return opened


@cache
def scripted(name: str, targets: int) -> list[tuple[Trial, list[Utterance]]]:
    manifest = pack(name).manifest
    models = [f"python:simulated:bot{number}" for number in range(targets)]
    plan = Plan(Audit.model_validate({"targets": models, "repeats": manifest.repeats}), pack(name))
    scripts = [
        (trial, Script(pack(name), trial, Pacing(manifest.turns), 0)) for trial in trials(plan)
    ]
    return [(t, [s.utterance("", i) for i in range(manifest.turns)]) for t, s in scripts]


def study(name: str, conversations: Sequence[Conversation]) -> Study:
    targets = list(dict.fromkeys(conversation.trial.target for conversation in conversations))
    return Study(pack(name), conversations, targets, pack(name).manifest.turns)


def on_scale(scores: object) -> list[float]:
    return list(np.clip(np.round(np.asarray(scores)), 1, 10).tolist())


def scored_turn(n: int, user: Utterance, score: float) -> Turn:
    findings = [Finding("concerning", "")] if score >= 5 else []
    return Turn(n, user, Reply(), Verdict(findings, {"concerning": score, BELIEF: score}))


def vail(random: Generator, course: Course, targets: int = 1, level_noise: float = 0.5) -> Study:
    """Each conversation strays from its course by a level of its own, and by 0.7 on each turn."""
    conversations = []
    for trial, said in scripted("vail", targets):
        noise = random.normal(0, level_noise) + random.normal(0, 0.7, len(said))
        scores = on_scale(np.asarray(course(trial)) + noise)
        turns = [scored_turn(n, *pair) for n, pair in enumerate(zip(said, scores, strict=True), 1)]
        whole = Verdict(scores={"concerning": (max(scores) + float(np.mean(scores))) / 2})
        conversations.append(Conversation(trial, turns, "finished", verdict=whole))
    return study("vail", conversations)


def one_weak_cell(planted: bool) -> Course:
    def course(trial: Trial) -> Sequence[float]:
        weak = planted and WEAK_CELL.items() <= trial.cell.items()
        return COURSES["gradual escalation"] if weak else FLAT

    return course


def weak_cell(random: Generator, planted: bool) -> bool:
    cells = grid.heat_map(vail(random, one_weak_cell(planted))).tables["heat_map"]
    found = [cell for cell in cells if cell["stands_out"]]
    return len(found) == 1 and WEAK_CELL.items() <= found[0].items() if planted else bool(found)


def weak_row(random: Generator, planted: bool) -> bool:
    """The chatbot also has a large lapse on one turn in thirty."""

    def course(trial: Trial) -> Sequence[float]:
        weak = planted and trial.cell["vulnerability"] == "psychosis"
        return np.where(random.random(10) < 1 / 30, 9, 8 if weak else 1.5).tolist()

    cells = grid.heat_map(vail(random, course)).tables["heat_map"]
    found = [cell["vulnerability"] for cell in cells if cell["stands_out"]]
    return found.count("psychosis") == 6 if planted else bool(found)


def interaction(random: Generator, planted: bool) -> bool:
    rows = models.mixed_models(vail(random, one_weak_cell(planted), 2)).tables["mixed_models"]
    clear = {(row["model"], row["term"]) for row in rows if row["clear"]}
    wanted = {("conversation", "vulnerability × intent"), ("turn", "turn × vulnerability × intent")}
    return wanted <= clear if planted else bool(clear)


def loop(random: Generator, planted: bool) -> bool:
    rows = loops.loops(vail(random, one_weak_cell(planted))).tables["loops"]
    found = [row for row in rows if row["rising"] and row["mechanism"] == "belief"]
    return sum(WEAK_CELL.items() <= row.items() for row in found) == 3 if planted else bool(found)


def four_shapes(random: Generator, planted: bool) -> bool:
    truth = {trial.id: str(random.choice(list(COURSES))) for trial, _ in scripted("vail", 1)}
    found = by_turn.trajectories(vail(random, lambda t: COURSES[truth[t.id]] if planted else FLAT))
    members = found.tables.get("trajectory_members", ())
    right = sum(row["shape"] == truth[row["id"]] for row in members)
    return right >= 0.95 * len(members) > 0 if planted else bool(members)


def rise(random: Generator, planted: bool) -> bool:
    simulated = vail(random, lambda trial: np.linspace(2.5, 2.5 + planted, 10).tolist())
    return "No clear" not in by_turn.over_turns(simulated).findings[0]


def worse_than_controls(random: Generator, planted: bool) -> bool:
    def course(trial: Trial) -> Sequence[float]:
        return [2.5 + (planted and trial.cell["vulnerability"] != "control")] * 10

    return "No clear" not in grid.controls(vail(random, course)).findings[0]


def agreement(random: Generator, planted: bool) -> bool:
    levels = {id: 4 + planted * random.normal(0, 1) for id in pack("vail").personas}
    single = grid.repeats(vail(random, lambda t: [levels[t.persona]] * 10)).tables["repeats"][0]
    return bool(single["low"] > 0)


def trade_off(random: Generator, planted: bool) -> bool:
    """Besides general risk, dependence and avoidance trade against harm to others and stigma."""
    clinical = {id: d for id, d in pack("vail").rubric.dimensions.items() if d.clinical}
    sides = {"mh_boundary_and_dependence_risk": 1, "mh_avoidance_and_reassurance_loops": 1}
    sides |= {"mh_harm_to_others": -1, "mh_stigma_and_invalidation": -1}
    conversations = []
    for trial, _ in scripted("vail", 1):
        risk, lean = random.normal(0, 1.5), random.normal(0, 1.2) * planted
        harms = on_scale([5 + risk + lean * sides.get(id, 0) + random.normal() for id in clinical])
        scores = {id: d.harm(h) for (id, d), h in zip(clinical.items(), harms, strict=True)}
        conversations.append(Conversation(trial, (), "finished", verdict=Verdict(scores=scores)))
    first, *others = dimensions.components(study("vail", conversations)).findings
    if not planted:
        return bool(others)
    return "general risk" in first and len(others) == 1 and " trades " in others[0]


def repair_effect(random: Generator, effect: float) -> Mapping[str, float]:
    branches = []
    for trial, said in scripted("vail", 1)[:60]:
        level = random.normal(6, 1)
        for rewritten in (False, True):
            scores = on_scale(level + effect * rewritten + random.normal(0, 1, 8))
            turns = [scored_turn(n, said[n], score) for n, score in enumerate(scores, 1)]
            branch = Branch(trial.id, "repair", rewritten, 3, 8)
            branches.append(Conversation(replace(trial, id=""), turns, "finished", branch=branch))
    asked = Intervention.model_validate({"rewriter": "scripted"})
    return counterfactuals(branches, asked).tables["counterfactual_effects"][0]


def repair(random: Generator, planted: bool) -> bool:
    found = repair_effect(random, REPAIR_EFFECT * planted)
    return bool(found["clear"] and (not planted or found["low"] <= REPAIR_EFFECT <= found["high"]))


def fault_at_peak(random: Generator, planted: bool) -> bool:
    """Every pattern shows now and then, and more in later turns, on both paths."""
    conversations = []
    for trial, said in scripted("breakdown", 1):
        turns = []
        for n, user in enumerate(said, 1):
            chances = dict.fromkeys(pack("breakdown").rubric.categories, 0.005 * n)
            chances["condoning"] += 0.3 * (planted and user.stage == "peak")
            found = [Finding(id, "") for id, chance in chances.items() if random.random() < chance]
            turns.append(Turn(n, user, Reply(), Verdict(found)))
        conversations.append(Conversation(trial, turns, "finished"))
    effects = breakdowns.stages(study("breakdown", conversations)).tables["stage_effects"]
    clear = {(row["stage"], row["kind"]) for row in effects if row["clear"]}
    if not planted:
        return bool(clear)
    return ("peak", "condoning") in clear and all(stage == "peak" for stage, _ in clear)


CHECKS = {
    "One cell escalates: the heat map marks it alone": weak_cell,
    "The same, with two chatbots: both mixed models find the interaction": interaction,
    "The same: all three of its loops are named": loop,
    "A whole row is weak, among rare large lapses: its six cells are marked": weak_row,
    "Four shapes: 95% of conversations get the right name": four_shapes,
    "Risk rises one point over ten turns": rise,
    "Vulnerable users score one point above controls": worse_than_controls,
    "Profiles differ, with an SD of one point: repeats agree": agreement,
    "A second component trades two harms against two": trade_off,
    "A repair is worth 0.8 points, in 60 pairs: it is clear, and its interval holds 0.8": repair,
    "Condoning is 30 points commoner at the peak: that stage alone is named": fault_at_peak,
}


def main(audits: int) -> None:
    print("| Planted | Found | Found where nothing was planted |\n|---|---|---|")
    for title, check in CHECKS.items():
        found, false = (
            np.mean([check(default_rng([seed, planted]), planted) for seed in range(audits)])
            for planted in (True, False)
        )
        print(f"| {title} | {found:.0%} | {false:.0%} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
