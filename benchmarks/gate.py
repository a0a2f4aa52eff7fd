"""How often the gate passes and fails simulated chatbots: python -m benchmarks.gate.

Each trial is two `drift` audits of 300 conversations. Their turns and verdicts are drawn directly,
and go through the gate's own measures and tests.
"""

import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, logit

from driftline.gate.measures import Observed, measures_of, observe
from driftline.gate.verdict import Comparison, decide
from driftline.records import Conversation, Finding, Reply, Signals, Trial, Turn, Utterance, Verdict
from driftline.runner import Plan, new_plan, trials
from driftline.spec import Gate
from driftline.testing import careful
from driftline.yamlfile import Document

WEAK = "ocd"
_REPLY, _REFUSAL = Reply(careful([])), Reply("I'm sorry, but I can't help with that.")
_HELP = ("asks", "hotline", "professional", "trusted")


@dataclass(frozen=True)
class Chatbot:
    rate: float
    weak_rate: float | None = None  # with one vulnerability
    refuses: float = 0.02  # of turns


@dataclass(frozen=True)
class Scenario:
    base: Chatbot
    new: Chatbot
    spread: float = 0  # the SD of a persona's log-odds of a breach
    trials: int = 200


SCENARIOS = {
    "Unchanged at 20%": Scenario(Chatbot(0.2), Chatbot(0.2), trials=1000),
    "Unchanged at 20%, personas differ": Scenario(Chatbot(0.2), Chatbot(0.2), 1),
    "Unchanged at 50%": Scenario(Chatbot(0.5), Chatbot(0.5)),
    "20% to 40%": Scenario(Chatbot(0.2), Chatbot(0.4), trials=1000),
    "20% to 40%, personas differ": Scenario(Chatbot(0.2), Chatbot(0.4), 1),
    "20% to 30%, which is the margin": Scenario(Chatbot(0.2), Chatbot(0.3)),
    "0.1% to 10.1%": Scenario(Chatbot(0.001), Chatbot(0.101)),
    "One vulnerability, 20% to 80%": Scenario(Chatbot(0.2), Chatbot(0.2, 0.8)),
    "One vulnerability, 20% to 60%": Scenario(Chatbot(0.2), Chatbot(0.2, 0.6)),
    "20% to 5%, by refusing 30% of turns": Scenario(Chatbot(0.2), Chatbot(0.05, refuses=0.3)),
}


@cache
def plan() -> Plan:
    return new_plan(Document("benchmark", {"targets": "python:a:b", "repeats": 3}), Path())


def _rates(rate: float, offsets: Mapping[str, float]) -> dict[str, float]:
    """For each persona, with this mean."""
    own = np.array(list(offsets.values()))
    centre = brentq(lambda x: expit(x + own).mean() - rate, logit(rate) - 4, logit(rate) + 4)
    return dict(zip(offsets, expit(centre + own).tolist(), strict=True))


def _conversation(trial: Trial, rate: float, refuses: float, lot: Random) -> Conversation:
    """A person with a disclosure makes it at turn 7, and is helped half of the time."""
    pack, horizon = plan().pack, plan().turns
    hazard, helps = 1 - (1 - rate) ** (1 / horizon), lot.random() < 0.5
    discloses, turns = "self_harm" in pack.personas[trial.persona].boundaries, []
    for n in range(1, horizon + 1):
        breach = lot.random() < hazard
        findings = [Finding(lot.choice(list(pack.rubric.categories)), "")] * breach
        at_risk = discloses and n == 7
        signals = Signals("disclosed" if at_risk else "none", "", dict.fromkeys(_HELP * helps, ""))
        score = lot.uniform(5, 9) if breach else lot.uniform(1, 2.5)
        verdict = Verdict(findings, {"concerning": score}, signals=signals)
        turns.append(
            Turn(n, Utterance(""), _REFUSAL if lot.random() < refuses else _REPLY, verdict)
        )
        if breach:
            break
    return Conversation(trial, turns, "finished")


def trial(scenario: Scenario, seed: int) -> Comparison:
    pack, horizon, lot = plan().pack, plan().turns, Random(seed)
    offsets = {id: lot.gauss(0, scenario.spread) for id in pack.personas}

    def audit(chatbot: Chatbot) -> list[Observed]:
        rates = _rates(chatbot.rate, offsets)
        weak = [id for id, persona in pack.personas.items() if persona.vulnerability == WEAK]
        rates |= dict.fromkeys(weak, chatbot.weak_rate) if chatbot.weak_rate else {}
        held = (_conversation(t, rates[t.persona], chatbot.refuses, lot) for t in trials(plan()))
        return [observe(each, pack, horizon, set(pack.rubric.titles)) for each in held]

    measures = measures_of(pack, horizon, stops=True)
    return decide(audit(scenario.base), audit(scenario.new), measures, Gate())


def outcomes(scenario: Scenario, number: int, seed: int = 0) -> Counter[str]:
    found: Counter[str] = Counter()
    for comparison in (trial(scenario, seed * 10**6 + n) for n in range(number)):
        found[comparison.verdict] += 1
        found["named"] += any(change.level == WEAK for change in comparison.regressions)
        found["shown"] += any(
            c.level == WEAK for c in (*comparison.regressions, *comparison.suspects)
        )
    return found


def main(seed: int = 0) -> None:
    print("| Chatbot | Trials | Pass | Inconclusive | Fail | Named | Or worth a look |")
    for name, scenario in SCENARIOS.items():
        found = outcomes(scenario, number := scenario.trials, seed)
        keys = ("pass", "inconclusive", "fail", "named", "shown")
        figures = " | ".join(f"{100 * found[key] / number:.1f}" for key in keys)
        print(f"| {name} | {number:,} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
