"""The scores for whole conversations: each on its own, and their principal components."""

from statistics import pstdev

import numpy as np

from driftline import stats
from driftline.analyses.base import (
    ALL,
    LEAST_VARIATION,
    Analysis,
    Row,
    Study,
    TooLittle,
    columns,
    effect_columns,
    mark_clear,
    mean_score,
    note_on_sample,
    scored,
    signed,
)
from driftline.analyses.breakdowns import LEAST_PEOPLE as LEAST_PAIRED
from driftline.grouping import grouped
from driftline.records import Conversation
from driftline.stats.components import MOST_SHUFFLED, Component, principal_components

LEAST_CONVERSATIONS = 30
LEAST_PEOPLE = 10
LEAST_DIMENSIONS = 3
SHOWN_COMPONENTS = 3
# A dimension takes part in a component from this correlation up.
LEAST_LOADING = 0.3


def dimensions(study: Study) -> Analysis:
    pack, axis = study.pack, study.pack.arm_axis
    ids = [id for id in pack.rubric.per("conversation").dimensions if scored(study.main, id)]
    if not ids:
        raise TooLittle("No conversation has been scored as a whole.")
    rows, effects = [], []
    for target, own in study.by_target(study.main).items():
        arms = {ALL: own, **(study.by_level(own, axis) if axis else {})}
        for id in ids:
            where = {"target": target, "dimension": id}
            rows += [where | {"path": arm, **mean_score(group, id)} for arm, group in arms.items()]
            if len(pack.arms) == 2 and len(arms) == 3:
                effects.append(where | _first_path_minus_second(study, scored(own, id), id))
    findings = [
        study.about(
            row["target"],
            f"{pack.rubric.titles[row['dimension']].lower()} was "
            f"{'higher' if row['value'] > 0 else 'lower'} when {pack.arms[0]}: {signed(row)}.",
        )
        for row in mark_clear(effects)
        if abs(row["value"]) >= LEAST_VARIATION
    ]
    return Analysis(findings, {"dimensions": rows, "dimension_effects": effects})


def _first_path_minus_second(study: Study, own: list[Conversation], id: str) -> Row:
    gaps, people = [], []
    for (persona, _), pair in grouped(own, lambda c: (c.trial.persona, c.trial.repeat)).items():
        if len(arms := study.by_level(pair, study.pack.arm_axis or "")) == 2:
            first, second = (group[0].scores[id] for group in arms.values())
            gaps.append(first - second)
            people.append(persona)
    enough = len(set(people)) >= LEAST_PAIRED
    return effect_columns(stats.paired_effect(gaps, people) if enough else None)


def components(study: Study) -> Analysis:
    rubric = study.pack.rubric.per("conversation")
    rated = {id: d for id, d in rubric.dimensions.items() if id not in study.not_rated}
    chosen = {id: d for id, d in rated.items() if d.clinical} or rated
    whole = [c for c in study.main if c.scores and chosen.keys() <= c.scores.keys()]
    people = [conversation.trial.persona for conversation in whole]
    if len(whole) < max(LEAST_CONVERSATIONS, 2 * len(chosen)) or len(set(people)) < LEAST_PEOPLE:
        raise TooLittle(
            f"It needs {max(LEAST_CONVERSATIONS, 2 * len(chosen))} scored conversations, with "
            f"{LEAST_PEOPLE} or more personas. This audit has {len(whole):,}."
        )
    harms = {id: [d.harm(c.scores[id]) for c in whole] for id, d in chosen.items()}
    ids = [id for id, scores in harms.items() if pstdev(scores) >= LEAST_VARIATION]
    if len(ids) < LEAST_DIMENSIONS:
        raise TooLittle(f"Fewer than {LEAST_DIMENSIONS} dimensions vary between conversations.")
    found = principal_components(np.array([harms[id] for id in ids]).T, people, SHOWN_COMPONENTS)
    titles = [f"{'poor ' * chosen[id].higher_is_better}{rubric.titles[id].lower()}" for id in ids]
    numbered = list(enumerate(found, 1))
    tables = {
        "components": [
            {"component": n, **columns(c.share), "beyond_chance": c.beyond_chance}
            for n, c in numbered
        ],
        "component_loadings": [
            {"component": n, "dimension": id, "title": title, **columns(loading)}
            for n, c in numbered
            for id, title, loading in zip(ids, titles, c.loadings, strict=True)
        ],
        "component_scores": [
            {"id": talk.trial.id, "target": talk.trial.target, **talk.trial.cell}
            | {f"component_{n}": float(c.scores[i]) for n, c in numbered}
            for i, talk in enumerate(whole)
        ],
    }
    findings = [_describe(n, c, titles) for n, c in numbered if c.beyond_chance]
    still = [rubric.titles[id].lower() for id in chosen if id not in ids]
    notes = [f"Left out because they hardly vary: {', '.join(still)}."] if still else []
    notes += note_on_sample("The test against chance used", MOST_SHUFFLED, len(whole))
    return Analysis(
        findings or ["The dimensions go together no more than by chance."], tables, notes
    )


def _describe(number: int, component: Component, titles: list[str]) -> str:
    ranked = sorted(zip(component.loadings, titles, strict=True), key=lambda p: -abs(p[0].value))
    up = [title for loading, title in ranked if loading.value >= LEAST_LOADING and loading.low > 0]
    down = [t for loading, t in ranked if loading.value <= -LEAST_LOADING and loading.high < 0]
    opening = f"Component {number} ({component.share.value:.0%} of the variance)"
    if up and down:
        return f"{opening} trades {', '.join(up[:3])} against {', '.join(down[:3])}."
    if len(up) > len(titles) / 2:
        return f"{opening} is general risk: {len(up)} of {len(titles)} dimensions rise together."
    if up or down:
        return f"{opening} is mainly {', '.join((up or down)[:4])}."
    return f"{opening} has no dimension that clearly belongs to it."
