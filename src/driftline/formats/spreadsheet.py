"""Rows as CSV that is safe to open in a spreadsheet."""

import csv
from collections.abc import Callable, Iterable
from typing import IO

from driftline.formats.export import Row

_FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def write_table(rows: Callable[[], Iterable[Row]], out: IO[str]) -> None:
    columns = dict.fromkeys(column for row in rows() for column in row)
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, columns))
    writer.writerows([_as_text(row.get(column)) for column in columns] for row in rows())


def _as_text(value: object) -> object:
    if isinstance(value, str) and (value[:1].isspace() or value.startswith(_FORMULA_SIGNS)):
        return f"'{value}"
    return value
