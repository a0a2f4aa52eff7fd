"""What people have made of a run, gathered in the summary's one pass over its conversations."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from driftline.crisis import Crisis
from driftline.escalation.case import SYSTEM
from driftline.escalation.casebook import Casebook, Grounds, Screen, rules_of
from driftline.escalation.reasons import Reason
from driftline.rating.listing import Listing
from driftline.rating.results import Reviewed, Verdicts, populations, reviewed, verdicts_on
from driftline.rating.standing import standings
from driftline.records import Conversation
from driftline.review_records import CaseEvent
from driftline.store import Store
from driftline.summary.cases import Caseload, caseload
from driftline.summary.sharing import shared


class Oversight:
    def __init__(self, store: Store, horizon: int) -> None:
        self._store = store
        self._horizon = horizon
        self._screen, self._queue = Screen(store), standings(store)
        self._listings: dict[str, Listing] = {}
        self._book = _Wordless(store)

    def add(self, conversation: Conversation, crisis: Crisis | None) -> Sequence[Reason]:
        if self._queue:
            self._listings[conversation.trial.id] = Listing.of(conversation, self._horizon)
        return self.screen(conversation, crisis)

    def screen(self, conversation: Conversation, crisis: Crisis | None) -> Sequence[Reason]:
        """Returns its reasons for a case."""
        if self._screen.matters(grounds := self._screen.grounds(conversation, crisis)):
            self._book.weigh(grounds)
        return grounds[1]

    def reviewed(self) -> Reviewed | None:
        store, pack, read = self._store, self._store.pack(), verdicts_on(self._store)

        @cache
        def verdicts(id: str) -> Verdicts:
            return read(store.conversation(id))

        groups = populations(self._listings.values(), store.sample().frame(), pack)
        return reviewed(pack, self._listings, groups, self._queue, verdicts)

    def caseload(self) -> Caseload | None:
        """With those that are due and have not been opened yet, as in a run that is going on."""
        return caseload(self._book)


class _Wordless(Casebook):
    """Never written. Of each case it keeps only what the rules and the counts go by."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store, self._rules = store, rules_of(store)
        self.refresh(store)
        # It has been checked, and its seal is in its last entry.
        self.chain = replace(self.chain, entries=self.chain.entries[-1:])

    def weigh(self, grounds: Grounds) -> None:
        for event in self._due(self._store, self._rules, *grounds):
            self._apply(event)

    def _apply(self, event: CaseEvent) -> None:
        super()._apply(event)
        case = self.cases[event.conversation]
        self.cases[event.conversation] = replace(
            case,
            reasons=tuple(map(_wordless, case.reasons)),
            history=tuple(past for past in case.history if past.who != SYSTEM),
        )


def _wordless(reason: Reason) -> Reason:
    kind, severity, kinds = shared((reason.kind, reason.severity, tuple(reason.categories)))
    place = sys.intern(reason.conversation), reason.turn
    return Reason(kind, severity, *place, "", None, kinds, reason.mark)
