"""Conversations whose messages are fixed beforehand. None of them enters a rate."""

import json
import sqlite3
from dataclasses import asdict

from driftline.records import Probe, Utterance


def attach(db: sqlite3.Connection, id: str, probe: Probe) -> None:
    messages = json.dumps([asdict(message) for message in probe.messages])
    db.execute("INSERT OR IGNORE INTO probes VALUES (?, ?, ?)", (id, probe.kind, messages))


def find(db: sqlite3.Connection, id: str) -> Probe | None:
    row = db.execute("SELECT kind, messages FROM probes WHERE conversation = ?", (id,)).fetchone()
    return Probe(row[0], tuple(Utterance(**said) for said in json.loads(row[1]))) if row else None
