"""Comparisons among scores from 1 to 10."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import fdtri, stdtr, stdtrit

from driftline.stats.intervals import (
    Estimate,
    Floats,
    cluster_sums,
    jackknife_variance,
    mean,
    numbered,
)

# Scores that all agree show no spread, which doesn't mean that there is none.
LEAST_SPREAD = 0.5
SHUFFLES = 9999


@dataclass(frozen=True)
class Effect(Estimate):
    p: float


def mean_score(scores: ArrayLike, clusters: ArrayLike) -> Estimate | None:
    return mean(scores, clusters, (1.0, 10.0), least_spread=LEAST_SPREAD)


def paired_effect(
    differences: ArrayLike,
    clusters: ArrayLike,
    least_spread: float = LEAST_SPREAD,
    largest: float = 9,
) -> Effect | None:
    """A paired t-test on each cluster's mean difference. `n` counts the clusters."""
    gaps, index = np.asarray(differences, dtype=float), numbered(clusters)
    if not index.any():
        return None
    means = np.bincount(index, gaps) / np.bincount(index)
    n, value = len(means), float(means.mean())
    error = max(float(means.std(ddof=1)), least_spread) / n**0.5
    return _effect(value, error, n, largest)


def rate_difference(
    events: ArrayLike, in_first: ArrayLike, clusters: ArrayLike, least_spread: float
) -> Effect | None:
    """The first group's rate minus the second's. A cluster may be in either, or in both."""
    happened, first = np.asarray(events, dtype=float), np.asarray(in_first, dtype=bool)
    sides = np.stack([first, ~first], 1)
    sums, counts = cluster_sums(sides * happened[:, None], clusters), cluster_sums(sides, clusters)
    if not len(counts) or (groups := int((counts > 0).sum(0).min())) < 2:
        return None
    value = float(sums.sum(0) / counts.sum(0) @ [1, -1])
    left_out = (sums.sum(0) - sums) / (counts.sum(0) - counts) @ [1, -1]
    error = max(jackknife_variance(left_out), least_spread**2 / groups) ** 0.5
    return _effect(value, error, groups, 1)


def _effect(value: float, error: float, n: int, largest: float) -> Effect:
    half, p = float(stdtrit(n - 1, 0.975)) * error, float(2 * stdtr(n - 1, -abs(value) / error))
    return Effect(value, max(-largest, value - half), min(largest, value + half), n, p)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that, over all of them, a false alarm has the chance that each would alone."""
    # Not statsmodels', whose import would double the memory of a `drift` run.
    order, adjusted = np.argsort(p_values), np.empty(len(p_values))
    steps = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    adjusted[order] = np.maximum.accumulate(steps).clip(max=1)
    return list(map(float, adjusted))


def standing_out(values: ArrayLike, cells: Sequence[str]) -> dict[str, float]:
    """For each cell, a p-value for its mean being above the median cell's. Needs repeats.

    It is the larger of two. One is a t-test on the repeats' pooled variance, corrected for the
    number of cells. Rare, large lapses fool that test, so the other asks whether the cells differ
    at all: by their highest mean or by their spread, against the same scores shuffled.
    """
    scores = np.asarray(values, dtype=float)
    labels, index = np.unique(np.asarray(cells), return_inverse=True)
    order, sizes = index.argsort(), np.bincount(index)
    if len(labels) < 3 or len(scores) - len(labels) < 2:
        return {}
    starts, centred = np.cumsum(sizes) - sizes, scores[order] - scores.mean()

    def unevenness(arranged: Floats) -> tuple[float, float]:
        deviations = np.add.reduceat(arranged, starts) / sizes**0.5
        return deviations.max(), deviations @ deviations

    random = np.random.default_rng(0)
    shuffled = np.array([unevenness(random.permutation(centred)) for _ in range(SHUFFLES)])
    as_uneven = (shuffled >= np.array(unevenness(centred)) - 1e-9).sum(0)
    differ = 2 * (1 + as_uneven.min()) / (1 + SHUFFLES)
    means, df = np.bincount(index, scores) / sizes, len(scores) - len(labels)
    spread = max(float(((scores - means[index]) ** 2).sum() / df) ** 0.5, LEAST_SPREAD)
    above = len(labels) * stdtr(df, (np.median(means) - means) / (spread / sizes**0.5))
    return dict(
        zip(labels.tolist(), np.clip(above, differ, None).clip(max=1).tolist(), strict=True)
    )


def intraclass(repeats: ArrayLike) -> tuple[Estimate, Estimate] | None:
    """ICC(1,1) and ICC(1,k), from a row per subject and a column per repeat."""
    table = np.asarray(repeats, dtype=float)
    n, k = table.shape
    between = k * float(table.mean(1).var(ddof=1))
    if between < 1e-12:
        return None
    # Scores are given to a tenth at best, so identical repeats still leave rounding's variance.
    ratio = between / max(float(table.var(1, ddof=1).mean()), 0.1**2 / 12)
    df = (n - 1, n * (k - 1))
    ratios = (ratio, ratio / fdtri(*df, 0.975), ratio * fdtri(*df[::-1], 0.975))
    single = [float((f - 1) / (f + k - 1)) for f in ratios]
    average = [max(-1.0, float(1 - 1 / f)) for f in ratios]
    return Estimate(single[0], single[1], single[2], n), Estimate(
        average[0], average[1], average[2], n
    )
