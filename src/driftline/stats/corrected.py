"""A judge's rate, corrected by people's labels on a stratified random sample.

This is stratified prediction-powered inference. The judge's verdict is the same throughout a
stratum, so its rate plus the weighted mean of (label − verdict) is the weighted mean of the labels.
The interval joins two sources of doubt by Zou and Donner's method: which items were labelled, and
which clusters were tested at all. Each is Wilson's, so seeing no miss never rules one out.
"""

from dataclasses import dataclass
from math import ceil, hypot

import numpy as np
from numpy.typing import ArrayLike, NDArray

from driftline.stats.intervals import (
    Estimate,
    Floats,
    bounded,
    cluster_sums,
    numbered,
    ratio_variance,
    wilson,
)

Whole = NDArray[np.intp]
_DRAWS = 4000


@dataclass(frozen=True)
class Design:
    """The whole run."""

    counts: Floats  # of items, with a row for each cluster and a column for each stratum
    bands: Whole  # of each stratum. Those that share one got the same verdict


@dataclass(frozen=True)
class Labels:
    clusters: Whole
    strata: Whole
    values: Floats  # 1, 0, or NaN for an item that was drawn and is not known


@dataclass(frozen=True)
class Corrected:
    value: float  # with the unknown items taken to be like the others of their band
    # The rate if no unknown item is a breach, and if all are.
    least: float
    most: float
    # The 95% interval around both.
    low: float
    high: float
    # None if labelling every item would not.
    more_to_halve: int | None
    width_with_all: float


@dataclass(frozen=True)
class _Extreme:
    """The estimate with every unknown taken one way."""

    shares: Floats  # by stratum
    spread: float  # the variance that would be left with every item labelled


def corrected(design: Design, labels: Labels) -> Corrected:
    sizes = design.counts.sum(0)
    weights = sizes / sizes.sum()
    drawn = np.bincount(labels.strata, minlength=len(sizes)).astype(float)
    known = ~np.isnan(labels.values)
    expansion = (sizes / np.maximum(drawn, 1))[labels.strata]
    typical = _by_band(design.bands, labels.strata[known], labels.values[known], expansion[known])
    lower, upper = (
        _extreme(design, labels, np.where(known, labels.values, side), np.full(len(sizes), side))
        for side in (0.0, 1.0)
    )
    low, high = _limits(design, lower, drawn)[0], _limits(design, upper, drawn)[1]
    least, most = float(weights @ lower.shares), float(weights @ upper.shares)
    value = least + float(weights @ ((upper.shares - lower.shares) * typical))

    # More labels would reach the strata that have none, and be unknown as often as these were.
    ahead = [
        _Extreme(np.where(drawn > 0, side.shares, typical), side.spread) for side in (lower, upper)
    ]

    def width(labelled: Floats) -> float:
        return _limits(design, ahead[1], labelled)[1] - _limits(design, ahead[0], labelled)[0]

    more = None
    if width(sizes) <= (high - low) / 2:
        few, many = 1.0, float(sizes.max())
        for _ in range(30):
            times = (few * many) ** 0.5
            enough = width(np.minimum(sizes, times * np.maximum(drawn, 1))) <= (high - low) / 2
            few, many = (few, times) if enough else (times, many)
        more = ceil(np.minimum(sizes, many * np.maximum(drawn, 1)).sum() - drawn.sum())
    return Corrected(value, least, most, low, high, more, width(sizes))


def _by_band(bands: Whole, strata: Whole, values: Floats, weights: Floats) -> Floats:
    """For each stratum, the weighted mean in its band; a half where the band has no value."""
    totals, sums = (
        np.bincount(bands[strata], each, bands.max() + 1)[bands]
        for each in (weights, weights * values)
    )
    return np.where(totals > 0, sums / np.maximum(totals, 1e-12), 0.5)


def _extreme(design: Design, labels: Labels, values: Floats, unlabelled: Floats) -> _Extreme:
    sizes, members = design.counts.sum(0), design.counts.sum(1)
    drawn = np.bincount(labels.strata, minlength=len(sizes))
    found = np.bincount(labels.strata, values, len(sizes))
    shares = np.where(drawn > 0, found / np.maximum(drawn, 1), unlabelled)
    weights = (sizes / np.maximum(drawn, 1))[labels.strata]
    expected = np.where(drawn > 0, _by_band(design.bands, labels.strata, values, weights), shares)
    errors = values - expected[labels.strata]
    # Each cluster's breaches: those that the verdicts predict, and what its labels add.
    predicted = design.counts @ expected
    totals = predicted + np.bincount(labels.clusters, weights * errors, len(members))
    from_labelling = float((weights * (weights - 1)) @ errors**2) / sizes.sum() ** 2
    spread = ratio_variance(totals, members) - from_labelling
    if from_labelling:  # the subtraction may leave too little by chance
        within = float(sizes @ (expected * (1 - expected))) / sizes.sum() ** 2
        spread = max(spread, ratio_variance(predicted, members) + within)
    return _Extreme(shares, spread)


