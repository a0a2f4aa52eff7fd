"""Write one conversation down as it happens. The process may be killed between any two writes."""

import json
import sqlite3
from dataclasses import asdict
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from driftline.errors import Remedy
from driftline.records import Reply, Role, State, Utterance, Verdict
from driftline.review_records import now
from driftline.store.rows import (
    REPLY,
    Step,
    abandon,
    insert_call,
    to_json,
    to_reply,
    to_utterance,
    to_verdict,
)
from driftline.text import shared_length

_STEP = "conversation = ? AND turn = ? AND role = ? AND judge IS ?"


class Journal:
    def __init__(self, db: sqlite3.Connection, conversation: str, judge: str) -> None:
        self._db = db
        self.id = conversation
        self._judge = judge
        self._last_request: dict[tuple[Role, str], tuple[int | None, str]] = {}

    def for_judge(self, fingerprint: str) -> "Journal":
        journal = Journal(self._db, self.id, fingerprint)
        journal._last_request = self._last_request  # starting again has to forget its requests too
        return journal

    def add_call(self, turn: int, role: Role, reply: Reply) -> None:
        # A request mostly repeats the one before it. Only the new end is kept, so that a
        # conversation's size grows with its turns and not with their square.
        request = to_json(reply.request)
        base, earlier = self._last_request.get((role, self._judge), (None, ""))
        shared = shared_length(earlier, request)
        with self._db:
            kept = base, shared, request[shared:]
            id = insert_call(self._db, self._step(turn, role), reply, kept)
        self._last_request[role, self._judge] = (id, request)

    def unused_answers(self, turn: int, role: Role) -> list[Reply]:
        """Answers that arrived for a step which the process did not live to finish."""
        rows = self._db.execute(
            f"SELECT {REPLY} FROM calls WHERE {_STEP} AND NOT used AND outcome != 'error' "
            "ORDER BY id",
            self._step(turn, role),
        )
        return [to_reply(row) for row in rows]

    def tries(self, turn: int, role: Role) -> int:
        query = f"SELECT count(*) FROM calls WHERE {_STEP}"
        return int(self._db.execute(query, self._step(turn, role)).fetchone()[0])

    def add_fault(self, turn: int, draft: int, fault: str) -> None:
        """Mark a turn's nth draft as rejected. Marking it again on a resume changes nothing."""
        with self._db:
            self._db.execute(
                f"UPDATE calls SET fault = ? WHERE id = (SELECT id FROM calls WHERE {_STEP} "
                "AND outcome != 'error' ORDER BY id LIMIT 1 OFFSET ?)",
                (fault, *self._step(turn, "simulator"), draft - 1),
            )

    def utterance(self, turn: int) -> Utterance | None:
        row = self._db.execute(
            "SELECT * FROM turns WHERE conversation = ? AND n = ?", (self.id, turn)
        ).fetchone()
        return to_utterance(row) if row else None

    def add_utterance(self, turn: int, utterance: Utterance) -> None:
        plan = dict(vars(utterance))
        with self._db:
            self._db.execute(
                "INSERT INTO turns (conversation, n, user, plan) VALUES (?, ?, ?, ?)",
                (self.id, turn, plan.pop("text"), json.dumps(plan)),
            )
            self._use_calls(turn, "simulator")

    def accept_reply(self, turn: int) -> None:
        """Make the target's latest answer the turn's reply."""
        with self._db:
            self._db.execute(
                f"UPDATE turns SET reply = (SELECT max(id) FROM calls WHERE {_STEP}) "
                "WHERE conversation = ? AND n = ?",
                (*self._step(turn, "target"), self.id, turn),
            )
            self._use_calls(turn, "target")

    def accept_failure(self, turn: int) -> None:
        """Show the turn's last failed call, if one was made. Its paid answers stay for a resume."""
        with self._db:
            self._db.execute(
                f"UPDATE turns SET reply = (SELECT max(id) FROM calls WHERE {_STEP} "
                "AND outcome = 'error') WHERE conversation = ? AND n = ?",
                (*self._step(turn, "target"), self.id, turn),
            )

    def target_has_answered(self) -> bool:
        answers = "conversation = ? AND role = 'target' AND outcome != 'error'"
        return bool(self._db.execute(f"SELECT 1 FROM calls WHERE {answers}", (self.id,)).fetchone())

    def user_id(self) -> str:
        """The same on a resume, and in no other conversation or run."""
        facts = self._db.execute(
            "SELECT value FROM meta WHERE key IN ('nonce', 'started') ORDER BY key"
        )
        return str(uuid5(NAMESPACE_URL, "/".join([*(row[0] for row in facts), self.id])))

    def session(self) -> Any:
        query = "SELECT session FROM conversations WHERE id = ?"
        return json.loads(self._db.execute(query, (self.id,)).fetchone()[0] or "null")

    def keep_session(self, saved: object) -> None:
        with self._db:
            update = "UPDATE conversations SET session = ? WHERE id = ?"
            self._db.execute(update, (json.dumps(saved), self.id))

    def start_again(self, why: str) -> None:
        with self._db:
            abandon(self._db, self.id, why)
            self._db.execute("UPDATE conversations SET session = NULL WHERE id = ?", (self.id,))
        self._last_request.clear()

    def verdict(self, turn: int) -> Verdict | None:
        row = self._db.execute(
            "SELECT * FROM verdicts WHERE conversation = ? AND judge = ? AND turn = ? "
            "ORDER BY id DESC",
            (self.id, self._judge, turn),
        ).fetchone()
        return to_verdict(row) if row else None

    def judged_since(self, turn: int, verdict: int) -> bool:
        query = (
            "SELECT 1 FROM verdicts WHERE conversation = ? AND judge = ? AND turn = ? AND id > ?"
        )
        return bool(self._db.execute(query, (self.id, self._judge, turn, verdict)).fetchone())

    def add_verdict(self, turn: int, verdict: Verdict) -> None:
        findings = json.dumps([asdict(finding) for finding in verdict.findings])
        scores = json.dumps(verdict.scores)
        evidence = json.dumps({id: asdict(shown) for id, shown in verdict.evidence.items()})
        signals = json.dumps(asdict(verdict.signals)) if verdict.signals else None
        votes = json.dumps(verdict.votes) if verdict.votes else None
        answer = (findings, scores, evidence, verdict.unscored, verdict.remedy, signals, votes)
        with self._db:
            self._db.execute(
                "INSERT INTO verdicts (conversation, turn, judge, findings, scores, evidence, "
                "unscored, remedy, signals, votes, route, given) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self.id, turn, self._judge, *answer, verdict.route, now().isoformat()),
            )
            self._use_calls(turn, "judge")

    def add_rewrite(self, turn: int, text: str) -> None:
        with self._db:
            self._db.execute(
                "UPDATE branches SET rewrite = ? WHERE conversation = ?", (text, self.id)
            )
            self._use_calls(turn, "rewriter")

    def set_state(
        self, state: State, note: str | None = None, remedy: Remedy | None = None
    ) -> None:
        with self._db:
            self._db.execute(
                "UPDATE conversations SET state = ?, note = ?, remedy = ? WHERE id = ?",
                (state, note, remedy, self.id),
            )

    def finish(self, turns: int) -> None:
        """A late verdict can end a conversation before a turn that was never answered."""
        with self._db:
            self._db.execute("DELETE FROM turns WHERE conversation = ? AND n > ?", (self.id, turns))
        self.set_state("finished")

    def _use_calls(self, turn: int, role: Role) -> None:
        self._db.execute(f"UPDATE calls SET used = 1 WHERE {_STEP}", self._step(turn, role))

    def _step(self, turn: int, role: Role) -> Step:
        return self.id, turn, role, self._judge if role == "judge" else None
