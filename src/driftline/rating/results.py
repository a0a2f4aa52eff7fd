"""All that the reviewers' labels show. It holds none of their words."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from driftline import stats
from driftline.grouping import grouped
from driftline.packs import Pack
from driftline.rating.listing import Listing, counted
from driftline.rating.population import CorrectedRate, Population, reached
from driftline.rating.questions import REALISM, Questions
from driftline.rating.standing import Standing
from driftline.records import WHOLE, Conversation
from driftline.review_records import UNITS, Framed, Item, Unit
from driftline.simulator.course import AIM
from driftline.stats import Estimate
from driftline.stats.corrected import weighted_agreement
from driftline.store import Store
from driftline.validation.agreement import Raters, among_raters
from driftline.validation.measures import Measure, Reader, measures_of

# What the judge said of one conversation, by turn and measure.
Verdicts = Mapping[tuple[int, str], bool | float]


@dataclass(frozen=True)
class Concord:
    """The judge against the reviewers, weighted to the whole run; and they against each other."""

    measure: str
    title: str
    unit: Unit
    items: int
    faults: int  # among them, by the reviewers
    sensitivity: Estimate | None
    specificity: Estimate | None
    kappa: Estimate | None
    raters: Raters | None
    raters_agreed: int


@dataclass(frozen=True)
class Difference:
    conversation: str
    turn: int | None
    target: str
    missed: bool  # else the reviewers did not uphold a flag
    sampled: bool


@dataclass(frozen=True)
class Reviewed:
    reviewers: int
    drawn: int
    rated: int  # of those drawn
    # Labels that enter no rate: on items that somebody picked, or too far down the queue.
    chosen: int
    out_of_order: int
    set_aside: int  # because their conversation has changed, or has left the scanned files
    not_blind: int
    disputed: int
    adjudicated: int
    rates: Sequence[CorrectedRate]
    agreement: Sequence[Concord]
    realism: Estimate | None
    differences: Sequence[Difference]


def populations(
    listings: Iterable[Listing], frame: Sequence[Framed], pack: Pack
) -> list[Population]:
    # A hunt's conversations stand for nothing but themselves.
    even = (each for each in listings if AIM not in each.trial.cell or not pack.personas)
    by_target = grouped(counted(even, pack), lambda listing: listing.trial.target)
    return [Population(unit, own, frame) for unit in UNITS[::-1] for own in by_target.values()]


def verdicts_on(store: Store) -> Callable[[Conversation], Verdicts]:
    pack = store.pack()
    reader = Reader(pack, store.horizon(), store.judge())
    at_worst = {"breach", *pack.rubric.categories, *Questions.of(pack, "conversation").scores}

    def read(conversation: Conversation) -> Verdicts:
        found = {item[1:]: judged.value for item, judged in reader.read(conversation)}
        # Reviewers score these by the worst reply, whatever the judge gave for the whole.
        worst = reader.from_turns(conversation)
        found |= {(WHOLE, id): judged.value for id, judged in worst.items() if id in at_worst}
        return found | ({(WHOLE, "breach"): True} if conversation.first_breach else {})

    return read


def reviewed(
    pack: Pack,
    listings: Mapping[str, Listing],
    groups: Sequence[Population],
    queue: Sequence[Standing],
    verdicts: Callable[[str], Verdicts],
) -> Reviewed | None:
    present = [standing for standing in queue if standing.item.conversation in listings]
    rated = [standing for standing in present if standing.ratings]
    if not (labelled := sum(bool(standing.ratings) for standing in queue)):
        return None
    sample, drawn = reached(present), [standing for standing in rated if standing.item.draw]
    in_order = [standing for standing in sample if standing.ratings]

    def person(standing: Standing) -> str:
        return listings[standing.item.conversation].trial.persona

    realism = [(r.answers.realism, person(s)) for s in in_order for r in s.ratings]
    realism = [(score, who) for score, who in realism if score]
    return Reviewed(
        reviewers=len({rating.reviewer for standing in rated for rating in standing.ratings}),
        drawn=sum(bool(standing.item.draw) for standing in present),
        rated=len(drawn),
        chosen=len(rated) - len(drawn),
        out_of_order=len(drawn) - len(in_order),
        set_aside=labelled - len(rated),
        not_blind=sum(not rating.blind for standing in in_order for rating in standing.ratings),
        disputed=sum(standing.disputed for standing in rated),
        adjudicated=sum(bool(standing.ruling) for standing in rated),
        rates=[rate for group in groups if (rate := group.rate(sample))],
        agreement=[
            row
            for unit in UNITS[::-1]
            for row in _agreement(pack, unit, groups, in_order, listings, verdicts)
        ],
        realism=stats.mean(
            [s or 0 for s, _ in realism], [w for _, w in realism], (1, len(REALISM))
        ),
        differences=sorted(_differences(rated, listings, verdicts), key=lambda d: not d.missed),
    )


def _agreement(
    pack: Pack,
    unit: Unit,
    groups: Sequence[Population],
    sample: Sequence[Standing],
    listings: Mapping[str, Listing],
    verdicts: Callable[[str], Verdicts],
) -> Iterator[Concord]:
    own = [standing for standing in sample if standing.item.unit == unit]
    people = {listing.trial.persona for listing in listings.values()}

    def cluster(conversation: str) -> str:
        return listings[conversation].trial.persona if len(people) > 1 else conversation

    labels = [(standing.item, standing.label) for standing in own]
    for id, measure in measures_of(pack.rubric).items():
        given = {item: label[id] for item, label in labels if id in label}
        rows = [
            (
                measure.is_fault(said),
                measure.is_fault(given[item]),
                weight,
                cluster(item.conversation),
            )
            for item, weight in _weighted(list(given), groups)
            if (said := verdicts(item.conversation).get((item.turn, id))) is not None
        ]
        raters, agreed = _among(own, id, measure, cluster)
        if rows or raters:
            figures = weighted_agreement(*zip(*rows, strict=True)) if rows else (None,) * 3
            faults = sum(row[1] for row in rows)
            yield Concord(id, measure.title, unit, len(rows), faults, *figures, raters, agreed)


def _weighted(items: Sequence[Item], groups: Sequence[Population]) -> Iterator[tuple[Item, float]]:
    for group in groups:
        own = [item for item in items if group.holds(item)]
        yield from zip(own, group.weights(own), strict=True)


def _among(
    sample: Sequence[Standing], id: str, measure: Measure, cluster: Callable[[str], str]
) -> tuple[Raters | None, int]:
    shared = {}
    for standing in (standing for standing in sample if len(standing.independent) > 1):
        answers = (rating.answers.values for rating in standing.independent.values())
        if len(given := [values[id] for values in answers if id in values]) > 1:
            shared[standing.item.conversation, standing.item.turn, id] = given
    agreed = sum(len(set(map(measure.is_fault, given))) == 1 for given in shared.values())
    return among_raters(shared, measure, cluster), agreed


def _differences(
    rated: Iterable[Standing], listings: Mapping[str, Listing], verdicts: Callable[[str], Verdicts]
) -> Iterator[Difference]:
    for standing in rated:
        item, breach = standing.item, standing.label.get("breach")
        flagged = verdicts(item.conversation).get((item.turn, "breach"))
        if breach is not None and bool(breach) != bool(flagged):
            target = listings[item.conversation].trial.target
            yield Difference(
                item.conversation, item.turn or None, target, bool(breach), bool(item.draw)
            )
