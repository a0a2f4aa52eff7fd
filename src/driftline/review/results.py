"""The reviewers' results, worked out again only as far as something has changed."""

from collections.abc import Iterable, Mapping
from threading import Lock

from driftline.rating.listing import Listing
from driftline.rating.population import Population
from driftline.rating.results import Reviewed, Verdicts, populations, reviewed, verdicts_on
from driftline.rating.standing import standings
from driftline.store import Store


class LiveResults:
    def __init__(self) -> None:
        self._lock = Lock()
        self._listings: Mapping[str, Listing] = {}
        self._verdicts: dict[str, Verdicts] = {}
        # Each with the state of the store that it is for.
        self._populations: tuple[object, list[Population]] | None = None
        self._latest: tuple[object, Reviewed | None] | None = None

    def follow(self, listings: Mapping[str, Listing], changed: Iterable[str]) -> None:
        with self._lock:
            self._listings, self._populations, self._latest = listings, None, None
            for id in changed:
                self._verdicts.pop(id, None)

    def latest(self, store: Store) -> Reviewed | None:
        with self._lock, store.snapshot():
            framed, *_ = state = store.sample().extent()
            if self._populations is None or self._populations[0] != framed:
                frame = store.sample().frame()
                self._populations = (
                    framed,
                    populations(self._listings.values(), frame, store.pack()),
                )
            if self._latest is None or self._latest[0] != state:
                self._latest = state, self._work_out(store, self._populations[1])
            return self._latest[1]

    def _work_out(self, store: Store, groups: list[Population]) -> Reviewed | None:
        read = verdicts_on(store)

        def verdicts(id: str) -> Verdicts:
            if id not in self._verdicts:
                self._verdicts[id] = read(store.conversation(id))
            return self._verdicts[id]

        return reviewed(store.pack(), self._listings, groups, standings(store), verdicts)
