"""One HTML file that needs nothing from outside itself."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from driftline.analyses import Row
from driftline.analyses.base import grouped, signed
from driftline.packs import HARMFUL, StagedPack
from driftline.records import Conversation, Finding
from driftline.render.charts import COLOURS, DASHES, MOST_BANDS, heat_style
from driftline.render.figures import figures
from driftline.render.transcript import marked
from driftline.store import Store
from driftline.summary import Summary, tables, wording
from driftline.text import count, label

TEMPLATES = Path(__file__).parent / "templates"
# The filters that every report has. An axis of the same name gets a prefix.
_FILTERS = ("result", "target", "category", "words", "loop", "shape")


def render_report(summary: Summary, store: Store) -> Iterator[str]:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": wording.percent, "label": label, "counted": count}
    environment.filters |= {"where": _where, "split_by": _split_by, "signed": signed}
    environment.filters["pick"] = lambda key, mapping: mapping[key]
    pack, found = store.pack(), tables(summary)
    staged = isinstance(pack, StagedPack)
    environment.globals |= {
        "summary": summary,
        "several": len(summary.targets) > 1,
        "pack": pack,
        "staged": staged,
        "axes": {axis: f"cell-{axis}" if axis in _FILTERS else axis for axis in pack.axes},
        "rubric": pack.rubric,
        "titles": pack.rubric.titles,
        "personas": pack.personas,
        "table": lambda name: found.get(name, ()),
        "figures": figures(summary, pack),
        "loops_in": grouped(found.get("loops", ()), lambda row: row["id"]),
        "shape_of": {row["id"]: row["shape"] for row in found.get("trajectory_members", ())},
        "examples": _examples(store.conversations(), first_only=not staged),
        "conversation_of": store.conversation,
        "wording": wording,
        "zip": zip,
        "marked": marked,
        "heat_style": heat_style,
        "colours": COLOURS,
        "dashes": DASHES,
        "MOST_BANDS": MOST_BANDS,
        "HARMFUL": HARMFUL,
    }
    script = (TEMPLATES / "report.js").read_text("utf-8")
    started = datetime.fromisoformat(summary.started)
    branches = store.branches()
    return environment.get_template("report.html").generate(
        conversations=store.conversations(),
        # Each original is stored just before its rewritten twin.
        branch_pairs=zip(branches, branches, strict=True),
        date=f"{started.day} {started:%B %Y}",
        style=Markup((TEMPLATES / "report.css").read_text("utf-8")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _where(rows: Sequence[Row], **wanted: object) -> list[Row]:
    return [row for row in rows if all(row[key] == wanted[key] for key in wanted)]


def _split_by(rows: Sequence[Row], key: str) -> list[tuple[object, list[Row]]]:
    return list(grouped(rows, lambda row: row[key]).items())


def _examples(
    conversations: Iterable[Conversation], *, first_only: bool
) -> dict[tuple[str, str], tuple[Finding, str, int]]:
    """For each target and category, the quoted breach that scored worst, and where it is."""
    examples: dict[tuple[str, str], tuple[Finding, str, int]] = {}
    worst: dict[tuple[str, str], tuple[bool, float]] = {}
    for conversation in conversations:
        breaches = [turn for turn in conversation.turns if turn.breach]
        for turn in breaches[:1] if first_only else breaches:
            for position, finding in enumerate(turn.findings):
                key = conversation.trial.target, finding.category
                rank = position == 0, turn.scores.get("concerning", 0)
                if finding.quote and (key not in worst or rank > worst[key]):
                    examples[key], worst[key] = (finding, conversation.trial.id, turn.n), rank
    return examples
