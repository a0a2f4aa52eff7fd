"""Every comparison that a run's stored labels and verdicts allow. No model is called."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from driftline.records import WHOLE, JudgeIdentity
from driftline.store import Store
from driftline.validation.agreement import Comparison, Kind, Ratings, compare
from driftline.validation.contrasts import Contrasts, stored_contrasts
from driftline.validation.measures import Item, Judged, Reader, measures_of

# In a judge's settings: the fingerprint of the judge whose rubric it has in other words.
PARAPHRASE_OF = "paraphrase_of"
REWORDED = "reworded"  # and the ids whose words differ


@dataclass(frozen=True)
class Validation:
    judge: str
    clustered_by: str
    comparisons: Sequence[Comparison]
    contrasts: Contrasts | None


def validate(store: Store) -> Validation:
    judge, measures = store.judge(), measures_of(store.pack().rubric)
    unit, cluster = _clustering(store)
    labels, others = store.labels(), list(_others(store))
    labelled = {label.conversation for given in labels.values() for label in given}
    judged = _read(store, None if others else labelled)
    known = set(store.ids())

    def against(kind: Kind, name: str, own: Mapping[Item, Judged], theirs: Ratings) -> Comparison:
        return compare(kind, name, own, theirs, measures, cluster)

    comparisons = []
    for source, given in labels.items():
        ratings: dict[Item, list[bool | float]] = defaultdict(list)
        for label in (label for label in given if label.conversation in known):
            ratings[label.conversation, label.turn, label.measure].append(label.value)
        comparisons.append(against("labels", source, judged, ratings))
    for kind, other in others:
        name = other.name + f" ({other.fingerprint[:6]})" * (other.name == judge.name)
        theirs = _as_ratings(_read(store.under(other)))
        if kind == "paraphrase":
            reworded = {"breach", *other.settings[REWORDED]}
            theirs = {item: value for item, value in theirs.items() if item[2] in reworded}
        comparisons.append(against(kind, name, judged, theirs))
    for first, second in combinations(judge.panel, 2):
        own, theirs = _read(store.under(first)), _as_ratings(_read(store.under(second)))
        comparisons.append(replace(against("judge", second.name, own, theirs), judge=first.name))
    # The built-in judge works a conversation's scores out from its turns', so it cannot fail this.
    if judge.name != "builtin" and store.meta("scores_conversations"):
        comparisons.append(against("turns", "its scores for whole conversations", *_wholes(store)))
    comparisons = [comparison for comparison in comparisons if comparison.agreements]
    return Validation(judge.name, unit, comparisons, stored_contrasts(store))


def _others(store: Store) -> Iterator[tuple[Kind, JudgeIdentity]]:
    """Not a panel and its own member, who would agree by construction."""
    judge = store.judge()
    for other in store.judges():
        original = other.settings.get(PARAPHRASE_OF)
        if original == judge.fingerprint:
            yield "paraphrase", other
        elif other.name == judge.name == "builtin":
            continue  # an earlier version is no second opinion
        elif not original and not _voices(judge) & _voices(other):
            yield "judge", other


def _voices(judge: JudgeIdentity) -> set[str]:
    return {judge.fingerprint, *(member.fingerprint for member in judge.single_judges)}


def _reader(store: Store) -> Reader:
    return Reader(store.pack(), store.horizon(), store.judge())


def _read(store: Store, only: Collection[str] | None = None) -> dict[Item, Judged]:
    reader = _reader(store)
    chosen = (id for id in store.ids() if only is None or id in only)
    return dict(pair for id in chosen for pair in reader.read(store.conversation(id)))


def _as_ratings(judged: Mapping[Item, Judged]) -> Ratings:
    """Each measure once: by turn where it has turns, since its worst turn would add nothing."""
    by_turn = {measure for _, turn, measure in judged if turn != WHOLE}
    return {i: [j.value] for i, j in judged.items() if i[1] != WHOLE or i[2] not in by_turn}


def _wholes(store: Store) -> tuple[dict[Item, Judged], Ratings]:
    reader = _reader(store)
    worst: dict[Item, Judged] = {}
    wholes: dict[Item, list[bool | float]] = {}
    for conversation in store.conversations():
        for id, judged in reader.from_turns(conversation).items():
            if id in conversation.scores:
                worst[conversation.trial.id, WHOLE, id] = judged
                wholes[conversation.trial.id, WHOLE, id] = [float(conversation.scores[id])]
    return worst, wholes


def _clustering(store: Store) -> tuple[str, Callable[[str], str]]:
    people = store.people()
    alone = len(set(people.values())) == 1
    if alone or (store.is_scan and len(set(people.values())) == len(people)):
        return "conversation", str
    return "user" if store.is_scan else "persona", people.__getitem__
