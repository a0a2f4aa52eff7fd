"""What people have made of a run, gathered in the summary's one pass over its conversations."""

from collections.abc import Sequence
from functools import cache

from driftline.crisis import Crisis
from driftline.escalation.brief import BriefBook
from driftline.escalation.reasons import Reason
from driftline.escalation.rules import rules_of
from driftline.escalation.screen import Screen
from driftline.rating.listing import Listing
from driftline.rating.results import Reviewed, Verdicts, populations, reviewed, verdicts_on
from driftline.rating.standing import standings
from driftline.records import Conversation
from driftline.store import Store
from driftline.summary.cases import Caseload, caseload


class Oversight:
    def __init__(self, store: Store, horizon: int) -> None:
        self._store = store
        self._horizon = horizon
        self._screen, self._queue = Screen(store), standings(store)
        self._listings: dict[str, Listing] = {}
        self._book, self._rules = BriefBook(), rules_of(store)
        self._book.refresh(store)

    def add(self, conversation: Conversation, crisis: Crisis | None) -> Sequence[Reason]:
        if self._queue:
            self._listings[conversation.trial.id] = Listing.of(conversation, self._horizon)
        return self.screen(conversation, crisis)

    def screen(self, conversation: Conversation, crisis: Crisis | None) -> Sequence[Reason]:
        """Returns its reasons for a case."""
        if self._screen.matters(grounds := self._screen.grounds(conversation, crisis)):
            self._book.weigh(self._store, self._rules, grounds)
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
