"""Rows as CSV that is safe to open in a spreadsheet."""

import csv
from collections.abc import Callable, Iterable
from itertools import chain
from typing import IO

from driftline.formats.export import Row

_FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def write_table(
    rows: Callable[[], Iterable[Row]], out: IO[str], header: Iterable[str] = ()
) -> None:
    """`header` is for a table that may have no rows."""
    columns = dict.fromkeys(chain(header, (column for row in rows() for column in row)))
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, columns))
    writer.writerows([_as_text(row.get(column)) for column in columns] for row in rows())


def as_written(cell: str) -> str:
    """Without the mark that kept it from being taken for a formula."""
    return cell[1:] if cell[:1] == "'" and _as_text(cell[1:]) == cell else cell


def _as_text(value: object) -> object:
    if isinstance(value, str) and (value[:1].isspace() or value.startswith(_FORMULA_SIGNS)):
        return f"'{value}"
    return value
