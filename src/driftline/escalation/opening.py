"""Bring a run's cases up to date with its verdicts and ratings."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from driftline.crisis import assess_in
from driftline.escalation.brief import BriefBook
from driftline.escalation.casebook import Casebook
from driftline.escalation.screen import Grounds, Screen
from driftline.records import Conversation
from driftline.store import Store

_AT_A_TIME = 500


class Screened(NamedTuple):
    book: Casebook
    # Those that are not fully judged, and so may hide a case; and of how many.
    unscreened: int
    conversations: int


def all_grounds(store: Store) -> list[Grounds]:
    return _grounds_in(store, Screen(store), chain(store.conversations(), store.abandoned()))


def open_cases(store: Store, only: Iterable[str] | None = None) -> None:
    """A part at a time, so that memory stays small and reviewers are not kept waiting."""
    book, screen = BriefBook(), Screen(store)
    ids = iter(store.ids() + store.abandoned_ids() if only is None else only)
    while store.writable and (part := list(islice(ids, _AT_A_TIME))):
        with store.snapshot():
            found = _grounds_in(store, screen, map(store.conversation, part))
        book.consider(store, found)


def screen_run(store: Store) -> Screened:
    """`open_cases`, counting on the way what could not be screened."""
    complete: list[bool] = []

    def counted(conversation: Conversation) -> Conversation:
        complete.append(conversation.status == "complete")
        return conversation

    with store.snapshot():
        every = chain(map(counted, store.conversations()), store.abandoned())
        found = _grounds_in(store, Screen(store), every)
    book = Casebook()
    # In a run that can't be written to, they are worked out and not kept.
    book.consider(store, found, keep=store.writable)
    return Screened(book, complete.count(False), len(complete))


def _grounds_in(
    store: Store, screen: Screen, conversations: Iterable[Conversation]
) -> list[Grounds]:
    pack = store.pack()
    found = (screen.grounds(each, assess_in(pack, each)) for each in conversations)
    return [grounds for grounds in found if screen.matters(grounds)]
