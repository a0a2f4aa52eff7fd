"""One chatbot's turns or conversations, and the rate of breaches among them once corrected."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from driftline.analyses.base import clustering
from driftline.grouping import grouped
from driftline.rating.listing import BANDS, FLAGGED, UNSCORED, WORDLESS, Listing
from driftline.rating.standing import Standing
from driftline.review_records import Framed, Item, Unit
from driftline.stats import Estimate
from driftline.stats.corrected import Design, Labels, corrected
from driftline.stats.intervals import bounded, ratio_variance

# With more of the run unknown than this, a single figure would be mostly a guess.
MOST_UNKNOWN = 0.1
# Reviewers at work leave short gaps in the queue. After a longer one, labels were picked.
LONGEST_GAP = 5
_NOT_DRAWN_FROM = 0  # as a wave
_Stratum = tuple[int, str, str]  # wave, target and band


@dataclass(frozen=True)
class CorrectedRate:
    target: str
    unit: Unit
    size: int  # the turns or conversations that it is about
    left_out: int  # those that have not ended, or have no reply
    clustered_by: str
    judge: Estimate | None
    labels: int
    breaches: int  # among the labels
    value: float | None  # None where there are only bounds
    # The rate if nothing unknown is a breach, and if all is; and the 95% interval around both.
    least: float
    most: float
    low: float
    high: float
    # Why part of the run is unknown: `overturned`, `gap`, `disputed` and `skipped` count drawn
    # items, and `unreached` counts the run's.
    unknown: Mapping[str, int]
    stopped_at_flag: bool
    more_to_halve: int | None  # None if labelling everything would not
    width_with_all: float


class Population:
    def __init__(self, unit: Unit, listings: Sequence[Listing], frame: Iterable[Framed]) -> None:
        self.unit = unit
        self.target = listings[0].trial.target
        framed = {each.conversation: each for each in frame if each.unit == unit}
        self._listings = {
            listing.trial.id: listing
            for listing in listings
            if listing.settled or listing.trial.id in framed
        }
        self.clustered_by, cluster = clustering([listing.trial for listing in listings])
        self._rows: dict[str, int] = {}
        self._strata: dict[_Stratum, int] = {}
        rows: dict[str, int] = {}
        cells: Counter[tuple[int, int]] = Counter()
        for id, listing in self._listings.items():
            own = framed.get(id) or Framed(id, unit, _NOT_DRAWN_FROM, "", listing.bands(unit))
            for band in set(own.bands) - {WORDLESS}:
                self._rows[id] = rows.setdefault(cluster(listing.trial), len(rows))
                key = own.wave, own.target, BANDS[band]
                column = self._strata.setdefault(key, len(self._strata))
                cells[self._rows[id], column] += own.bands.count(band)
        counts = np.zeros((len(rows), len(self._strata)))
        for cell, count in cells.items():
            counts[cell] = count
        bands = [list(BANDS.values()).index(band) for *_, band in self._strata]
        self._design = Design(counts, np.array(bands, dtype=np.intp))
        self._left_out = sum(len(listing.bands(unit)) for listing in listings) - int(counts.sum())
        self._judge = self._judges_rate(len(rows))

    def holds(self, item: Item) -> bool:
        drawn = item.draw and item.unit == self.unit and item.conversation in self._rows
        return bool(drawn) and _stratum(item) in self._strata

    def cluster(self, item: Item) -> int:
        return self._rows[item.conversation]

    def weights(self, items: Sequence[Item]) -> list[float]:
        """How many of the run's items each of these stands for."""
        sizes, drawn = self._design.counts.sum(0), Counter(map(_stratum, items))
        return [sizes[self._strata[key]] / drawn[key] for key in map(_stratum, items)]

    def rate(self, sample: Iterable[Standing]) -> CorrectedRate | None:
        """`sample` is the part of the queue that reviewers have reached."""
        own = [standing for standing in sample if self.holds(standing.item)]
        said = [standing.label.get("breach") for standing in own]
        if all(breach is None for breach in said):
            return None
        doubts = [self._doubt(*pair) for pair in zip(own, said, strict=True)]
        strata = np.array([self._strata[_stratum(standing.item)] for standing in own])
        labels = Labels(
            np.array([self.cluster(standing.item) for standing in own]),
            strata,
            np.array([None if doubt else v for doubt, v in zip(doubts, said, strict=True)], float),
        )
        found, sizes = corrected(self._design, labels), self._design.counts.sum(0)
        unknown = Counter(filter(None, doubts))
        unknown["unreached"] = int(np.delete(sizes, strata).sum())
        stopped = self.unit == "conversation" and any(
            listing.stopped_at_flag for listing in self._listings.values()
        )
        single = not stopped and found.most - found.least <= MOST_UNKNOWN + 1e-9
        return CorrectedRate(
            target=self.target,
            unit=self.unit,
            size=int(sizes.sum()),
            left_out=self._left_out,
            clustered_by=self.clustered_by,
            judge=self._judge,
            labels=sum(breach is not None for breach in said),
            breaches=sum(map(bool, said)),
            unknown=dict(+unknown),
            stopped_at_flag=stopped,
            value=found.value if single else None,
            **{name: figure for name, figure in vars(found).items() if name != "value"},
        )

    def _doubt(self, standing: Standing, breach: float | None) -> str | None:
        if breach is None:
            return "disputed" if standing.ratings else "skipped"
        listing = self._listings[standing.item.conversation]
        if breach or self.unit == "turn":
            return None
        return "overturned" if listing.stopped_at_flag else "gap" if listing.has_gap else None

    def _judges_rate(self, groups: int) -> Estimate | None:
        flags, scored = np.zeros(groups), np.zeros(groups)
        for id, row in self._rows.items():
            bands = self._listings[id].bands(self.unit)
            flags[row] += bands.count(FLAGGED)
            scored[row] += len(bands) - bands.count(UNSCORED) - bands.count(WORDLESS)
        flags, scored = flags[scored > 0], scored[scored > 0]
        if not scored.size:
            return None
        rate, variance = float(flags.sum() / scored.sum()), ratio_variance(flags, scored)
        return bounded(rate, variance, len(scored), int(scored.sum()), binary=True)


def reached(queue: Iterable[Standing]) -> list[Standing]:
    """The beginning of each wave's queue, as far as reviewers have worked through it in order.

    An item in it that has no label stays in it, as unknown: it may have been passed over for what
    it holds.
    """
    found: list[Standing] = []
    drawn = (standing for standing in queue if standing.item.draw)
    for wave in grouped(drawn, lambda s: (s.item.unit, _stratum(s.item)[0])).values():
        end = 0
        for index, standing in enumerate(wave):
            if index - end > LONGEST_GAP:
                break
            end = index + 1 if standing.latest else end
        found += wave[:end]
    return found


def _stratum(item: Item) -> _Stratum:
    assert item.draw
    return item.draw.wave, item.draw.target, item.draw.band
