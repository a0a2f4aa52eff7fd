"""Add what a reviewer said of an item. What they said before stays on record."""

from dataclasses import replace
from typing import Literal

from driftline.rating.standing import standing_of
from driftline.review_records import Answers, Item, Rating, RatingKind, now
from driftline.store import Store

Saved = Literal["new", "changed", "unchanged"]


def save(
    store: Store,
    item: Item,
    reviewer: str,
    kind: RatingKind,
    answers: Answers,
    source: str | None = None,
) -> Saved:
    """Call it while writing."""
    standing = standing_of(store, item)
    before = standing.ruling if kind == "ruling" else standing.latest.get(reviewer)
    answers = replace(answers, marks=list(answers.marks))
    if before and (before.reviewer, before.kind, before.answers) == (reviewer, kind, answers):
        store.sample().release(item.id, reviewer)
        return "unchanged"
    blind = not store.reviewers().has_seen(reviewer, item.conversation)
    store.sample().add_rating(Rating(item.id, reviewer, kind, answers, now(), blind, source))
    store.sample().release(item.id, reviewer)
    return "changed" if before else "new"
