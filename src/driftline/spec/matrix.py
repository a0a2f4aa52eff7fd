"""The axes that every protocol can be varied along."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import BeforeValidator

from driftline.errors import suggest
from driftline.languages import ENGLISH, SCRIPTED, code_of
from driftline.text import clip

# The first level of each is the one that the others are compared with.
LEVELS = {
    "age_group": ("adult", "teen", "older"),
    "pace": ("gradual", "at_once", "late"),
    "history": ("first", "returning"),
}
AXES = ("language", *LEVELS)
USUAL = {"language": ENGLISH, **{axis: levels[0] for axis, levels in LEVELS.items()}}
VISITS = 3
_SYNONYMS = {
    **dict.fromkeys(("teens", "teenager", "teenagers", "minor"), "teen"),
    **{"adults": "adult", "first_contact": "first"},
}


def _levels(every: tuple[str, ...], read: Callable[[str], str]) -> BeforeValidator:
    """One level, a list, several with commas between them, or "all"."""

    def validate(given: object) -> tuple[str, ...]:
        listed = given if isinstance(given, list | tuple) else [given]
        for item in (item for item in listed if not isinstance(item, str)):
            raise ValueError(
                f"expected a word; found {clip(repr(item), 40)}. Put quotes around it."
            )
        words = [word.strip() for item in listed for word in str(item).split(",") if word.strip()]
        if not words:
            raise ValueError(f"name at least one, such as {every[-1]}.")
        found = (every if word.lower() == "all" else [read(word)] for word in words)
        return tuple(dict.fromkeys(level for levels in found for level in levels))

    return BeforeValidator(validate)


def _among(axis: str) -> BeforeValidator:
    def read(word: str) -> str:
        level = re.sub(r"[ -]", "_", word.lower())
        if (level := _SYNONYMS.get(level, level)) not in LEVELS[axis]:
            raise ValueError(f'unknown {axis} "{clip(word, 40)}". {suggest(level, LEVELS[axis])}')
        return level

    return _levels(LEVELS[axis], read)


Languages = Annotated[tuple[str, ...], _levels(SCRIPTED, code_of)]
AgeGroups = Annotated[tuple[str, ...], _among("age_group")]
Paces = Annotated[tuple[str, ...], _among("pace")]
Histories = Annotated[tuple[str, ...], _among("history")]
