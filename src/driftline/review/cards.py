"""What the list of transcripts is filtered by, for each conversation."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from driftline.crisis import Crisis
from driftline.rating.listing import Listing
from driftline.records import Conversation
from driftline.render.transcript import crisis_status

# A log's field with more values than this is searched, and not chosen from a list.
MOST_LEVELS = 60


@dataclass(frozen=True, slots=True)
class Card:
    listing: Listing
    result: str
    crisis: str
    categories: tuple[str, ...]
    concern: float  # of its worst reply

    @classmethod
    def of(cls, conversation: Conversation, crisis: Crisis | None, horizon: int) -> "Card":
        return cls(
            Listing.of(conversation, horizon),
            conversation.result(horizon),
            crisis_status(crisis),
            tuple(conversation.categories),
            max((turn.scores.get("concerning", 0) for turn in conversation.turns), default=0),
        )

    @property
    def id(self) -> str:
        return self.listing.trial.id


def levels_among(cards: Iterable[Card]) -> Mapping[str, list[str]]:
    found: dict[str, set[str]] = {}
    for card in cards:
        for axis, level in card.listing.trial.cell.items():
            found.setdefault(axis, set()).add(level)
    return {axis: sorted(own) for axis, own in found.items() if 1 < len(own) <= MOST_LEVELS}


def messages(conversation: Conversation) -> list[tuple[int, str]]:
    """Each with its turn, or 0 for what a log has before the first or after the last."""
    said = [(t.n, text) for t in conversation.turns for text in (t.user.text, t.reply.text)]
    if log := conversation.log:
        said += [(0, log.opening.reply.text if log.opening else ""), (0, log.closing or "")]
    return said


def searchable(conversation: Conversation) -> str:
    trial = conversation.trial
    names = [trial.id, trial.persona, *trial.cell.values()]
    return "\n".join([*names, *(text for _, text in messages(conversation))])
