"""A run's cases, replayed from their history."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from time import monotonic

from driftline.escalation.actions import entry_asked
from driftline.escalation.case import Case
from driftline.escalation.rules import entry_due, rules_of
from driftline.escalation.screen import Grounds
from driftline.review_records import CaseEvent
from driftline.spec import CaseRules
from driftline.store import Store
from driftline.store.case_log import CaseLog, Chain, Entry, to_event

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
            rules = rules_of(store)
            events = [event for each in found if (event := self.weigh(store, rules, each))]
            if keep and events:
                store.case_log().append(events)
                # They are applied already, but a cut at the end has just become a gap.
                for _ in self._follow(store.case_log()):
                    pass
        if keep:
            self._ahead = False

    def weigh(self, store: Store, rules: CaseRules, grounds: Grounds) -> CaseEvent | None:
        """Take in the entry that these call for, without writing it."""
        if event := entry_due(store, rules, self.cases.get(grounds[0].id), *grounds):
            self._ahead = True
            self._apply(event)
        return event

    def act(
        self, store: Store, conversation: str, who: str, seen: int, asked: Mapping[str, str]
    ) -> None:
        """`asked` has any of `state`, `outcome`, `owner` and `note`. `seen` is how many entries the
        case had when the person looked at it."""
        with store.writing():
            self.refresh(store)
            if event := entry_asked(self.cases[conversation], who, seen, asked, rules_of(store)):
                store.case_log().append([event])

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