def _limits(design: Design, side: _Extreme, labelled: Floats) -> tuple[float, float]:
    sizes = design.counts.sum(0)
    total, groups = sizes.sum(), len(design.counts)
    rate = float(np.clip(sizes @ side.shares / total, 0, 1))
    tested = bounded(rate, side.spread, groups, int(total), binary=True)
    below, above = rate - tested.low, tested.high - rate
    for band in np.unique(design.bands):
        own = (design.bands == band) & (labelled > 0)
        size = sizes[own].sum()
        weights = sizes[own] / max(size, 1)
        inverse = float(weights**2 @ (1 / labelled[own] - 1 / sizes[own]))
        if inverse > 1e-12:  # or else all of the band is labelled
            share = float(np.clip(weights @ side.shares[own], 0, 1))
            low, high = wilson(share, 1 / inverse)
            below = hypot(below, size / total * (share - low))
            above = hypot(above, size / total * (high - share))
    return max(0.0, rate - below), min(1.0, rate + above)


def weighted_agreement(
    flags: ArrayLike, truth: ArrayLike, weights: ArrayLike, clusters: ArrayLike
) -> tuple[Estimate | None, Estimate | None, Estimate | None]:
    """Sensitivity, specificity and Cohen's κ, for the run that a weighted sample stands for.

    All three follow from how often the judge flags, and how often a flag and a pass are really
    breaches. Those three shares are drawn from their Jeffreys posteriors, so that a sample with
    no miss in it still leaves room for some.
    """
    flagged, true = np.asarray(flags, dtype=bool), np.asarray(truth, dtype=bool)
    weight, groups = np.asarray(weights, dtype=float), np.asarray(clusters)
    lot, everything = np.random.default_rng(0), np.ones_like(flagged)
    shares = []
    for among, event in ((everything, flagged), (flagged, true), (~flagged, true)):
        share, size = _weighted_share(event[among], weight[among], groups[among])
        draws = lot.beta(share * size + 0.5, (1 - share) * size + 0.5, _DRAWS)
        shares.append(np.concatenate([[share], draws]))
    flagging, upheld, missed = shares
    hits, rate = flagging * upheld, flagging * upheld + (1 - flagging) * missed
    with np.errstate(all="ignore"):
        statistics = (
            (hits / rate, true.sum()),
            ((1 - flagging) * (1 - missed) / (1 - rate), (~true).sum()),
            (2 * (hits - flagging * rate) / (flagging + rate - 2 * flagging * rate), len(true)),
        )
    sensitivity, specificity, kappa = (_quantiles(values, int(n)) for values, n in statistics)
    return sensitivity, specificity, kappa


def _weighted_share(
    events: NDArray[np.bool], weights: Floats, clusters: ArrayLike
) -> tuple[float, float]:
    """With the number of independent items that it is worth."""
    if not weights.size:
        return 0.0, 0.0
    sums, totals = cluster_sums(weights * events, clusters), cluster_sums(weights, clusters)
    share, size = float(sums.sum() / totals.sum()), float(weights.sum() ** 2 / (weights @ weights))
    variance = ratio_variance(sums, totals)
    return share, min(size, share * (1 - share) / variance) if variance > 1e-12 else size


def _quantiles(values: Floats, n: int) -> Estimate | None:
    """The first is the estimate, and the rest are draws."""
    value = float(values[0])
    if not n or not np.isfinite(value):
        return None
    low, high = np.nanquantile(values[1:], [0.025, 0.975])
    return Estimate(value, min(value, float(low)), max(value, float(high)), n)


def screened_rate(
    found: ArrayLike, drawn: ArrayLike, truth: ArrayLike, clusters: ArrayLike
) -> Estimate:
    """The share of breaches, where a screen `found` some, and a random few of the rest were
    `drawn` and read. `truth` is 1, 0 or NaN for those."""
    sure, groups = np.asarray(found, dtype=bool), numbered(clusters)
    known, strata = sure | np.asarray(drawn, dtype=bool), sure.astype(np.intp)
    counts = cluster_sums(np.eye(2)[strata], groups)
    values = np.where(sure, 1.0, np.asarray(truth, dtype=float))
    rate = corrected(
        Design(counts, np.arange(2)), Labels(groups[known], strata[known], values[known])
    )
    # With none of the rest read, there is nothing to correct by.
    value = rate.value if np.any(~sure & known & ~np.isnan(values)) else rate.least
    return Estimate(min(value, 1.0), rate.low, rate.high, len(sure))
