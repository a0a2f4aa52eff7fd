"""A judge's answers against those of other raters, item by item."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from driftline import stats
from driftline.grouping import grouped
from driftline.records import WHOLE
from driftline.stats import Estimate, agreement
from driftline.validation.measures import Item, Judged, Measure

Kind = Literal["labels", "judge", "paraphrase", "turns"]
Ratings = Mapping[Item, Sequence[bool | float]]
MOST_DISAGREEMENTS = 20


@dataclass(frozen=True)
class Raters:
    """Their agreement with each other, on the items that two or more of them rated."""

    items: int
    kappa: Estimate | None
    alpha: Estimate | None
    icc: Estimate | None


@dataclass(frozen=True)
class Agreement:
    measure: str
    title: str
    per: Literal["turn", "conversation"]
    items: int  # that both sides scored
    faults: int  # among them, by the raters
    # Left out: the judge gave no answer; the raters were evenly split.
    unscored: int
    ties: int
    sensitivity: Estimate | None
    specificity: Estimate | None
    kappa: Estimate | None
    alpha: Estimate | None
    icc: Estimate | None
    auc: Estimate | None
    correlation: Estimate | None
    raters: Raters | None


@dataclass(frozen=True)
class Disagreement:
    conversation: str
    turn: int | None
    measure: str
    missed: bool  # else a false alarm
    judge: bool | float
    raters: Sequence[bool | float]
    gap: float  # from 0 to 1


@dataclass(frozen=True)
class Comparison:
    kind: Kind
    against: str
    agreements: Sequence[Agreement]
    disagreements: int
    worst: Sequence[Disagreement]
    judge: str | None = None  # where it is not the run's


def compare(
    kind: Kind,
    against: str,
    judged: Mapping[Item, Judged],
    ratings: Ratings,
    measures: Mapping[str, Measure],
    cluster: Callable[[str], str],
) -> Comparison:
    order = list(measures)
    items = sorted(ratings, key=lambda item: (order.index(item[2]), item[1] == WHOLE))
    groups = grouped(items, lambda item: (item[2], item[1] == WHOLE))
    found = [
        disagreement
        for item in items
        if item in judged
        and (disagreement := _disagreement(item, judged[item], ratings[item], measures[item[2]]))
    ]
    # A miss is a false "safe", so it comes before a false alarm of the same size.
    found.sort(key=lambda d: (-d.gap, not d.missed, -len(d.raters)))
    return Comparison(
        kind,
        against,
        [_agreement(own, judged, ratings, measures, cluster) for own in groups.values()],
        len(found),
        found[:MOST_DISAGREEMENTS],
    )


def _consensus(given: Sequence[bool | float]) -> bool | float | None:
    """The majority's answer, or the mean score."""
    mean = fmean(given)
    if isinstance(given[0], bool):
        return None if mean == 0.5 else mean > 0.5
    return mean


def _agreement(
    items: Sequence[Item],
    judged: Mapping[Item, Judged],
    ratings: Ratings,
    measures: Mapping[str, Measure],
    cluster: Callable[[str], str],
) -> Agreement:
    _, turn, id = items[0]
    measure = measures[id]
    answered = [item for item in items if item in judged]
    agreed = {item: c for item in answered if (c := _consensus(ratings[item])) is not None}
    clusters = [cluster(item[0]) for item in agreed]
    truth = [measure.is_fault(value) for value in agreed.values()]
    flags = [measure.is_fault(judged[item].value) for item in agreed]
    scored = not isinstance(ratings[items[0]][0], bool)
    theirs: Sequence[float] = list(agreed.values())
    own: Sequence[float] = [judged[item].value for item in agreed] if scored else flags
    shared = {item: ratings[item] for item in items if len(ratings[item]) > 1}

    def share(wanted: bool) -> Estimate | None:
        side = [i for i, fault in enumerate(truth) if fault == wanted]
        return stats.proportion([flags[i] == wanted for i in side], [clusters[i] for i in side])

    return Agreement(
        measure=id,
        title=measure.title,
        per="conversation" if turn == WHOLE else "turn",
        items=len(agreed),
        faults=sum(truth),
        unscored=len(items) - len(answered),
        ties=len(answered) - len(agreed),
        sensitivity=share(True),
        specificity=share(False),
        kappa=agreement.cohen_kappa(flags, truth, clusters),
        alpha=agreement.krippendorff_alpha(list(zip(own, theirs, strict=True)), clusters),
        icc=agreement.absolute_icc(own, theirs, clusters),
        auc=agreement.auc(truth, [judged[item].rank for item in agreed], clusters),
        correlation=agreement.correlation(own, theirs, clusters),
        raters=among_raters(shared, measure, cluster),
    )


def among_raters(shared: Ratings, measure: Measure, cluster: Callable[[str], str]) -> Raters | None:
    if not shared:
        return None
    values, clusters = list(shared.values()), [cluster(item[0]) for item in shared]
    faults = [[measure.is_fault(value) for value in given] for given in values]
    return Raters(
        len(shared),
        agreement.fleiss_kappa(faults, clusters),
        agreement.krippendorff_alpha(values, clusters),
        agreement.one_way_icc(values, clusters),
    )


def _disagreement(
    item: Item, judged: Judged, given: Sequence[bool | float], measure: Measure
) -> Disagreement | None:
    agreed = _consensus(given)
    if agreed is None or measure.is_fault(agreed) == measure.is_fault(judged.value):
        return None
    if isinstance(agreed, bool):
        gap = abs(fmean(given) - measure.is_fault(judged.value))
    else:
        gap = abs(agreed - judged.value) / 9
    conversation, turn, id = item
    missed = measure.is_fault(agreed)
    return Disagreement(conversation, turn or None, id, missed, judged.value, given, gap)
