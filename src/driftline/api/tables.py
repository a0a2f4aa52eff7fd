"""A stored run as records, and as tidy tables."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from driftline.api.exporting import Rows
from driftline.crisis import assess_in
from driftline.crisis.minors import noticing_in
from driftline.escalation.casebook import Casebook
from driftline.escalation.opening import all_grounds
from driftline.formats import (
    Row,
    branch_record,
    branch_rows,
    conversation_record,
    conversation_row,
    sheet_rows,
)
from driftline.records import Conversation
from driftline.store import Store

if TYPE_CHECKING:
    from driftline.summary import Summary


def records_of(store: Store, chosen: Iterable[Conversation] | None = None) -> Iterator[Row]:
    horizon, pack = store.horizon(), store.pack()
    qualities = pack.rubric.qualities
    return (
        conversation_record(
            each, horizon, qualities, assess_in(pack, each), noticing_in(pack, each)
        )
        for each in chosen or store.conversations()
    )


def branch_turns(store: Store) -> Iterator[Row]:
    return (row for branch in store.branches() for row in branch_rows(branch_record(branch)))


def tables_of(store: Store, summary: "Summary") -> dict[str, Rows]:
    from driftline.api.reviewing import table
    from driftline.summary import tables

    found: dict[str, Rows] = {
        "conversations": lambda: map(conversation_row, records_of(store)),
        "turns": lambda: sheet_rows(records_of(store)),
    }
    if store.branch_ids():
        found["branches"] = partial(branch_turns, store)
    if store.abandoned_ids():
        found["abandoned"] = lambda: sheet_rows(records_of(store, store.abandoned()))
    ready, book = tables(summary), Casebook()
    if summary.cases:
        book.consider(store, all_grounds(store), keep=False)
    for name in ("labels", "sample", "cases", "case_history"):
        ready[name] = table(name, store, book)[1]
    return found | {name: partial(list, rows) for name, rows in ready.items() if rows}
