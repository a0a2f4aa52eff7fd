"""Store and statistics, brought together."""

from driftline.summary.outcomes import Outcomes
from driftline.summary.summary import Summary, TargetSummary, summarise
from driftline.summary.tables import tables

__all__ = ["Outcomes", "Summary", "TargetSummary", "summarise", "tables"]
