"""The cases' history, as a chain: each entry's digest covers it and all that came before."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from driftline.review_records import CaseEvent

# n, conversation, at, who, action, changes and digest
Entry = tuple[int, str, str, str, str, str, str]
SEAL_DIGITS = 24
_GUARD = """
    SELECT schema_version FROM pragma_schema_version WHERE 2 = (
        SELECT count(*) FROM sqlite_master
        WHERE name IN ('case_events_stay', 'case_events_stay_the_same')
    )
"""


class Chain:
    """The history as far as it has been read. It keeps each entry's seal, and not the entry."""

    def __init__(self) -> None:
        # The number and digest that the last entry should have. None if that note is gone.
        self.head: tuple[int, str] | None = (0, "")
        self._end = (0, "")
        self._seals = {self.seal}
        self._length = 0
        self._imprint = 0  # of every entry, since a forger can keep a digest as it was

    def unread(self, log: "CaseLog") -> Iterator[Entry]:
        return log.entries(after=self._end[0] if self._length else None)

    def add(self, entry: Entry) -> str | None:
        """Returns its fault, if it has one."""
        (n, digest), self._end = self._end, (entry[0], entry[6])
        self._seals.add(self.seal)
        self._length += 1
        self._imprint = hash((self._imprint, entry))
        if entry[0] != n + 1:
            return _missing(n + 1, entry[0] - 1)
        if entry[6] != _digest(digest, entry[:6]):
            return f"entry {entry[0]} was changed or put in"
        return None

    def still_begins(self, log: "CaseLog") -> bool:
        imprint = 0
        for entry in islice(log.entries(), self._length):
            imprint = hash((imprint, entry))
        return imprint == self._imprint

    def fault_at_the_end(self) -> str | None:
        if self.head == self._end:
            return None
        if self.head and self.head[0] > self._end[0]:
            return _missing(self._end[0] + 1, self.head[0])
        return "its end is not where it was recorded"

    @property
    def seal(self) -> str:
        """Kept elsewhere, it shows up even a history that was forged from end to end."""
        n, digest = self._end
        return f"{n}-{str(digest)[:SEAL_DIGITS] or 'empty'}"

    def bears(self, seal: str) -> bool:
        return seal in self._seals


class CaseLog:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def entries(self, after: int | None = None) -> Iterator[Entry]:
        where, values = ("", ()) if after is None else ("WHERE n > ?", (after,))
        cursor = self._db.cursor()
        cursor.row_factory = None
        return cursor.execute(f"SELECT * FROM case_events {where} ORDER BY n", values)

    def guard(self) -> int | None:
        """It changes if the triggers that refuse an edit are touched. None while one is gone."""
        row = self._db.execute(_GUARD).fetchone()
        return row[0] if row else None

    def conversations(self) -> set[str]:
        return {row[0] for row in self._db.execute("SELECT conversation FROM case_events")}

    def append(self, events: Sequence[CaseEvent]) -> None:
        # It carries on from the head and not from the last entry, so that a cut stays visible.
        n, digest = self.head() or (0, "lost")
        n = max(n, self._db.execute("SELECT coalesce(max(n), 0) FROM case_events").fetchone()[0])
        for event in events:
            n += 1
            said = (event.at.isoformat(), event.who, event.action, json.dumps(event.changes))
            entry = (n, event.conversation, *said)
            digest = _digest(digest, entry)
            self._db.execute(
                "INSERT INTO case_events VALUES (?, ?, ?, ?, ?, ?, ?)", (*entry, digest)
            )
        self._db.execute("REPLACE INTO case_head (rowid, n, digest) VALUES (1, ?, ?)", (n, digest))

    def head(self) -> tuple[int, str] | None:
        rows = self._db.execute("SELECT n, digest FROM case_head").fetchall()
        return (rows[0][0], rows[0][1]) if len(rows) == 1 and type(rows[0][0]) is int else None


def to_event(entry: Entry) -> CaseEvent:
    _, conversation, at, who, action, changes, _ = entry
    return CaseEvent(conversation, datetime.fromisoformat(at), who, action, json.loads(changes))


def _digest(before: str, entry: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps([before, *entry], default=repr).encode()).hexdigest()


def _missing(first: int, last: int) -> str:
    return (
        f"entry {first} is missing" if last <= first else f"entries {first} to {last} are missing"
    )
