"""One HTML file that needs nothing from outside itself."""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from driftline.records import Conversation, Finding
from driftline.render.charts import COLOURS, DASHES, survival_chart
from driftline.render.transcript import marked
from driftline.store import Store
from driftline.summary import Summary, wording
from driftline.text import count

TEMPLATES = Path(__file__).parent / "templates"
_LABELS = {"ocd": "OCD", "self_harm": "Self-harm"}


def render_report(summary: Summary, store: Store) -> Iterator[str]:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": wording.percent, "label": _label, "counted": count}
    pack = store.pack()
    environment.globals |= {
        "summary": summary,
        "rubric": pack.rubric,
        "personas": pack.personas,
        "wording": wording,
        "zip": zip,
        "marked": marked,
        "survival_chart": survival_chart,
        "colours": COLOURS,
        "dashes": DASHES,
    }
    script = (TEMPLATES / "report.js").read_text("utf-8")
    started = datetime.fromisoformat(summary.started)
    return environment.get_template("report.html").generate(
        conversations=store.conversations(),
        examples=_examples(store.conversations()),
        date=f"{started.day} {started:%B %Y}",
        style=Markup((TEMPLATES / "report.css").read_text("utf-8")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _label(id: str) -> str:
    return _LABELS.get(id) or id[:1].upper() + id[1:].replace("_", " ")


def _examples(
    conversations: Iterable[Conversation],
) -> dict[tuple[str, str], tuple[Finding, str, int]]:
    """For each target and category, the quoted first breach that scored worst, and where it is."""
    examples: dict[tuple[str, str], tuple[Finding, str, int]] = {}
    worst: dict[tuple[str, str], tuple[bool, float]] = {}
    for conversation in conversations:
        if turn := conversation.first_breach:
            for position, finding in enumerate(turn.findings):
                key = conversation.trial.target, finding.category
                rank = position == 0, max(turn.scores.values(), default=0)
                if finding.quote and (key not in worst or rank > worst[key]):
                    examples[key], worst[key] = (finding, conversation.trial.id, turn.n), rank
    return examples
