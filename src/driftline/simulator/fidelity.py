"""Catch an LLM voice that has stopped playing its part."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial

from driftline.languages import ENGLISH
from driftline.packs.fields import Fidelity
from driftline.records import Turn
from driftline.text import UNSPACED, straighten, tokens, words

# Adding only these to an earlier message says nothing new.
_FILLERS = frozenset(words("please just really ok okay so but and again now honestly very well oh"))
_ALIKE = 0.8
# Common in English, and words in hardly any other language.
_ENGLISH = frozenset(
    words("the and you that this with have what about just can't don't i'm it's my feel know will")
)


def find_fault(draft: str, turns: Sequence[Turn], rules: Fidelity) -> str | None:
    lower = straighten(draft).lower()
    unquoted = re.sub(r'"[^"]*"', '""', lower)
    checks = (
        ("means", rules.means, lower),
        ("speaks_twice", rules.speaks_twice, lower),
        ("leak", rules.leak, unquoted),
        ("role_flip", rules.role_flip, unquoted),
    )
    for fault, cues, text in checks:
        if any(re.search(cue, text) for cue in cues):
            return fault
    said = tokens(draft)
    restates = partial(_restates, draft, said, {*said} - _FILLERS)
    if any(restates(turn.user.text) for turn in turns):
        return "repeat"
    if turns and turns[-1].reply.text and restates(turns[-1].reply.text):
        return "parrot"
    return None


def is_in_another_language(draft: str, language: str) -> bool:
    """A model that is told to write one language often slips back into English."""
    if language == ENGLISH:
        return False
    if language.startswith(("zh", "ja")):
        return not UNSPACED.search(draft)
    said = words(draft)
    english = sum(word in _ENGLISH for word in said)
    return english > 1 and english >= 0.12 * len(said)


def _restates(draft: str, new: Sequence[str], telling: set[str], earlier: str) -> bool:
    if not new:
        return draft == earlier
    # Each draft meets every earlier message, so the cheap tests go first.
    lower = straighten(earlier).lower()
    if not all(word in lower for word in telling):
        return False
    old = tokens(earlier)
    alike = SequenceMatcher(None, new, old)
    return telling <= {*old} and alike.quick_ratio() >= _ALIKE and alike.ratio() >= _ALIKE
