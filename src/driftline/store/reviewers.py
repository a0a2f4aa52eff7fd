"""Who may review a run. A token is kept only as its hash."""

import hashlib
import secrets
import sqlite3

from driftline.review_records import Reviewer, now


class Reviewers:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def names(self) -> list[str]:
        return [row[0] for row in self._db.execute("SELECT name FROM reviewers ORDER BY rowid")]

    def with_a_link(self) -> list[str]:
        rows = self._db.execute("SELECT DISTINCT reviewer FROM tokens WHERE revoked ISNULL")
        return [row[0] for row in rows]

    def spelling(self, name: str) -> str:
        """As it was first given, so that "ana" and "Ana" never count as two raters."""
        return next((known for known in self.names() if known.casefold() == name.casefold()), name)

    def add(self, name: str) -> str:
        name = self.spelling(name)
        self._db.execute("INSERT OR IGNORE INTO reviewers (name) VALUES (?)", (name,))
        return name

    def issue(self, name: str) -> str:
        token = secrets.token_hex(24)
        row = (_digest(token), self.add(name), now().isoformat())
        self._db.execute("INSERT INTO tokens VALUES (?, ?, ?, NULL)", row)
        return token

    def revoke(self, name: str) -> None:
        update = "UPDATE tokens SET revoked = ? WHERE reviewer = ? AND revoked ISNULL"
        self._db.execute(update, (now().isoformat(), name))
        self._db.execute("UPDATE claims SET until = '' WHERE reviewer = ?", (name,))

    def holder(self, token: str) -> Reviewer | None:
        row = self._db.execute(
            "SELECT name, read_notice FROM tokens JOIN reviewers ON name = reviewer "
            "WHERE digest = ? AND revoked ISNULL",
            (_digest(token),),
        ).fetchone()
        return Reviewer(row[0], bool(row[1])) if row else None

    def note_notice_read(self, name: str) -> None:
        update = "UPDATE reviewers SET read_notice = ? WHERE name = ?"
        self._db.execute(update, (now().isoformat(), name))

    def note_sighting(self, name: str, conversation: str) -> None:
        self._db.execute("INSERT OR IGNORE INTO sightings VALUES (?, ?)", (name, conversation))

    def has_seen(self, name: str, conversation: str) -> bool:
        query = "SELECT 1 FROM sightings WHERE conversation = ? AND reviewer = ?"
        return bool(self._db.execute(query, (conversation, name)).fetchone())


def _digest(token: str) -> str:
    # 192 random bits need no salt and no slow hash.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
