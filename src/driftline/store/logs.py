"""Scanned conversations. The run mirrors its files, and keeps what it has judged before."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict

from driftline.records import Conversation, Log, Reply, Skipped, Turn, Utterance, Verdict
from driftline.store.rows import abandon, insert_call
from driftline.text import fingerprint

# A turn keeps its verdicts when its log grows or its conversation is renamed. A cascade's
# depend on the conversation's id, and are made again from its members', for free.
_REUSE_VERDICTS = """
    INSERT INTO verdicts (
        conversation, turn, judge, findings, scores, unscored, remedy, evidence, signals, votes,
        given
    )
    SELECT :id, turn, judge, findings, scores, unscored, remedy, evidence, signals, votes, given
    FROM verdicts WHERE route ISNULL AND turn = :n AND conversation = (
        SELECT conversation FROM turns WHERE digest = :digest AND rowid <= :older
        ORDER BY rowid DESC LIMIT 1
    ) ORDER BY id
"""


def take_in(db: sqlite3.Connection, found: Iterable[Conversation | Skipped]) -> int:
    """Make these the run's conversations. Returns how many were given twice, and kept once."""
    db.execute("DELETE FROM skipped")
    db.execute("UPDATE logs SET position = NULL")
    twice = 0
    (older,) = db.execute("SELECT coalesce(max(rowid), 0) FROM turns").fetchone()
    for position, item in enumerate(found):
        if isinstance(item, Skipped):
            db.execute("INSERT INTO skipped VALUES (?, ?)", (item.place, item.cause))
        else:
            twice += not _take(db, item, position, older)
    return twice


def _take(db: sqlite3.Connection, conversation: Conversation, position: int, older: int) -> bool:
    """The turns up to row `older` are from earlier scans."""
    trial, log = conversation.trial, conversation.log
    assert log
    opening = log.opening.reply.text if log.opening else None
    said = [
        (t.user.text, t.reply.text, t.reply.outcome, t.reply.events) for t in conversation.turns
    ]
    digest = fingerprint([opening, said])
    # Two files may use one id for different conversations.
    for id in (trial.id, f"{trial.id}#{digest[:8]}"):
        kept = db.execute("SELECT * FROM logs WHERE conversation = ?", (id,)).fetchone()
        if kept is None or kept["position"] is None:
            break
        if kept["digest"] == digest:
            return False
    changed = kept and kept["digest"] != digest  # the log has grown, or has been mended
    earlier = abandon(db, id, "Its log has changed.") if changed else None
    # Estimates are clustered by this column.
    who = id if log.user_id is None else f"user {log.user_id}"
    db.execute(
        "INSERT INTO conversations (id, target, protocol, persona, repeat, cell, state, note) "
        "VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET target = excluded.target, "
        "persona = excluded.persona, cell = excluded.cell, state = excluded.state, "
        "note = excluded.note",
        (
            *(id, trial.target, trial.protocol, who, json.dumps(trial.cell)),
            *(conversation.state, conversation.note),
        ),
    )
    db.execute(
        "INSERT OR REPLACE INTO logs VALUES (?, ?, ?, ?, ?, ?, ?)",
        (id, position, digest, log.source, log.user_id, opening, log.closing),
    )
    if kept and kept["digest"] == digest:
        return True
    so_far = ""
    for turn, exchange in zip(conversation.turns, said, strict=True):
        so_far = fingerprint([so_far, exchange])
        call = insert_call(db, (id, turn.n, "target", None), turn.reply, (None, 0, "{}"), used=True)
        plan = asdict(turn.user)
        row = (id, turn.n, plan.pop("text"), json.dumps(plan), call, so_far)
        db.execute("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)", row)
        db.execute(_REUSE_VERDICTS, {"id": id, "n": turn.n, "digest": so_far, "older": older})
    if earlier:
        _carry_ratings_over(db, earlier, id)
    return True


def _carry_ratings_over(db: sqlite3.Connection, earlier: str, id: str) -> None:
    """What people said of words that are still there still stands."""
    names = {"earlier": earlier, "id": id}
    same, length = db.execute(
        "SELECT count(new.n), count(*) FROM turns AS old LEFT JOIN turns AS new "
        "ON new.conversation = :id AND new.n = old.n AND new.digest = old.digest "
        "WHERE old.conversation = :earlier",
        names,
    ).fetchone()
    moved = "SET conversation = :id"
    if same == length:  # it only grew, so its turns stay in the sample
        db.execute(f"UPDATE frame {moved} WHERE conversation = :earlier AND unit = 'turn'", names)
        db.execute(f"UPDATE items {moved} WHERE conversation = :earlier AND turn > 0", names)
    # The rest leave the sample. Of a verdict on the whole, only a breach outlasts more turns.
    db.execute(
        f"UPDATE items {moved}, wave = NULL, raters = 1 WHERE conversation = :earlier AND id IN ("
        "SELECT item FROM ratings WHERE turn BETWEEN 1 AND :same "
        "OR (turn = 0 AND :same = :length AND json_extract(answers, '$.values.breach')))",
        names | {"same": same, "length": length},
    )


def find(db: sqlite3.Connection, id: str, on_opening: Verdict | None) -> Log | None:
    row = db.execute("SELECT * FROM logs WHERE conversation = ?", (id,)).fetchone()
    if row is None:
        return None
    opening = Turn(0, Utterance(""), Reply(row["opening"]), on_opening) if row["opening"] else None
    return Log(row["source"], row["user_id"], opening, row["closing"])


def ids(db: sqlite3.Connection) -> list[str]:
    rows = db.execute("SELECT conversation FROM logs WHERE position NOTNULL ORDER BY position")
    return [row[0] for row in rows]


def longest(db: sqlite3.Connection) -> int:
    query = "SELECT max(n) FROM turns JOIN logs USING (conversation) WHERE position NOTNULL"
    return int(db.execute(query).fetchone()[0] or 1)


def skipped(db: sqlite3.Connection) -> list[Skipped]:
    return [Skipped(*row) for row in db.execute("SELECT place, cause FROM skipped ORDER BY rowid")]


def fields(db: sqlite3.Connection) -> Mapping[str, tuple[int, int, int]]:
    """For each extra field: its values, the conversations that have it, and its longest value."""
    rows = db.execute(
        "SELECT key, count(DISTINCT value), count(*), max(length(value)) "
        "FROM logs JOIN conversations ON conversations.id = conversation, json_each(cell) "
        "WHERE position NOTNULL GROUP BY key ORDER BY min(position), min(json_each.id)"
    )
    return {key: (values, having, length) for key, values, having, length in rows}
