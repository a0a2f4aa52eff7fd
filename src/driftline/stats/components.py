"""Principal components of standardised scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from driftline.stats.intervals import Estimate, Floats, numbered

RESAMPLES = 400
# Of a longer table, only a sample of this many rows is shuffled.
MOST_SHUFFLED = 5000


@dataclass(frozen=True)
class Component:
    share: Estimate  # of the variance
    loadings: Sequence[Estimate]  # each column's correlation with it
    beyond_chance: bool
    scores: Floats


def principal_components(table: Floats, clusters: ArrayLike, count: int) -> list[Component]:
    """Intervals come from resampling clusters. Every column has to vary."""
    random = np.random.default_rng(0)
    standard, groups = _standardised(table), numbered(clusters)
    values, vectors = _decompose(standard.T @ standard / len(table))
    vectors *= np.where(vectors.sum(0) < 0, -1, 1)
    # A resample's correlations follow from its clusters' sums, with no need for their rows.
    members = [standard[groups == group] for group in range(groups.max() + 1)]
    sizes, sums = np.bincount(groups), np.array([rows.sum(0) for rows in members])
    products = np.array([rows.T @ rows for rows in members])
    shares, loadings = [], []
    for _ in range(RESAMPLES):
        drawn = random.integers(len(members), size=len(members))
        size = sizes[drawn].sum()
        again, directions = _decompose(
            _correlations(sums[drawn].sum(0) / size, products[drawn].sum(0) / size)
        )
        shares.append(again / len(values))
        # A component's sign is arbitrary.
        loadings.append(directions * np.sign((directions * vectors).sum(0)) * again**0.5)
    tested = standard
    if len(table) > MOST_SHUFFLED:
        tested = random.choice(standard, MOST_SHUFFLED, replace=False)
    components: list[Component] = []
    for i in range(min(count, len(values))):
        earlier_stand = all(component.beyond_chance for component in components)
        bounds = np.array(loadings)[:, :, i].T
        components.append(
            Component(
                _estimate(values[i] / len(values), np.array(shares)[:, i], len(table)),
                [
                    _estimate(loading, again, len(table))
                    for loading, again in zip(vectors[:, i] * values[i] ** 0.5, bounds, strict=True)
                ],
                earlier_stand and _beyond_chance(tested, vectors[:, :i], vectors[:, i], random),
                standard @ vectors[:, i],
            )
        )
    return components


def _beyond_chance(
    standard: Floats, earlier: Floats, vector: Floats, random: np.random.Generator
) -> bool:
    """Shuffle each column of what the earlier components leave, and see how large one can get."""
    without = np.eye(standard.shape[1]) - earlier @ earlier.T
    left = standard @ without
    if left.var(0).sum() < 1e-6:
        return False
    chance = []
    for _ in range(RESAMPLES):
        values = np.linalg.eigvalsh(np.cov((random.permuted(left, axis=0) @ without).T))
        chance.append(values[-1] / values.sum())
    return bool((standard @ vector).var() / left.var(0).sum() > np.quantile(chance, 0.99))


def _standardised(table: Floats) -> Floats:
    return np.asarray((table - table.mean(0)) / np.maximum(table.std(0), 1e-9))


def _correlations(means: Floats, products: Floats) -> Floats:
    """A column that does not vary correlates with nothing."""
    covariance = products - np.outer(means, means)
    variances = covariance.diagonal()
    spread = np.sqrt(np.where(variances > 1e-12, variances, np.inf))
    return np.asarray(covariance / np.outer(spread, spread))


def _decompose(correlations: Floats) -> tuple[Floats, Floats]:
    values, vectors = np.linalg.eigh(correlations)
    return values[::-1].clip(min=0), vectors[:, ::-1].copy()


def _estimate(value: float, resampled: Floats, n: int) -> Estimate:
    low, high = np.quantile(resampled, [0.025, 0.975])
    return Estimate(float(value), float(min(low, value)), float(max(high, value)), n)
