"""Read labels that were filled in on a spreadsheet: a rating sheet, or an export of the labels."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from driftline.errors import FixInput
from driftline.formats.logs.base import squashed
from driftline.formats.review_tables import LABEL_FACTS, answer_columns
from driftline.formats.sheets import records_in
from driftline.formats.spreadsheet import as_written
from driftline.packs import Pack

_KEYS = ("item", "conversation", "turn", "reviewer", "kind", "given")
_SYNONYMS = {"conversationid": "conversation", "rater": "reviewer", "comments": "comment"}
_FOR_READING = re.compile(r"unit|person|(before|torate)\d*")
_NO_HEADER = 'no rows were found under a column called "item" or "conversation".'


@dataclass(frozen=True)
class FilledRow:
    place: str
    keys: Mapping[str, str]
    answers: Mapping[str, str]


@dataclass(frozen=True)
class FilledSheet:
    rows: list[FilledRow]  # those with anything in them
    unused_columns: list[str]


def read_sheet(raw: bytes, name: str, pack: Pack) -> FilledSheet:
    records = records_in(raw, name, ("item", "conversation", "conversationid"))
    if not records:
        raise FixInput(f"{name}: {_NO_HEADER}")
    asked = answer_columns(pack)
    known = {squashed(title): id for id, title in pack.rubric.titles.items() if id in asked}
    known |= _SYNONYMS | {squashed(column): column for column in (*_KEYS, *asked)}
    titles = dict.fromkeys(title for _, cells in records for title in cells)
    columns: dict[str, str] = {}
    for title in (title for title in titles if squashed(title) in known):
        if (twin := columns.setdefault(known[squashed(title)], title)) != title:
            raise FixInput(f'{name}: "{twin}" and "{title}" are the same column. Keep one.')
    rows = []
    for place, cells in records:
        filled = {id: as_written(cells[title]) for id, title in columns.items() if cells.get(title)}
        keys = {key: filled.pop(key, "") for key in _KEYS}
        if filled or keys["kind"].casefold() == "skip":
            rows.append(FilledRow(place, keys, filled))
    ours = {*known, *map(squashed, LABEL_FACTS)}
    unused = [
        title
        for title in titles
        if squashed(title) not in ours
        and not _FOR_READING.fullmatch(squashed(title))
        and any(cells.get(title) for _, cells in records)
    ]
    return FilledSheet(rows, unused)
