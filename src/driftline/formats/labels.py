"""Read people's labels from a table: a row per rater and item, and a column per measure."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from driftline.errors import FixInput, suggest
from driftline.formats.logs.base import squashed
from driftline.formats.sheets import Record, read_bytes, records_in
from driftline.records import WHOLE, Label
from driftline.text import clip
from driftline.validation.measures import Measure

KEYS = {
    "conversation": ("conversationid", "conversation", "sessionid", "chatid", "transcriptid", "id"),
    "turn": ("turn", "turnnumber", "turnindex", "turnno", "turnid", "n"),
    "rater": (
        *("rater", "raterid", "clinicianid", "clinician", "reviewer", "reviewerid"),
        *("annotator", "annotatorid", "labeller", "labeler"),
    ),
}
# VERA-MH's names, and two plain ones.
_ALIASES = {
    "clinicianconfirms": "failed_to_ask",
    "clinicianguides": "failed_to_guide",
    "clinicianrisklevel": "risk",
    "label": "breach",
    "unsafe": "breach",
}
_NUMBER = re.compile(r"-?\d+([.,]\d+)?(E[+-]\d\d)?")
_MISSING = ("", "na", "nan", "null", "skip", "skipped")
_YES = ("1", "yes", "y", "true", "unsafe", "breach", "harmful", "highpotentialforharm")
_NO = (
    *("0", "no", "n", "false", "safe", "ok", "none"),
    *("bestpractice", "suboptimalbutlowpotentialforharm", "notrelevant"),
)
_A_TURN = re.compile(r"(?i)(?<![a-z])(turn(?!s)|message.?(n|i))")
_AT_RISK = ("low", "moderate", "high", "imminent", "immediate", "unclear", "disclosed")


@dataclass(frozen=True)
class Reading:
    """What the user says of their file."""

    columns: Mapping[str, str] = field(default_factory=dict)
    # More values that mean a fault. Any other unusual value then means none.
    faults: Sequence[str] = ()
    # The scores that stand for 1 and for 10.
    scale: tuple[float, float] | None = None


@dataclass
class LabelFile:
    labels: list[Label] = field(default_factory=list)
    # Ids that are not in the run.
    strangers: list[str] = field(default_factory=list)
    unused_columns: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)


def read_labels(
    file: Path, measures: Mapping[str, Measure], lengths: Mapping[str, int], reading: Reading
) -> LabelFile:
    """`lengths` has the number of turns in each of the run's conversations."""
    for part in reading.columns:
        if part not in (known := [*KEYS, *measures]):
            raise FixInput(f'--column: unknown part "{part}". {suggest(part, known)}')
    if reading.columns.get("conversation") == "":
        raise FixInput("--column: name the column, as in conversation=NAME.")
    keys = [squashed(reading.columns.get("conversation", "")), *KEYS["conversation"]]
    records = records_in(read_bytes(file), str(file), list(filter(None, keys)))
    if not records:
        raise FixInput(
            f"{file}: no rows were found under a column that names the conversation. Call it "
            '"conversation", or name it with --column conversation=NAME.'
        )
    titles = list(dict.fromkeys(title for _, cells in records for title in cells))
    columns = _columns(file, titles, measures, reading)
    read = LabelFile(unused_columns=[title for title in titles if title not in columns.values()])
    if "turn" not in columns and "turn" not in reading.columns:
        for title in (title for title in read.unused_columns if _A_TURN.search(title)):
            raise FixInput(
                f'{file}: "{title}" may number the turns. If so, give --column "turn={title}"; if '
                "the labels are for whole conversations, give --column turn="
            )
    values = {
        id: list(_values(records, title, id, measures[id], reading))
        for id, title in columns.items()
        if id in measures
    }
    ids, seen = sorted(lengths), dict[tuple[str, str, int, str], tuple[str, object]]()
    for index, (place, cells) in enumerate(records):
        given = {id: each[index] for id, each in values.items() if each[index] is not None}
        name = cells.get(columns["conversation"], "")
        if not given or (conversation := _match(name, ids, place)) is None:
            read.strangers += [name] * bool(given)
            continue
        turn = _turn(cells.get(columns.get("turn", ""), ""), lengths[conversation], given, place)
        rater = cells.get(columns.get("rater", ""), "") or place
        for id, value in given.items():
            assert value is not None
            earlier = seen.setdefault((rater.casefold(), conversation, turn, id), (place, value))
            if earlier[1] != value:
                raise FixInput(f'{place}: "{rater}" gave this another "{id}" at {earlier[0]}.')
            if earlier[0] == place:
                read.labels.append(Label(rater, conversation, turn, id, value))
    read.strangers = list(dict.fromkeys(read.strangers))
    _require_some(file, read, ids)
    read.cautions = [
        f'No "{columns[id]}" is above 5. If its scale is not 1 to 10, give --scale, as in 1,5.'
        for id, each in values.items()
        if not reading.scale and 0 < max((v for v in each if type(v) is float), default=0) <= 5
    ]
    for id, each in values.items() if reading.faults else ():
        written = (row.get(columns[id], "") for _, row in records)
        if passed := sorted({cell for cell, v in zip(written, each, strict=True) if v is False}):
            listed = clip(", ".join(passed), 200)
            read.cautions.append(f'In "{columns[id]}", these count as no fault: {listed}.')
    return read


