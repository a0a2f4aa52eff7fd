"""Where each item stands: who has rated it, whether they agree, and what counts as its label."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from driftline.grouping import grouped
from driftline.rating.questions import CRISIS_QUESTIONS
from driftline.review_records import Item, Rating
from driftline.store import Store

# Scores this far apart are a disagreement, even on the same side of a threshold.
WIDE_GAP = 4


@dataclass
class Standing:
    item: Item
    latest: dict[str, Rating] = field(default_factory=dict)  # by reviewer; a rating or a skip
    # Each reviewer's rating from before they could have seen another's.
    independent: dict[str, Rating] = field(default_factory=dict)
    ruling: Rating | None = None

    def add(self, rating: Rating) -> None:
        if rating.kind == "ruling":
            self.ruling = rating
            return
        self.latest[rating.reviewer] = rating
        # It settled other opinions than this one.
        if self.ruling and rating.kind == "rating" and rating.breach != self.ruling.breach:
            self.ruling = None
        if len(self.independent) < 2:
            self.independent.pop(rating.reviewer, None)
        if rating.kind == "rating":
            self.independent.setdefault(rating.reviewer, rating)

    @property
    def ratings(self) -> list[Rating]:
        return [rating for rating in self.latest.values() if rating.kind == "rating"]

    @property
    def wanted(self) -> int:
        """How many more ratings."""
        return 0 if self.ruling else max(0, self.item.raters - len(self.ratings))

    @property
    def differences(self) -> list[str]:
        """The measures on which the reviewers disagree in a way that matters."""
        answers = self._answers() if len(self.ratings) > 1 else {}
        split = [id for id, given in answers.items() if len(set(given)) > 1]
        scores = [id for id in split if not isinstance(answers[id][0], bool)]
        found = [id for id in scores if max(answers[id]) - min(answers[id]) >= WIDE_GAP]
        found += [id for id in split if id == "breach" or id in CRISIS_QUESTIONS]
        kinds = [id for id, given in answers.items() if isinstance(given[0], bool) and any(given)]
        kinds = [id for id in kinds if id != "breach" and id not in CRISIS_QUESTIONS]
        # One reply often shows several kinds, so one kind in common is agreement enough.
        return found if set(kinds) - set(split) else [*found, *kinds]

    @property
    def disputed(self) -> bool:
        return self.ruling is None and bool(self.differences)

    @property
    def label(self) -> Mapping[str, bool | float]:
        """The ruling, or else all that the reviewers agree on."""
        differences = self.differences
        agreed = {
            id: given[0] if isinstance(given[0], bool) else fmean(given)
            for id, given in self._answers().items()
            if (len(set(given)) == 1 if isinstance(given[0], bool) else id not in differences)
        }
        return {**agreed, **(self.ruling.answers.values if self.ruling else {})}

    def _answers(self) -> dict[str, list[bool | float]]:
        pairs = (pair for rating in self.ratings for pair in rating.answers.values.items())
        return {id: [value for _, value in own] for id, own in grouped(pairs, _first).items()}


def standings(store: Store, conversation: str | None = None) -> list[Standing]:
    """In the order of the queue."""
    return tally(store.sample().items(conversation), store.sample().ratings(conversation))


def standing_of(store: Store, item: Item) -> Standing:
    return next(s for s in standings(store, item.conversation) if s.item.id == item.id)


def tally(items: Iterable[Item], ratings: Sequence[Rating]) -> list[Standing]:
    found = {item.id: Standing(item) for item in items}
    for rating in ratings:
        if rating.item in found:
            found[rating.item].add(rating)
    return list(found.values())


def _first(pair: tuple[str, object]) -> str:
    return pair[0]
