"""A small table of any kind, as text: CSV, TSV, xlsx, JSON or JSON lines."""

import csv
import io
import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from driftline.errors import FixInput
from driftline.formats import workbook
from driftline.formats.logs.base import scalar, squashed
from driftline.formats.logs.tables import BAD_QUOTE, DELIMITERS, HEADER_WITHIN

MOST_BYTES = 200_000_000
# Where a row is, and its cells by their column's title.
Record = tuple[str, dict[str, str]]
_Rows = Iterable[tuple[str, Sequence[object]]]


def read_bytes(file: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with file.open("rb") as stream:
            # A pipe states no size.
            raw = None if file.stat().st_size > most else stream.read(most + 1)
    except OSError as error:
        raise FixInput(f"{file}: cannot be read: {error.strerror}.") from None
    if raw is None or len(raw) > most:
        raise FixInput(f"{file}: is over the limit of {most:,} bytes. Give a part of it.")
    return raw


def records_in(raw: bytes, file: str, keys: Collection[str]) -> list[Record]:
    """The header is the first row that has one of `keys`. With none, there are no records."""
    if raw.startswith(b"PK\x03\x04"):
        tables = _sheets(raw, file)
    elif (text := _decoded(raw)).lstrip().startswith(("{", "[")):
        records = list(_json_records(text, file))
        named = any(squashed(title) in keys for _, cells in records for title in cells)
        return records if named else []
    else:
        tables = [_delimited(text, mark, file) for mark in _marks(text, keys)]
    return [record for rows in tables for record in _under_header(rows, keys)]


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def _marks(text: str, keys: Collection[str]) -> list[str]:
    """The delimiter, if any gives a header."""
    for line in text.splitlines()[:HEADER_WITHIN]:
        for mark in sorted(DELIMITERS, key=line.count, reverse=True):
            if mark in line and any(squashed(cell) in keys for cell in line.split(mark)):
                return [mark]
    return []


def _delimited(text: str, mark: str, file: str) -> _Rows:
    csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))
    stream = io.StringIO(text, newline=None)
    reader, line = csv.reader(stream, delimiter=mark, strict=True, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield f"{file}, line {line}", cells
            line = reader.line_num + 1
    except csv.Error:
        raise FixInput(f"{file}, line {line}: {BAD_QUOTE}.") from None


def _sheets(raw: bytes, file: str) -> list[_Rows]:
    tables: list[_Rows] = []
    try:
        for sheet in workbook.worksheets(io.BytesIO(raw)):
            rows = enumerate(workbook.rows_of(sheet), 1)
            tables.append([(f'{file}, sheet "{sheet.title}", row {n}', row) for n, row in rows])
    except workbook.DAMAGE:
        raise FixInput(f"{file}: it is not a workbook, or a damaged one.") from None
    return tables


def _under_header(rows: _Rows, keys: Collection[str]) -> Iterator[Record]:
    header: list[str] = []
    for place, row in rows:
        cells = [scalar(cell) or "" for cell in row]
        if not header:
            names = [squashed(cell) for cell in cells if cell]
            if len(names) > 1 and any(name in keys for name in names):
                header = cells
                for name in (name for name in names if name and names.count(name) > 1):
                    raise FixInput(f"{place}: two columns are called {name}. Rename one.")
        elif any(cells[len(header) :]):
            raise FixInput(f"{place}: it has more cells than the header.")
        elif any(cells) and cells != header:
            yield place, {title: cell for title, cell in zip(header, cells, strict=False) if title}


def _json_records(text: str, file: str) -> Iterator[Record]:
    lines = text.split("\n") if text.lstrip().startswith("{") else [text]
    for number, line in enumerate(lines, 1):
        try:
            value = json.loads(line) if line.strip() else []
        except (ValueError, RecursionError) as error:
            at = number + getattr(error, "lineno", 1) - 1
            raise FixInput(f"{file}, line {at}: not valid JSON.") from None
        for index, item in enumerate(value if isinstance(value, list) else [value], 1):
            place = f"{file}, item {index}" if isinstance(value, list) else f"{file}, line {number}"
            if not isinstance(item, dict):
                raise FixInput(f"{place}: expected an object, with a key for each column.")
            yield place, {key: scalar(cell) or "" for key, cell in item.items()}
