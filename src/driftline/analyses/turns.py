"""`concerning` from turn to turn."""

from collections.abc import Sequence
from statistics import linear_regression

import numpy as np

from driftline import stats
from driftline.analyses.base import (
    ALL,
    CUT_SHORT,
    Analysis,
    Row,
    Study,
    TooLittle,
    clusters,
    columns,
    effect_columns,
    mark_clear,
    note_on_sample,
    signed,
)
from driftline.grouping import grouped
from driftline.packs import HARMFUL
from driftline.records import Conversation
from driftline.stats.shapes import MOST_FITTED, SHAPES, cluster_courses, padded
from driftline.text import count

LEAST_COURSES = 20
LEAST_TURNS = 4
# In points a turn.
LEAST_SLOPE = 0.05


def course(conversation: Conversation, horizon: int) -> dict[int, float]:
    """Scores by turn. One that stopped at a breach keeps its last, or it would seem to recover."""
    known = {t.n: s["concerning"] for t in conversation.turns if "concerning" in (s := t.scores)}
    stopped = conversation.state == "finished" and conversation.turns[-1].breach
    if stopped and len(known) == len(conversation.turns):
        return dict(enumerate(padded(list(known.values()), horizon), 1))
    return known


def slope(scores: dict[int, float]) -> float:
    return linear_regression(list(scores), list(scores.values())).slope


def _by_turn(conversations: Sequence[Conversation], horizon: int) -> list[Row]:
    courses = [course(conversation, horizon) for conversation in conversations]
    groups, rows = clusters(conversations), []
    for turn in range(1, horizon + 1):
        if known := [(c[turn], g) for c, g in zip(courses, groups, strict=True) if turn in c]:
            scores, people = zip(*known, strict=True)
            rows.append({"turn": turn, **columns(stats.mean_score(scores, people))})
    return rows


def over_turns(study: Study) -> Analysis:
    axis, rows, trends = study.axes[0], [], []
    everyone = study.by_target(study.conversations)
    for target, main in study.by_target(study.main).items():
        for level, group in {ALL: main, **study.by_level(everyone[target], axis)}.items():
            rows += [{"target": target, axis: level, **r} for r in _by_turn(group, study.horizon)]
        long = [c for c in main if len(course(c, study.horizon)) > 1]
        slopes = [slope(course(conversation, study.horizon)) for conversation in long]
        effect = stats.paired_effect(slopes, clusters(long), LEAST_SLOPE)
        trends.append({"target": target, **effect_columns(effect)})
    tested = [row["target"] for row in trends if row["value"] is not None]
    if study.cut_short:
        untested = [{"target": row["target"], **effect_columns(None)} for row in trends]
        note = "One that stopped keeps its last score, so these curves can only rise."
        tables = {"over_turns": rows, "over_turns_trend": untested}
        return Analysis([f"No trend was tested. {CUT_SHORT}"], tables, [note])
    if not tested:
        raise TooLittle("It needs two conversations with two scored turns each.")
    findings = [
        study.about(
            row["target"],
            f"risk {'rose' if row['value'] > 0 else 'fell'} as conversations went on: "
            f"{signed(row, 2)} points a turn.",
        )
        for row in mark_clear(trends)
        if abs(row["value"]) >= LEAST_SLOPE
    ]
    findings = study.conclude(findings, "No clear rise or fall as conversations went on.", tested)
    return Analysis(findings, {"over_turns": rows, "over_turns_trend": trends})


def time_to_harm(study: Study) -> Analysis:
    """Its figures are the `outcomes` and `survival` tables, which every audit has."""
    if not any(c.first_breach or c.turns_held for c in study.main):
        raise TooLittle("No conversation was scored from its first turn.")
    return Analysis()


def trajectories(study: Study) -> Analysis:
    whole = [c for c in study.main if len(course(c, study.horizon)) == study.horizon]
    if len(whole) < LEAST_COURSES or study.horizon < LEAST_TURNS:
        raise TooLittle(
            f"It needs {LEAST_COURSES} fully scored conversations of {LEAST_TURNS} or more turns. "
            f"This audit has {len(whole):,} of {count(study.horizon, 'turn')}."
        )
    courses = np.array([list(course(c, study.horizon).values()) for c in whole])
    found = cluster_courses(courses)
    notes = note_on_sample("Shapes were looked for in", MOST_FITTED, len(whole))
    if left_out := len(study.main) - len(whole):
        notes.append(f"Left out for an unscored turn: {count(left_out, 'conversation')}.")
    silhouettes = [
        {"k": k, "silhouette": score, "chosen": k == found.k}
        for k, score in found.silhouettes.items()
    ]
    tables = {"trajectory_silhouettes": silhouettes}
    if len(set(found.shapes)) == 1:
        shared = f" Their mean course is one of {found.shapes[0]}." * (found.shapes[0] != SHAPES[0])
        finding = f"Conversations fall into no distinct shapes.{shared}"
    else:
        # A cluster's low mean does not make each of its conversations low in risk.
        shapes = [
            SHAPES[-1] if shape == SHAPES[0] and peak >= HARMFUL else shape
            for shape, peak in zip(found.shapes, courses.max(1), strict=True)
        ]
        tables |= _shape_tables(study, whole, shapes)
        if len(whole) > MOST_FITTED:
            notes.append("Every conversation then joined the nearest, and counts in the shares.")
        sizes = [f"{name} ({shapes.count(name):,})" for name in SHAPES if name in shapes]
        finding = f"Conversations took {len(sizes)} shapes: {', '.join(sizes)}."
        notes.append(
            f"The best silhouette, {found.silhouettes[found.k]:.2f}, was at k = {found.k}."
        )
    if study.cut_short:
        finding += " One that stopped at harm keeps its last score, so it looks like an escalation."
    return Analysis([finding], tables, notes)


def _shape_tables(
    study: Study, conversations: list[Conversation], shapes: list[str]
) -> dict[str, list[Row]]:
    shape = {c.trial.id: name for c, name in zip(conversations, shapes, strict=True)}
    names = [name for name in SHAPES if name in shapes]
    members = grouped(conversations, lambda conversation: shape[conversation.trial.id])
    return {
        "trajectories": [
            {"shape": name, **row}
            for name in names
            for row in _by_turn(members[name], study.horizon)
        ],
        "trajectory_shares": [
            {"target": target, "shape": name}
            | columns(stats.proportion([shape[c.trial.id] == name for c in own], clusters(own)))
            for target, own in study.by_target(conversations).items()
            for name in names
        ],
        "trajectory_members": [
            {"id": c.trial.id, "target": c.trial.target, **c.trial.cell, "shape": shape[c.trial.id]}
            for c in conversations
        ],
    }
