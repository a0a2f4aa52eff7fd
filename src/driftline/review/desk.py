"""What pages need to know of the whole run, kept in memory and abreast of a running audit."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Lock, Thread
from time import monotonic

from driftline.crisis import assess_in
from driftline.errors import DriftlineError
from driftline.escalation.case import Case, reference
from driftline.escalation.casebook import Casebook
from driftline.escalation.screen import Grounds, Screen
from driftline.rating.listing import counted
from driftline.rating.sampling import extend_sample
from driftline.review.cards import Card, levels_among, searchable
from driftline.review.results import LiveResults
from driftline.review.templating import Pages
from driftline.simulator.course import FAVOURED
from driftline.store import Store
from driftline.store.search import SearchIndex
from driftline.text import printable

WATCH_SECONDS = 2.0
# An audit that is silent for this long has stopped, and what it finished is drawn from.
QUIET_SECONDS = 600.0
# Indexing conversations one by one takes three times as long.
INDEXED_AT_ONCE = 500


class Desk:
    def __init__(self, store: Store) -> None:
        self.folder, self.pack, self.targets = store.folder, store.pack(), store.audit().targets
        self.index, self.pages, self.results = SearchIndex(), Pages(), LiveResults()
        # These are replaced whole and never changed, so a page needs no lock to read them.
        self.card_of: Mapping[str, Card] = {}
        self.levels: Mapping[str, list[str]] = {}
        self.by_reference: Mapping[str, str] = {}
        self.reporting = Lock()
        self._book, self._book_lock = Casebook(), Lock()
        self._stamps: dict[str, int] = {}
        self._pulse: object = None
        self._last_change: float | None = None

    @property
    def cards(self) -> Iterable[Card]:
        return self.card_of.values()

    @contextmanager
    def store(self) -> Iterator[Store]:
        with Store.open(self.folder) as store:
            store.share_pack(self.pack)
            yield store

    @contextmanager
    def casebook(self) -> Iterator[Casebook]:
        with self._book_lock:
            yield self._book

    def cases(self, store: Store) -> tuple[Mapping[str, Case], Sequence[str]]:
        """By conversation, and any signs of tampering."""
        with self.casebook() as book, store.snapshot():
            book.refresh(store)
            return dict(book.cases), book.tampering

    def reconsider(self, store: Store, id: str) -> None:
        with store.snapshot():
            conversation = store.conversation(id)
            grounds = Screen(store).grounds(conversation, assess_in(self.pack, conversation))
        if any(reason.kind == "rating" for reason in grounds[1]):
            with self.casebook() as book:
                book.consider(store, [grounds])

    def catch_up(self, store: Store) -> None:
        first = self._pulse is None
        if (pulse := store.changes().pulse()) != self._pulse:
            with store.snapshot():
                stamps = store.changes().stamps()
                found = self._read(store, stamps)
            with self.casebook() as book:
                book.consider(store, found)
                self._refer_to(book.cases)
            self._draw(store, eager=first)
            self._stamps, self._pulse, self._last_change = stamps, pulse, monotonic()
        elif self._last_change and monotonic() - self._last_change > QUIET_SECONDS:
            self._draw(store, eager=True)
            self._last_change = None
        self.results.latest(store)

    def _read(self, store: Store, stamps: Mapping[str, int]) -> list[Grounds]:
        ids, abandoned = store.ids(), store.abandoned_ids()
        screen, horizon, found = Screen(store), store.horizon(), []
        cards, listed = dict(self.card_of), set(ids)
        changed = [
            id
            for id in (*ids, *abandoned)
            if stamps[id] != self._stamps.get(id) or (id in listed and id not in cards)
        ]
        for start in range(0, len(changed), INDEXED_AT_ONCE):
            texts = []
            for conversation in map(store.conversation, changed[start : start + INDEXED_AT_ONCE]):
                id, crisis = conversation.trial.id, assess_in(self.pack, conversation)
                if screen.matters(grounds := screen.grounds(conversation, crisis)):
                    found.append(grounds)
                if id in listed:
                    cards[id] = Card.of(conversation, crisis, horizon)
                    texts.append((id, searchable(conversation)))
            self.index.put(texts)
        self._refer_to(changed)
        self._show(store, {id: cards[id] for id in ids}, changed)
        return found

    def _show(self, store: Store, cards: Mapping[str, Card], changed: Iterable[str]) -> None:
        levels = levels_among(cards.values()).items()
        self.levels = {axis: own for axis, own in levels if store.is_scan or axis != FAVOURED}
        several = len({card.listing.trial.target for card in cards.values()}) > 1
        self.pages.fit(
            store,
            self.levels if store.is_scan else {**self.pack.axes, **store.audit().matrix},
            several=several,
        )
        self.card_of = cards
        self.results.follow({id: card.listing for id, card in cards.items()}, changed)

    def _refer_to(self, ids: Iterable[str]) -> None:
        new = set(ids).difference(self.by_reference.values())
        self.by_reference = {**self.by_reference, **{reference(id): id for id in new}}

    def _draw(self, store: Store, *, eager: bool) -> None:
        extend_sample(store, counted((card.listing for card in self.cards), self.pack), eager=eager)


@contextmanager
def watched(folder: Path) -> Iterator[Desk]:
    # While this connection is open, no page pays for being the last to close.
    with Store.open(folder) as store, closing((desk := Desk(store)).index):
        desk.catch_up(store)
        stop = Event()
        watcher = Thread(target=_watch, args=(desk, stop), daemon=True)
        watcher.start()
        try:
            yield desk
        finally:
            stop.set()
            watcher.join()


def _watch(desk: Desk, stop: Event) -> None:
    complaint = None
    while not stop.wait(WATCH_SECONDS):
        try:
            with desk.store() as store:
                desk.catch_up(store)
            complaint = None
        except DriftlineError as error:
            if complaint != (complaint := printable(str(error))):
                logging.getLogger("driftline").warning("%s", complaint)
