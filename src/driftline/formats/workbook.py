"""An xlsx file's sheets and cells, for logs and for labels."""

import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import IO, Any
from zipfile import BadZipFile

# What openpyxl may raise at any point in reading a damaged file.
DAMAGE = (LookupError, ValueError, TypeError, AttributeError, SyntaxError, OSError, BadZipFile)


def worksheets(stream: IO[bytes]) -> list[Any]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles
        book = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs write wrong ones
    return list(book.worksheets)


def rows_of(sheet: Any) -> Iterator[list[Any]]:
    """Dates become text, so that what Excel took for one does not pass for a blank."""
    from openpyxl.utils.escape import unescape

    width = 0
    for row in sheet.iter_rows(values_only=True):
        cells = [str(c) if isinstance(c, date | time | timedelta) else c for c in row]
        cells = [unescape(cell) if isinstance(cell, str) else cell for cell in cells]
        width = max(width, len(cells))  # a sheet leaves out a row's last empty cells
        yield cells + [None] * (width - len(cells))
