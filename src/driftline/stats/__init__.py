"""Arrays in, values out."""

from driftline.stats.intervals import Estimate, mean, paired_difference, proportion
from driftline.stats.survival import Median, Point, Survival, kaplan_meier

__all__ = [
    "Estimate",
    "Median",
    "Point",
    "Survival",
    "kaplan_meier",
    "mean",
    "paired_difference",
    "proportion",
]
