"""Plan an audit's grid, and run it."""

from driftline.runner.cast import assemble
from driftline.runner.execute import Execution, OnProgress
from driftline.runner.plan import Plan, new_plan, resumed_plan, trials

__all__ = ["Execution", "OnProgress", "Plan", "assemble", "new_plan", "resumed_plan", "trials"]
