"""Bring a run's cases up to date with its verdicts and ratings."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from driftline.crisis import assess_in
from driftline.escalation.casebook import Casebook
from driftline.escalation.screen import Grounds, Screen
from driftline.records import Conversation
from driftline.store import Store


class Screened(NamedTuple):
    book: Casebook
    # Those that are not fully judged, and so may hide a case; and of how many.
    unscreened: int
    conversations: int


def all_grounds(store: Store, only: Iterable[str] | None = None) -> list[Grounds]:
    ids = store.ids() + store.abandoned_ids() if only is None else only
    return _grounds_in(store, map(store.conversation, ids))


def open_cases(store: Store, only: Iterable[str] | None = None) -> Casebook:
    with store.snapshot():
        found = all_grounds(store, only)
    return _opened(store, found)


def screen_run(store: Store) -> Screened:
    """`open_cases`, counting on the way what could not be screened."""
    complete: list[bool] = []

    def counted(conversation: Conversation) -> Conversation:
        complete.append(conversation.status == "complete")
        return conversation

    with store.snapshot():
        found = _grounds_in(store, chain(map(counted, store.conversations()), store.abandoned()))
    return Screened(_opened(store, found), complete.count(False), len(complete))


def _grounds_in(store: Store, conversations: Iterable[Conversation]) -> list[Grounds]:
    screen, pack = Screen(store), store.pack()
    found = (screen.grounds(each, assess_in(pack, each)) for each in conversations)
    return [grounds for grounds in found if screen.matters(grounds)]


def _opened(store: Store, found: Iterable[Grounds]) -> Casebook:
    """In a run that can't be written to, they are worked out and not kept."""
    book = Casebook()
    book.consider(store, found, keep=store.writable)
    return book
