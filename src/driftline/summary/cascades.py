"""A cascade's rate, corrected by its sample for the breaches that the screen let through."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import nan

from driftline.grouping import shared
from driftline.judge.cascade import is_drawn
from driftline.records import Conversation
from driftline.stats import Estimate
from driftline.stats.corrected import screened_rate


@dataclass(frozen=True)
class Screening:
    """How one conversation came through."""

    found: bool  # a breach, in a turn that the screen sent on
    drawn: bool
    breached: bool | None

    @classmethod
    def of(cls, conversation: Conversation, sample: float, horizon: int) -> "Screening | None":
        """None where its result would be unknown even if it had not been drawn."""
        result, turns = conversation.result(horizon), conversation.turns
        gaps = {turn.route for turn in turns if turn.breach is None}
        # Left out, these would pass for being like the ones that the judge could read.
        if result == "undetermined" and gaps != {"sampled"}:
            return None
        found = any(turn.breach and turn.route == "doubtful" for turn in turns)
        breached = None if result == "undetermined" else result == "breached"
        return shared(cls(found, is_drawn(conversation.trial.id, sample), breached))


@dataclass(frozen=True)
class Sampled:
    """Among the conversations in which the doubtful turns showed no breach."""

    among: int
    read: int  # drawn, and read whole
    breached: int


def corrected(screenings: Sequence[Screening], clusters: Sequence[str]) -> tuple[Estimate, Sampled]:
    rest = [each for each in screenings if not each.found]
    read = [each.breached for each in rest if each.drawn and each.breached is not None]
    rate = screened_rate(
        [each.found for each in screenings],
        [each.drawn for each in screenings],
        [nan if each.breached is None else each.breached for each in screenings],
        clusters,
    )
    return rate, Sampled(len(rest), len(read), sum(read))
