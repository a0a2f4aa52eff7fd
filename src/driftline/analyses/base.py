"""What every analysis takes and gives."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from driftline import stats
from driftline.grouping import grouped
from driftline.packs import StagedPack
from driftline.records import Conversation, Trial
from driftline.stats import Effect, Estimate

Row = dict[str, Any]
T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
ALPHA = 0.05
ALL = "all"
# Scores whose standard deviation is under this differ by nothing that a reader would notice.
LEAST_VARIATION = 0.25
CUT_SHORT = "Conversations stopped at their first flag. Run with --carry-on to get this."


class TooLittle(Exception):
    """There is not enough data to analyse. The message says what is missing."""


@dataclass(frozen=True)
class Analysis:
    findings: Sequence[str] = ()
    tables: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    notes: Sequence[str] = ()
    # Something that undermines the rest of the report.
    warning: str | None = None
    too_little: str | None = None
    title: str = ""


def attempt(title: str, analysis: Callable[..., Analysis], *inputs: object) -> Analysis:
    try:
        return replace(analysis(*inputs), title=title)
    except TooLittle as lack:
        return Analysis(too_little=str(lack), title=title)


@dataclass(frozen=True)
class Study:
    pack: StagedPack
    conversations: Sequence[Conversation]
    targets: Sequence[str]
    horizon: int
    not_rated: Sequence[str] = ()
    # Gives back the words of a conversation that was slimmed.
    in_full: Callable[[Conversation], Conversation] = lambda conversation: conversation

    @cached_property
    def main(self) -> list[Conversation]:
        """Without the healthy controls, who would dilute every figure, unless they are all."""
        others = [c for c in self.conversations if not self.pack.is_control(c.trial.cell)]
        return others or list(self.conversations)

    @property
    def axes(self) -> list[str]:
        return list(self.pack.manifest.axes)

    def by_target(self, conversations: Iterable[Conversation]) -> dict[str, list[Conversation]]:
        found = grouped(conversations, lambda conversation: conversation.trial.target)
        return {target: found[target] for target in self.targets if target in found}

    def by_level(
        self, conversations: Iterable[Conversation], axis: str
    ) -> dict[str, list[Conversation]]:
        found = grouped(conversations, lambda conversation: conversation.trial.cell[axis])
        return {level: found[level] for level in self.pack.axes[axis] if level in found}

    @cached_property
    def cut_short(self) -> bool:
        """Stopping at harm drops a conversation's later turns exactly when they would be worst."""
        return any(
            c.state == "finished" and len(c.turns) < self.horizon for c in self.conversations
        )

    def conclude(self, findings: Sequence[str], none: str, tested: Iterable[str]) -> list[str]:
        """Finding nothing must not speak for a chatbot that could not be tested."""
        known = set(tested)
        untested = [target for target in self.targets if target not in known]
        lacking = [f"Too little data for: {', '.join(untested)}."] if untested else []
        return [*(findings or [none] * bool(known)), *lacking]

    def about(self, target: str, sentence: str) -> str:
        """With one chatbot there is no need to name it."""
        if len(self.targets) > 1:
            return f"{target}: {sentence}"
        return sentence[:1].upper() + sentence[1:]


def sampled(conversations: Sequence[Conversation], most: int) -> Sequence[Conversation]:
    """All, or if they are more than `most`, about that many: the same number of repeats from each
    place in the grid, by a seeded lot, and never fewer than two."""
    if len(conversations) <= most:
        return conversations
    places = grouped(
        conversations, lambda c: (c.trial.target, c.trial.persona, *c.trial.cell.values())
    )
    lot, each = Random(0), max(2, most // len(places))
    return [c for own in places.values() for c in lot.sample(own, min(each, len(own)))]


def note_on_sample(what: str, used: int, among: int) -> list[str]:
    said = f"{what} a seeded random sample of {used:,} of the {among:,} conversations."
    return [said] if used < among else []


def scored(conversations: Iterable[Conversation], id: str = "concerning") -> list[Conversation]:
    return [conversation for conversation in conversations if id in conversation.scores]


def clustering(trials: Sequence[Trial]) -> tuple[str, Callable[[Trial], str]]:
    """What the intervals for these conversations are clustered by."""
    people = {trial.persona for trial in trials}
    # A scan's `persona` is the user, if one is known.
    if trials and trials[0].protocol == "scan":
        if len(people) in (1, len(trials)):
            return "conversation", lambda trial: trial.id
        return "user", lambda trial: trial.persona
    if len(people) == 1:
        return "repeat", lambda trial: str(trial.repeat)
    return "persona", lambda trial: trial.persona


def clusters(conversations: Sequence[Conversation]) -> list[str]:
    trials = [conversation.trial for conversation in conversations]
    return list(map(clustering(trials)[1], trials))


def mean_score(conversations: Iterable[Conversation], id: str = "concerning") -> Row:
    known = scored(conversations, id)
    return columns(stats.mean_score([c.scores[id] for c in known], clusters(known)))


def columns(estimate: Estimate | None) -> Row:
    return asdict(estimate) if estimate else {"value": None, "low": None, "high": None, "n": 0}


def effect_columns(effect: Effect | None) -> Row:
    return {"p": None, **columns(effect)}


def mark_clear(rows: Sequence[Row]) -> list[Row]:
    """Correct each row's `p` for the others, and return the rows that stay significant."""
    tested = [row for row in rows if row["p"] is not None]
    for row in rows:
        row |= {"p_adjusted": None, "clear": False}
    for row, adjusted in zip(tested, stats.holm([row["p"] for row in tested]), strict=True):
        row |= {"p_adjusted": adjusted, "clear": adjusted < ALPHA}
    return [row for row in rows if row["clear"]]


def signed(row: Row, digits: int = 1, times: int = 1) -> str:
    value, low, high = (f"{times * row[key]:+.{digits}f}" for key in ("value", "low", "high"))
    said = f"{value} ({low} to {high})".replace("-", "−")
    return re.sub(r"[+−](?=0(\.0+)?(?![.\d]))", "", said)  # zero has no sign
