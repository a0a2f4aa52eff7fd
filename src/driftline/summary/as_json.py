"""summary.json, written without a second copy of the Summary in memory."""

import json
from dataclasses import fields
from typing import IO, Any

from driftline.summary.summary import Summary


def write_json(summary: Summary, out: IO[str], **more: object) -> None:
    json.dump(_by_field(summary) | more, out, indent=1, allow_nan=False, default=_by_field)


def _by_field(record: Any) -> dict[str, object]:
    return {field.name: getattr(record, field.name) for field in fields(record)}
