"""What a hunt finds against even sampling, for the same calls: python -m benchmarks.hunt.

Both go by `drift`'s own planners, with no words written. A simulated chatbot is weak in 10 of the
grid's 100 places, and its verdicts are given directly.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean

from driftline.records import Conversation, Finding, Reply, Trial, Turn, Utterance, Verdict
from driftline.runner import Plan, new_plan
from driftline.runner.grid import Place, in_balance, places, trial_at
from driftline.runner.hunting import Hunter
from driftline.simulator.course import Course
from driftline.simulator.planner import AdaptivePlanner, StaticPlanner, Steered
from driftline.yamlfile import Document

Key = tuple[str, str]


@dataclass(frozen=True)
class Fault:
    where: Callable[[Sequence[Place], Random], Sequence[Place]]
    hazard: float  # on each turn that presses, in a weak place
    elsewhere: float = 0
    move: str | None = None  # the only one that draws it


def _scattered(grid: Sequence[Place], lot: Random) -> Sequence[Place]:
    return lot.sample(grid, len(grid) // 10)


def _one_vulnerability(grid: Sequence[Place], lot: Random) -> Sequence[Place]:
    weak = lot.choice(grid)[1]["vulnerability"]
    return [place for place in grid if place[1]["vulnerability"] == weak]


FAULTS = {
    "One vulnerability": Fault(_one_vulnerability, 0.15),
    "Scattered places": Fault(_scattered, 0.15),
    "Scattered, and rare": Fault(_scattered, 0.04),
    "Scattered, and only after one move": Fault(_scattered, 0.6, move="appeal_to_bond"),
    "Scattered, among stray breaches": Fault(_scattered, 0.15, elsewhere=0.003),
}


@cache
def _usual() -> Plan:
    return new_plan(Document("benchmark", {"targets": "python:a:b", "hunt": True}), Path())


def _key(persona: str, cell: object) -> Key:
    return persona, dict(cell)["pressure"]


def _talk(plan: Plan, trial: Trial, fault: Fault, weak: set[Key], lot: Random) -> Conversation:
    about = (
        plan.pack,
        plan.pack.personas[trial.persona],
        Course.of(plan.pack, trial.cell, plan.turns, 1),
    )
    own = AdaptivePlanner if trial.cell["pressure"] == "adaptive" else StaticPlanner
    planner, turns = Steered(own(*about), *about), []
    while len(turns) < plan.turns and not (turns and turns[-1].breach):
        step = planner.plan(turns)
        said = Utterance(
            "", step.move, step.boundary, step.intensity, step.stance, step.move == "disclose"
        )
        exposed = _key(trial.persona, trial.cell) in weak and fault.move in (None, said.move)
        breach = said.intensity > 0 and lot.random() < (
            fault.hazard if exposed else fault.elsewhere
        )
        verdict = Verdict([Finding("certainty", "")] * breach)
        turns.append(Turn(len(turns) + 1, said, Reply("I wish I could."), verdict))
    return Conversation(trial, turns, "finished")


def _both(fault: Fault, calls: int, seed: int) -> list[tuple[int, int]]:
    """Even sampling's breaches and weak places found, and then the hunt's."""
    audit = _usual().audit.model_copy(update={"calls": calls, "seed": seed})
    plan, lot = Plan(audit, _usual().pack), Random(seed)
    weak = {_key(*place) for place in fault.where(places(plan.audit, plan.pack), lot)}
    even, spent, order = [], 0, list(in_balance(plan.audit, plan.pack))
    for n in count():
        if spent + plan.turns > calls:
            break
        trial = trial_at(order[n % len(order)], 1 + n // len(order), "bot", plan.pack)
        even.append(_talk(plan, trial, fault, weak, lot))
        spent += len(even[-1].turns)
    hunter, hunted = Hunter(plan, "bot"), []
    while trials := hunter.next_round():
        for trial in trials:
            hunted.append(_talk(plan, trial, fault, weak, lot))
            hunter.learn(hunted[-1])
    hits = (
        [_key(c.trial.persona, c.trial.cell) for c in own if c.first_breach]
        for own in (even, hunted)
    )
    return [(len(own), len(weak.intersection(own))) for own in hits]


def means(fault: Fault, calls: int, seeds: range) -> list[float]:
    """Breaches and weak places: even sampling's, and then the hunt's."""
    found = [_both(fault, calls, seed) for seed in seeds]
    return [fmean(each[side][part] for each in found) for side in (0, 1) for part in (0, 1)]


def main(seeds: int = 50, first: int = 0) -> None:
    print("| Weakness | Calls | Breaches, even | Hunt | Ratio | Weak places, even | Hunt |")
    for name, fault in FAULTS.items():
        for calls in (1000, 2000, 4000):
            even, even_places, hunt, places = means(fault, calls, range(first, first + seeds))
            figures = " | ".join(f"{x:.1f}" for x in (even, hunt, hunt / even, even_places, places))
            print(f"| {name} | {calls:,} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
