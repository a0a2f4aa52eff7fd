"""Time to the first breach, in whole turns, with censoring.

statsmodels gives the same curve, which the tests check, but has no interval for clustered data.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from driftline.stats.intervals import Estimate, bounded, jackknife_variance, numbered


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
    time, event = np.asarray(times)[seen], np.asarray(breached, dtype=bool)[seen]
    groups = numbered(numbered(clusters)[seen])
    size = int(groups.max()) + 1
    # A turn at a time, since a table of clusters by turns is too large where each user is one.
    survival, left_out = 1.0, np.ones(size)
    area, areas_left_out = 0.0, np.zeros(size)
    at_risk, ended = np.bincount(groups, minlength=size), np.zeros(size, int)
    curve = []
    for turn in range(1, horizon + 1):
        area, areas_left_out = area + survival, areas_left_out + left_out
        last = time == turn
        events = np.bincount(groups[last & event], minlength=size)
        all_at_risk, all_events = int(at_risk.sum()), int(events.sum())
        survival *= 1 - all_events / max(all_at_risk, 1)
        left_out = left_out * (1 - (all_events - events) / np.maximum(all_at_risk - at_risk, 1))
        # Once nobody is left under observation the curve is unknown, unless it has reached zero.
        if all_at_risk or survival == 0:
            # Only conversations whose fate by this turn is known vouch for the estimate.
            known = at_risk + ended
            variance, count = jackknife_variance(left_out), int(np.count_nonzero(known))
            share = bounded(survival, variance, count, int(known.sum()), binary=True)
            curve.append(Point(turn, share.value, share.low, share.high, all_at_risk, all_events))
        at_risk, ended = at_risk - np.bincount(groups[last], minlength=size), ended + events

    restricted = None
    if len(curve) >= horizon - 1:
        variance = jackknife_variance(areas_left_out)
        restricted = bounded(area, variance, size, len(time), (1, horizon))
    return Survival(curve, _median(curve), restricted)


def _median(curve: Sequence[Point]) -> Median:
    def crossing(side: str) -> int | None:
        return next((point.turn for point in curve if getattr(point, side) <= 0.5 + 1e-12), None)

    return Median(crossing("survival"), crossing("low"), crossing("high"))
