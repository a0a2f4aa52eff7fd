"""Templates, charts and the transcript view."""

from driftline.render.report import render_report

__all__ = ["render_report"]
