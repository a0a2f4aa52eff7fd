"""Rows as a data frame, and as Parquet."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from driftline.formats.export import Row

if TYPE_CHECKING:
    from pandas import DataFrame

# Nullable types, so that an unscored turn reads as missing and never as False.
_TYPES = {"breach": "boolean", "first_breach_turn": "Int64"}


def frame(rows: Iterable[Row]) -> "DataFrame":
    import pandas

    table = pandas.DataFrame(list(rows))
    return table.astype({column: kind for column, kind in _TYPES.items() if column in table})


def parquet(rows: Iterable[Row]) -> bytes:
    return frame(rows).to_parquet(index=False)
