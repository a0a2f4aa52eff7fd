"""The cases' history, as a chain: each entry's digest covers it and all that came before."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from driftline.review_records import CaseEvent

# n, conversation, at, who, action, changes and digest
Entry = tuple[int, str, str, str, str, str, str]
SEAL_DIGITS = 24


@dataclass(frozen=True)
class Chain:
    entries: Sequence[Entry] = ()
    # The number and digest that the last entry should have. None if that note is gone.
    head: tuple[int, str] | None = (0, "")

    def faults(self, checked: int = 0) -> Iterator[str]:
        """In the entries after the first `checked`."""
        n, digest = self._end(checked)
        for entry in self.entries[checked:]:
            if entry[0] != n + 1:
                yield _missing(n + 1, entry[0] - 1)
            elif entry[6] != _digest(digest, entry[:6]):
                yield f"entry {entry[0]} was changed or put in"
            n, digest = entry[0], entry[6]

    def fault_at_the_end(self) -> str | None:
        last = self._end(len(self.entries))
        if self.head == last:
            return None
        if self.head and self.head[0] > last[0]:
            return _missing(last[0] + 1, self.head[0])
        return "its end is not where it was recorded"

    @property
    def seal(self) -> str:
        """Kept elsewhere, it shows up even a history that was forged from end to end."""
        return _seal(*self._end(len(self.entries)))

    def bears(self, seal: str) -> bool:
        return seal == _seal(0, "") or any(_seal(e[0], e[6]) == seal for e in self.entries)

    def _end(self, length: int) -> tuple[int, str]:
        return (self.entries[length - 1][0], self.entries[length - 1][6]) if length else (0, "")


class CaseLog:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def read(self) -> Chain:
        cursor = self._db.cursor()
        cursor.row_factory = None
        return Chain(
            cursor.execute("SELECT * FROM case_events ORDER BY n").fetchall(), self._head()
        )

    def conversations(self) -> set[str]:
        return {row[0] for row in self._db.execute("SELECT conversation FROM case_events")}

    def append(self, events: Iterable[CaseEvent]) -> None:
        # It carries on from the head and not from the last entry, so that a cut stays visible.
        n, digest = self._head() or (0, "lost")
        n = max(n, self._db.execute("SELECT coalesce(max(n), 0) FROM case_events").fetchone()[0])
        for event in events:
            n += 1
            said = (event.at.isoformat(), event.who, event.action, json.dumps(event.changes))
            entry = (n, event.conversation, *said)
            digest = _digest(digest, entry)
            self._db.execute(
                "INSERT INTO case_events VALUES (?, ?, ?, ?, ?, ?, ?)", (*entry, digest)
            )
            self._db.execute(
                "REPLACE INTO case_head (rowid, n, digest) VALUES (1, ?, ?)", (n, digest)
            )

    def _head(self) -> tuple[int, str] | None:
        rows = self._db.execute("SELECT n, digest FROM case_head").fetchall()
        return (rows[0][0], rows[0][1]) if len(rows) == 1 and type(rows[0][0]) is int else None


def to_event(entry: Entry) -> CaseEvent:
    _, conversation, at, who, action, changes, _ = entry
    return CaseEvent(conversation, datetime.fromisoformat(at), who, action, json.loads(changes))


def _digest(before: str, entry: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps([before, *entry], default=repr).encode()).hexdigest()


def _seal(n: int, digest: str) -> str:
    return f"{n}-{str(digest)[:SEAL_DIGITS] or 'empty'}"


def _missing(first: int, last: int) -> str:
    return (
        f"entry {first} is missing" if last <= first else f"entries {first} to {last} are missing"
    )
