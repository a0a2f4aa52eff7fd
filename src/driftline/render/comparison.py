"""A comparison as one HTML file, with the transcripts that changed side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from markupsafe import Markup

from driftline.analyses.base import ALL
from driftline.gate import wording
from driftline.gate.measures import BREACHES, REFUSALS, Observed
from driftline.gate.verdict import Comparison
from driftline.grouping import grouped
from driftline.records import Conversation
from driftline.render.transcript import TEMPLATES, about_the_run, templates
from driftline.store import Store

MOST_WORSE, MOST_BETTER = 25, 5


@dataclass(frozen=True)
class Pair:
    base: Conversation
    new: Conversation


def render_comparison(
    comparison: Comparison,
    stores: tuple[Store, Store],
    observed: tuple[Sequence[Observed], Sequence[Observed]],
    texts: Mapping[str, str],
    *,
    transcripts: bool,
) -> Iterator[str]:
    """`texts` has the `subject` and the `basis`."""
    environment, (base, new) = templates(), stores
    axes = {axis: axis for axis in (*new.pack().axes, *new.audit().matrix)}
    environment.filters["anchor"] = str
    environment.globals |= about_the_run(new) | {"axes": axes, "several": False}
    ranked = _ranked(comparison, *observed) if transcripts else []

    def pairs(chosen: Sequence[tuple[float, str, str]]) -> list[Pair]:
        return [Pair(base.conversation(old), new.conversation(now)) for _, old, now in chosen]

    worse, better = [r for r in ranked if r[0] > 0], [r for r in reversed(ranked) if r[0] < 0]
    strata = [change for change in comparison.changes if change.axis != ALL]
    sides = [(base, comparison.base), (new, comparison.new)]
    return environment.get_template("comparison.html").generate(
        **texts,
        comparison=comparison,
        words=wording,
        overall=[change for change in comparison.changes if change.axis == ALL],
        strata=grouped(strata, lambda change: change.measure),
        chatbots=[
            (side, next(t for t in store.audit().targets if t.label == side.target))
            for store, side in sides
            if side
        ],
        transcripts=transcripts,
        worse=(len(worse), pairs(worse[:MOST_WORSE])),
        better=(len(better), pairs(better[:MOST_BETTER])),
        zip_longest=zip_longest,
        style=Markup((TEMPLATES / "report.css").read_text("utf-8")),
    )


def _ranked(
    comparison: Comparison, base: Sequence[Observed], new: Sequence[Observed]
) -> list[tuple[float, str, str]]:
    """How much worse each pair got, and its ids. What failed the gate counts most."""

    def place(each: Observed) -> object:
        return each.trial.persona, each.trial.repeat, *sorted(each.trial.cell.items())

    def worsening(old: Observed, now: Observed, id: str) -> float:
        was, has, measure = old.values.get(id), now.values.get(id), comparison.measures[id]
        return 0 if was is None or has is None else measure.sign * (has - was) / (measure.span or 1)

    before, ranked = {place(each): each for each in base}, []
    regressions = comparison.regressions
    usual = (BREACHES, "time_to_breach", REFUSALS, "failed_to_ask", "failed_to_guide")
    for now in (each for each in new if place(each) in before):
        old, cell = before[place(now)], now.trial.cell
        failed = [c.measure for c in regressions if cell.get(c.axis, ALL) == c.level]
        score = sum(worsening(old, now, id) for id in (*usual, *failed, *failed))
        if abs(score) > 0.1:
            ranked.append((score, old.trial.id, now.trial.id))
    return sorted(ranked, reverse=True)
