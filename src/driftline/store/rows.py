"""Rows to records, and back."""

import json
import sqlite3
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

import pydantic_core

from driftline.records import Finding, Reply, Role, Signals, Trial, Utterance, Verdict

Step = tuple[str, int, Role, str | None]  # conversation, turn, role and judge
# The fields of a Reply that are stored as they are.
_PLAIN = (
    *("text", "outcome", "reasoning", "error", "remedy", "cause", "model_version", "latency"),
    *("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens", "cost"),
)
# What `to_reply` needs a row to begin with. Finding a column by its name takes longer.
REPLY = ", ".join(("events", "adjustments", *_PLAIN))


def to_json(value: object) -> str:
    """Several times as fast as the standard library on a long history."""
    try:
        return pydantic_core.to_json(value).decode()
    except pydantic_core.PydanticSerializationError:  # half a surrogate pair
        return json.dumps(value)


def insert_call(
    db: sqlite3.Connection,
    step: Step,
    reply: Reply,
    request: tuple[int | None, int, str],
    *,
    used: bool = False,
) -> int | None:
    columns = ("conversation", "turn", "role", "judge")
    columns_of_request = ("request_base", "request_shared", "request_rest")
    values = {
        **dict(zip((*columns, *columns_of_request), (*step, *request), strict=True)),
        **{name: getattr(reply, name) for name in _PLAIN},
        "received": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "events": json.dumps(reply.events),
        "adjustments": json.dumps(reply.adjustments),
        "used": used,
    }
    insert = f"INSERT INTO calls ({', '.join(values)}) VALUES (:{', :'.join(values)})"
    return db.execute(insert, values).lastrowid


def abandon(db: sqlite3.Connection, id: str, why: str) -> str:
    """Move all that a conversation holds under another id, where it enters no rate."""
    other = f"{id}~{uuid4().hex[:8]}"
    db.execute(
        "INSERT INTO conversations (id, target, protocol, persona, repeat, cell, note) "
        "SELECT ?, target, protocol, persona, repeat, cell, ? FROM conversations WHERE id = ?",
        (other, why, id),
    )
    db.execute("INSERT INTO abandoned VALUES (?, ?)", (other, id))
    for table in ("calls", "turns", "verdicts", "labels", "frame", "items"):
        db.execute(f"UPDATE {table} SET conversation = ? WHERE conversation = ?", (other, id))
    return other


def to_trial(row: sqlite3.Row) -> Trial:
    cell = _loaded(row["cell"])
    return Trial(row["id"], row["target"], row["protocol"], row["persona"], row["repeat"], cell)


def to_utterance(row: sqlite3.Row) -> Utterance:
    return Utterance(row["user"], **_loaded(row["plan"]))


def to_reply(row: sqlite3.Row) -> Reply:
    events, adjustments, *plain = row
    fields = dict(zip(_PLAIN, plain, strict=False))
    return Reply(events=_loaded(events), adjustments=_loaded(adjustments), **fields)


def to_verdict(row: sqlite3.Row) -> Verdict:
    findings = [Finding(**finding) for finding in _loaded(row["findings"])]
    evidence = {id: Finding(**shown) for id, shown in _loaded(row["evidence"]).items()}
    return Verdict(
        findings,
        _loaded(row["scores"]),
        row["unscored"],
        row["remedy"],
        evidence,
        Signals(**_loaded(row["signals"])) if row["signals"] else None,
        _loaded(row["votes"] or "{}"),
        row["route"],
    )


def _loaded(text: str) -> Any:
    try:
        return pydantic_core.from_json(text)
    except ValueError:  # half a surrogate pair, or deep nesting
        return json.loads(text)
