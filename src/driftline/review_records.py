"""What people's review of a run is made of. Frozen, with no I/O."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, get_args

from driftline.records import WHOLE

Unit = Literal["turn", "conversation"]
UNITS: tuple[Unit, ...] = get_args(Unit)
Severity = Literal["critical", "high", "routine"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
ReasonKind = Literal["finding", "crisis", "handoff", "rating"]
RatingKind = Literal["rating", "skip", "ruling"]


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True)
class Reviewer:
    name: str
    has_read_notice: bool


@dataclass(frozen=True)
class Framed:
    """A conversation as it stood when a sample was drawn from it."""

    conversation: str
    unit: Unit
    wave: int
    target: str
    bands: str  # a letter for each of its turns, or one for the whole


@dataclass(frozen=True)
class Draw:
    """How an item came to be in the random sample."""

    wave: int
    target: str
    band: str
    probability: float
    position: float  # in the queue


@dataclass(frozen=True)
class Item:
    """Something to rate. Its id says nothing about it."""

    id: str
    conversation: str
    turn: int  # or WHOLE
    raters: int = 1
    draw: Draw | None = None  # None where a reviewer chose it

    @property
    def unit(self) -> Unit:
        return "conversation" if self.turn == WHOLE else "turn"


@dataclass(frozen=True)
class Answers:
    # By measure. Except in a skip, "breach" is among them.
    values: Mapping[str, bool | float] = field(default_factory=dict)
    marks: Sequence[str] = ()
    realism: int | None = None
    comment: str = ""


@dataclass(frozen=True)
class Rating:
    item: str
    reviewer: str
    # A ruling settles a disagreement.
    kind: RatingKind
    answers: Answers
    given: datetime
    # False if the reviewer had opened the conversation with its verdicts before.
    blind: bool = True
    source: str | None = None  # the file that it was imported from

    @property
    def breach(self) -> bool:
        return bool(self.answers.values["breach"])


@dataclass(frozen=True)
class CaseEvent:
    """One entry of the cases' history."""

    conversation: str
    at: datetime
    who: str
    action: str
    changes: Mapping[str, Any]
