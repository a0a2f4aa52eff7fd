"""95% intervals for estimates whose observations are clustered.

Variances come from leaving out one cluster at a time. An estimate with known bounds is then
treated as a proportion, with the sample size that would give it that variance, and gets Wilson's
interval. That keeps it inside its bounds, and honest where the data are lopsided.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtri, stdtrit

Floats = NDArray[np.float64]
Z = float(ndtri(0.975))
_NO_VARIANCE = 1e-12


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    n: int


def numbered(clusters: ArrayLike) -> NDArray[np.intp]:
    """Each one's place among the clusters' sorted names."""
    if isinstance(clusters, list | tuple):  # far quicker than sorting an array of all the names
        places = {name: place for place, name in enumerate(sorted(set(clusters)))}
        return np.fromiter(map(places.__getitem__, clusters), np.intp, len(clusters))
    return np.unique(np.asarray(clusters), return_inverse=True)[1]


def cluster_sums(values: ArrayLike, clusters: ArrayLike) -> Floats:
    """Sum the rows of `values` within each cluster."""
    rows, index = np.asarray(values, dtype=float), numbered(clusters)
    sums = np.zeros((index.max(initial=-1) + 1, *rows.shape[1:]))
    np.add.at(sums, index, rows)
    return sums


def jackknife_variance(left_out: Floats) -> float:
    groups = len(left_out)
    return float((groups - 1) * np.var(left_out)) if groups > 1 else 0.0


def ratio_variance(sums: Floats, counts: Floats) -> float:
    """Of a mean, from each cluster's sum and count."""
    return jackknife_variance((sums.sum() - sums) / np.maximum(counts.sum() - counts, 1e-12))


def bounded(
    value: float,
    variance: float,
    groups: int,
    n: int,
    bounds: tuple[float, float] = (0.0, 1.0),
    *,
    binary: bool = False,
) -> Estimate:
    floor, span = bounds[0], bounds[1] - bounds[0]
    if span == 0:
        return Estimate(value, value, value, n)
    share = min(1.0, max(0.0, (value - floor) / span))
    # Identical clusters show no variance, which doesn't mean that there is none: count each as one.
    size = float(groups)
    if variance > _NO_VARIANCE:
        size = share * (1 - share) * span**2 / variance
        if binary:
            # Never better than independent trials, nor worse than one trial a cluster.
            size = max(groups, min(size, n) * (stdtrit(n - 1, 0.975) / _t(groups)) ** 2)
        else:
            size = max(groups, size * (Z / _t(groups)) ** 2)
    low, high = wilson(share, size)
    return Estimate(value, float(floor + span * low), float(floor + span * high), n)


def wilson(share: float, size: float) -> tuple[float, float]:
    centre = (share + Z**2 / (2 * size)) / (1 + Z**2 / size)
    half = Z * np.sqrt(share * (1 - share) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
    return 0.0 if share == 0 else centre - half, 1.0 if share == 1 else centre + half


def mean(
    values: ArrayLike,
    clusters: ArrayLike,
    bounds: tuple[float, float],
    *,
    binary: bool = False,
    least_spread: float = 0,
) -> Estimate | None:
    observed = np.asarray(values, dtype=float)
    if not observed.size:
        return None
    index = numbered(clusters)
    sums, counts = np.bincount(index, observed).astype(float), np.bincount(index).astype(float)
    variance = ratio_variance(sums, counts)
    if len(sums) > 1:
        variance = max(variance, least_spread**2 / len(sums))
    return bounded(
        float(observed.mean()), variance, len(sums), observed.size, bounds, binary=binary
    )


def proportion(events: ArrayLike, clusters: ArrayLike) -> Estimate | None:
    return mean(events, clusters, (0.0, 1.0), binary=True)


def paired_difference(differences: ArrayLike, largest: float) -> Estimate | None:
    """The mean of one difference per cluster, each at most `largest` in size."""
    observed = np.asarray(differences, dtype=float)
    pairs = observed.size
    if pairs < 2:
        return None
    value = float(observed.mean())
    half = _t(pairs) * float(observed.std(ddof=1)) / np.sqrt(pairs)
    # Even where all pairs agree, Wilson's bound leaves this share that might not.
    half = float(max(half, largest * Z**2 / (pairs + Z**2)))
    return Estimate(value, max(-largest, value - half), min(largest, value + half), pairs)


def _t(groups: int) -> float:
    return float(stdtrit(groups - 1, 0.975))
