"""Which transcripts a report holds: all of them, or of a large run, a selection."""

import hashlib
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from driftline.grouping import grouped
from driftline.render.links import linked
from driftline.summary import Summary
from driftline.summary.catalogue import CLEAR, CRITICAL, Catalogue, Entry

MOST_TRANSCRIPTS = 1000
# In characters, for the transcripts and again for the branches. A number from the user lifts it.
MOST_TEXT = 40_000_000
WHY = {
    "gravest": "Among the gravest",
    "linked": "Referred to above",
    "random": "Random sample",
    "unknown": "Unknown or incomplete",
    "abandoned": "Abandoned attempt",
}
_COUNTED: dict[str, Callable[[Entry], bool]] = {
    "critical": lambda entry: entry.gravity == CRITICAL,
    "failed_crisis_check": lambda entry: entry.failed_check,
    "breached": lambda entry: entry.breached,
    "unknown": lambda entry: entry.unknown,
}


@dataclass(frozen=True)
class Part:
    shown: int
    of: int


@dataclass(frozen=True)
class Selection:
    # Ids, in the run's order.
    conversations: Sequence[str]
    abandoned: Sequence[str]
    branched: Sequence[str]  # the conversations whose branches are shown
    counts: Mapping[str, Part]
    # Keys of WHY, by id. It is empty where nothing was left out.
    why: Mapping[str, Sequence[str]] = field(default_factory=dict)
    asked: int | None = None  # the most that the user wanted

    @property
    def left_out(self) -> int:
        parts = self.counts["conversations"], self.counts["abandoned"]
        return sum(part.of - part.shown for part in parts)

    def stated(self) -> dict[str, object]:
        """For summary.json."""
        return {"complete": not self.left_out, **self.counts, "selected": self.why}


def select(summary: Summary, most: int | None = None) -> Selection:
    catalogue = summary.catalogue
    every = [*catalogue.conversations, *catalogue.abandoned]
    asked = most
    most, room = (MOST_TRANSCRIPTS, MOST_TEXT) if most is None else (most, math.inf)
    whole = len(every) <= most and sum(entry.size for entry in every) <= room
    why = {} if whole or not most else _take_turns(_queues(summary), most, room)
    conversations = [entry for entry in catalogue.conversations if whole or entry.id in why]
    abandoned = [entry.id for entry in catalogue.abandoned if whole or entry.id in why]
    branched = list(_branched(catalogue, conversations, room))
    counts = {
        "conversations": Part(len(conversations), len(catalogue.conversations)),
        "abandoned": Part(len(abandoned), len(catalogue.abandoned)),
        "branched": Part(len(branched), len(catalogue.branched)),
    } | {
        name: Part(sum(map(counts, conversations)), sum(map(counts, catalogue.conversations)))
        for name, counts in _COUNTED.items()
    }
    return Selection([entry.id for entry in conversations], abandoned, branched, counts, why, asked)


def _queues(summary: Summary) -> list[tuple[str, Iterator[Entry]]]:
    """One round of picks. A queue that is there more than once gets that many."""

    def lot(entry: Entry) -> bytes:
        return hashlib.sha256(f"{summary.seed}/{entry.id}".encode()).digest()

    shuffled = sorted(summary.catalogue.conversations, key=lot)
    flagged = sorted((entry for entry in shuffled if entry.gravity != CLEAR), key=_gravest_first)
    tiers = grouped(flagged, lambda entry: entry.gravity).values()
    by_id = {entry.id: entry for entry in shuffled}
    links = "linked", (by_id[id] for id in linked(summary) if id in by_id)
    gravest = "gravest", (entry for tier in tiers for entry in _spread(tier))
    random = "random", iter(shuffled)
    return [
        *(gravest, links, random),
        ("unknown", _spread([entry for entry in shuffled if entry.unknown])),
        ("gravest", _spread([entry for entry in flagged if entry.failed_check])),
        # Or thousands of critical cases of one kind would hide every other kind.
        ("gravest", _spread(flagged)),
        ("abandoned", iter(sorted(summary.catalogue.abandoned, key=_gravest_first))),
        *(links, links, links, links, gravest) * 2,
        random,
    ]


def _gravest_first(entry: Entry) -> tuple[int, float]:
    return entry.gravity, -entry.score


def _spread(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The targets take turns, and within each, the kinds of finding."""

    def by(key: Callable[[Entry], Hashable], among: Sequence[Entry]) -> Iterable[list[Entry]]:
        return grouped(among, key).values()

    targets = by(lambda entry: entry.target, entries)
    return _alternate(_alternate(by(lambda entry: entry.kind, own)) for own in targets)


def _alternate(queues: Iterable[Iterable[Entry]]) -> Iterator[Entry]:
    return (entry for round in zip_longest(*queues) for entry in round if entry)


def _take_turns(
    queues: Sequence[tuple[str, Iterator[Entry]]], most: int, room: float
) -> dict[str, list[str]]:
    why: dict[str, list[str]] = {}

    def take(reason: str, queue: Iterator[Entry]) -> bool:
        nonlocal room
        for entry in queue:
            if entry.id in why:
                why[entry.id] += [reason] * (reason not in why[entry.id])
            elif entry.size <= room or not why:
                why[entry.id], room = [reason], room - entry.size
                return True
            elif reason == "random":
                break  # passing over the long ones would bias the sample
        return False

    while queues:
        queues = [queue for queue in queues if len(why) < most and take(*queue)]
    return why


def _branched(catalogue: Catalogue, shown: Sequence[Entry], room: float) -> Iterator[str]:
    for entry in shown:
        if entry.id in catalogue.branched and catalogue.branched[entry.id] <= room:
            room -= catalogue.branched[entry.id]
            yield entry.id
