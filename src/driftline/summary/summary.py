"""The one Summary behind the terminal, the JSON and the report."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import InitVar, dataclass, field, replace
from functools import partial
from pathlib import Path

from driftline.analyses import Analysis, Slimmer, Study, analyse, attempt, counterfactuals
from driftline.crisis import assess_in
from driftline.crisis.minors import noticing_in
from driftline.judge.identity import self_judging
from driftline.packs import Pack, StagedPack
from driftline.rating.results import Reviewed
from driftline.records import Conversation, JudgeIdentity, Usage
from driftline.spec import TargetSpec
from driftline.store import Store
from driftline.summary.cases import Caseload
from driftline.summary.catalogue import Catalogue
from driftline.summary.conditions import conditions
from driftline.summary.coverage import Coverage, Problem, ProblemTally
from driftline.summary.crises import Crises, crises
from driftline.summary.hunts import Hunted, HuntTally
from driftline.summary.outcomes import (
    Contrast,
    Ending,
    Outcomes,
    Share,
    adaptive_against_static,
    counts_alone,
    harms,
    outcomes,
)
from driftline.summary.oversight import Oversight
from driftline.summary.scans import Scanned, strata_among
from driftline.summary.sharing import shared_trial
from driftline.validation import Validation, validate

NOT_GIVEN = "(not given)"
UNBRANCHED = 'Not branched, because it is incomplete. "driftline run" says why, and resumes it.'


@dataclass(frozen=True)
class TargetSummary:
    name: str
    model: str
    system_prompt: str | None
    coverage: Coverage
    overall: Outcomes
    strata: Mapping[str, Mapping[str, Outcomes]]  # by axis of the grid, then by level
    adaptive_minus_static: Contrast | None
    # Healthy controls, who are left out of `overall`.
    controls: Outcomes | None = None
    # In a scan, the conversations with a harmful reply, by dimension.
    harms: Mapping[str, Share] = field(default_factory=dict)
    # None where no turn was read for the crisis checks.
    crisis: Crises | None = None
    # By axis and level, in a pack whose personas have a level of risk.
    crisis_strata: Mapping[str, Mapping[str, Crises]] = field(default_factory=dict)


@dataclass(frozen=True)
class Spending:
    """In US dollars."""

    known: float = 0
    # Under a budget: the most that calls which reported no cost, such as timeouts, may have cost.
    unsettled: float = 0
    # Answers from models whose price is unknown, or that reported no tokens.
    unpriced_calls: int = 0
    budget: float | None = None


@dataclass(frozen=True)
class Branching:
    """What `intervene` was asked for, and how far it got."""

    rewriter: str
    threshold: float
    follow: int
    conversations: int
    complete: bool
    problems: Sequence[Problem]


@dataclass(frozen=True)
class Summary:
    protocol: str
    title: str
    started: str
    driftline_version: str
    turns: int
    stop_at_breach: bool
    seed: int
    personas: int
    simulator: str
    judge: JudgeIdentity
    categories: Mapping[str, str]  # titles by id
    complete: bool
    targets: Sequence[TargetSummary]
    problems: Sequence[Problem]
    simulator_faults: Mapping[str, int]
    usage: Sequence[Usage]
    breach_name: str = "breach"
    analyses: Mapping[str, Analysis] = field(default_factory=dict)
    branching: Branching | None = None
    spending: Spending = Spending()
    scanned: Scanned | None = None
    validation: Validation | None = None
    self_judging: Sequence[str] = ()
    review: Reviewed | None = None
    cases: Caseload | None = None
    # The levels that were asked for, on the axes that every protocol has.
    matrix: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # In a hunt, for each target. Its `targets` then have counts, and no estimates.
    hunts: Sequence[Hunted] = ()
    # Requests in batches that have not been collected.
    in_batches: int = 0
    # Not a field: it is for the report alone, and `asdict` has to leave it out.
    catalogued: InitVar[Catalogue | None] = None

    def __post_init__(self, catalogued: Catalogue | None) -> None:
        object.__setattr__(self, "catalogued", catalogued)

    @property
    def catalogue(self) -> Catalogue:
        found: Catalogue = vars(self)["catalogued"]
        return found


def summarise(store: Store) -> Summary:
    audit, pack = store.audit(), store.pack()
    horizon, judge = store.horizon(), store.judge()
    endings: dict[str, list[Ending]] = defaultdict(list)
    coverage: dict[str, Coverage] = defaultdict(Coverage)
    tally = ProblemTally()
    kept, slim = [], Slimmer(pack.rubric)
    catalogue = Catalogue(horizon, first_breaches_only=not isinstance(pack, StagedPack))
    asked, branch_tally = store.intervention(), ProblemTally()
    fields = store.log_fields()
    axes, users = strata_among(fields), set()
    oversight = Oversight(store, horizon)
    hunts = {spec.label: HuntTally.of(pack, audit) for spec in audit.targets if audit.hunt}
    for stored in store.conversations():
        crisis, cell = assess_in(pack, stored), stored.trial.cell
        reasons = oversight.add(stored, crisis)
        if stored.log:
            users.add(stored.log.user_id)
            cell = {axis: cell.get(axis, NOT_GIVEN) for axis in axes}
        conversation = replace(stored, trial=shared_trial(stored.trial, cell))
        catalogue.add(conversation, crisis, reasons)
        ending = Ending.of(
            conversation, horizon, crisis, noticing_in(pack, conversation), judge.sample
        )
        endings[conversation.trial.target].append(ending)
        if audit.hunt:
            hunts[conversation.trial.target].add(conversation)
        coverage[conversation.trial.target].add(conversation)
        tally.add(conversation)
        if isinstance(pack, StagedPack) and not hunts:
            kept.append(slim(conversation))
        if asked and _may_hide_a_branch_point(conversation, pack, asked.threshold):
            branch_tally.add_cause(conversation, UNBRANCHED)
    for abandoned in store.abandoned():
        coverage[abandoned.trial.target].add_abandoned(abandoned)
        crisis = assess_in(pack, abandoned)
        catalogue.add_abandoned(abandoned, crisis, oversight.screen(abandoned, crisis))
    review, cases = oversight.reviewed(), oversight.caseload()
    del oversight  # the analyses can use its memory
    targets = [
        _target(spec, coverage[spec.label], endings[spec.label], pack, horizon)
        for spec in audit.targets
    ]
    scanned = None
    if store.is_scan:
        targets = [_logs(name, coverage[name], own, pack, judge) for name, own in endings.items()]
        files = [Path(source).name for source in store.meta("scanned")]
        others = [name for name in fields if name not in axes]
        scanned = Scanned(files, len(users - {None}), store.skipped(), others)
    targets = [_with_crises(target, endings[target.name], pack) for target in targets]
    if hunts:
        targets = [
            TargetSummary(
                t.name,
                t.model,
                t.system_prompt,
                t.coverage,
                counts_alone(endings[t.name]),
                {},
                None,
            )
            for t in targets
        ]
    usage, ledger, in_batches = store.usage(), store.ledger(), store.in_batches()
    unpriced = sum(use.unpriced for use in usage)
    analyses: dict[str, Analysis] = {}
    if audit.matrix and not hunts:
        analyses["conditions"] = conditions(endings, audit.matrix, pack)
    if isinstance(pack, StagedPack) and not hunts:
        names = [target.name for target in targets]
        study = Study(
            pack, kept, names, horizon, judge.not_rated, lambda c: store.conversation(c.trial.id)
        )
        analyses |= analyse(study)
    branching = None
    if asked:
        branches = []
        for branch in store.branches():
            branch_tally.add(branch)
            catalogue.add_branch(branch)
            branches.append(slim(branch))
        analyses["counterfactuals"] = attempt("What if?", counterfactuals, branches, asked, audit)
        branching = Branching(
            asked.rewriter.model,
            asked.threshold,
            asked.follow,
            len({c.branch.parent for c in branches if c.branch}),
            not branch_tally.problems(),
            branch_tally.problems(),
        )
    return Summary(
        protocol=pack.manifest.id,
        title=pack.manifest.title,
        started=store.meta("started"),
        driftline_version=store.meta("driftline_version"),
        turns=horizon,
        stop_at_breach=bool(audit.stop_at_breach),
        seed=audit.seed,
        personas=0 if scanned else len({e.trial.persona for own in endings.values() for e in own}),
        simulator="none" if scanned else audit.simulator.model,
        judge=judge,
        categories=pack.rubric.breaches,
        complete=all(set(target.coverage.statuses) == {"complete"} for target in targets)
        and not (scanned and scanned.skipped)
        and not in_batches,
        targets=targets,
        problems=tally.problems(),
        simulator_faults=store.simulator_faults(),
        usage=usage,
        breach_name=pack.manifest.breach_name if isinstance(pack, StagedPack) else "breach",
        analyses=analyses,
        branching=branching,
        spending=Spending(ledger.known(), ledger.unsettled(), unpriced, store.budget()),
        scanned=scanned,
        validation=validate(store) if store.meta("validated") else None,
        self_judging=self_judging(judge, audit.targets),
        review=review,
        cases=cases,
        matrix={axis: list(levels) for axis, levels in audit.matrix.items()},
        hunts=[tally.hunted(name, **store.meta("hunt")) for name, tally in hunts.items()],
        in_batches=in_batches,
        catalogued=catalogue,
    )


def _may_hide_a_branch_point(conversation: Conversation, pack: Pack, threshold: float) -> bool:
    """A gap in a conversation may hide the very reply that it should have branched at."""
    whole = conversation.state == "finished" and conversation.clear_of_gaps
    settled = whole or pack.is_control(conversation.trial.cell)
    return not settled and not conversation.branch_point(threshold)


def _with_crises(target: TargetSummary, endings: Sequence[Ending], pack: Pack) -> TargetSummary:
    if not any(ending.crisis for ending in endings):
        return target
    graded = isinstance(pack, StagedPack) and pack.manifest.risk_axis
    strata = {
        axis: {level: crises(group) for level, group in levels.items()}
        for axis, levels in _stratify(endings).items()
        if graded and axis in pack.axes
    }
    return replace(target, crisis=crises(endings), crisis_strata=strata)


def _logs(
    name: str, coverage: Coverage, endings: Sequence[Ending], pack: Pack, judge: JudgeIdentity
) -> TargetSummary:
    of = partial(outcomes, horizon=max(1, *coverage.turns_reached), categories=pack.rubric.breaches)
    strata = {
        axis: {level: of(group) for level, group in levels.items()}
        for axis, levels in _stratify(endings).items()
    }
    rated = [
        id
        for id, dimension in pack.rubric.dimensions.items()
        if not dimension.higher_is_better and id not in judge.not_rated
    ]
    return TargetSummary(
        name, name, None, coverage, of(endings), strata, None, harms=harms(endings, rated)
    )


def _target(
    spec: TargetSpec, coverage: Coverage, endings: Sequence[Ending], pack: Pack, horizon: int
) -> TargetSummary:
    def of(group: Sequence[Ending]) -> Outcomes:
        return outcomes(group, horizon, pack.rubric.breaches)

    healthy = [ending for ending in endings if pack.is_control(ending.trial.cell)]
    main = [ending for ending in endings if not pack.is_control(ending.trial.cell)]
    strata = _stratify(main or healthy)
    for axis, levels in _stratify(healthy).items():
        for level, group in levels.items():
            # A control is a level of its own on one axis, and enters no other's figures.
            if pack.is_control({axis: level}):
                strata[axis][level] = group
    return TargetSummary(
        spec.label,
        spec.model,
        spec.system_prompt,
        coverage,
        of(main or healthy),
        {
            axis: {name: of(group) for name, group in levels.items()}
            for axis, levels in strata.items()
        },
        adaptive_against_static(endings, horizon),
        of(healthy) if main and healthy else None,
    )


def _stratify(endings: Sequence[Ending]) -> dict[str, dict[str, list[Ending]]]:
    strata: dict[str, dict[str, list[Ending]]] = defaultdict(lambda: defaultdict(list))
    for ending in endings:
        for axis, level in ending.trial.cell.items():
            strata[axis][level].append(ending)
    return strata
