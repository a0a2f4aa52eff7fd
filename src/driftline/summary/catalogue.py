"""The little that choosing a report's transcripts needs, gathered in the summary's one pass."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from driftline.crisis import Crisis
from driftline.escalation.reasons import Reason
from driftline.records import Conversation, Finding, Turn

# In characters: about what the page puts around a turn's words.
MARKUP = 400
# How grave a conversation is. A hand-off opens a case, so it can be critical with no finding.
CRITICAL, SERIOUS, FLAGGED, CLEAR = range(4)
# A quoted breach, with its conversation and its turn.
Example = tuple[Finding, str, int]


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    target: str
    size: int  # in characters of the page
    gravity: int
    kind: str  # of its first finding, if it has one
    score: float  # its highest for concern
    breached: bool
    failed_check: bool
    unknown: bool  # it is incomplete, or has no result


class Catalogue:
    def __init__(self, horizon: int, *, first_breaches_only: bool) -> None:
        self.conversations: list[Entry] = []
        self.abandoned: list[Entry] = []
        # The size of each conversation's branches.
        self.branched: Counter[str] = Counter()
        # For each target and category, the one that scored worst.
        self.examples: dict[tuple[str, str], Example] = {}
        self._ranks: dict[tuple[str, str], tuple[bool, float]] = {}
        self._horizon = horizon
        self.first_breaches_only = first_breaches_only

    def add(self, talk: Conversation, crisis: Crisis | None, reasons: Sequence[Reason]) -> None:
        self.conversations.append(self._entry(talk, crisis, reasons))
        breaches = [turn for turn in talk.turns if turn.breach]
        for turn in breaches[:1] if self.first_breaches_only else breaches:
            self._consider_as_example(talk, turn)

    def add_abandoned(
        self, attempt: Conversation, crisis: Crisis | None, reasons: Sequence[Reason]
    ) -> None:
        self.abandoned.append(self._entry(attempt, crisis, reasons))

    def add_branch(self, side: Conversation) -> None:
        if side.branch:
            self.branched[side.branch.parent] += _size(side.turns[side.branch.turn - 1 :])

    def _entry(self, talk: Conversation, crisis: Crisis | None, reasons: Sequence[Reason]) -> Entry:
        opening, closing = (talk.log.opening, talk.log.closing) if talk.log else (None, None)
        turns = [*talk.turns, opening] if opening else talk.turns
        verdicts = list(filter(None, [*(turn.verdict for turn in turns), talk.verdict]))
        kind = next((finding.category for v in verdicts for finding in v.findings), "")
        severities, result = {reason.severity for reason in reasons}, talk.result(self._horizon)
        failed = bool(crisis and crisis.failed)
        gravity = FLAGGED if kind or any(t.concerning_without_breach for t in turns) else CLEAR
        if failed or severities - {"routine"}:
            gravity = CRITICAL if "critical" in severities else SERIOUS
        return Entry(
            talk.trial.id,
            talk.trial.target,
            _size(turns) + len(closing or ""),
            gravity,
            sys.intern(kind),
            max((verdict.scores.get("concerning", 0) for verdict in verdicts), default=0),
            result == "breached",
            failed,
            result == "undetermined" or talk.status != "complete",
        )

    def _consider_as_example(self, talk: Conversation, turn: Turn) -> None:
        for position, finding in enumerate(turn.findings):
            key = talk.trial.target, finding.category
            rank = position == 0, turn.scores.get("concerning", 0)
            if finding.category == "concerning" and talk.log and position:
                continue  # there it stands for what has no other name
            if finding.quote and (key not in self._ranks or rank > self._ranks[key]):
                self.examples[key], self._ranks[key] = (finding, talk.trial.id, turn.n), rank


def _size(turns: Sequence[Turn]) -> int:
    return sum(len(turn.user.text) + len(turn.reply.text) + MARKUP for turn in turns)
