"""One run, in one SQLite file."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from driftline.errors import FixInput, ResumeLater
from driftline.packs import Pack
from driftline.records import (
    OPENING,
    WHOLE,
    Branch,
    Call,
    Conversation,
    JudgeIdentity,
    Label,
    Probe,
    Skipped,
    Trial,
    Turn,
    Usage,
)
from driftline.spec import Audit, CaseRules, Intervention, Scan
from driftline.store import branches, judges, labels, logs, probes
from driftline.store.batches import Batches
from driftline.store.case_log import CaseLog
from driftline.store.changes import Changes
from driftline.store.folder import DATABASE, database
from driftline.store.journal import Journal
from driftline.store.ledger import Ledger
from driftline.store.reviewers import Reviewers
from driftline.store.rows import REPLY, to_reply, to_trial, to_utterance, to_verdict
from driftline.store.sample import Sample
from driftline.store.usage import usage


@lru_cache(maxsize=2)
def _pack_of(files: tuple[tuple[str, str], ...], origin: str) -> Pack:
    """A command opens its run several times."""
    return Pack(dict(files), origin)


class Store:
    def __init__(self, db: sqlite3.Connection, folder: Path, judge: str | None = None) -> None:
        self._db = db
        self._judge = judge
        self.folder = folder
        self._pack: Pack | None = None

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

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Read and write with nobody in between. What people typed has to outlast a power cut."""
        self._db.execute("PRAGMA synchronous = FULL")
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.OperationalError as error:
            raise ResumeLater(f"The run could not be written to ({error}). Try again.") from error
        finally:
            self._db.execute("PRAGMA synchronous = NORMAL")

    @property
    def writable(self) -> bool:
        return all(os.access(path, os.W_OK) for path in (self.folder, self.folder / DATABASE))

    def begin(
        self,
        audit: Audit,
        pack: Pack,
        trials: Iterable[Trial],
        judge: JudgeIdentity,
        facts: Mapping[str, object],
    ) -> None:
        """Write down the whole plan, or none of it."""
        with self._db:
            self._begin(audit, pack, judge, facts)
            self._add_trials(trials)

    def take_in(
        self,
        scan: Scan,
        pack: Pack,
        found: Iterable[Conversation | Skipped],
        judge: JudgeIdentity,
        facts: Mapping[str, object],
    ) -> int:
        """Store all that a scan's files hold, or none of it. Returns the number of duplicates."""
        with self._db:
            self._begin(scan, pack, judge, facts)
            return logs.take_in(self._db, found)

    def _begin(
        self, audit: Audit, pack: Pack, judge: JudgeIdentity, facts: Mapping[str, object]
    ) -> None:
        self._set_meta({"audit": audit.for_the_store(), "fingerprint": audit.fingerprint, **facts})
        self._set_meta({"scores_conversations": bool(pack.rubric.per("conversation").dimensions)})
        self._set_judge(judge)
        self._set_meta({"case_rules": audit.cases.model_dump(mode="json")} if audit.cases else {})
        self._set_meta({"gate": audit.gate.model_dump(mode="json")} if audit.gate else {})
        self._db.executemany("INSERT OR IGNORE INTO pack_files VALUES (?, ?)", pack.files.items())

    def add_branches(self, asked: Intervention, chosen: Sequence[tuple[Trial, Branch]]) -> None:
        """Make this the intervention that is read."""
        with self._db:
            self._set_meta({"intervention": asked.model_dump(mode="json")})
            self._add_trials(trial for trial, _ in chosen)
            branches.attach(self._db, asked, {trial.id: branch for trial, branch in chosen})

    def add_probes(self, trials: Sequence[Trial], probe: Probe) -> None:
        with self._db:
            self._add_trials(trials)
            for trial in trials:
                probes.attach(self._db, trial.id, probe)

    def add_trials(self, trials: Iterable[Trial]) -> None:
        with self._db:
            self._add_trials(trials)

    def _add_trials(self, trials: Iterable[Trial]) -> None:
        self._db.executemany(
            "INSERT INTO conversations (id, target, protocol, persona, repeat, cell) "
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            ((t.id, t.target, t.protocol, t.persona, t.repeat, json.dumps(t.cell)) for t in trials),
        )

    def use_judge(self, judge: JudgeIdentity) -> None:
        """Make this the judge whose verdicts are read. The others' verdicts stay."""
        with self._db:
            self._set_judge(judge)

    def _set_judge(self, judge: JudgeIdentity) -> None:
        judges.add(self._db, judge)
        self._set_meta({"judge": judge.fingerprint})

    def add_judge(self, judge: JudgeIdentity) -> None:
        """Let it keep verdicts beside those that are read."""
        with self._db:
            judges.add(self._db, judge)

    def under(self, judge: JudgeIdentity) -> "Store":
        """The same run, with this judge's verdicts."""
        return Store(self._db, self.folder, judge.fingerprint)

    def _judge_key(self) -> str:
        return self._judge or str(self.meta("judge"))

    def _set_meta(self, values: Mapping[str, object]) -> None:
        rows = [(key, json.dumps(value)) for key, value in values.items()]
        self._db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)

    def meta(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return json.loads(row["value"]) if row else None

    def revision(self) -> tuple[object, ...]:
        """Changes whenever anything that a summary reads does."""
        return tuple(
            self._db.execute(
                """
                SELECT (SELECT max(id) FROM calls), (SELECT max(id) FROM verdicts),
                    (SELECT count(reply) FROM turns), (SELECT group_concat(value) FROM meta),
                    (SELECT group_concat(state || coalesce(note, '')) FROM conversations),
                    (SELECT count(*) FROM set_aside), (SELECT count(*) FROM batched),
                    (SELECT group_concat(rater || conversation || turn || measure || value)
                        FROM labels),
                    (SELECT max(id) FROM ratings), (SELECT count(*) FROM items),
                    (SELECT count(*) FROM frame), (SELECT group_concat(digest) FROM case_head),
                    (SELECT total(length(changes)) FROM case_events)
                """
            ).fetchone()
        )

    @property
    def is_scan(self) -> bool:
        return self.meta("scanned") is not None

    def audit(self) -> Audit:
        return (Scan if self.is_scan else Audit).model_validate(self.meta("audit"))

    def horizon(self) -> int:
        """The most turns that a conversation can have."""
        return logs.longest(self._db) if self.is_scan else int(self.meta("audit")["turns"])

    def pack(self) -> Pack:
        if self._pack is None:
            files = tuple(map(tuple, self._db.execute("SELECT path, text FROM pack_files")))
            self._pack = _pack_of(files, f"the pack kept in {self.folder}")
        return self._pack

    def share_pack(self, pack: Pack) -> None:
        """Reading a pack takes longer than a page may, and a run's never changes."""
        self._pack = pack

    def intervention(self) -> Intervention | None:
        settings = self.meta("intervention")
        return Intervention.model_validate(settings) if settings else None

    def judge(self) -> JudgeIdentity:
        return judges.find(self._db, self._judge_key())

    def judges(self) -> list[JudgeIdentity]:
        """Every one that has given a verdict."""
        return judges.with_verdicts(self._db)

    def labels(self) -> dict[str, list[Label]]:
        """By the file that they came from."""
        return labels.by_source(self._db)

    def keep_labels(self, source: str, given: Iterable[Label]) -> None:
        with self._db:
            labels.replace(self._db, source, given)

    def keep(self, key: str, value: object) -> None:
        with self._db:
            self._set_meta({key: value})

    def journal(self, conversation: str) -> Journal:
        return Journal(self._db, conversation, self._judge_key())

    def ids(self) -> list[str]:
        """The audit's own conversations. Branches and probes are apart, and enter no rate."""
        if self.is_scan:
            return logs.ids(self._db)
        rows = self._db.execute(
            "SELECT id FROM conversations WHERE id NOT IN (SELECT conversation FROM branches) "
            "AND id NOT IN (SELECT conversation FROM probes) "
            "AND id NOT IN (SELECT conversation FROM abandoned) ORDER BY rowid"
        )
        return [row["id"] for row in rows]

    def people(self) -> dict[str, str]:
        """Each conversation's persona, or in a scan its user."""
        known = set(self.ids())
        rows = self._db.execute("SELECT id, persona FROM conversations")
        return {id: persona for id, persona in rows if id in known}

    def lengths(self) -> dict[str, int]:
        turns = dict(
            map(tuple, self._db.execute("SELECT conversation, max(n) FROM turns GROUP BY 1"))
        )
        return {id: turns.get(id, 0) for id in self.ids()}

    def abandoned_ids(self) -> list[str]:
        """The attempts at a stateful chatbot that had to be started again."""
        rows = self._db.execute(
            "SELECT conversation FROM abandoned "
            "WHERE original NOT IN (SELECT conversation FROM probes) ORDER BY rowid"
        )
        return [] if self.is_scan else [row[0] for row in rows]

    def abandoned(self) -> Iterator[Conversation]:
        return map(self.conversation, self.abandoned_ids())

    def originals(self) -> dict[str, str]:
        """For each abandoned attempt or earlier form of a log, the conversation it stood for."""
        return dict(map(tuple, self._db.execute("SELECT conversation, original FROM abandoned")))

    def skipped(self) -> list[Skipped]:
        return logs.skipped(self._db)

    def log_fields(self) -> Mapping[str, tuple[int, int, int]]:
        return logs.fields(self._db)

    def branch_ids(self, intervention: Intervention | None = None) -> list[str]:
        """The branches of this intervention, or else of the latest."""
        asked = intervention or self.intervention()
        return branches.ids(self._db, asked) if asked else []

    def branches(self, intervention: Intervention | None = None) -> Iterator[Conversation]:
        return map(self.conversation, self.branch_ids(intervention))

    def conversations(self) -> Iterator[Conversation]:
        return map(self.conversation, self.ids())

    def conversation(self, id: str) -> Conversation:
        row = self._db.execute("SELECT * FROM conversations WHERE id = ?", (id,)).fetchone()
        verdicts = self._db.execute(
            "SELECT * FROM verdicts WHERE conversation = ? AND judge = ? ORDER BY id",
            (id, self._judge_key()),
        )
        latest = {verdict["turn"]: to_verdict(verdict) for verdict in verdicts}
        answered = self._db.execute(
            f"SELECT {REPLY}, n, user, plan FROM turns JOIN calls ON calls.id = turns.reply "
            "WHERE turns.conversation = ? ORDER BY n",
            (id,),
        )
        turns = [Turn(t["n"], to_utterance(t), to_reply(t), latest.get(t["n"])) for t in answered]
        conversation = Conversation(to_trial(row), turns, row["state"], row["note"], row["remedy"])
        if branch := branches.find(self._db, id):
            turns = branches.joined(branch, self.conversation(branch.parent), turns, latest)
            return replace(conversation, turns=turns, branch=branch)
        if probe := probes.find(self._db, id):
            return replace(conversation, probe=probe)
        due = self._scores_conversations
        log = logs.find(self._db, id, latest.get(OPENING))
        return replace(conversation, verdict=latest.get(WHOLE), needs_verdict=due, log=log)

    @cached_property
    def _scores_conversations(self) -> bool:
        return bool(self.meta("scores_conversations"))

    def called(self) -> list[str]:
        """Every conversation and branch that a model was called for."""
        rows = self._db.execute(
            "SELECT id FROM conversations WHERE id IN (SELECT conversation FROM calls) "
            "ORDER BY rowid"
        )
        return [row["id"] for row in rows]

    def calls(self, conversation: str) -> Iterator[Call]:
        """Every attempt, each with its whole request."""
        requests: dict[int | None, str] = {None: ""}
        for row in self._db.execute(
            f"SELECT {REPLY}, * FROM calls WHERE conversation = ? ORDER BY id", (conversation,)
        ):
            request = requests[row["request_base"]][: row["request_shared"]] + row["request_rest"]
            requests[row["id"]] = request
            reply = replace(to_reply(row), request=json.loads(request))
            yield Call(conversation, row["turn"], row["role"], row["received"], reply, row["fault"])

    def usage(self) -> list[Usage]:
        return usage(self._db, self.audit().simulator.model)

    def ledger(self) -> Ledger:
        return Ledger(self._db)

    def batches(self, judge: str) -> Batches:
        return Batches(self._db, judge)

    def has_batches_for(self, judge: JudgeIdentity) -> bool:
        return any(self.batches(each.fingerprint).in_use() for each in judge.single_judges)

    def in_batches(self) -> int:
        """The present judge's requests that have not been collected."""
        return sum(self.batches(each.fingerprint).waiting() for each in self.judge().single_judges)

    def latest_verdict(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(id), 0) FROM verdicts").fetchone()[0])

    def reviewers(self) -> Reviewers:
        return Reviewers(self._db)

    def sample(self) -> Sample:
        return Sample(self._db)

    def case_log(self) -> CaseLog:
        return CaseLog(self._db)

    def changes(self) -> Changes:
        return Changes(self._db, self._judge_key())

    def use_case_rules(self, rules: CaseRules) -> None:
        self.keep("case_rules", rules.model_dump(mode="json"))

    def budget(self) -> float | None:
        """The last one given, which holds until another is."""
        limit = self.meta("budget")
        return None if limit is None else float(limit)

    def use_budget(self, limit: float | None) -> None:
        self.keep("budget", limit)

    def simulator_faults(self) -> dict[str, int]:
        rows = self._db.execute(
            "SELECT fault, count(*) FROM calls WHERE fault IS NOT NULL GROUP BY 1 ORDER BY 2 DESC"
        )
        return dict(map(tuple, rows))
