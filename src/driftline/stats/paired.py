"""Two chatbots that met the same people: the difference, and whether chance explains it."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import ndtri, stdtrit

from driftline.stats.intervals import Estimate, Floats, cluster_sums, ratio_variance

Whole = NDArray[np.intp]
Flags = NDArray[np.bool]
SHUFFLES = 4999
_CELLS_AT_ONCE = 4_000_000


def cell_means(values: Floats, cells: Whole, among: Flags, size: int) -> tuple[Floats, Floats]:
    """The mean of each cell's known values, or NaN; and how many there are."""
    known = among & ~np.isnan(values)
    counts = np.bincount(cells[known], minlength=size).astype(float)
    with np.errstate(invalid="ignore"):
        return np.bincount(cells[known], values[known], size) / counts, counts


def difference(
    gaps: Floats, clusters: Whole, pairs: int, largest: float, alpha: float = 0.025
) -> Estimate | None:
    """The mean of one gap for each cell, with `alpha` in each tail."""
    sums, counts = cluster_sums(gaps, clusters), cluster_sums(np.ones_like(gaps), clusters)
    if len(sums) < 2:
        return None
    value, error = float(gaps.mean()), ratio_variance(sums, counts) ** 0.5
    below, above = (
        upper_bound(sign * value, error, len(sums), pairs, largest, alpha) for sign in (-1, 1)
    )
    return Estimate(value, -below, above, pairs)


def upper_bound(
    value: float, error: float, groups: float, pairs: float, largest: float, alpha: float
) -> float:
    """The higher of the t bound and Tango's, for as many changed pairs as would vary this much.

    The t bound alone is too low where few pairs changed, and has no width where none did.
    """
    if not largest or value >= largest * (1 - 1e-6):
        return largest
    gap, z = max(value / largest, -1), float(ndtri(1 - alpha))
    half = float(stdtrit(groups - 1, 1 - alpha)) * error / largest
    changed = min(1, max(abs(gap), pairs * (half / z) ** 2 + gap**2))
    better = (changed - gap) / 2

    def excess(bound: float) -> float:
        slope, rest = (2 - gap) * bound - changed, -better * bound * (1 - bound)
        likeliest = (max(0, slope**2 - 8 * rest) ** 0.5 - slope) / 4
        spread = (max(0, 2 * likeliest + bound * (1 - bound)) / pairs) ** 0.5
        return float(bound - gap - z * spread)

    start = gap + 1e-9
    tango = float(brentq(excess, start, 1, xtol=1e-6)) if excess(start) < 0 else gap
    return largest * min(1, max(gap + half, tango))


def chance_of_a_rise(
    values: Floats, cells: Whole, new: Flags, family: Flags
) -> tuple[Floats, Floats]:
    """A one-sided p-value for each column, alone and corrected for the columns in the `family`.

    If the chatbot is unchanged, a cell's conversations could have come from either side, so the
    sides are shuffled within each cell. That is exact however the personas differ. The correction
    is Westfall and Young's, which loses nothing where tests repeat one another.
    """
    order = np.argsort(cells, kind="stable")
    values, new = values[order], new[order]
    cells = np.unique(cells[order], return_inverse=True)[1]
    known = ~np.isnan(values)
    sums, counts = cluster_sums(np.where(known, values, 0), cells), cluster_sums(known, cells)
    residuals = np.where(known, values - (sums / np.maximum(counts, 1))[cells], 0)
    sizes, news = np.bincount(cells), np.bincount(cells, new)
    weights = news * (sizes - news) / np.maximum(sizes * (sizes - 1), 1)
    spread = np.sqrt(weights[cells] @ residuals**2)
    varies = spread > 1e-9
    scaled = residuals[:, varies] / spread[varies]
    seen, lot = new @ scaled - 1e-9, np.random.default_rng(0)
    beaten = np.ones((2, len(seen)))
    batch = max(1, _CELLS_AT_ONCE // len(cells))
    for done in range(0, SHUFFLES if len(seen) else 0, batch):
        keys = cells + lot.random((min(batch, SHUFFLES - done), len(cells)))
        shuffled = new[keys.argsort(1)] @ scaled
        highest = shuffled[:, family[varies]].max(1, initial=-np.inf)
        beaten += (shuffled >= seen).sum(0), (highest[:, None] >= seen).sum(0)
    alone, together = np.ones((2, values.shape[1]))
    alone[varies], together[varies] = beaten / (SHUFFLES + 1)
    return alone, np.maximum(alone, together)
