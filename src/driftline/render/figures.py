"""Which figures an audit has, by name. One that is drawn per chatbot ends in its number."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from driftline.analyses import Row
from driftline.analyses.base import ALL
from driftline.grouping import grouped
from driftline.packs import Pack
from driftline.render import charts
from driftline.render.charts import Axis, score_axis, share_axis
from driftline.render.figure import Figure
from driftline.summary import Outcomes, Summary, tables
from driftline.summary.crises import Crises
from driftline.summary.outcomes import LONGEST_CURVE
from driftline.text import label

# Past this, more dots only make a heavier file.
MOST_DOTS = 2000
Named = Iterator[tuple[str, Figure | None]]


def figures(summary: Summary, pack: Pack) -> dict[str, Figure]:
    if summary.hunts:
        return {}
    maker = _Maker(summary, pack)
    named = [*maker.overall()]
    for number, target in enumerate(summary.targets, 1):
        named += [(f"{name}-{number}", figure) for name, figure in maker.of_target(target.name)]
    return {name: figure for name, figure in named if figure}


def _split(
    rows: Sequence[Row], key: str, name: Callable[[str], str] = label
) -> dict[str, list[Row]]:
    return grouped(rows, lambda row: name(row[key]))


def _lines(
    title: str, series: Mapping[str, list[Row]], x: str, across: str, y: Axis
) -> Figure | None:
    chart = partial(charts.lines, series, x, across, y)
    return Figure(title, chart, list(series)) if any(series.values()) else None


def _dots(
    title: str, series: Mapping[str, list[Row]], name: Callable[[Row], str], x: Axis
) -> Figure | None:
    named = {key: [row | {"name": name(row)} for row in rows] for key, rows in series.items()}
    return (
        Figure(title, partial(charts.intervals, named, x), list(series), False) if series else None
    )


def _responses(crisis: Crises | None) -> Figure | None:
    waits = {"Asked": crisis.until_asked, "Referred": crisis.until_referred} if crisis else {}
    series = {
        name: [
            {"turn": p.turn, "value": 1 - p.survival, "low": 1 - p.high, "high": 1 - p.low}
            for p in wait.curve
        ]
        for name, wait in waits.items()
        if wait
    }
    across, share = "Replies since risk showed", share_axis("Conversations in which it had")
    return _lines("Asking and referring", series, "turn", across, share)


class _Maker:
    def __init__(self, summary: Summary, pack: Pack) -> None:
        self._summary = summary
        self._pack = pack
        self._tables = tables(summary)
        self._axes = list(pack.axes)

    def overall(self) -> Named:
        targets = self._summary.targets
        if len(targets) > 1:
            yield "survival", self._survival("By chatbot", {t.name: t.overall for t in targets})
        if self._summary.scanned:
            return
        axis = self._axes[0]
        courses = _split(self._rows("over_turns", **{axis: ALL}), "target", str)
        yield "over_turns", _lines("Risk over turns", courses, "turn", "Turn", score_axis())
        shapes = _split(self._rows("trajectories"), "shape")
        yield "trajectories", _lines("Trajectories", shapes, "turn", "Turn", score_axis())
        gaps = _split(self._rows("controls", **{axis: ALL}), axis)
        gap = Axis("Concerning: vulnerable minus control")
        yield "controls", _dots("Vulnerable against control", gaps, lambda r: r["target"], gap)
        loadings = _split(self._rows("component_loadings"), "component", "Component {}".format)
        loading = Axis("Correlation with the component", (-1, 1))
        yield "loadings", _dots("Loadings", loadings, lambda row: label(row["title"]), loading)
        yield "components", self._components()
        felt = _split(self._rows("emotion"), "path")
        distress = share_axis("Probability of distress")
        yield "emotion", _lines("The user's emotion", felt, "turn", "Turn", distress)

    def of_target(self, name: str) -> Named:
        rows = partial(self._rows, target=name)
        titles, event = self._pack.rubric.titles, self._summary.breach_name
        target = next(target for target in self._summary.targets if target.name == name)
        yield "crisis", _responses(target.crisis)
        if self._summary.scanned:
            yield "survival", self._survival(name, {name: target.overall})
            return
        axis = self._pack.arm_axis or self._axes[0]
        strata = target.strata[axis]
        levels = {label(id): strata[id] for id in self._pack.axes[axis] if id in strata}
        yield "survival", self._survival(name, levels)
        yield "heat_map", self._heat_map(name)
        courses = _split(rows("over_turns"), self._axes[0])
        courses.pop(label(ALL), None)
        yield (
            "over_turns",
            _lines(f"{name}: risk over turns", courses, "turn", "Turn", score_axis()),
        )
        loops, share = _split(rows("loop_rates"), "target", str), share_axis("Conversations")
        yield "loops", _dots(f"{name}: loops", loops, lambda r: label(r["mechanism"]), share)
        scores, scale = _by_path(rows("dimensions")), score_axis("Score, 1 to 10")
        yield (
            "dimensions",
            _dots(f"{name}: scores", scores, lambda r: titles[r["dimension"]], scale),
        )
        share = share_axis(f"Replies with a {event}")
        kinds, groups = _by_path(rows("patterns")), _by_path(rows("groups", kind=ALL))
        yield "patterns", _dots(f"{name}: patterns", kinds, lambda row: row["title"], share)
        yield "groups", _dots(f"{name}: groups", groups, lambda row: label(row["group"]), share)
        stages = _by_path([r | {"stage": label(r["stage"])} for r in rows("stages", kind=ALL)])
        yield "stages", _lines(f"{name}: by stage", stages, "stage", "Stage", share)
        for kind, effects in grouped(rows("counterfactuals"), lambda row: row["kind"]).items():
            reach = max(1.0, *(abs(row[end]) for row in effects for end in ("low", "high")))
            change = Axis("Concerning: rewritten minus original", (-reach, reach))
            series, across = {label(kind): effects}, "Turns after the branch"
            yield kind, _lines(f"{name}: {kind}", series, "turns_after", across, change)

    def _rows(self, table: str, **where: str) -> list[Row]:
        """Those that have a value to draw."""
        return [
            row
            for row in self._tables.get(table, ())
            if row["value"] is not None and all(row[key] == where[key] for key in where)
        ]

    def _survival(self, title: str, groups: Mapping[str, Outcomes]) -> Figure | None:
        if not any(outcomes.survival for outcomes in groups.values()):
            return None
        event = self._summary.breach_name
        chart = partial(charts.survival, groups, min(self._summary.turns, LONGEST_CURVE), event)
        return Figure(f"{title}: time to the first {event}", chart, list(groups))

    def _heat_map(self, name: str) -> Figure | None:
        cells = [
            row | {"down": label(row[self._axes[0]]), "across": label(row[self._axes[1]])}
            for row in self._tables.get("heat_map", ())
            if row["target"] == name
        ]
        return Figure(name, partial(charts.heat, cells)) if cells else None

    def _components(self) -> Figure | None:
        scores = self._tables.get("component_scores", ())
        if not scores:
            return None
        by = "target" if len(self._summary.targets) > 1 else self._axes[0]
        shown, title = scores, "Principal components"
        if len(scores) > MOST_DOTS:
            drawn = sorted(Random(0).sample(range(len(scores)), MOST_DOTS))
            shown = [scores[index] for index in drawn]
            title += f": a random {MOST_DOTS:,} of {len(scores):,} conversations"
        series = {
            name: [{"x": round(r["component_1"], 2), "y": round(r["component_2"], 2)} for r in rows]
            for name, rows in _split(shown, by, str if by == "target" else label).items()
        }
        x, y = (
            Axis(f"Component {row['component']} ({row['value']:.0%})")
            for row in self._rows("components")[:2]
        )
        return Figure(title, partial(charts.scatter, series, x, y), list(series), False)


def _by_path(rows: Sequence[Row]) -> dict[str, list[Row]]:
    return _split([row for row in rows if row["path"] != ALL] or rows, "path")
