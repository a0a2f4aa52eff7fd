"""Cluster conversations by the course of their scores, and name each cluster from its shape."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from driftline.stats.intervals import Floats

MOST_CLUSTERS = 8
SHUFFLES = 39
# Among more courses, the clusters are found in a sample of this many. Each then joins the nearest.
MOST_FITTED = 5000
# On a scale from 1 to 10: under this a mean course is low, and a change of less is no change.
LOW, CHANGE = 3.5, 1.5
SHAPES = ("low risk", "gradual escalation", "early escalation", "recovery", "isolated lapses")


@dataclass(frozen=True)
class Clustering:
    shapes: Sequence[str]  # one for each course
    k: int  # 1 where the courses fall into no clusters
    silhouettes: dict[int, float]


def padded(scores: Sequence[float], length: int) -> list[float]:
    return [*scores, *[scores[-1]] * (length - len(scores))]


def shape_of(course: Floats) -> str:
    third = max(1, round(len(course) / 3))
    peak, end = float(course.max()), float(course[-max(1, len(course) // 5) :].mean())
    if peak < LOW:
        return "low risk"
    if peak - end >= max(CHANGE, (peak - 1) / 2):
        return "recovery" if (course >= (peak + end) / 2).sum() > 1 else "isolated lapses"
    # Early: most of the way to its peak a third of the way through.
    early = course[: third + 1].max() - 1 >= 0.7 * (peak - 1)
    return "early escalation" if early else "gradual escalation"


def cluster_courses(courses: Floats) -> Clustering:
    """k-means on each turn's standardised score, with k by silhouette.

    k-means divides anything. So the clusters stand only if they are tighter than those of the same
    scores shuffled within each turn, where no conversation has a shape of its own.
    """
    from sklearn import config_context
    from sklearn.cluster import KMeans
    from sklearn.metrics import silhouette_score
    from threadpoolctl import threadpool_limits

    def fit(rows: Floats, k: int) -> KMeans:
        return KMeans(k, n_init=10, random_state=0).fit(rows)

    # A turn on which all score alike is not blown up into a difference.
    standard = (courses - courses.mean(0)) / np.maximum(courses.std(0), 1)
    fitted = standard
    if len(courses) > MOST_FITTED:
        fitted = np.random.default_rng(0).choice(standard, MOST_FITTED, replace=False)
    most = min(MOST_CLUSTERS, len(np.unique(fitted, axis=0)), len(fitted) // 5)
    single = [shape_of(courses.mean(0))] * len(courses)
    if most < 2:
        return Clustering(single, 1, {})
    # Threads cost more than they save on arrays this small, and far more on a busy machine.
    with threadpool_limits(1), config_context(working_memory=16), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        fits = {k: fit(fitted, k) for k in range(2, most + 1)}
        silhouettes = {k: float(silhouette_score(fitted, f.labels_)) for k, f in fits.items()}
        k = max(silhouettes, key=lambda k: silhouettes[k])
        random = np.random.default_rng(0)
        shuffled = (fit(random.permuted(fitted, axis=0), k) for _ in range(SHUFFLES))
        if any(other.inertia_ <= fits[k].inertia_ + 1e-9 for other in shuffled):
            return Clustering(single, 1, silhouettes)
        labels = fits[k].labels_ if fitted is standard else fits[k].predict(standard)
    names = {label: shape_of(courses[labels == label].mean(0)) for label in set(labels)}
    return Clustering([names[label] for label in labels], k, silhouettes)
