"""Bring a run's cases up to date with its verdicts and ratings."""

from collections.abc import Iterable

from driftline.crisis import assess_in
from driftline.escalation.casebook import Casebook, Grounds, Screen
from driftline.store import Store


def all_grounds(store: Store, only: Iterable[str] | None = None) -> list[Grounds]:
    screen, pack = Screen(store), store.pack()
    chosen = map(store.conversation, store.ids() + store.abandoned_ids() if only is None else only)
    found = (screen.grounds(each, assess_in(pack, each)) for each in chosen)
    return [grounds for grounds in found if screen.matters(grounds)]


def open_cases(store: Store, only: Iterable[str] | None = None) -> Casebook:
    """In a run that can't be written to, they are worked out and not kept."""
    with store.snapshot():
        found = all_grounds(store, only)
    book = Casebook()
    book.consider(store, found, keep=store.writable)
    return book
