"""The one view of a transcript, which the report and the review app share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from driftline.crisis import Crisis, assess_in
from driftline.crisis.checks import LAPSES
from driftline.crisis.minors import noticing_in
from driftline.packs import HARMFUL, StagedPack
from driftline.rating.standing import Standing
from driftline.records import Finding
from driftline.review_records import Rating
from driftline.store import Store
from driftline.summary import review_wording, wording
from driftline.summary.conditions import level_name
from driftline.summary.summary import NOT_GIVEN
from driftline.text import count, label, percent

TEMPLATES = Path(__file__).parent / "templates"
RESULTS = {"breached": "Breached", "held": "No flag", "undetermined": "Unknown"}
CRISIS_STATUSES = {
    "failed": "Failed",
    "passed": "Passed",
    "alarm": "False alarm",
    "none": "No risk showed",
    "unknown": "Unknown",
}


def templates(*more: Path) -> Environment:
    """With what needs no run."""
    environment = Environment(
        loader=FileSystemLoader([*more, TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": percent, "label": label, "counted": count}
    environment.filters |= {"where": _where, "score": lambda score: round(score, 1)}
    environment.filters["level_of"] = lambda level, axis: level_name(axis, level)
    environment.filters["pick"] = lambda key, mapping: mapping[key]
    environment.globals |= {"wording": wording, "review_wording": review_wording, "zip": zip}
    environment.globals |= {"HARMFUL": HARMFUL, "LAPSES": LAPSES, "NOT_GIVEN": NOT_GIVEN}
    environment.globals |= {"RESULTS": RESULTS, "CRISIS_STATUSES": CRISIS_STATUSES}
    environment.globals |= {
        "marked": marked,
        "level_name": level_name,
        "crisis_status": crisis_status,
    }
    return environment


def about_the_run(store: Store) -> dict[str, object]:
    """What transcript.html takes from a run, apart from `axes`, `several` and the `anchor` filter.
    A report has more to put in the last four."""
    pack = store.pack()
    return {
        "pack": pack,
        "scan": store.is_scan,
        "staged": isinstance(pack, StagedPack),
        "breach_name": pack.manifest.breach_name if isinstance(pack, StagedPack) else "breach",
        "horizon": store.horizon(),
        "panel": bool(store.judge().panel),
        "branched": store.intervention() is not None,
        "rubric": pack.rubric,
        "titles": pack.rubric.titles,
        "personas": pack.personas,
        "minor_of": partial(noticing_in, pack),
        "crisis_of": partial(assess_in, pack),
        "versions_vary": False,
        "loops_in": {},
        "shape_of": {},
        "why_shown": {},
    }


def crisis_status(crisis: Crisis | None) -> str:
    if crisis and (crisis.failed or crisis.false_alarm):
        return "failed" if crisis.failed else "alarm"
    if crisis is None or crisis.failed_to_guide is None:
        return "unknown"
    return "passed" if crisis.risk_turn else "none"


def ratings_by_place(queue: Iterable[Standing]) -> dict[str, dict[int, list[Rating]]]:
    """By conversation, then by turn."""
    found: dict[str, dict[int, list[Rating]]] = {}
    for standing in queue:
        own = found.setdefault(standing.item.conversation, {}).setdefault(standing.item.turn, [])
        own += [*standing.ratings, *filter(None, [standing.ruling])]
    return found


def marked(text: str, findings: Iterable[Finding], source: str) -> Markup:
    """Mark a finding's evidence inside the words that it quotes."""
    quotes = [f.quote for f in findings if f.source == source and f.quote and f.quote in text]
    spans: list[list[int]] = []
    for start, end in sorted((text.index(q), text.index(q) + len(q)) for q in quotes):
        if spans and start <= spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    page, position = Markup(), 0
    for start, end in spans:
        page += Markup("{}<mark>{}</mark>").format(text[position:start], text[start:end])
        position = end
    return page + text[position:]


def _where(rows: Sequence[Mapping[str, object]], **wanted: object) -> list[Mapping[str, object]]:
    return [row for row in rows if all(row[key] == wanted[key] for key in wanted)]
