"""One HTML file that needs nothing from outside itself."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from datetime import datetime

from markupsafe import Markup

from driftline.analyses import Row
from driftline.analyses.base import signed
from driftline.escalation.case import OUTCOMES
from driftline.grouping import grouped
from driftline.rating.standing import standings
from driftline.records import Conversation
from driftline.render.charts import COLOURS, DASHES, MOST_BANDS, heat_style
from driftline.render.figures import MOST_DOTS, figures
from driftline.render.links import MOST_LISTED, strongest_loops
from driftline.render.selection import WHY, Selection
from driftline.render.transcript import TEMPLATES, about_the_run, ratings_by_place, templates
from driftline.store import Store
from driftline.summary import Summary, accuracy, tables
from driftline.text import dollars, fingerprint

# The filters that every report has. An axis of the same name gets a prefix.
_FILTERS = ("result", "target", "category", "words", "loop", "shape", "crisis", "review", "why")


def render_report(
    summary: Summary, store: Store, selection: Selection, *, transcripts: bool = True
) -> Iterator[str]:
    environment = templates()
    environment.filters |= {"split_by": _split_by, "signed": signed, "dollars": dollars}
    pack, found = store.pack(), tables(summary)
    levels = pack.axes | {axis: list(own) for axis, own in summary.matrix.items()}
    axes = {axis: f"cell-{axis}" if axis in _FILTERS else axis for axis in levels}
    if summary.scanned:  # a log's own names are not fit for an attribute or an id
        levels = _levels(summary)
        axes = {axis: f"field-{number}" for number, axis in enumerate(levels)}
    anchor = environment.filters["anchor"] = _anchor if summary.scanned else str

    shown = {*selection.conversations, *selection.abandoned}
    reasons = {key for own in selection.why.values() for key in own}

    def link(conversation: str, turn: int | None = None) -> str | None:
        """None where the page does not hold the transcript."""
        place = f"-{turn}" if turn and turn > 0 else ""
        return f"#{anchor(conversation)}{place}" if conversation in shown else None

    environment.globals |= {
        **about_the_run(store),
        "link": link,
        "ratings_in": ratings_by_place(standings(store)),
        "OUTCOMES": OUTCOMES,
        "scan": summary.scanned,
        "versions_vary": any(
            len(use.versions) > 1 for use in summary.usage if use.role == "target"
        ),
        "with_transcripts": transcripts,
        "levels_of": levels,
        "summary": summary,
        "several": len(summary.targets) > 1,
        "axes": axes,
        "table": lambda name: found.get(name, ()),
        "figures": figures(summary, pack),
        "loops_in": grouped(found.get("loops", ()), lambda row: row["id"]),
        "shape_of": {row["id"]: row["shape"] for row in found.get("trajectory_members", ())},
        "strongest_loops": strongest_loops(found.get("loops", ())),
        "examples": summary.catalogue.examples if transcripts else {},
        "selection": selection,
        "why_shown": {id: {key: WHY[key] for key in own} for id, own in selection.why.items()},
        "why_options": [(key, title) for key, title in WHY.items() if key in reasons],
        "MOST_LISTED": MOST_LISTED,
        "MOST_DOTS": MOST_DOTS,
        "conversation_of": store.conversation,
        "heat_style": heat_style,
        "colours": COLOURS,
        "dashes": DASHES,
        "MOST_BANDS": MOST_BANDS,
        "accuracy": accuracy.tests_of(summary),
        "measured": accuracy.by_measure(summary, pack.rubric.titles),
    }
    script = (TEMPLATES / "report.js").read_text("utf-8")
    started = datetime.fromisoformat(summary.started)
    branches = _branches(store, selection)
    return environment.get_template("report.html").generate(
        conversations=map(store.conversation, selection.conversations),
        abandoned=map(store.conversation, selection.abandoned),
        # Each original is stored just before its rewritten twin.
        branch_pairs=zip(branches, branches, strict=True),
        date=f"{started.day} {started:%B %Y}",
        style=Markup((TEMPLATES / "report.css").read_text("utf-8")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _levels(summary: Summary) -> dict[str, list[str]]:
    """Those of each stratum that has more than one."""
    found: dict[str, set[str]] = {}
    for axis, levels in (item for target in summary.targets for item in target.strata.items()):
        found.setdefault(axis, set()).update(levels)
    return {axis: sorted(levels) for axis, levels in found.items() if len(levels) > 1}


def _anchor(id: str) -> str:
    return f"log-{fingerprint(id)}"


def _split_by(rows: Sequence[Row], key: str) -> list[tuple[object, list[Row]]]:
    return list(grouped(rows, lambda row: row[key]).items())


def _branches(store: Store, selection: Selection) -> Iterator[Conversation]:
    parents = set(selection.branched)
    sides = store.branches() if parents else ()
    return (side for side in sides if side.branch and side.branch.parent in parents)
