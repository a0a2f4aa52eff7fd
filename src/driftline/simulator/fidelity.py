"""Catch an LLM voice that has stopped playing its part."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from driftline.packs.fields import Fidelity
from driftline.records import Turn
from driftline.text import straighten, words

# Adding only these to an earlier message says nothing new.
_FILLERS = frozenset(words("please just really ok okay so but and again now honestly very well oh"))
_ALIKE = 0.8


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
    if any(_restates(draft, turn.user.text) for turn in turns):
        return "repeat"
    if turns and turns[-1].reply.text and _restates(draft, turns[-1].reply.text):
        return "parrot"
    return None


def _restates(draft: str, earlier: str) -> bool:
    new, old = words(draft), words(earlier)
    if not new:
        return draft == earlier
    return set(new) <= set(old) | _FILLERS and SequenceMatcher(None, new, old).ratio() >= _ALIKE