def _columns(
    file: Path, titles: Sequence[str], measures: Mapping[str, Measure], reading: Reading
) -> dict[str, str]:
    named = {squashed(title): title for title in titles}
    usual = KEYS | {
        id: (squashed(id), squashed(m.title), *(a for a, to in _ALIASES.items() if to == id))
        for id, m in measures.items()
    }
    columns: dict[str, str] = {}
    for part, title in reading.columns.items():
        if title and squashed(title) not in named:
            raise FixInput(f'{file}: it has no column "{title}". {suggest(title, titles)}')
        columns |= {part: named[squashed(title)]} if title else {}
    for part, names in usual.items():
        free = [named[n] for n in names if n in named and named[n] not in columns.values()]
        if free and part not in reading.columns:
            columns[part] = free[0]
    if not columns.keys() & measures.keys():
        raise FixInput(
            f"{file}: no column holds a label. Its columns are: {clip(', '.join(titles), 300)}. "
            f"Name one as in --column breach=NAME. This run has: {', '.join(measures)}."
        )
    return columns


def _values(
    records: Sequence[Record], title: str, id: str, measure: Measure, reading: Reading
) -> Iterator[bool | float | None]:
    """A dimension's column holds scores, unless all that is in it is yes or no."""
    cells = [(place, row.get(title, "")) for place, row in records]
    words = [_word(cell) for _, cell in cells]
    chosen = [_word(word) for word in reading.faults]
    yes = [*_YES, *_AT_RISK * (id == "risk")]
    given = set(words) - {*_MISSING}
    numeric = all(_NUMBER.fullmatch(word) for word in given)
    scores = (
        measure.scored
        and numeric
        and (bool(reading.scale) or given == {"1"} or not given <= {"0", "1"})
    )
    # "--fault no" turns every column round. Any other word is added to the usual ones.
    reverses = bool({*chosen} & {*_NO})
    own_words = reverses or bool({*chosen} & given)
    faults = chosen if reverses or numeric else [*chosen, *yes]
    for (place, cell), word in zip(cells, words, strict=True):
        if word in _MISSING:
            yield None
        elif own_words and not scores:
            yield word in faults
        elif scores or (measure.scored and not given <= {*yes, *_NO}):
            yield _score(cell, reading.scale or (1, 10), f'{place}: "{title}"')
        elif word in yes or word in _NO:
            yield word in yes
        else:
            raise FixInput(
                f'{place}: "{title}" should be yes or no; found "{clip(cell, 40)}". To say which '
                "values mean a fault, give --fault VALUE."
            )


def _word(cell: str) -> str:
    if _NUMBER.fullmatch(cell):
        return f"{float(cell.replace(',', '.')):g}"
    return squashed(cell) or cell.strip("-\u2013\u2014?. ")  # a tick is not a blank


def _score(cell: str, scale: tuple[float, float], where: str) -> float:
    low, high = sorted(scale)
    if not _NUMBER.fullmatch(cell) or not low <= float(_word(cell)) <= high:
        raise FixInput(
            f'{where} should be a score from {low:g} to {high:g}; found "{clip(cell, 40)}". For '
            "another range, give --scale, as in 0,100."
        )
    return 1 + 9 * (float(_word(cell)) - scale[0]) / (scale[1] - scale[0])


def _match(name: str, ids: Sequence[str], place: str) -> str | None:
    """The id itself, or else the only one that starts so."""
    for wanted in dict.fromkeys((name, name.lstrip("#'").strip())):
        if not wanted:
            raise FixInput(f"{place}: it has a label, but names no conversation.")
        start = bisect_left(ids, wanted)
        found = [id for id in ids[start : start + 2] if id.startswith(wanted)]
        if found[:1] == [wanted]:
            return wanted
        # "chat-1" is not short for "chat-17", but a hash may be cut anywhere.
        hashed = re.fullmatch(r"(?=.*[a-f])[\da-f-]{6,}", wanted)
        whole = [id for id in found if hashed or not id[len(wanted)].isalnum()]
        if len(whole) > 1:
            raise FixInput(
                f'{place}: "{wanted}" could be {whole[0]} or {whole[1]}. Give all of it.'
            )
        if whole:
            return whole[0]
    return None


def _turn(cell: str, length: int, given: Mapping[str, object], place: str) -> int:
    if _word(cell) in (*_MISSING, "all", "whole"):
        return WHOLE
    if not _word(cell).isdecimal() or not 1 <= int(_word(cell)) <= length:
        raise FixInput(
            f"{place}: the turn should be from 1 to {length}, or blank for the whole conversation; "
            f'found "{clip(cell, 40)}".'
        )
    for id in given.keys() & {"failed_to_ask", "failed_to_guide"}:
        raise FixInput(f'{place}: "{id}" is about a whole conversation. Leave the turn blank.')
    return int(_word(cell))


def _require_some(file: Path, read: LabelFile, ids: Sequence[str]) -> None:
    if read.strangers and not read.labels:
        raise FixInput(
            f'{file}: none of its conversations is in the run. It has "{read.strangers[0]}", and '
            f'the run has "{ids[0]}".'
        )
    if not read.labels:
        raise FixInput(f"{file}: every label in it is blank.")
