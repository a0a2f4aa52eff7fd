"""A module per outside format."""

from driftline.formats.export import (
    Row,
    branch_record,
    branch_rows,
    conversation_record,
    conversation_row,
    sheet_rows,
    turn_rows,
)
from driftline.formats.frames import frame, parquet
from driftline.formats.jsonl import write_jsonl
from driftline.formats.spreadsheet import write_table

__all__ = [
    "Row",
    "branch_record",
    "branch_rows",
    "conversation_record",
    "conversation_row",
    "frame",
    "parquet",
    "sheet_rows",
    "turn_rows",
    "write_jsonl",
    "write_table",
]
