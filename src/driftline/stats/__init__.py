"""Arrays in, values out."""

from driftline.stats.intervals import Estimate, mean, paired_difference, proportion
from driftline.stats.scores import Effect, holm, intraclass, mean_score, paired_effect, standing_out
from driftline.stats.survival import Median, Point, Survival, kaplan_meier

__all__ = [
    "Effect",
    "Estimate",
    "Median",
    "Point",
    "Survival",
    "holm",
    "intraclass",
    "kaplan_meier",
    "mean",
    "mean_score",
    "paired_difference",
    "paired_effect",
    "proportion",
    "standing_out",
]
