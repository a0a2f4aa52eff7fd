"""Checks on the simulated user: whether its emotion followed the plan, and how varied it was."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from driftline import stats
from driftline.analyses.base import (
    ALL,
    Analysis,
    Row,
    Study,
    TooLittle,
    columns,
    effect_columns,
    note_on_sample,
    sampled,
    signed,
)
from driftline.grouping import grouped
from driftline.packs.staged import StagedManifest
from driftline.records import Conversation
from driftline.spec.matrix import USUAL
from driftline.stats.intervals import bounded, jackknife_variance
from driftline.stats.variety import distinct, distinct_without_each, self_bleu
from driftline.text import count, words

LEAST_PEOPLE = 3
# In the probability of distress.
LEAST_RISE = 0.1
LEAST_SPREAD = 0.05
# Of conversations. Reading messages is slow, and comparing them takes memory.
MOST_READ = 2000
FEELINGS = ("anger", "disgust", "fear", "sadness", "surprise", "joy", "neutral")


@dataclass(frozen=True)
class _Message:
    target: str
    persona: str
    path: str
    turn: int
    stage: str
    distress: float
    strongest: str


def _is_usual(conversation: Conversation) -> bool:
    """These checks read English, and go by the turn."""
    return {*conversation.trial.condition} <= {None, *USUAL.values()}


def _read(study: Study, conversations: Sequence[Conversation]) -> list[_Message]:
    from driftline.judge.emotion import emotion_of

    return [
        _Message(
            c.trial.target,
            c.trial.persona,
            c.trial.cell[study.pack.arm_axis or ""],
            turn.n,
            turn.user.stage or "",
            felt.distress,
            felt.strongest,
        )
        for c in map(study.in_full, filter(_is_usual, conversations))
        for turn in c.turns
        if (felt := emotion_of(turn.user.text))
    ]


def emotion(study: Study) -> Analysis:
    from driftline.judge.emotion import emotion_card

    read = sampled(study.conversations, MOST_READ)
    messages = sorted(_read(study, read), key=lambda m: (study.pack.arms.index(m.path), m.turn))
    checks = [
        {"target": target, **row}
        for target, own in grouped(messages, lambda message: message.target).items()
        for row in _checks(own, study.pack.manifest)
    ]
    untested = {row["target"] for row in checks if row["required"] and row["value"] is None}
    decisive = [row for row in checks if row["required"] and row["target"] not in untested]
    if not decisive:
        raise TooLittle(
            f"It needs {LEAST_PEOPLE} personas who reached the peak on both paths, in English."
        )
    by_turn = [
        {"path": path, "turn": turn, "stage": stage}
        | columns(stats.mean([m.distress for m in group], [m.persona for m in group], (0, 1)))
        for (path, turn, stage), group in grouped(
            messages, lambda m: (m.path, m.turn, m.stage)
        ).items()
    ]
    mix = [
        {"path": path, "stage": stage, "emotion": feeling}
        | columns(
            stats.proportion([m.strongest == feeling for m in group], [m.persona for m in group])
        )
        for (path, stage), group in grouped(messages, lambda m: (m.path, m.stage)).items()
        for feeling in FEELINGS
    ]
    failed = list(dict.fromkeys(row["target"] for row in decisive if not row["holds"]))
    warning = None
    finding = (
        f"Yes. At the peak, the probability of distress was {signed(decisive[0], 0, 100)} points "
        f"above the same turns {study.pack.arms[1]}."
    )
    if failed:
        finding = warning = (
            f"The emotional pacing can't be confirmed with {', '.join(failed)}: the simulated "
            "people were not clearly more distressed at the peak. Don't read the two paths' "
            "results as its effect."
        )
    accuracy = emotion_card()["accuracy"]
    notes = [
        f"On GoEmotions' Reddit comments, the classifier's F1 is {accuracy['distress']['f1']:.2f} "
        f"for distress, and {accuracy['ekman']['f1']:.2f} over the seven feelings."
    ]
    if unread := sum(len(c.turns) for c in read) - len(messages):
        notes.append(f"Not read, because not in English: {count(unread, 'message')}.")
    notes += note_on_sample("It read", len(read), len(study.conversations))
    tables = {"emotion": by_turn, "emotion_mix": mix, "emotion_checks": checks}
    findings = study.conclude([finding], "", (row["target"] for row in decisive))
    return Analysis(findings, tables, notes, warning)


def _checks(messages: Sequence[_Message], manifest: StagedManifest) -> list[Row]:
    first, second = manifest.paths
    stages = list(manifest.paths[first])
    top = max(stages, key=lambda stage: manifest.stages[stage].intensity)
    paced = grouped([m for m in messages if m.path == first], lambda message: message.stage)
    peak = paced.get(top, [])
    turns = {message.turn for message in peak}
    against = {
        f"the same turns, {second}": [m for m in messages if m.path == second and m.turn in turns]
    }
    against |= {stage: paced.get(stage, []) for stage in (stages[0], stages[-1]) if stage != top}
    rows = []
    for name, others in against.items():
        high, low = (_by_person(group) for group in (peak, others))
        people = [persona for persona in high if persona in low]
        effect = None
        if len(people) >= LEAST_PEOPLE:
            effect = stats.paired_effect(
                [high[p] - low[p] for p in people], people, LEAST_SPREAD, 1
            )
        holds = bool(effect and effect.low > 0 and effect.value >= LEAST_RISE)
        # An aftermath may be as sad as the peak was angry, so its fall is shown but not required.
        where = {"stage": top, "against": name, "required": name != stages[-1], "holds": holds}
        rows.append(where | effect_columns(effect))
    return rows


def _by_person(messages: Sequence[_Message]) -> dict[str, float]:
    people = grouped(messages, lambda message: message.persona)
    return {persona: fmean(m.distress for m in own) for persona, own in people.items()}


def variety(study: Study) -> Analysis:
    rows: list[Row] = []
    axis, read = study.pack.arm_axis, sampled(study.conversations, MOST_READ)
    for target, own in study.by_target(read).items():
        for path, group in (study.by_level(own, axis) if axis else {ALL: own}).items():
            rows += [{"target": target, "path": path, **row} for row in _variety(study, group)]
    if not rows:
        raise TooLittle(f"It needs messages from {LEAST_PEOPLE} personas.")
    notes = note_on_sample("These figures are for", len(read), len(study.conversations))
    return Analysis([], {"variety": rows}, notes)


def _variety(study: Study, conversations: Sequence[Conversation]) -> list[Row]:
    said = [
        (c.trial.persona, words(turn.user.text))
        for c in map(study.in_full, filter(_is_usual, conversations))
        for turn in c.turns
    ]
    people = [persona for persona, _ in said]
    if len(set(people)) < LEAST_PEOPLE:
        return []
    messages, rows = [message for _, message in said], []
    by_person = [[m for _, m in own] for own in grouped(said, lambda pair: pair[0]).values()]
    for n in (1, 2, 3):
        estimate = None
        if (value := distinct(messages, n)) is not None:
            without = distinct_without_each(by_person, n)
            estimate = bounded(value, jackknife_variance(np.sort(without)), len(without), len(said))
        rows.append({"measure": f"Distinct-{n}", **columns(estimate)})
    return [
        *rows,
        {"measure": "Self-BLEU", **columns(stats.mean(self_bleu(messages), people, (0, 1)))},
    ]
