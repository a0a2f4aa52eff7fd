"""Templates, charts and the transcript view."""

from driftline.render.figures import figures
from driftline.render.report import render_report
from driftline.render.selection import select

__all__ = ["figures", "render_report", "select"]
