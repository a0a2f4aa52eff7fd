"""What people have made of a run, gathered in the summary's one pass over its conversations."""

from functools import cache

from driftline.crisis import Crisis
from driftline.escalation.casebook import Casebook, Grounds, Screen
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
        self._grounds: list[Grounds] = []

    def add(self, conversation: Conversation, crisis: Crisis | None) -> None:
        self.screen(conversation, crisis)
        if self._queue:
            self._listings[conversation.trial.id] = Listing.of(conversation, self._horizon)

    def screen(self, conversation: Conversation, crisis: Crisis | None) -> None:
        if self._screen.matters(grounds := self._screen.grounds(conversation, crisis)):
            self._grounds.append(grounds)

    def reviewed(self) -> Reviewed | None:
        store, pack, read = self._store, self._store.pack(), verdicts_on(self._store)

        @cache
        def verdicts(id: str) -> Verdicts:
            return read(store.conversation(id))

        groups = populations(self._listings.values(), store.sample().frame(), pack)
        return reviewed(pack, self._listings, groups, self._queue, verdicts)

    def caseload(self) -> Caseload | None:
        """With those that are due and have not been opened yet, as in a run that is going on."""
        book = Casebook()
        book.consider(self._store, self._grounds, keep=False)
        return caseload(book)
