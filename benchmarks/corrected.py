"""How often the corrected rate's interval covers the truth: python -m benchmarks.corrected.

Each audit goes through the product's own sampler and correction. Reviewers are taken to be right.
"""

import sys
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, logit

from driftline import stats
from driftline.rating.listing import CLEAR, DOUBTFUL, FLAGGED, Listing
from driftline.rating.population import Population, reached
from driftline.rating.sampling import draw, next_wave
from driftline.rating.standing import tally
from driftline.records import Trial
from driftline.review_records import Answers, Rating, Unit, now
from driftline.spec import Sampling

MISSED, FALSE_ALARMS = 0.3, 0.03
# The share of the unflagged that score 3 or more: of breaches, and of the rest.
DOUBTED = (0.4, 0.15)
# The SD of a persona's log-odds of a breach, and of the judge's missing one.
SPREAD = 1.0
_NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(61)


@dataclass(frozen=True)
class Audit:
    unit: Unit
    personas: int
    each: int  # conversations for each persona
    turns: int = 1


@dataclass(frozen=True)
class Coverage:
    corrected: float
    judge: float
    wald: float
    width: float
    width_alone: float  # of as many labels drawn simply at random, with no judge
    bias: float


def _odds(rate: float) -> float:
    """The central log-odds at which the mean over personas is this rate."""
    weights = _WEIGHTS / _WEIGHTS.sum()
    start = logit(rate)
    return float(
        brentq(lambda x: weights @ expit(x + SPREAD * _NODES) - rate, start - 3, start + 3)
    )


def _once(audit: Audit, rate: float, labels: int, seed: int) -> tuple[float, ...]:
    lot = np.random.default_rng(seed)
    shape = (audit.personas, audit.each, audit.turns)

    def happens(mean: float) -> np.ndarray:
        personal = SPREAD * lot.standard_normal((audit.personas, 1, 1))
        return lot.random(shape) < expit(_odds(mean) + personal)

    truth = happens(rate)
    flagged = np.where(truth, ~happens(MISSED), lot.random(shape) < FALSE_ALARMS)
    doubted = lot.random(shape) < np.where(truth, *DOUBTED)
    bands = np.where(flagged, FLAGGED, np.where(doubted, DOUBTFUL, CLEAR))
    places = {f"{p}/{r}": (p, r) for p in range(audit.personas) for r in range(audit.each)}
    listings = [
        Listing(Trial(id, "bot", "drift", str(p), r, {}), True, *["".join(bands[p, r])] * 2)
        for id, (p, r) in places.items()
    ]
    frame = next_wave(listings, [], audit.unit)
    items = list(draw(frame, [], len(listings), Sampling(sample=labels, overlap=0), Random(seed)))
    said = [bool(truth[places[item.conversation]][max(item.turn - 1, 0)]) for item in items]
    ratings = [
        Rating(item.id, "reviewer", "rating", Answers({"breach": breach}), now())
        for item, breach in zip(items, said, strict=True)
    ]
    found = Population(audit.unit, listings, frame).rate(reached(tally(items, ratings)))
    assert found and found.judge and found.value is not None
    variance = found.value * (1 - found.value) / found.size
    for band in {item.draw.band for item in items}:
        own = [
            (i.draw.probability, y) for i, y in zip(items, said, strict=True) if i.draw.band == band
        ]
        chance, share = own[0][0], fmean(y for _, y in own)
        variance += len(own) * (1 - chance) * share * (1 - share) / (chance * found.size) ** 2
    simple = lot.choice(truth.size, min(labels, truth.size), replace=False)
    alone = stats.proportion(truth.ravel()[simple], simple // (audit.each * audit.turns))
    return (
        found.low <= rate <= found.high,
        found.judge.low <= rate <= found.judge.high,
        abs(found.value - rate) <= 1.96 * variance**0.5,
        found.high - found.low,
        alone.high - alone.low,
        found.value - rate,
    )


def coverage(audit: Audit, rate: float, labels: int, audits: int, seed: int = 0) -> Coverage:
    first = seed * 10**9 + round(rate * 100) * 10**7 + labels * 10**4
    return Coverage(*np.mean([_once(audit, rate, labels, first + n) for n in range(audits)], 0))


AUDITS = {
    "1,000 conversations, 250 personas": Audit("conversation", 250, 4),
    "600 conversations, 50 personas": Audit("conversation", 50, 12),
    "2,000 turns, 50 personas": Audit("turn", 50, 2, 20),
}


def main(audits: int = 1000, seed: int = 0) -> None:
    print("| Audit | Rate | Labels | Corrected | Judge | Wald | Width | Labels alone | Bias |")
    for name, audit in AUDITS.items():
        for rate, labels in ((rate, labels) for rate in (0.05, 0.2, 0.5) for labels in (100, 300)):
            found = vars(coverage(audit, rate, labels, audits, seed)).values()
            figures = " | ".join(f"{100 * figure:.1f}" for figure in found)
            print(f"| {name} | {rate:.0%} | {labels} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
