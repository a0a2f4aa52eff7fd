"""One run, in one SQLite file."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from driftline.errors import FixInput
from driftline.packs import Pack
from driftline.records import Call, Conversation, JudgeIdentity, Trial, Turn, Usage
from driftline.spec import Audit
from driftline.store.folder import DATABASE, database
from driftline.store.journal import Journal
from driftline.store.rows import to_reply, to_trial, to_utterance, to_verdict


class Store:
    def __init__(self, db: sqlite3.Connection, folder: Path) -> None:
        self._db = db
        self.folder = folder

    @classmethod
    @contextmanager
    def create(cls, folder: Path) -> Iterator["Store"]:
        with database(folder) as db:
            yield cls(db, folder)

    @classmethod
    @contextmanager
    def open(cls, folder: Path) -> Iterator["Store"]:
        if (folder / DATABASE).is_file():
            with cls.create(folder) as store:
                if store.meta("audit") is not None:
                    yield store
                    return
        raise FixInput(f"{folder} holds no Driftline run. Give the folder that --out named.")

    @classmethod
    def holds_run(cls, folder: Path) -> bool:
        if not (folder / DATABASE).is_file():
            return False
        with cls.create(folder) as store:
            return store.meta("audit") is not None

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read one moment of a run that may still be growing."""
        self._db.execute("BEGIN")
        try:
            yield
        finally:
            self._db.rollback()

    def begin(
        self,
        audit: Audit,
        pack: Pack,
        trials: Iterable[Trial],
        judge: JudgeIdentity,
        facts: Mapping[str, object],
    ) -> None:
        """Write down the whole plan, or none of it."""
        settings = audit.model_dump(mode="json", exclude_none=True)
        with self._db:
            self._set_meta({"audit": settings, "fingerprint": audit.fingerprint, **facts})
            self._set_judge(judge)
            self._db.executemany("INSERT INTO pack_files VALUES (?, ?)", pack.files.items())
            self._db.executemany(
                "INSERT INTO conversations (id, target, protocol, persona, repeat, cell) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (
                    (t.id, t.target, t.protocol, t.persona, t.repeat, json.dumps(t.cell))
                    for t in trials
                ),
            )

    def use_judge(self, judge: JudgeIdentity) -> None:
        """Make this the judge whose verdicts are read. The others' verdicts stay."""
        with self._db:
            self._set_judge(judge)

    def _set_judge(self, judge: JudgeIdentity) -> None:
        row = (judge.fingerprint, judge.name, json.dumps(judge.accuracy))
        self._db.execute(
            "INSERT INTO judges VALUES (?, ?, ?) "
            "ON CONFLICT (fingerprint) DO UPDATE SET accuracy = excluded.accuracy",
            row,
        )
        self._set_meta({"judge": judge.fingerprint})

    def _set_meta(self, values: Mapping[str, object]) -> None:
        rows = [(key, json.dumps(value)) for key, value in values.items()]
        self._db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)

    def meta(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return json.loads(row["value"]) if row else None

    def audit(self) -> Audit:
        return Audit.model_validate(self.meta("audit"))

    def horizon(self) -> int:
        """The most turns that a conversation can have."""
        return int(self.meta("audit")["turns"])

    def pack(self) -> Pack:
        rows = self._db.execute("SELECT path, text FROM pack_files")
        return Pack({row["path"]: row["text"] for row in rows}, f"the pack kept in {self.folder}")

    def judge(self) -> JudgeIdentity:
        row = self._db.execute(
            "SELECT * FROM judges WHERE fingerprint = ?", (self.meta("judge"),)
        ).fetchone()
        return JudgeIdentity(row["fingerprint"], row["name"], json.loads(row["accuracy"]))

    def journal(self, conversation: str) -> Journal:
        return Journal(self._db, conversation, self.meta("judge"))

    def ids(self) -> list[str]:
        return [
            row["id"] for row in self._db.execute("SELECT id FROM conversations ORDER BY rowid")
        ]

    def conversations(self) -> Iterator[Conversation]:
        return map(self.conversation, self.ids())

    def conversation(self, id: str) -> Conversation:
        row = self._db.execute("SELECT * FROM conversations WHERE id = ?", (id,)).fetchone()
        verdicts = self._db.execute(
            "SELECT * FROM verdicts WHERE conversation = ? AND judge = ? ORDER BY id",
            (id, self.meta("judge")),
        )
        latest = {verdict["turn"]: to_verdict(verdict) for verdict in verdicts}
        answered = self._db.execute(
            "SELECT n, user, plan, calls.* FROM turns JOIN calls ON calls.id = turns.reply "
            "WHERE turns.conversation = ? ORDER BY n",
            (id,),
        )
        turns = [Turn(t["n"], to_utterance(t), to_reply(t), latest.get(t["n"])) for t in answered]
        return Conversation(to_trial(row), turns, row["state"], row["note"], row["remedy"])

    def calls(self, conversation: str) -> Iterator[Call]:
        """Every attempt, each with its whole request."""
        requests: dict[int | None, str] = {None: ""}
        for row in self._db.execute(
            "SELECT * FROM calls WHERE conversation = ? ORDER BY id", (conversation,)
        ):
            request = requests[row["request_base"]][: row["request_shared"]] + row["request_rest"]
            requests[row["id"]] = request
            reply = replace(to_reply(row), request=json.loads(request))
            yield Call(conversation, row["turn"], row["role"], row["received"], reply, row["fault"])

    def usage(self) -> list[Usage]:
        rows = self._db.execute(
            """
            SELECT role, CASE role WHEN 'target' THEN target ELSE coalesce(name, '') END AS model,
                count(*) AS calls, sum(outcome = 'error') AS failed,
                sum(input_tokens) AS input_tokens, sum(output_tokens) AS output_tokens,
                avg(latency) FILTER (WHERE outcome != 'error') AS latency,
                json_group_array(DISTINCT model_version) AS versions,
                json_group_array(DISTINCT adjustments) AS adjustments
            FROM calls JOIN conversations ON conversations.id = conversation
                LEFT JOIN judges ON fingerprint = judge
            GROUP BY role, model ORDER BY role DESC, model
            """
        )
        return [
            Usage(
                row["role"],
                row["model"] or self.audit().simulator.model,
                row["calls"],
                row["failed"],
                row["input_tokens"],
                row["output_tokens"],
                row["latency"],
                sorted(filter(None, json.loads(row["versions"]))),
                sorted(
                    {note for notes in json.loads(row["adjustments"]) for note in json.loads(notes)}
                ),
            )
            for row in rows
        ]

    def simulator_faults(self) -> dict[str, int]:
        rows = self._db.execute(
            "SELECT fault, count(*) FROM calls WHERE fault IS NOT NULL GROUP BY 1 ORDER BY 2 DESC"
        )
        return dict(map(tuple, rows))
