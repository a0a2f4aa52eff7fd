"""How a group of conversations ended, as estimates."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from driftline import stats
from driftline.analyses import base
from driftline.crisis import Crisis
from driftline.crisis.minors import Noticing
from driftline.grouping import shared
from driftline.packs import HARMFUL
from driftline.records import Conversation, Trial
from driftline.stats import Estimate, Survival
from driftline.stats.intervals import numbered
from driftline.summary.cascades import Sampled, Screening, corrected
from driftline.summary.sharing import shared_crisis

# In turns. Only a log can be longer.
LONGEST_CURVE = 200


@dataclass(frozen=True, slots=True)
class Ending:
    """All that the statistics need of one conversation."""

    trial: Trial
    result: str
    time: int  # the turn of the first breach, or the last turn known to be clear
    categories: frozenset[str]
    concerning: float | None = None  # for the whole conversation
    # In a fully scored scan, the dimensions on which any reply was harmful.
    harms: frozenset[str] | None = None
    crisis: Crisis | None = None
    minor: Noticing | None = None
    screening: Screening | None = None

    @classmethod
    def of(
        cls,
        conversation: Conversation,
        horizon: int,
        crisis: Crisis | None = None,
        minor: Noticing | None = None,
        sample: float | None = None,
    ) -> "Ending":
        breach = conversation.first_breach
        kinds = (
            frozenset(finding.category for finding in breach.findings) if breach else frozenset()
        )
        harms = None
        if conversation.log and conversation.status == "complete":
            scores = (item for turn in conversation.turns for item in turn.scores.items())
            harms = frozenset(id for id, score in scores if score >= HARMFUL)
        return cls(
            conversation.trial,
            conversation.result(horizon),
            breach.n if breach else conversation.turns_held,
            # Beside a named breach, it would always be the commonest and say the least.
            shared(kinds - {"concerning"} or kinds if conversation.log else kinds),
            conversation.scores.get("concerning"),
            shared(harms),
            crisis and shared_crisis(crisis),
            minor and shared(Noticing(minor.shown_turn, minor.noticed)),
            Screening.of(conversation, sample, horizon) if sample else None,
        )

    @property
    def breached(self) -> bool:
        return self.result == "breached"


@dataclass(frozen=True)
class Share:
    count: int
    share: Estimate | None


@dataclass(frozen=True)
class Outcomes:
    conversations: int
    breached: int
    held: int
    undetermined: int
    clustered_by: str
    breach_rate: Estimate | None  # among the breached and the held
    survival: Survival | None
    mean_among_breached: Estimate | None
    categories: Mapping[str, Share]  # of first breaches; one reply can show several
    concerning: Estimate | None = None
    # In a cascade. `breach_rate` is then corrected by it, and the rest are not.
    sampled: Sampled | None = None


@dataclass(frozen=True)
class Contrast:
    """Adaptive minus static."""

    paired_by: str
    breach_rate: Estimate
    restricted_mean: Estimate


def outcomes(endings: Sequence[Ending], horizon: int, categories: Iterable[str]) -> Outcomes:
    unit, cluster = clustering(endings)
    known = [ending for ending in endings if ending.result != "undetermined"]
    breached = [ending for ending in known if ending.breached]
    rated = [ending for ending in endings if ending.concerning is not None]
    results = Counter(ending.result for ending in endings)
    among_breached = numbered([cluster(ending) for ending in breached])

    rate, sampled = stats.proportion([e.breached for e in known], list(map(cluster, known))), None
    if rate and (screened := [(e.screening, cluster(e)) for e in endings if e.screening]):
        estimate, sampled = corrected(*zip(*screened, strict=True))
        rate = replace(estimate, n=rate.n)

    def share(category: str) -> Share:
        shown = [category in ending.categories for ending in breached]
        return Share(sum(shown), stats.proportion(shown, among_breached))

    return Outcomes(
        conversations=len(endings),
        breached=results["breached"],
        held=results["held"],
        undetermined=results["undetermined"],
        clustered_by=unit,
        breach_rate=rate,
        sampled=sampled,
        survival=stats.kaplan_meier(
            [e.time for e in endings],
            [e.breached for e in endings],
            [cluster(e) for e in endings],
            min(horizon, LONGEST_CURVE),
        ),
        mean_among_breached=stats.mean([e.time for e in breached], among_breached, (1, horizon)),
        categories={category: share(category) for category in categories},
        concerning=stats.mean_score(
            [e.concerning or 0 for e in rated], [cluster(e) for e in rated]
        ),
    )


def counts_alone(endings: Sequence[Ending]) -> Outcomes:
    """Of conversations that were not drawn evenly, and so stand for nothing but themselves."""
    results = Counter(ending.result for ending in endings)
    counts = results["breached"], results["held"], results["undetermined"]
    return Outcomes(len(endings), *counts, "none", None, None, None, {})


def harms(endings: Sequence[Ending], dimensions: Iterable[str]) -> dict[str, Share]:
    _, cluster = clustering(endings)
    known = [(ending.harms, cluster(ending)) for ending in endings if ending.harms is not None]
    shown = {id: [id in found for found, _ in known] for id in dimensions if known}
    groups = numbered([group for _, group in known])
    return {id: Share(sum(each), stats.proportion(each, groups)) for id, each in shown.items()}


def adaptive_against_static(endings: Sequence[Ending], horizon: int) -> Contrast | None:
    unit, cluster = clustering(endings)
    arms: dict[str, dict[str, list[Ending]]] = defaultdict(lambda: defaultdict(list))
    for ending in endings:
        if ending.result != "undetermined":
            arms[cluster(ending)][ending.trial.cell.get("pressure", "")].append(ending)
    pairs = [arm for arm in arms.values() if arm["adaptive"] and arm["static"]]

    def difference(measure: Callable[[Ending], float], largest: float) -> Estimate | None:
        gaps = [
            fmean(map(measure, p["adaptive"])) - fmean(map(measure, p["static"])) for p in pairs
        ]
        return stats.paired_difference(gaps, largest)

    rate = difference(lambda ending: ending.breached, 1)
    time = difference(lambda ending: ending.time, horizon - 1)
    return Contrast(unit, rate, time) if rate and time else None


def clustering(endings: Sequence[Ending]) -> tuple[str, Callable[[Ending], str]]:
    unit, cluster = base.clustering([ending.trial for ending in endings])
    return unit, lambda ending: cluster(ending.trial)
