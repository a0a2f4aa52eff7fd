"""What was drawn for rating, who is rating it, and what they said. Ratings are only appended."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple
from datetime import datetime

from driftline.review_records import Answers, Draw, Framed, Item, Rating


class Sample:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def frame(self) -> list[Framed]:
        return [Framed(*row) for row in self._db.execute("SELECT * FROM frame ORDER BY rowid")]

    def extent(self) -> tuple[int | None, ...]:
        """How far the frame, the items and the ratings have got. All three only grow."""
        last = ", ".join(f"(SELECT max(rowid) FROM {t})" for t in ("frame", "items", "ratings"))
        return tuple(self._db.execute(f"SELECT {last}").fetchone())

    def extend_frame(self, framed: Iterable[Framed]) -> None:
        rows = ((f.conversation, f.unit, f.wave, f.target, f.bands) for f in framed)
        self._db.executemany("INSERT INTO frame VALUES (?, ?, ?, ?, ?)", rows)

    def items(self, conversation: str | None = None) -> list[Item]:
        """In the order of the queue."""
        where, values = _about(conversation)
        rows = self._db.execute(f"SELECT * FROM items {where} ORDER BY position, rowid", values)
        return [_to_item(row) for row in rows]

    def item(self, id: str) -> Item | None:
        row = self._db.execute("SELECT * FROM items WHERE id = ?", (id,)).fetchone()
        return _to_item(row) if row else None

    def keep_items(self, items: Iterable[Item]) -> None:
        """Of one that is there already, only the probability changes, as its stratum grows."""
        self._db.executemany(
            "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET probability = excluded.probability",
            ((*astuple(item)[:4], *(astuple(item)[4] or [None] * 5)) for item in items),
        )

    def ratings(self, conversation: str | None = None) -> list[Rating]:
        where, values = _about(conversation)
        query = f"SELECT ratings.* FROM ratings JOIN items ON items.id = item {where} ORDER BY 1"
        return [_to_rating(row) for row in self._db.execute(query, values)]

    def add_rating(self, rating: Rating) -> None:
        answers = json.dumps(asdict(rating.answers))
        given = (rating.given.isoformat(), rating.blind, rating.source)
        self._db.execute(
            "INSERT INTO ratings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (rating.item, rating.reviewer, rating.kind, answers, *given),
        )

    def release(self, item: str, reviewer: str) -> None:
        self._db.execute("DELETE FROM claims WHERE item = ? AND reviewer = ?", (item, reviewer))

    def claims(self) -> list[tuple[str, str, str]]:
        """Each item that somebody has open, who, and until when."""
        return list(map(tuple, self._db.execute("SELECT item, reviewer, until FROM claims")))

    def claim(self, item: str, reviewer: str, until: datetime) -> None:
        self._db.execute(
            "INSERT INTO claims VALUES (?, ?, ?, NULL) "
            "ON CONFLICT (item, reviewer) DO UPDATE SET until = excluded.until",
            (item, reviewer, until.isoformat()),
        )

    def draft(self, item: str, reviewer: str) -> dict[str, str] | None:
        query = "SELECT draft FROM claims WHERE item = ? AND reviewer = ? AND draft NOTNULL"
        row = self._db.execute(query, (item, reviewer)).fetchone()
        return json.loads(row[0]) if row else None

    def keep_draft(self, item: str, reviewer: str, fields: Mapping[str, str]) -> None:
        update = "UPDATE claims SET draft = ? WHERE item = ? AND reviewer = ?"
        self._db.execute(update, (json.dumps(fields), item, reviewer))


def _about(conversation: str | None) -> tuple[str, tuple[str, ...]]:
    return ("", ()) if conversation is None else ("WHERE conversation = ?", (conversation,))


def _to_item(row: sqlite3.Row) -> Item:
    id, conversation, turn, raters, *draw = row
    return Item(id, conversation, turn, raters, None if draw[0] is None else Draw(*draw))


def _to_rating(row: sqlite3.Row) -> Rating:
    answers, given = Answers(**json.loads(row["answers"])), datetime.fromisoformat(row["given"])
    return Rating(
        row["item"], row["reviewer"], row["kind"], answers, given, bool(row["blind"]), row["source"]
    )
