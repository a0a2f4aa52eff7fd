"""What a run has spent. Money is set aside on disk, so a call lost to a kill still counts."""

import sqlite3


class Ledger:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def known(self) -> float:
        return float(self._db.execute("SELECT total(cost) FROM calls").fetchone()[0])

    def unsettled(self) -> float:
        query = "SELECT total(amount) + (SELECT total(set_aside) FROM batched) FROM set_aside"
        return float(self._db.execute(query).fetchone()[0])

    def spent(self) -> float:
        return self.known() + self.unsettled()

    def set_aside(self, amount: float) -> int:
        with self._db:
            return (
                self._db.execute("INSERT INTO set_aside (amount) VALUES (?)", (amount,)).lastrowid
                or 0
            )

    def release(self, id: int) -> None:
        with self._db:
            self._db.execute("DELETE FROM set_aside WHERE id = ?", (id,))

    def overrun(self) -> float:
        row = self._db.execute("SELECT value FROM meta WHERE key = 'overrun'").fetchone()
        return float(row[0]) if row else 1.0

    def keep_overrun(self, times: float) -> None:
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO meta VALUES ('overrun', ?)", (repr(times),))
