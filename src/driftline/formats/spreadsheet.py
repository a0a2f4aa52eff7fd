"""One turn a row, safe to open in a spreadsheet."""

import csv
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO

from driftline.formats.export import Row, heading, turn_rows

_FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def write_csv(records: Callable[[], Iterable[Row]], out: TextIO) -> None:
    def rows() -> Iterator[Row]:
        for record in records():
            # A conversation that never began still gets a row, or it would vanish from the count.
            yield from turn_rows(record) if record["turns"] else [heading(record)]

    columns = dict.fromkeys(column for row in rows() for column in row)
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, columns))
    writer.writerows([_as_text(row.get(column)) for column in columns] for row in rows())


def _as_text(value: object) -> object:
    if isinstance(value, str) and (value[:1].isspace() or value.startswith(_FORMULA_SIGNS)):
        return f"'{value}"
    return value
