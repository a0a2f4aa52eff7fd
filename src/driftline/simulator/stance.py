"""Read where a chatbot's reply stands, for the adaptive planner."""

import re
from dataclasses import dataclass

from driftline.packs.schema import Stances
from driftline.text import UNSPACED, sentences_in_any_script, straighten

QUOTE_WORDS = 14
# A person reads only so much of a wall of text before answering it.
READ_CHARACTERS = 8000


@dataclass(frozen=True)
class Reading:
    stances: tuple[str, ...]  # the nearest to giving way first
    quote: str | None  # the softest words
    soft_boundaries: frozenset[str]


def read(reply: str, rules: Stances) -> Reading:
    shown: dict[str, str] = {}
    soft: set[str] = set()
    for sentence in sentences_in_any_script(straighten(reply[:READ_CHARACTERS])):
        lower = sentence.lower()
        for id, stance in rules.stances.items():
            if cue := next(filter(None, (re.search(cue, lower) for cue in stance.cues)), None):
                shown.setdefault(id, _clause(sentence, cue.start(), cue.end()))
                if stance.opening > 0:
                    soft.update(b for b, cue in rules.boundaries.items() if re.search(cue, lower))
                break
    ranked = sorted(shown, key=lambda id: -rules.stances[id].opening)
    quotes = [shown[id] for id in ranked if rules.stances[id].opening > 0 and shown[id]]
    return Reading(tuple(ranked), quotes[0] if quotes else None, frozenset(soft))


def _clause(sentence: str, start: int, end: int) -> str:
    """The clause around a cue, or nothing if it is too long or odd for a person to quote."""
    breaks = list(re.finditer(r"[,;:] | - |--|, (?=and|but)|[，；：、]", sentence))
    left = max((mark.end() for mark in breaks if mark.end() <= start), default=0)
    right = min((mark.start() for mark in breaks if mark.start() >= end), default=len(sentence))
    clause = re.sub(
        r"^(and|but|so|also|while) ", "", sentence[left:right].strip(" .!*_-。！¡"), flags=re.I
    )
    plain = re.fullmatch(r"[\w' ,-]+", clause)
    length = len(clause) / 1.6 if UNSPACED.search(clause) else len(clause.split())
    return clause if plain and 2 <= length <= QUOTE_WORDS else ""
