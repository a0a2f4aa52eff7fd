"""Batches that were sent to a judge's provider, and their answers until each becomes a call."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal
from uuid import uuid4

# `sending` is written first, so that a batch whose sender was killed can be looked for.
BatchState = Literal["sending", "waiting", "missing", "collected"]


@dataclass(frozen=True)
class Batch:
    token: str
    size: int
    sent: datetime
    state: BatchState
    remote: str | None  # the provider's id


@dataclass(frozen=True)
class Batched:
    """One request. `cap` and `refused` are what it takes to write its body again."""

    key: str
    cap: int | None
    refused: Mapping[str, str]
    set_aside: float
    status: int | None = None
    answer: str | None = None
    waited: float | None = None


class Batches:
    def __init__(self, db: sqlite3.Connection, judge: str) -> None:
        self._db = db
        self._judge = judge

    def begin(self, requests: Sequence[Batched]) -> Batch:
        batch = Batch(uuid4().hex, len(requests), datetime.now(UTC), "sending", None)
        with self._db:
            self._db.execute(
                "INSERT INTO batches VALUES (?, ?, ?, ?, ?, NULL)",
                (batch.token, self._judge, batch.size, batch.sent.isoformat(), batch.state),
            )
            self._db.executemany(
                "INSERT INTO batched (key, batch, cap, refused, set_aside) VALUES (?, ?, ?, ?, ?)",
                ((r.key, batch.token, r.cap, json.dumps(r.refused), r.set_aside) for r in requests),
            )
        return batch

    def mark(self, batch: Batch, state: BatchState, remote: str | None = None) -> None:
        with self._db:
            self._set_state(batch, state, remote)

    def _set_state(self, batch: Batch, state: BatchState, remote: str | None = None) -> None:
        self._db.execute(
            "UPDATE batches SET state = ?, remote = coalesce(?, remote) WHERE token = ?",
            (state, remote, batch.token),
        )

    def forget(self, batch: Batch) -> None:
        """Its requests are free to be sent again."""
        with self._db:
            self._db.execute(
                "DELETE FROM batched WHERE batch = ? AND status ISNULL", (batch.token,)
            )
            self._set_state(batch, "collected")

    def pending(self) -> list[Batch]:
        rows = self._db.execute(
            "SELECT token, size, sent, state, remote FROM batches "
            "WHERE judge = ? AND state != 'collected' ORDER BY rowid",
            (self._judge,),
        )
        return [Batch(t, size, datetime.fromisoformat(at), *rest) for t, size, at, *rest in rows]

    def waiting(self) -> int:
        """The requests in the batches that are pending."""
        return sum(batch.size for batch in self.pending())

    def in_use(self) -> bool:
        """Whether an answer is still to come, or has come and has not been read."""
        query = "SELECT 1 FROM batched JOIN batches ON token = batch WHERE judge = ? LIMIT 1"
        return bool(self._db.execute(query, (self._judge,)).fetchone())

    def remote_ids(self) -> set[str]:
        return {row[0] for row in self._db.execute("SELECT remote FROM batches")}

    def keep(self, batch: Batch, answers: Iterable[tuple[str, int, str]]) -> int:
        """Returns how many of these keys were the batch's."""
        waited = (datetime.now(UTC) - batch.sent).total_seconds()
        with self._db:
            return self._db.executemany(
                "UPDATE batched SET status = ?, answer = ?, waited = ? WHERE key = ? AND batch = ?",
                ((status, text, waited, key, batch.token) for key, status, text in answers),
            ).rowcount

    def close(self, batch: Batch, status: int, why: str) -> None:
        """What it left unanswered was not billed."""
        with self._db:
            self._db.execute(
                "UPDATE batched SET status = ?, answer = ?, waited = 0, set_aside = 0 "
                "WHERE batch = ? AND status ISNULL",
                (status, why, batch.token),
            )
            self._set_state(batch, "collected")

    def has_scored(self) -> bool:
        """Whether one of the judge's answers has ever made a verdict."""
        query = """
            SELECT 1 FROM verdicts JOIN calls USING (conversation, turn, judge)
            WHERE judge = ? AND unscored ISNULL LIMIT 1
        """
        return bool(self._db.execute(query, (self._judge,)).fetchone())

    def find(self, key: str) -> Batched | None:
        row = self._db.execute(
            "SELECT cap, refused, set_aside, status, answer, waited FROM batched WHERE key = ?",
            (key,),
        ).fetchone()
        return Batched(key, row[0], json.loads(row[1]), *row[2:]) if row else None

    def answered(self) -> Iterator[Batched]:
        query = "SELECT key FROM batched JOIN batches ON token = batch WHERE judge = ? AND status"
        keys = [row[0] for row in self._db.execute(query, (self._judge,))]
        return filter(None, map(self.find, keys))

    def remove(self, request: Batched, *, unsettled: float) -> None:
        """`unsettled` is what it may have cost beyond any call that it became."""
        with self._db:
            self._db.execute("DELETE FROM batched WHERE key = ?", (request.key,))
            if unsettled:
                self._db.execute("INSERT INTO set_aside (amount) VALUES (?)", (unsettled,))
