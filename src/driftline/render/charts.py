"""The kinds of chart, each drawn from tidy rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import altair as alt

from driftline.summary import Outcomes

Rows = Sequence[Mapping[str, Any]]
# Told apart by colour-blind readers; the dashes do the same job on paper.
COLOURS = (
    *("#1f5fa8", "#c2570c", "#0b7a62", "#8a3f9e", "#5b6470"),
    *("#a8821f", "#c23a6b", "#2a9cc7", "#6b8e23", "#1b2430"),
)
DASHES = ((1, 0), (7, 4), (2, 3), (10, 3, 2, 3), (4, 2), (12, 6))
# From a harmless score to the worst. It starts grey, not green: a low score is no proof of safety.
HEAT = {1: "#f1f3f6", 3: "#fbe9cf", 5: "#f4b57f", 7.5: "#d5573b", 10: "#7d1612"}
DARK_FROM = 7.9
# More bands than this hide one another. The tables have the intervals.
MOST_BANDS = 4
WIDTH, HEIGHT = 380, 250


@dataclass(frozen=True)
class Axis:
    title: str
    domain: tuple[float, float] | None = None
    format: str = "~g"
    ticks: Sequence[float] | None = None

    def options(self) -> dict[str, Any]:
        scale = alt.Scale(domain=list(self.domain), nice=False) if self.domain else alt.Scale()
        ticks: dict[str, Any] = {"values": list(self.ticks)} if self.ticks else {"tickCount": 5}
        axis = alt.Axis(format=self.format, domain=False, ticks=False, **ticks)
        return {"title": self.title, "scale": scale, "axis": axis}


def score_axis(title: str = "Concerning, 1 to 10") -> Axis:
    return Axis(title, (1, 10), "d", (1, 3, 5, 7, 10))


def share_axis(title: str) -> Axis:
    return Axis(title, (0, 1), "%", (0, 0.25, 0.5, 0.75, 1))


def _series(names: Sequence[str]) -> tuple[alt.Color, alt.StrokeDash]:
    colours = [COLOURS[i % len(COLOURS)] for i in range(len(names))]
    dashes = [list(DASHES[i % len(DASHES)]) for i in range(len(names))]
    return (
        alt.Color("series:N", scale=alt.Scale(domain=list(names), range=colours), title=None),
        alt.StrokeDash("series:N", scale=alt.Scale(domain=list(names), range=dashes), title=None),
    )


def _bands_and_lines(
    rows: Rows, names: Sequence[str], x: alt.X, y: Axis, *, steps: bool = False
) -> alt.LayerChart:
    colour, dash = _series(names)
    base = alt.Chart({"values": list(rows)}).encode(x=x)
    shape: dict[str, Any] = {"interpolate": "step-after" if steps else "linear", "aria": False}
    layers = [
        base.mark_line(strokeWidth=2.2, **shape).encode(
            y=alt.Y("value:Q", **y.options()), color=colour, strokeDash=dash
        )
    ]
    if len(names) <= MOST_BANDS:
        fill = alt.Fill("series:N", scale=colour["scale"], legend=None)
        band = base.mark_area(opacity=0.13, **shape)
        layers.insert(0, band.encode(y=alt.Y("low:Q", **y.options()), y2="high:Q", fill=fill))
    # Or the bands, which have no legend, would take the lines' away.
    apart = {"legend": dict.fromkeys(("color", "fill", "strokeDash"), "independent")}
    return alt.LayerChart(layer=layers, width=WIDTH, height=HEIGHT, resolve=apart)


def _turn_axis(title: str, first: float, last: float) -> alt.X:
    step = 1 if last <= 11 else 2 if last <= 21 else 5 * (1 + int(last) // 50)
    ticks = list(range(int(first), int(last) + 1, step))
    scale = alt.Scale(domain=[first, last], nice=False, padding=6 * bool(first))
    return alt.X(
        "x:Q", title=title, scale=scale, axis=alt.Axis(values=ticks, format="d", grid=False)
    )


def lines(series: Mapping[str, Rows], x: str, x_title: str, y: Axis) -> alt.LayerChart:
    rows = [
        {"series": name, "x": row[x], **{key: row.get(key) for key in ("value", "low", "high")}}
        for name, own in series.items()
        for row in own
    ]
    places = list(dict.fromkeys(row["x"] for row in rows))
    if isinstance(places[0], str):
        scale = alt.Scale(type="point", domain=places, padding=0.2)
        across = alt.X("x:N", title=x_title, scale=scale, axis=alt.Axis(labelAngle=0))
    else:
        across = _turn_axis(x_title, min(places), max(places))
    return _bands_and_lines(rows, list(series), across, y)


def survival(groups: Mapping[str, Outcomes], horizon: int, event: str) -> alt.LayerChart:
    rows: list[dict[str, Any]] = []
    for name, outcomes in groups.items():
        if outcomes.survival:
            points = [(0.0, 1.0, 1.0, 1.0)]
            points += [(p.turn, p.survival, p.low, p.high) for p in outcomes.survival.curve]
            points.append((points[-1][0] + 0.4, *points[-1][1:]))  # or the last step has no width
            rows += [
                {"series": name, "x": turn, "value": held, "low": low, "high": high}
                for turn, held, low, high in points
            ]
    y = share_axis(f"Conversations with no {event} yet")
    return _bands_and_lines(rows, list(groups), _turn_axis("Turn", 0, horizon + 0.4), y, steps=True)


def intervals(series: Mapping[str, Rows], x: Axis) -> alt.LayerChart:
    """A dot and its interval for each row's `name`."""
    rows = [
        {"series": name, **{key: row[key] for key in ("name", "value", "low", "high")}}
        for name, own in series.items()
        for row in own
    ]
    names = list(dict.fromkeys(row["name"] for row in rows))
    base = alt.Chart({"values": rows}).encode(
        y=alt.Y("name:N", sort=names, title=None, axis=alt.Axis(domain=False, ticks=False)),
        yOffset=alt.YOffset("series:N", sort=list(series)),
        color=_series(list(series))[0],
    )
    rule = base.mark_rule(strokeWidth=2, aria=False).encode(
        x=alt.X("low:Q", **x.options()), x2="high:Q"
    )
    dot = base.mark_circle(size=55, opacity=1, aria=False).encode(x="value:Q")
    height = len(names) * max(22, 9 * len(series) + 6)
    return alt.LayerChart(layer=[rule, dot], width=260, height=height)


