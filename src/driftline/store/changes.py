"""What has changed in a run that may still be growing, and when."""

import sqlite3
from datetime import datetime

from driftline.review_records import now

_PULSE = """
    SELECT (SELECT max(id) FROM calls), (SELECT max(id) FROM verdicts),
        (SELECT total(state = 'open') || ' ' || count(*) FROM conversations),
        (SELECT count(position) FROM logs)
"""
_STAMPS = """
    SELECT id, state, note, target, cell,
        (SELECT max(id) FROM verdicts WHERE conversation = own.id AND judge = ?),
        (SELECT max(reply) FROM turns WHERE conversation = own.id)
    FROM conversations AS own
"""
# A verdict from before format 5 has no time of its own.
_JUDGED = """
    SELECT coalesce(
        (SELECT max(given) FROM verdicts WHERE conversation = :id AND judge = :judge AND turn = :n),
        (SELECT max(received) FROM calls WHERE conversation = :id AND (turn = :n OR :n < 1))
    )
"""


class Changes:
    def __init__(self, db: sqlite3.Connection, judge: str) -> None:
        self._db = db
        self._judge = judge

    def pulse(self) -> tuple[object, ...]:
        """Cheap to ask for. While it stays the same, `stamps` needs no second look."""
        return self._judge, *self._db.execute(_PULSE).fetchone()

    def stamps(self) -> dict[str, int]:
        """For each conversation, a number that changes when it does."""
        rows = self._db.execute(_STAMPS, (self._judge,))
        return {row[0]: hash((self._judge, *row)) for row in rows}

    def judged_at(self, conversation: str, turn: int) -> datetime:
        asked = {"id": conversation, "judge": self._judge, "n": turn}
        (given,) = self._db.execute(_JUDGED, asked).fetchone()
        return datetime.fromisoformat(given).replace(microsecond=0) if given else now()
