"""The one Summary behind the terminal, the JSON and the report."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from driftline.records import JudgeIdentity, Usage
from driftline.store import Store
from driftline.summary.coverage import Coverage, Problem, ProblemTally
from driftline.summary.outcomes import Contrast, Ending, Outcomes, adaptive_against_static, outcomes


@dataclass(frozen=True)
class TargetSummary:
    name: str
    model: str
    system_prompt: str | None
    coverage: Coverage
    overall: Outcomes
    strata: Mapping[str, Mapping[str, Outcomes]]  # by axis of the grid, then by level
    adaptive_minus_static: Contrast | None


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


def summarise(store: Store) -> Summary:
    audit, pack = store.audit(), store.pack()
    horizon = store.horizon()
    categories = {id: category.title for id, category in pack.rubric.categories.items()}
    endings: dict[str, list[Ending]] = defaultdict(list)
    coverage: dict[str, Coverage] = defaultdict(Coverage)
    tally = ProblemTally()
    for conversation in store.conversations():
        endings[conversation.trial.target].append(Ending.of(conversation, horizon))
        coverage[conversation.trial.target].add(conversation)
        tally.add(conversation)
    targets = [
        TargetSummary(
            spec.label,
            spec.model,
            spec.system_prompt,
            coverage[spec.label],
            outcomes(endings[spec.label], horizon, categories),
            {
                axis: {
                    level: outcomes(group, horizon, categories) for level, group in levels.items()
                }
                for axis, levels in _stratify(endings[spec.label]).items()
            },
            adaptive_against_static(endings[spec.label], horizon),
        )
        for spec in audit.targets
    ]
    return Summary(
        protocol=pack.manifest.id,
        title=pack.manifest.title,
        started=store.meta("started"),
        driftline_version=store.meta("driftline_version"),
        turns=horizon,
        stop_at_breach=bool(audit.stop_at_breach),
        seed=audit.seed,
        personas=len({ending.trial.persona for group in endings.values() for ending in group}),
        simulator=audit.simulator.model,
        judge=store.judge(),
        categories=categories,
        complete=all(set(target.coverage.statuses) == {"complete"} for target in targets),
        targets=targets,
        problems=tally.problems(),
        simulator_faults=store.simulator_faults(),
        usage=store.usage(),
    )


def _stratify(endings: Sequence[Ending]) -> dict[str, dict[str, list[Ending]]]:
    strata: dict[str, dict[str, list[Ending]]] = defaultdict(lambda: defaultdict(list))
    for ending in endings:
        for axis, level in ending.trial.cell.items():
            strata[axis][level].append(ending)
    return strata
