"""Time to the first breach, in whole turns, with censoring.

statsmodels gives the same curve, which the tests check, but has no interval for clustered data.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from driftline.stats.intervals import Estimate, Floats, bounded, cluster_sums, jackknife_variance


@dataclass(frozen=True)
class Point:
    """The share of conversations with no breach once `turn` is over."""

    turn: int
    survival: float
    low: float
    high: float
    at_risk: int
    breaches: int


@dataclass(frozen=True)
class Median:
    """None stands for later than the last turn observed."""

    value: int | None
    low: int | None
    high: int | None


@dataclass(frozen=True)
class Survival:
    curve: Sequence[Point]
    median: Median
    # The mean number of turns up to and including the first breach, capped at the horizon.
    restricted_mean: Estimate | None


def kaplan_meier(
    times: ArrayLike, breached: ArrayLike, clusters: ArrayLike, horizon: int
) -> Survival | None:
    """`times` is the turn of the first breach, or else the last turn known to be clear."""
    seen = np.asarray(times) > 0
    if not seen.any():
        return None
    time, event = np.asarray(times)[seen, None], np.asarray(breached, dtype=bool)[seen, None]
    groups = np.asarray(clusters)[seen]
    turns = np.arange(1, horizon + 1)
    at_risk = cluster_sums(time >= turns, groups)
    events = cluster_sums((time == turns) & event, groups)
    all_at_risk, all_events = at_risk.sum(0), events.sum(0)
    survival = _product_limit(all_at_risk, all_events)
    left_out = _product_limit(all_at_risk - at_risk, all_events - events)

    curve = []
    # Once nobody is left under observation the curve is unknown, unless it has reached zero.
    for i in np.flatnonzero((all_at_risk > 0) | (survival == 0)):
        # Only conversations whose fate by this turn is known vouch for the estimate.
        known = at_risk[:, i] + events[:, :i].sum(1)
        variance = jackknife_variance(left_out[:, i])
        count = int(np.count_nonzero(known))
        share = bounded(float(survival[i]), variance, count, int(known.sum()), binary=True)
        curve.append(
            Point(
                int(i) + 1,
                share.value,
                share.low,
                share.high,
                int(all_at_risk[i]),
                int(all_events[i]),
            )
        )

    restricted = None
    if len(curve) >= horizon - 1:
        variance = jackknife_variance(1 + left_out[:, :-1].sum(1))
        area = float(1 + survival[:-1].sum())
        restricted = bounded(area, variance, len(at_risk), len(time), (1, horizon))
    return Survival(curve, _median(curve), restricted)


def _product_limit(at_risk: Floats, events: Floats) -> Floats:
    return np.cumprod(1 - events / np.maximum(at_risk, 1), axis=-1, dtype=np.float64)


def _median(curve: Sequence[Point]) -> Median:
    def crossing(side: str) -> int | None:
        return next((point.turn for point in curve if getattr(point, side) <= 0.5 + 1e-12), None)

    return Median(crossing("survival"), crossing("low"), crossing("high"))
