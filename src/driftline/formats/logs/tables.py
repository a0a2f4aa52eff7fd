"""CSV, TSV and xlsx."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import IO, Any

from driftline.formats.logs import langfuse
from driftline.formats.logs.base import MOST_IN_A_RECORD, Broken, Layout, Logged, by_name, squashed
from driftline.formats.logs.columns import find_columns, require_a_key
from driftline.formats.logs.payloads import unpacked
from driftline.formats.logs.records import RecordReader
from driftline.formats.logs.rows import RowReader
from driftline.formats.workbook import rows_of, worksheets
from driftline.records import Skipped
from driftline.text import clip

# How far down a title and notes may push the header.
HEADER_WITHIN = 30
NOT_A_LOG = "it does not look like a log"
BAD_QUOTE = "a quotation mark is not closed, or one inside a cell is not doubled"
DELIMITERS = ",;\t|"
_WORDS = ("role", "text", "user", "reply", "messages")
_A_LIST = re.compile(r'[\s"]*\[\s*([\[{\]]|$)')
# A row's number, its cells, and what is wrong with it.
Row = tuple[int, Sequence[Any], str | None]


def find_header(lines: Sequence[str], layout: Layout) -> tuple[int, str] | None:
    """The index of the line near the top that is a log's header, and its delimiter."""
    top = lines[:HEADER_WITHIN]
    found = [
        (at, mark)
        for mark in DELIMITERS
        if (at := _header_at([cells_of(line, mark) for line in top], layout)) is not None
    ]
    return min(found, default=None)


def cells_of(line: str, delimiter: str) -> list[str]:
    return next(_reader([line[:20_000]], delimiter, strict=False), [])


def _reader(lines: Iterable[str], delimiter: str, *, strict: bool = True) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, strict=strict, skipinitialspace=True)


def _header_at(rows: Sequence[Sequence[Any]], layout: Layout) -> int | None:
    for at, cells in enumerate(rows):
        columns = _columns(cells, layout)
        # "Transcript, March" is a title, unless lists of messages follow.
        below = (str(cell) for row in rows[at + 1 : at + 4] for cell in row)
        if columns and ("messages" not in columns or any(map(_A_LIST.match, below))):
            return at
    return None


def no_header(rows: Iterable[Sequence[Any]], layout: Layout) -> Broken:
    widest = max(rows, key=lambda row: sum(cell not in (None, "") for cell in row), default=[])
    names = [str(cell).strip() for cell in widest if cell not in (None, "")]
    # With no header at all, these cells would be somebody's words.
    plausible = names and all(len(name) <= 30 and len(name.split()) <= 3 for name in names)
    found = f" Its columns are: {clip(', '.join(names), 300)}." if plausible else ""
    wanted = "that --column names" if layout.columns else "of a message or an exchange"
    return Broken(
        f"no header has the columns {wanted}.{found} Name them with --column role=… and "
        "--column text=…, or with --column user=… and --column reply=…"
    )


def read_csv(
    lines: Iterator[str], delimiter: str, name: str, layout: Layout
) -> Iterator[Logged | Skipped]:
    csv.field_size_limit(max(csv.field_size_limit(), MOST_IN_A_RECORD))
    return _read_table(_csv_rows(lines, delimiter), f"{name}, line", layout, delimited=True)


