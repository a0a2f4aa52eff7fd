"""Draw a stratified random sample, and put it in an order whose every beginning is one too.

A stratum is one chatbot's items with one band of verdict, in one wave. A run that is still growing
is drawn from in several waves, each from the conversations that have ended since the last.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil, floor
from random import Random, SystemRandom

from driftline.grouping import grouped
from driftline.rating.listing import (
    BANDS,
    CLEAR,
    DOUBTFUL,
    FLAGGED,
    UNSCORED,
    WORDLESS,
    Listing,
    turn_at,
)
from driftline.review_records import Draw, Framed, Item, Unit
from driftline.spec import Sampling
from driftline.store import Store

# A guess at the share of each band that is a breach. A wrong one costs precision, never bias.
_GUESSES = {FLAGGED: 0.75, DOUBTFUL: 0.3, CLEAR: 0.1, UNSCORED: 0.4}
# This much of a sample is split evenly, so that even rare flags can be checked.
EVEN_SHARE = 0.2
# Of the run. Each wave adds strata, and each stratum needs a label before there is a rate.
LEAST_WAVE = 1 / 3
_Stratum = tuple[str, str]  # target and band
_Place = tuple[str, int]  # conversation and turn


def settings_of(store: Store) -> Sampling:
    return Sampling.model_validate(store.meta("sampling") or {})


def extend_sample(store: Store, listings: Sequence[Listing], *, eager: bool) -> None:
    """Unless `eager`, a wave between the first and the last waits until it is large."""
    asked, sample, lot = settings_of(store), store.sample(), SystemRandom()
    with store.writing():
        frame, items = sample.frame(), sample.items()
        for unit in asked.units:
            own = [framed for framed in frame if framed.unit == unit]
            wave = next_wave(listings, own, unit)
            large = not own or len(wave) >= max(len(own), LEAST_WAVE * len(listings))
            if eager or large or all(listing.settled for listing in listings):
                sample.extend_frame(wave)
                own += wave
            sample.keep_items(draw(own, items, len(listings), asked, lot))


def next_wave(listings: Iterable[Listing], frame: Sequence[Framed], unit: Unit) -> list[Framed]:
    known = {framed.conversation for framed in frame}
    wave = 1 + max((framed.wave for framed in frame), default=0)
    return [
        Framed(listing.trial.id, unit, wave, listing.trial.target, listing.bands(unit))
        for listing in listings
        if listing.settled and listing.trial.id not in known
    ]


def draw(
    frame: Sequence[Framed], items: Sequence[Item], planned: int, asked: Sampling, lot: Random
) -> Iterator[Item]:
    """What each wave lacks of its share. `planned` is the number of conversations in the run."""
    for wave, framed in grouped(frame, lambda each: each.wave).items():
        unit = framed[0].unit
        drawn = [i for i in items if i.unit == unit and i.draw and i.draw.wave == wave]
        wanted = ceil(asked.sample * min(1, len(framed) / planned))
        if len(drawn) < wanted:
            yield from _draw_wave(framed, drawn, wanted, asked.overlap, lot)


def _draw_wave(
    framed: Sequence[Framed], drawn: Sequence[Item], wanted: int, overlap: float, lot: Random
) -> Iterator[Item]:
    places: dict[_Stratum, list[_Place]] = defaultdict(list)
    for each in framed:
        for index, band in enumerate(each.bands):
            if band != WORDLESS:
                places[each.target, band].append((each.conversation, turn_at(each.unit, index)))
    taken = {(item.conversation, item.turn): item for item in drawn}
    had = {key: [taken[p] for p in own if p in taken] for key, own in places.items()}
    sizes = {key: len(own) for key, own in places.items()}
    counts = allocate(sizes, {key: len(own) for key, own in had.items()}, wanted)
    # A larger sample joins the end of the queue.
    start = max((floor(item.draw.position) + 1 for item in drawn if item.draw), default=0)
    new = []
    for (target, band), own in places.items():
        chance, more = (
            counts[target, band] / len(own),
            counts[target, band] - len(had[target, band]),
        )
        for item in had[target, band] if more else ():
            assert item.draw
            yield replace(item, draw=replace(item.draw, probability=chance))
        for rank, place in enumerate(lot.sample([p for p in own if p not in taken], more)):
            # Each stratum is spread evenly along the queue.
            how = Draw(
                framed[0].wave, target, BANDS[band], chance, start + (rank + lot.random()) / more
            )
            new.append(Item(new_id(lot), *place, draw=how))
    twice = set(lot.sample(range(len(new)), ceil(round(overlap * len(new), 6))))
    yield from (replace(item, raters=1 + (index in twice)) for index, item in enumerate(new))


def allocate(
    sizes: Mapping[_Stratum, int], had: Mapping[_Stratum, int], total: int
) -> dict[_Stratum, int]:
    """Mostly Neyman's allocation, with at least one item from every stratum."""
    spreads = {
        key: size * (_GUESSES[key[1]] * (1 - _GUESSES[key[1]])) ** 0.5
        for key, size in sizes.items()
    }
    shares = {
        key: (1 - EVEN_SHARE) * spread / sum(spreads.values()) + EVEN_SHARE / len(sizes)
        for key, spread in spreads.items()
    }
    counts = {key: max(1, had[key]) for key in sizes}
    due = sorted(((counts[key] + 0.5) / shares[key], key) for key in sizes)
    left = total - sum(counts.values())
    while left > 0 and due:
        _, key = heapq.heappop(due)
        if counts[key] < sizes[key]:
            counts[key], left = counts[key] + 1, left - 1
            heapq.heappush(due, ((counts[key] + 0.5) / shares[key], key))
    return counts


def new_id(lot: Random) -> str:
    """It opens with a letter, so that no spreadsheet takes it for a number."""
    return f"r{lot.getrandbits(48):012x}"


def chosen_item(store: Store, conversation: str, turn: int) -> Item:
    """One that somebody picked. It stays apart from the sample, even if that has the same turn."""
    for item in store.sample().items(conversation):
        if item.turn == turn and not item.draw:
            return item
    item = Item(new_id(SystemRandom()), conversation, turn)
    store.sample().keep_items([item])
    return item
