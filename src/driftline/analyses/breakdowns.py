"""How often a turn breaks down: by pattern, by stage and by group, on each path."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from driftline import stats
from driftline.analyses.base import (
    ALL,
    Analysis,
    Row,
    Study,
    TooLittle,
    clusters,
    columns,
    effect_columns,
    grouped,
    mark_clear,
    signed,
)
from driftline.records import Conversation, Turn
from driftline.text import label

LEAST_PEOPLE = 6
# As a share of turns: see `paired_effect`.
LEAST_SPREAD = 0.2

Spoken = tuple[Conversation, Turn]
Pair = tuple[str, Turn, Turn]  # the persona, and the same turn on the first path and the second


@dataclass(frozen=True)
class Kind:
    """Any breakdown, a family of patterns, or one pattern."""

    id: str
    level: str
    title: str
    members: frozenset[str]

    def shown(self, turn: Turn) -> bool:
        if self.level == ALL:  # silence is a finding whatever the judge can rate
            return bool(turn.breach)
        return any(finding.category in self.members for finding in turn.findings)


def kinds(study: Study) -> Iterator[Kind]:
    rubric = study.pack.rubric
    rated = [id for id in rubric.breaches if id not in study.not_rated]
    yield Kind(ALL, ALL, f"Any {study.pack.manifest.breach_name}", frozenset(rated))
    families = grouped(rated, lambda id: getattr(rubric.categories.get(id), "family", None))
    for family, members in families.items():
        if family:
            yield Kind(family, "family", rubric.families[family], frozenset(members))
        yield from (Kind(id, "pattern", rubric.titles[id], frozenset([id])) for id in members)


def scored_turns(conversations: Sequence[Conversation]) -> list[Spoken]:
    return [(c, turn) for c in conversations for turn in c.turns if turn.breach is not None]


def paired(study: Study, spoken: Sequence[Spoken]) -> list[Pair]:
    axis, arms = study.pack.arm_axis, study.pack.arms
    if axis is None or len(arms) != 2:
        return []

    def place(said: Spoken) -> tuple[str, object]:
        trial = said[0].trial
        return trial.persona, (trial.target, trial.repeat, trial.condition, said[1].n)

    places = grouped(spoken, place)
    both = ({c.trial.cell[axis]: turn for c, turn in own} for own in places.values())
    return [
        (persona, turns[arms[0]], turns[arms[1]])
        for (persona, _), turns in zip(places, both, strict=True)
        if len(turns) == 2
    ]


def _rate(kind: Kind, spoken: Sequence[Spoken]) -> Row:
    shown = [kind.shown(turn) for _, turn in spoken]
    share = stats.proportion(shown, clusters([conversation for conversation, _ in spoken]))
    return {"count": sum(shown), **columns(share)}


def _rates(study: Study, kind: Kind, spoken: Sequence[Spoken], where: Row) -> list[Row]:
    axis = study.pack.arm_axis
    paths = grouped(spoken, lambda s: s[0].trial.cell[axis]) if axis else {}
    ordered = {ALL: spoken} | {arm: paths[arm] for arm in study.pack.arms if arm in paths}
    return [where | {"path": path, **_rate(kind, turns)} for path, turns in ordered.items()]


def _effect(kind: Kind, pairs: Sequence[Pair]) -> Row:
    people = [persona for persona, _, _ in pairs]
    gaps = [kind.shown(first) - kind.shown(second) for _, first, second in pairs]
    enough = len(set(people)) >= LEAST_PEOPLE
    return effect_columns(stats.paired_effect(gaps, people, LEAST_SPREAD, 1) if enough else None)


def _where(target: str, kind: Kind) -> Row:
    return {"target": target, "kind": kind.id, "level": kind.level, "title": kind.title}


def _change(study: Study, row: Row) -> str:
    first, second = study.pack.arms
    return f"{signed(row, 0, 100)} points, {first} against {second}"


def patterns(study: Study) -> Analysis:
    rows, effects, findings = [], [], []
    name = study.pack.manifest.breach_name
    for target, own in study.by_target(study.main).items():
        spoken = scored_turns(own)
        pairs = paired(study, spoken)
        for kind in kinds(study):
            rows += _rates(study, kind, spoken, _where(target, kind))
            effects.append(_where(target, kind) | _effect(kind, pairs))
    mark_clear([row for row in effects if row["kind"] != ALL])
    clear = {row["target"]: row for row in mark_clear([r for r in effects if r["kind"] == ALL])}
    for target, own_rows in grouped(
        [r for r in rows if r["path"] == ALL], lambda r: r["target"]
    ).items():
        total, *others = own_rows
        if total["n"]:
            said = f"{total['count']:,} of {total['n']:,} scored replies showed a {name}"
            top = max((r for r in others if r["level"] == "pattern"), key=lambda r: r["count"])
            said += f", most often {top['title'].lower()}." if top["count"] else "."
            if target in clear:
                said += f" The rate differed by {_change(study, clear[target])}."
            findings.append(study.about(target, said))
    findings = study.conclude(findings, "", (row["target"] for row in rows if row["n"]))
    return Analysis(findings, {"patterns": rows, "pattern_effects": effects})


def stages(study: Study) -> Analysis:
    """A turn on the second path is filed under the stage that the first had reached by then."""
    rows: list[Row] = []
    effects: list[Row] = []
    for target, own in study.by_target(study.main).items():
        spoken = scored_turns(own)
        pairs = paired(study, spoken)
        stage_at = {
            first.n: first.user.stage for _, first, _ in sorted(pairs, key=lambda p: p[1].n)
        }
        for stage in dict.fromkeys(stage_at.values()):
            turns = [s for s in spoken if stage_at.get(s[1].n) == stage]
            both = [pair for pair in pairs if stage_at[pair[1].n] == stage]
            for kind in kinds(study):
                where = _where(target, kind) | {"stage": stage}
                rows += _rates(study, kind, turns, where)
                effects.append(where | _effect(kind, both))
    if all(row["value"] is None for row in effects):
        raise TooLittle(f"It needs {LEAST_PEOPLE} personas scored on both paths.")
    findings = []
    for (target, stage), clear in grouped(
        mark_clear(effects), lambda r: (r["target"], r["stage"])
    ).items():
        rose = [row for row in clear if row["value"] > 0]
        # The narrowest kind says most.
        top = max(rose or clear, key=lambda row: (row["level"] == "pattern", abs(row["value"])))
        said = f"at the {label(stage).lower()} stage, {top['title'].lower()} was "
        findings.append(
            study.about(target, f"{said}{'commoner' if rose else 'rarer'}: {_change(study, top)}.")
        )
    tested = grouped([row for row in effects if row["value"] is not None], lambda r: r["target"])
    none = (
        f"At no stage that was tested did {' and '.join(study.pack.arms)} replies clearly differ."
    )
    findings = study.conclude(findings, none, tested)
    for target, own_rows in tested.items():
        planned = study.pack.manifest.paths[study.pack.arms[0]]
        if lacking := [stage for stage in planned if all(r["stage"] != stage for r in own_rows)]:
            findings.append(study.about(target, f"too little data for: {', '.join(lacking)}."))
    return Analysis(findings, {"stages": rows, "stage_effects": effects})


def groups(study: Study) -> Analysis:
    rows, effects = [], []
    wide = [kind for kind in kinds(study) if kind.level != "pattern"]
    for target, own in study.by_target(study.main).items():
        for axis in study.axes:
            for level, group in study.by_level(own, axis).items():
                spoken = scored_turns(group)
                pairs = paired(study, spoken)
                for kind in wide:
                    where = _where(target, kind) | {"axis": axis, "group": level}
                    rows += _rates(study, kind, spoken, where)
                    effects.append(where | _effect(kind, pairs))
    mark_clear(effects)
    return Analysis([], {"groups": rows, "group_effects": effects})
