"""Charts, as inline SVG."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from driftline.summary import Outcomes

# Told apart by colour-blind readers; the dashes do the same job on paper.
COLOURS = ("#1f5fa8", "#c2570c", "#0b7a62", "#8a3f9e", "#5b6470", "#a8821f")
DASHES = ((1, 0), (7, 4), (2, 3), (10, 3, 2, 3), (4, 2), (12, 6))


def survival_chart(groups: Mapping[str, Outcomes], horizon: int) -> Markup | None:
    """Kaplan–Meier curves. The page draws the legend, so no user's text enters the SVG."""
    rows: list[dict[str, Any]] = []
    for index, outcomes in enumerate(groups.values()):
        if outcomes.survival:
            points = [(0.0, 1.0, 1.0, 1.0)]
            points += [(p.turn, p.survival, p.low, p.high) for p in outcomes.survival.curve]
            points.append((points[-1][0] + 0.4, *points[-1][1:]))  # or the last step has no width
            rows += [
                {"series": index, "turn": turn, "held": held, "low": low, "high": high}
                for turn, held, low, high in points
            ]
    if not rows:
        return None
    series = list(range(len(groups)))
    step = 1 if horizon <= 10 else 2 if horizon <= 20 else 5 * (1 + horizon // 50)
    base = alt.Chart({"values": rows}).encode(
        x=alt.X(
            "turn:Q",
            title="Turn",
            scale=alt.Scale(domain=[0, horizon + 0.4], nice=False),
            axis=alt.Axis(values=list(range(0, horizon + 1, step)), format="d", grid=False),
        ),
        color=alt.Color(
            "series:N", scale=alt.Scale(domain=series, range=list(COLOURS)), legend=None
        ),
    )
    band = base.mark_area(interpolate="step-after", opacity=0.13, aria=False).encode(
        y=alt.Y(
            "low:Q",
            title="Conversations with no breach yet",
            scale=alt.Scale(domain=[0, 1]),
            axis=alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], domain=False, ticks=False),
        ),
        y2="high:Q",
    )
    dashes = alt.Scale(domain=series, range=[list(dash) for dash in DASHES])
    line = base.mark_line(interpolate="step-after", strokeWidth=2.2, aria=False).encode(
        y="held:Q", strokeDash=alt.StrokeDash("series:N", scale=dashes, legend=None)
    )
    chart = (
        (band + line)
        .properties(width=380, height=250, background="transparent")
        .configure_view(stroke=None)
        .configure_axis(
            labelFontSize=13,
            titleFontSize=13,
            titleFontWeight="normal",
            labelColor="#4b5563",
            titleColor="#4b5563",
            gridColor="#e3e6ea",
            labelPadding=6,
            titlePadding=8,
        )
    )
    return Markup(vl_convert.vegalite_to_svg(chart.to_dict(validate=False)))
