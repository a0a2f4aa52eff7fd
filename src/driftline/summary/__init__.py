"""Store and statistics, brought together."""

from driftline.summary.outcomes import Outcomes
from driftline.summary.summary import Summary, TargetSummary, summarise

__all__ = ["Outcomes", "Summary", "TargetSummary", "summarise"]
