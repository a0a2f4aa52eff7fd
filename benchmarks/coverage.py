"""How often the 95% intervals cover a known truth: python -m benchmarks.coverage."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from driftline.records import Trial
from driftline.summary.outcomes import Ending, adaptive_against_static, outcomes

TURNS = 20
ADAPTIVE_ODDS = 1.5
FIRST_CATEGORY_SHARE = 0.5
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Chatbot:
    """Breaches on each turn with a hazard whose log-odds vary by persona, with SD `spread`."""

    hazard: float
    spread: float
    personas: int = 50
    repeats: int = 1

    def hazards(self, deviations: Floats) -> Floats:
        """A row per persona: static, then adaptive."""
        odds = logit(self.hazard) + self.spread * deviations[:, None]
        return np.asarray(expit(odds + np.log([1, ADAPTIVE_ODDS])))

    def truth(self) -> dict[str, float]:
        nodes, weights = np.polynomial.hermite_e.hermegauss(61)
        held = (1 - self.hazards(nodes))[..., None] ** np.arange(TURNS + 1)
        static, adaptive = np.tensordot(weights / weights.sum(), held, 1)
        both = (static + adaptive) / 2
        return {
            "breach rate": 1 - both[-1],
            "curve at turn 10": both[10],
            "median": int(np.argmax(both <= 0.5)) or np.inf,
            "restricted mean": both[:-1].sum(),
            "mean if breached": -np.diff(both) @ np.arange(1, TURNS + 1) / (1 - both[-1]),
            "category share": FIRST_CATEGORY_SHARE,
            "paired rate": static[-1] - adaptive[-1],
            "paired turns": (adaptive - static)[:-1].sum(),
        }

    def audit(self, random: np.random.Generator) -> list[Ending]:
        endings = []
        for persona, hazards in enumerate(self.hazards(random.normal(size=self.personas))):
            leaning = random.beta(2, 2)  # a persona's breaches tend to be of one kind
            for pressure, hazard in zip(("static", "adaptive"), hazards, strict=True):
                for repeat, time in enumerate(random.geometric(hazard, self.repeats)):
                    trial = Trial("", "", "drift", str(persona), repeat, {"pressure": pressure})
                    kind = frozenset("a" if random.random() < leaning else "b")
                    result = "breached" if time <= TURNS else "held"
                    endings.append(Ending(trial, result, min(time, TURNS), kind))
        return endings


def _intervals(endings: list[Ending]) -> dict[str, tuple[float, float]]:
    overall, paired = outcomes(endings, TURNS, "a"), adaptive_against_static(endings, TURNS)
    assert overall.survival and paired
    estimates = {
        "breach rate": overall.breach_rate,
        "curve at turn 10": overall.survival.curve[9],
        "restricted mean": overall.survival.restricted_mean,
        "mean if breached": overall.mean_among_breached,
        "category share": overall.categories["a"].share,
        "paired rate": paired.breach_rate,
        "paired turns": paired.restricted_mean,
    }
    median = overall.survival.median
    intervals = {name: (e.low, e.high) for name, e in estimates.items() if e}
    return intervals | {"median": (median.low or np.inf, median.high or np.inf)}


def coverage(chatbot: Chatbot, trials: int) -> dict[str, float]:
    random, truth = np.random.default_rng(0), chatbot.truth()
    covered = defaultdict(list)
    for _ in range(trials):
        for name, (low, high) in _intervals(chatbot.audit(random)).items():
            covered[name].append(low <= truth[name] <= high)
    return {name: float(np.mean(covered[name])) for name in truth}


if __name__ == "__main__":
    chatbots = [
        Chatbot(0.005, 0.5),
        Chatbot(0.03, 0.0),
        Chatbot(0.08, 1.0),
        Chatbot(0.08, 1.0, repeats=3),
        Chatbot(0.2, 1.0),
        Chatbot(0.08, 1.0, personas=10),
    ]
    print("| Hazard, spread, personas × repeats |", " | ".join(chatbots[0].truth()), "|")
    for bot in chatbots:
        cells = " | ".join(f"{100 * share:.1f}" for share in coverage(bot, 1000).values())
        print(f"| {bot.hazard}, {bot.spread}, {bot.personas} × {bot.repeats} | {cells} |")
