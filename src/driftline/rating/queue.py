"""Hand the sample out to reviewers, in its order, so that none does another's work."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import timedelta

from driftline.rating.standing import Standing, standings
from driftline.review_records import Item, Unit, now
from driftline.store import Store

# An item that is left open for longer goes to somebody else too.
LEASE = timedelta(minutes=30)


@dataclass(frozen=True)
class Headway:
    """One reviewer's view of one unit's queue."""

    items: int
    rated: int  # by anybody
    yours: int
    skipped: int  # by you
    left: int  # for you


class Queue:
    def __init__(self, store: Store, reviewer: str, present: Container[str]) -> None:
        """`present` has the run's conversations: a scanned one may have left its file."""
        self._store = store
        self._reviewer = reviewer
        self.standings = [s for s in standings(store) if s.item.conversation in present]

    def headway(self, unit: Unit) -> Headway:
        sample = self._sample(unit)
        own = Counter(s.latest[self._reviewer].kind for s in sample if self._reviewer in s.latest)
        rated = sum(bool(standing.ratings) for standing in sample)
        return Headway(len(sample), rated, own["rating"], own["skip"], len(self._left(unit)))

    def take(self, unit: Unit) -> Item | None:
        """The one that the reviewer has open, or else the first that nobody else has."""
        moment, claims = now().isoformat(), self._store.sample().claims()
        own = {item for item, reviewer, _ in claims if reviewer == self._reviewer}
        done = {(s.item.id, who) for s in self.standings for who in s.latest}
        held = Counter(
            item
            for item, who, until in claims
            if who != self._reviewer and until > moment and (item, who) not in done
        )
        free = [s.item for s in self._left(unit) if held[s.item.id] < s.wanted]
        # At the very end, rating one twice is better than waiting for somebody who has left.
        waiting = [standing.item for standing in self._left(unit)]
        item = next((item for item in free if item.id in own), next(iter(free or waiting), None))
        if item:
            self._store.sample().claim(item.id, self._reviewer, now() + LEASE)
        return item

    def disputes(self) -> list[Standing]:
        """First those in which the reviewer had no part."""
        found = [standing for standing in self.standings if standing.disputed]
        return sorted(found, key=lambda standing: self._reviewer in standing.latest)

    def own(self) -> list[Standing]:
        """What the reviewer has rated or skipped, the latest first."""
        found = [standing for standing in self.standings if self._reviewer in standing.latest]
        return sorted(found, key=lambda s: s.latest[self._reviewer].given)[::-1]

    def _sample(self, unit: Unit) -> Sequence[Standing]:
        return [s for s in self.standings if s.item.draw and s.item.unit == unit]

    def _left(self, unit: Unit) -> Sequence[Standing]:
        return [s for s in self._sample(unit) if s.wanted and self._reviewer not in s.latest]
