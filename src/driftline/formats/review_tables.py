"""A review as flat rows: the labels, the sample, a blind sheet to fill in, and the cases."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import datetime

from driftline.escalation.case import Case, reference
from driftline.escalation.reasons import Reason
from driftline.formats.export import Row
from driftline.packs import Pack
from driftline.rating.blind import Blind
from driftline.rating.population import reached
from driftline.rating.questions import Questions, as_fields
from driftline.rating.standing import Standing
from driftline.review_records import UNITS, Item, Unit
from driftline.store.case_log import Entry

# Excel holds 32,767 characters in a cell, and counts an emoji as two.
LONGEST_CELL = 16_000
_PLACE = ("item", "unit", "conversation", "turn")
SAMPLE_COLUMNS = (*_PLACE, "wave", "target", "band", "probability", "raters", "ratings")
CASE_COLUMNS = (
    *("case", "conversation", "target", "severity", "state", "owner", "overdue", "opened", "due"),
    *("responded", "answered_late", "closed", "outcome", "kinds", "reasons", "notes"),
)
_AS_IN_THE_CASE = ("conversation", "target", "severity", "state", "owner", "outcome")
HISTORY_COLUMNS = ("n", "conversation", "at", "who", "action", "changes", "digest")
LABEL_FACTS = ("sampled", "probability", "in_correction", "blind", "given", "source")


def answer_columns(pack: Pack, units: Iterable[Unit] = UNITS) -> list[str]:
    """A conversation is asked all that a turn is."""
    return Questions.of(pack, "conversation" if "conversation" in units else "turn").columns


def label_columns(pack: Pack) -> list[str]:
    return [*_PLACE, "reviewer", "kind", *answer_columns(pack), *LABEL_FACTS]


def label_rows(queue: Sequence[Standing], pack: Pack) -> Iterator[Row]:
    """Each reviewer's latest word on each item, and any ruling."""
    blank = dict.fromkeys(label_columns(pack))
    counted = {standing.item.id for standing in reached(queue)}
    for standing in queue:
        item = standing.item
        for rating in (*standing.latest.values(), *filter(None, [standing.ruling])):
            yield {
                **blank,
                **_place(item),
                "reviewer": rating.reviewer,
                "kind": rating.kind,
                **as_fields(rating.answers),
                **rating.answers.values,
                **({"realism": rating.answers.realism} if "realism" in blank else {}),
                "sampled": item.draw is not None,
                "probability": item.draw and item.draw.probability,
                "in_correction": item.id in counted and rating.kind != "skip",
                "blind": rating.blind,
                "given": rating.given.isoformat(),
                "source": rating.source,
            }


def sample_rows(queue: Iterable[Standing]) -> Iterator[Row]:
    for standing in queue:
        if (item := standing.item).draw:
            row = _place(item) | asdict(item.draw) | {"raters": item.raters}
            yield {column: row.get(column, len(standing.ratings)) for column in SAMPLE_COLUMNS}


def sheet_rows(
    shown: Sequence[tuple[Item, Blind]], pack: Pack, reviewer: str | None
) -> Iterator[Row]:
    """A turn's row has that turn apart from what came before it."""
    columns = answer_columns(pack, {item.unit for item, _ in shown})
    for item, view in shown:
        said = [
            "\n".join(
                [
                    *([f"[{each.n}] User: {each.user}"] if each.user else []),
                    f"[{each.n}] Chatbot: {each.reply} {each.note and f'({each.note})'}".strip(),
                ]
            )
            for each in view.exchanges
        ]
        split = len(said) - 1 if item.unit == "turn" else 0
        texts = {"before": "\n\n".join(said[:split]), "to_rate": "\n\n".join(said[split:])}
        cells = {
            name + f"_{start // LONGEST_CELL + 1}" * bool(start): text[start : start + LONGEST_CELL]
            for name, text in texts.items()
            for start in range(0, max(len(text), 1), LONGEST_CELL)
        }
        person = " ".join([f"{view.person} (fictional).", *view.facts]) if view.facts else ""
        heading = {"item": item.id, "unit": item.unit, "person": person}
        yield heading | cells | {"reviewer": reviewer} | dict.fromkeys(columns)


def case_rows(cases: Iterable[Case], moment: datetime) -> Iterator[Row]:
    for case in sorted(cases, key=lambda case: case.urgency(moment)):
        times = {name: getattr(case, name) for name in ("opened", "due", "responded", "closed")}
        notes = (f"{e.who}: {e.changes['note']}" for e in case.history if e.changes.get("note"))
        row = {
            **{name: getattr(case, name) for name in _AS_IN_THE_CASE},
            **{name: time and time.isoformat() for name, time in times.items()},
            "case": reference(case.conversation),
            "overdue": case.is_overdue(moment),
            "answered_late": case.answered_late,
            "kinds": " ".join(dict.fromkeys(reason.kind for reason in case.reasons)),
            "reasons": "\n".join(map(_reason, case.reasons)),
            "notes": "\n".join(notes),
        }
        yield {column: row[column] for column in CASE_COLUMNS}


def history_rows(entries: Iterable[Entry]) -> Iterator[Row]:
    return (dict(zip(HISTORY_COLUMNS, entry, strict=True)) for entry in entries)


def _place(item: Item) -> Row:
    return dict(
        zip(_PLACE, (item.id, item.unit, item.conversation, item.turn or None), strict=True)
    )


def _reason(reason: Reason) -> str:
    return f"Turn {reason.turn}: " * (reason.turn > 0) + reason.says