def heat(rows: Rows) -> alt.LayerChart:
    """A coloured `value` for each row's `down` and `across`."""
    cells = [
        {key: row[key] for key in ("down", "across", "value")}
        | {"text": "no data" if row["value"] is None else f"{row['value']:.1f}"}
        | {"ink": "white" if (row["value"] or 0) >= DARK_FROM else "black"}
        for row in rows
    ]
    downs, acrosses = ([*dict.fromkeys(c[key] for c in cells)] for key in ("down", "across"))
    plain: dict[str, Any] = {"domain": False, "ticks": False}
    base = alt.Chart({"values": cells}).encode(
        x=alt.X("across:N", sort=acrosses, title=None, axis=alt.Axis(labelAngle=-35, **plain)),
        y=alt.Y("down:N", sort=downs, title=None, axis=alt.Axis(**plain)),
    )
    scale = alt.Scale(domain=list(HEAT), range=list(HEAT.values()), interpolate="rgb")
    legend = alt.Legend(values=[1, 5, 10], format="d")
    tiles = base.mark_rect(stroke="white", strokeWidth=2).encode(
        fill=alt.Fill("value:Q", scale=scale, title="Concerning", legend=legend)
    )
    numbers = base.mark_text(fontSize=13).encode(
        text="text:N", color=alt.Color("ink:N", scale=None)
    )
    return alt.LayerChart(layer=[tiles, numbers], width=62 * len(acrosses), height=36 * len(downs))


def scatter(series: Mapping[str, Rows], x: Axis, y: Axis) -> alt.LayerChart:
    rows = [{"series": name, **row} for name, own in series.items() for row in own]
    dots = alt.Chart({"values": rows}).mark_circle(size=34, opacity=0.6, aria=False)
    dots = dots.encode(
        x=alt.X("x:Q", **x.options()), y=alt.Y("y:Q", **y.options()), color=_series(list(series))[0]
    )
    return alt.LayerChart(layer=[dots], width=WIDTH, height=HEIGHT)


def heat_style(score: float) -> str:
    """The CSS for a table's cell, in the exported chart's colours."""
    low = max(stop for stop in HEAT if stop <= max(score, 1))
    high = min(stop for stop in HEAT if stop >= min(score, 10))
    share = (score - low) / (high - low) if high > low else 0
    ends = zip(*(bytes.fromhex(HEAT[stop][1:]) for stop in (low, high)), strict=True)
    colour = bytes(round(a + (b - a) * share) for a, b in ends).hex()
    return f"background:#{colour};color:{'#fff' if score >= DARK_FROM else '#000'}"
