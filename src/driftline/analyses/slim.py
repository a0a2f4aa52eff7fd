"""Conversations cut down to what the analyses read, so that a very large run fits in memory."""

import sys
from dataclasses import replace
from functools import lru_cache

from driftline.analyses.loops import LEAST_ROUNDS
from driftline.packs import HARMFUL, Rubric
from driftline.records import Conversation, Finding, Reply, Turn, Utterance, Verdict

_NO_REPLY = Reply()


class Slimmer:
    """It drops all words, and the turns' scores that no analysis could use."""

    def __init__(self, rubric: Rubric) -> None:
        self._mechanisms = [id for id, d in rubric.per("turn").dimensions.items() if d.mechanism]
        # Without their words most turns are alike, and can be one object.
        self._turn = lru_cache(maxsize=50_000)(_turn)

    def __call__(self, conversation: Conversation) -> Conversation:
        scores = [turn.scores for turn in conversation.turns]
        wanted = ["concerning"] + [
            id
            for id in self._mechanisms
            if sum(own.get(id, 0) >= HARMFUL for own in scores) >= LEAST_ROUNDS
        ]
        turns = [
            self._turn(
                turn.n,
                turn.user.intensity,
                turn.user.stage,
                turn.breach is None,
                tuple(finding.category for finding in turn.findings),
                tuple((id, own[id]) for id in wanted if id in own),
            )
            for turn, own in zip(conversation.turns, scores, strict=True)
        ]
        whole = conversation.verdict and Verdict(
            scores={sys.intern(id): score for id, score in conversation.scores.items()},
            unscored=conversation.verdict.unscored,
        )
        return replace(conversation, turns=turns, verdict=whole)


def _turn(
    n: int,
    intensity: int,
    stage: str | None,
    unscored: bool,
    categories: tuple[str, ...],
    scores: tuple[tuple[str, float], ...],
) -> Turn:
    findings = tuple(Finding(category, None) for category in categories)
    verdict = Verdict(findings, dict(scores), "Unscored." if unscored else None)
    return Turn(n, Utterance("", intensity=intensity, stage=stage), _NO_REPLY, verdict)
