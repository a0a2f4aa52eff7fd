"""A run's cases, replayed from their history, and the entries that change them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from datetime import datetime
from time import monotonic
from typing import Any

from driftline.errors import FixInput
from driftline.escalation.case import OUTCOMES, STATES, SYSTEM, Case
from driftline.escalation.reasons import Reason
from driftline.escalation.screen import Grounds, Screen, rules_of
from driftline.records import WHOLE, Trial
from driftline.review_records import SEVERITIES, CaseEvent, Severity, now
from driftline.spec import CaseRules
from driftline.spec.review import OwnerRule
from driftline.store import Store
from driftline.store.case_log import CaseLog, Chain, Entry, to_event

__all__ = ["Casebook", "Grounds", "Screen", "rules_of"]

LONGEST_NOTE = 10_000
# An edit that gets round the database's guard without touching it shows within this time.
RECHECK_SECONDS = 10.0


class Casebook:
    def __init__(self) -> None:
        self.cases: dict[str, Case] = {}
        self.chain = Chain()
        self._faults: list[str] = []
        self._ahead = False  # of the store, with entries that were not written
        self._guard: int | None = None
        self._checked_at = monotonic()

    @property
    def tampering(self) -> list[str]:
        return [*self._faults, *filter(None, [self.chain.fault_at_the_end()])]

    def refresh(self, store: Store) -> None:
        """Take in the new entries. Call it within a snapshot or while writing."""
        log = store.case_log()
        if (rewritten := self._was_rewritten(log)) or self._ahead:
            self.cases, self.chain, self._ahead = {}, Chain(), False
            self._faults = ["it was rewritten while it was being watched"] * rewritten
        for entry in self._follow(log):
            try:
                self._apply(to_event(entry))
            except (LookupError, TypeError, ValueError, AttributeError):
                self._faults.append(f"entry {entry[0]} cannot be read")

    def consider(self, store: Store, found: Iterable[Grounds], *, keep: bool = True) -> None:
        """Open and update cases. Unless it is to `keep` them, the store is only read."""
        with store.writing() if keep else nullcontext():
            self.refresh(store)
            rules, events = rules_of(store), []
            for trial, reasons in found:
                for event in self._due(store, rules, trial, reasons):
                    self._ahead = True
                    self._apply(event)
                    events.append(event)
            if keep and events:
                store.case_log().append(events)
                # They are applied already, but a cut at the end has just become a gap.
                for _ in self._follow(store.case_log()):
                    pass
        if keep:
            self._ahead = False

    def act(
        self, store: Store, conversation: str, who: str, seen: int, asked: Mapping[str, str]
    ) -> None:
        """`asked` has any of `state`, `outcome`, `owner` and `note`. `seen` is how many entries the
        case had when the person looked at it."""
        with store.writing():
            self.refresh(store)
            case = self.cases[conversation]
            last, said = case.history[-1], {k: v for k, v in asked.items() if v}
            again = last.who == who and seen == len(case.history) - 1
            if again and said and said.items() <= last.changes.items():  # a double click
                return
            changes = _changes(case, who, asked, rules_of(store))
            if seen != len(case.history) and changes.keys() - {"note"}:
                raise FixInput(
                    f"{case.history[-1].who} changed this case while you had it open. Read its "
                    "history, then save again."
                )
            state = changes.get("state")
            action = (
                "reopened"
                if state == "open"
                else state or ("assigned" if "owner" in changes else "noted")
            )
            store.case_log().append([CaseEvent(conversation, now(), who, action, changes)])

    def _was_rewritten(self, log: CaseLog) -> bool:
        """Reading all of a long history again takes too long to do for every page."""
        before, self._guard = self._guard, log.guard()
        guarded = before is not None and before == self._guard
        if guarded and monotonic() - self._checked_at < RECHECK_SECONDS:
            return False
        self._checked_at = monotonic()
        return not self.chain.still_begins(log)

    def _follow(self, log: CaseLog) -> Iterator[Entry]:
        """The entries that the chain lacks, each checked as it is added."""
        for entry in self.chain.unread(log):
            if fault := self.chain.add(entry):
                self._faults.append(fault)
            yield entry
        self.chain.head = log.head()

    def _apply(self, event: CaseEvent) -> None:
        case = self.cases.get(event.conversation)
        self.cases[event.conversation] = case.after(event) if case else Case.opened_by(event)

    def _due(
        self, store: Store, rules: CaseRules, trial: Trial, reasons: Sequence[Reason]
    ) -> Iterator[CaseEvent]:
        case = self.cases.get(trial.id)
        known = list(case.reasons) if case else []
        keys = {reason.key for reason in known}
        new = list({reason.key: reason for reason in reasons if reason.key not in keys}.values())
        if not new and (case is None or case.state == "closed"):
            return
        severity = min((reason.severity for reason in (*known, *new)), key=SEVERITIES.index)
        changes: dict[str, Any] = {"reasons": [asdict(reason) for reason in new]} if new else {}
        since = case.since if case else now()
        action = "added to" if new else "rules applied"
        if case is None or _starts_afresh(case, new, severity):
            since = min(
                _found_at(store, reason) for reason in new if case or reason.severity == severity
            )
            action = (
                "escalated" if case and case.state != "closed" else "reopened" if case else "opened"
            )
            changes |= {"target": trial.target, "state": "open", "severity": severity}
            # Graver news never buys more time.
            if (
                case
                and case.state == "open"
                and since + rules.respond_within.of(severity) > case.due
            ):
                since = case.due - rules.respond_within.of(severity)
            changes["since"] = since.isoformat()
        due = since + rules.respond_within.of(severity)
        if case is None or "state" in changes or (case.state == "open" and due != case.due):
            changes["due"] = due.isoformat()
        owner = _owner(rules, trial, severity, [*known, *new])
        if owner and not (case and (case.owner_was_chosen or case.owner == owner)):
            changes["owner"] = owner
        if changes:
            yield CaseEvent(trial.id, now(), SYSTEM, action, changes)


def _starts_afresh(case: Case, new: Sequence[Reason], severity: Severity) -> bool:
    if severity != case.severity:
        return True
    # A reviewer who only confirms what was dealt with reopens nothing.
    dismissed = case.outcome in ("false_alarm", "no_action")
    news = any(dismissed or not reason.confirms(case.reasons) for reason in new)
    return case.state == "closed" and news


def _found_at(store: Store, reason: Reason) -> datetime:
    if reason.kind == "rating":
        return now()
    # A crisis check is failed only once the conversation has ended.
    turn = WHOLE if reason.kind == "crisis" else reason.turn
    return store.changes().judged_at(reason.conversation, turn)


def _owner(
    rules: CaseRules, trial: Trial, severity: Severity, reasons: Sequence[Reason]
) -> str | None:
    def fits(rule: OwnerRule) -> bool:
        conditions: list[tuple[Sequence[str] | None, set[str | None]]] = [
            (rule.severity, {severity}),
            (rule.reason, {reason.kind for reason in reasons}),
            (rule.category, {id for reason in reasons for id in reason.categories}),
            (rule.target, {trial.target}),
            *((levels, {trial.cell.get(axis)}) for axis, levels in (rule.only or {}).items()),
        ]
        return all(wanted is None or has.intersection(wanted) for wanted, has in conditions)

    return next((rule.owner for rule in rules.owners if fits(rule)), None)


def _changes(case: Case, who: str, asked: Mapping[str, str], rules: CaseRules) -> dict[str, Any]:
    state, note = asked.get("state") or case.state, asked.get("note", "")
    owner = asked.get("owner", case.owner or "") or None
    changes: dict[str, Any] = {"note": note} if note else {}
    if len(note) > LONGEST_NOTE:
        raise FixInput(f"A note can have {LONGEST_NOTE:,} characters at most.")
    if state not in STATES:
        raise FixInput("A case is open, acknowledged or closed.")
    if asked.get("outcome") and state != "closed":
        raise FixInput('You chose an outcome. Press "Close the case", or take the outcome out.')
    if state != case.state:
        changes["state"] = state
        if state == "closed":
            if asked.get("outcome") not in OUTCOMES:
                raise FixInput("Choose an outcome to close the case.")
            changes["outcome"] = asked["outcome"]
        if state != "acknowledged" and not note:
            raise FixInput("Say in a note what was done, or why.")
        if state == "open":
            due = now() + rules.respond_within.of(case.severity)
            changes |= {"since": now().isoformat(), "due": due.isoformat()}
        owner = owner or who
    elif asked.get("state"):
        raise FixInput(f"This case is {state} already: {case.history[-1].who} changed it last.")
    if owner != case.owner:
        if owner is None:
            raise FixInput("A case keeps its owner until it has another. Name one.")
        changes["owner"] = owner
    if not changes:
        raise FixInput("There is nothing to save. Write a note, or name another owner.")
    return changes
