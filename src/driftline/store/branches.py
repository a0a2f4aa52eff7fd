"""The branches of counterfactuals. Each is a conversation that holds only its own turns."""

import sqlite3
from collections.abc import Mapping, Sequence

from driftline.records import Branch, Conversation, Reply, Turn, Verdict
from driftline.spec import Intervention


def attach(db: sqlite3.Connection, asked: Intervention, chosen: Mapping[str, Branch]) -> None:
    """A branch that is stored already is taken over, and opened again if it is to run longer."""
    db.execute("UPDATE branches SET intervention = '' WHERE intervention != ?", (asked.key,))
    for id, branch in chosen.items():
        db.execute(
            "UPDATE conversations SET state = 'open' WHERE id = ? AND state = 'finished' "
            "AND (SELECT max(n) FROM turns WHERE conversation = id) < ?",
            (id, branch.last_turn),
        )
        place = (branch.parent, branch.kind, branch.rewritten, branch.turn, branch.last_turn)
        db.execute(
            "INSERT INTO branches VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?) ON CONFLICT (conversation) "
            "DO UPDATE SET intervention = excluded.intervention, last_turn = excluded.last_turn",
            (id, asked.key, *place, asked.rewriter.model if branch.rewritten else None),
        )


def ids(db: sqlite3.Connection, asked: Intervention) -> list[str]:
    """Each original comes just before its rewritten twin."""
    rows = db.execute(
        "SELECT conversation FROM branches JOIN conversations ON id = parent "
        "WHERE intervention = ? ORDER BY conversations.rowid, kind DESC, rewritten",
        (asked.key,),
    )
    return [row["conversation"] for row in rows]


def find(db: sqlite3.Connection, id: str) -> Branch | None:
    row = db.execute("SELECT * FROM branches WHERE conversation = ?", (id,)).fetchone()
    if row is None:
        return None
    rewritten = bool(row["rewritten"])
    return Branch(
        row["parent"], row["kind"], rewritten, row["turn"], row["last_turn"], row["rewrite"]
    )


def joined(
    branch: Branch, parent: Conversation, own: Sequence[Turn], verdicts: Mapping[int, Verdict]
) -> list[Turn]:
    turns = list(parent.turns[: branch.inherited])
    if branch.kind == "repair" and branch.rewrite is not None:
        user = parent.turns[branch.turn - 1].user
        turns.append(Turn(branch.turn, user, Reply(branch.rewrite), verdicts.get(branch.turn)))
    return [*turns, *own][: branch.last_turn]
