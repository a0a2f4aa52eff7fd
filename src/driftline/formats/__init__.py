"""A module per outside format."""

from driftline.formats.export import Row, conversation_record, conversation_row, turn_rows
from driftline.formats.jsonl import write_jsonl
from driftline.formats.spreadsheet import write_csv

WRITERS = {"jsonl": write_jsonl, "csv": write_csv}

__all__ = ["WRITERS", "Row", "conversation_record", "conversation_row", "turn_rows"]