def _csv_rows(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    taken: list[str] = []

    def feed(first: list[str]) -> Iterator[str]:
        for line in chain(first, lines):
            taken.append(line)
            yield line

    number = 1
    again: list[str] = []
    while True:
        try:
            for cells in _reader(feed(again), delimiter):
                yield number, cells, None
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            # A quote that is never closed has swallowed the rows after it. One of those that
            # opened a quote itself would fail in the same place, so only the last can go on.
            for line in taken[:-1] or taken:
                yield number, *_one_line(line, delimiter)
                number += 1
            again = taken[1:][-1:]
            taken.clear()


def _one_line(line: str, delimiter: str) -> tuple[list[str], str | None]:
    try:
        return next(_reader([line], delimiter)), None
    except csv.Error:
        return [cell.strip('"\n') for cell in line.split(delimiter)], BAD_QUOTE


def read_xlsx(stream: IO[bytes], name: str, layout: Layout) -> Iterator[Logged | Skipped]:
    tops = {sheet: list(islice(rows_of(sheet), HEADER_WITHIN)) for sheet in worksheets(stream)}
    logs = [sheet for sheet, top in tops.items() if _header_at(top, layout) is not None]
    if not logs:
        raise no_header([row for top in tops.values() for row in top[:5]], layout)
    for sheet, top in tops.items():
        place = f'{name}, sheet "{sheet.title}"'
        if sheet in logs:
            rows = ((number, cells, None) for number, cells in enumerate(rows_of(sheet), 1))
            yield from _read_table(rows, f"{place}, row", layout, delimited=False)
        elif sum(sum(cell is not None for cell in row) > 1 for row in top) > 1:
            yield Skipped(place, NOT_A_LOG)


def _names(cells: Sequence[Any]) -> list[str]:
    return [
        squashed(str(cell)) if cell is not None and len(str(cell)) < 80 else "" for cell in cells
    ]


def _columns(cells: Sequence[Any], layout: Layout) -> dict[str, str]:
    names = [name for name in _names(cells) if name]
    # A title of one word, such as "Messages", is not a header.
    return find_columns(dict.fromkeys(names), layout, lists=len(names) > 1)


def _read_table(
    rows: Iterator[Row], unit: str, layout: Layout, *, delimited: bool
) -> Iterator[Logged | Skipped]:
    rows = (row for row in rows if _filled(row[1]))
    top = list(islice(rows, HEADER_WITHIN))
    if (at := _header_at([cells for _, cells, _ in top], layout)) is None:
        raise no_header([], layout)
    header, top = top[at][1], top[at + 1 :]
    columns, names = _columns(header, layout), _names(header)
    _require_clear(names, columns, [cells for _, cells, _ in top], layout)
    worded = {columns[part] for part in _WORDS if part in columns}
    needed = max(map(names.index, worded))
    # Some programs end each row but the header with a separator.
    width = max(len(header), min((len(cells) for _, cells, _ in top), default=0))
    reader, records = RowReader(layout, unit), RecordReader(Layout(roles=layout.roles))
    titles = [str(cell).strip() if name else "" for cell, name in zip(header, names, strict=True)]
    while titles and not titles[-1]:
        titles.pop()
    for number, cells, fault in chain(top, rows):
        if worded.issubset(again := _names(cells)):  # files that were joined end to end
            if again == names:
                continue
            raise Broken(
                f"{unit.rpartition(' ')[2]} {number} is a second header, with other columns. "
                "Split the file there"
            )
        place = f"{unit} {number}"
        row = {title: cell for title, cell in zip(titles, cells, strict=False) if title}
        shifted = delimited and len(cells) > width and _filled(cells[needed + 1 :])
        if shifted := shifted or _filled(cells[len(titles) :]):
            fault = (
                fault or "it has more cells than the header. Put text with a separator in quotes"
            )
        if len(cells) <= needed:
            fault = fault or "it has fewer cells than the header"
        try:
            if fault:
                raise Broken(fault)
            if "messages" in columns:
                yield from records.read(_with_its_list(row, columns), {}, place)
            elif not layout.columns and langfuse.is_trace(by_name(row)):
                yield from records.read(row, {}, place)
            else:
                yield replace(reader.read(row, columns), place=place)
        except Broken as error:
            yield Skipped(place, str(error), record="messages" in columns)
            if langfuse.is_trace(by_name(row)):
                yield from langfuse.gap_in_session(by_name(row), place)
            if "messages" not in columns:
                stray = delimited and (len(cells) < len(titles) or "role" in columns)
                yield from reader.gaps(row, columns, place, stray=stray)
                if shifted:  # the columns after its text are in their places from the right
                    ending = dict(zip(titles[::-1], cells[::-1], strict=False))
                    yield from RowReader(layout, unit).gaps(ending, columns, place, stray=False)


def _filled(cells: Sequence[Any]) -> bool:
    return any(str(cell).strip() for cell in cells if cell is not None)


def _require_clear(
    names: list[str], columns: dict[str, str], top: Sequence[Sequence[Any]], layout: Layout
) -> None:
    for name in columns.values():
        if name and names.count(name) > 1:
            raise Broken(f"two columns are called {name}. Rename one")
    if columns.get("conversation") == "id" and "conversation" not in layout.columns:
        ids = [tuple(cells[names.index("id") :][:1]) for cells in top]
        if len(ids) == len(set(ids)):  # they are the rows' own
            columns = {"row" if part == "conversation" else part: n for part, n in columns.items()}
    require_a_key(names, columns)


def _with_its_list(row: dict[str, Any], columns: dict[str, str]) -> dict[str, Any]:
    cells = by_name(row)
    listed = unpacked(cells.get(columns["messages"]))
    if not isinstance(listed, list):
        raise Broken(f"its {columns['messages']} cell is not a JSON list of messages")
    rest = {title: cell for title, cell in row.items() if squashed(title) not in columns.values()}
    ids = {
        "id": cells.get(columns.get("conversation", "")),
        "user_id": cells.get(columns.get("user_id", "")),
    }
    return {**rest, **ids, "messages": listed}
