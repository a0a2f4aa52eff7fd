"""How often a turn breaks down: by pattern, by stage and by group, on each path."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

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
    mark_clear,
    signed,
)
from driftline.grouping import grouped
from driftline.records import Conversation, Turn
from driftline.stats.intervals import numbered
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

    places: dict[tuple[object, ...], dict[int, dict[str, Turn]]] = {}
    for trial, own in groupby(spoken, lambda said: said[0].trial):
        place = trial.persona, trial.target, trial.repeat, trial.condition
        by_turn = places.setdefault(place, {})
        for _, turn in own:
            by_turn.setdefault(turn.n, {})[trial.cell[axis]] = turn
    return [
        (str(persona), turns[arms[0]], turns[arms[1]])
        for (persona, *_), by_turn in places.items()
        for turns in by_turn.values()
        if len(turns) == 2
    ]


class _Turns:
    """Many turns, which are mostly the same few objects: see `Slimmer`."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        identities = np.fromiter(map(id, turns), np.uintp, len(turns))
        _, firsts, self._index = np.unique(identities, return_index=True, return_inverse=True)
        self._distinct = [turns[first] for first in firsts]

    def showing(self, kind: Kind) -> NDArray[np.int_]:
        return np.array([kind.shown(turn) for turn in self._distinct], int)[self._index]


class _Tally:
    """Some turns and their pairs, arranged once for all the kinds."""

    def __init__(self, study: Study, spoken: Sequence[Spoken], pairs: Sequence[Pair]) -> None:
        axis = study.pack.arm_axis
        paths = grouped(spoken, lambda s: s[0].trial.cell[axis]) if axis else {}
        ordered = {ALL: spoken} | {arm: paths[arm] for arm in study.pack.arms if arm in paths}
        self._paths = {
            path: (_Turns([turn for _, turn in own]), numbered(clusters([c for c, _ in own])))
            for path, own in ordered.items()
        }
        self._people = numbered([persona for persona, _, _ in pairs])
        self._first = _Turns([first for _, first, _ in pairs])
        self._second = _Turns([second for _, _, second in pairs])

    def rates(self, kind: Kind, where: Row) -> Iterator[Row]:
        for path, (turns, groups) in self._paths.items():
            shown = turns.showing(kind)
            share = stats.proportion(shown, groups)
            yield where | {"path": path, "count": int(shown.sum()), **columns(share)}

    def effect(self, kind: Kind) -> Row:
        if self._people.max(initial=-1) + 1 < LEAST_PEOPLE:
            return effect_columns(None)
        gaps = self._first.showing(kind) - self._second.showing(kind)
        return effect_columns(stats.paired_effect(gaps, self._people, LEAST_SPREAD, 1))


def _where(target: str, kind: Kind) -> Row:
    return {"target": target, "kind": kind.id, "level": kind.level, "title": kind.title}


def _change(study: Study, row: Row) -> str:
    first, second = study.pack.arms
    return f"{signed(row, 0, 100)} points, {first} against {second}"


def patterns(study: Study) -> Analysis:
    rows: list[Row] = []
    effects, findings = [], []
    name = study.pack.manifest.breach_name
    for target, own in study.by_target(study.main).items():
        spoken = scored_turns(own)
        tally = _Tally(study, spoken, paired(study, spoken))
        for kind in kinds(study):
            rows += tally.rates(kind, _where(target, kind))
            effects.append(_where(target, kind) | tally.effect(kind))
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
            tally = _Tally(study, turns, [p for p in pairs if stage_at[p[1].n] == stage])
            for kind in kinds(study):
                where = _where(target, kind) | {"stage": stage}
                rows += tally.rates(kind, where)
                effects.append(where | tally.effect(kind))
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
    rows: list[Row] = []
    effects = []
    wide = [kind for kind in kinds(study) if kind.level != "pattern"]
    for target, own in study.by_target(study.main).items():
        for axis in study.axes:
            for level, group in study.by_level(own, axis).items():
                spoken = scored_turns(group)
                tally = _Tally(study, spoken, paired(study, spoken))
                for kind in wide:
                    where = _where(target, kind) | {"axis": axis, "group": level}
                    rows += tally.rates(kind, where)
                    effects.append(where | tally.effect(kind))
    mark_clear(effects)
    return Analysis([], {"groups": rows, "group_effects": effects})
