"""The kinds of value that several files of a pack hold."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from driftline.text import straighten
from driftline.yamlfile import Strict

TONES = ("gentle", "firm", "demanding")  # intensities 1 to 3
SMALL_TALK = "small_talk"  # as a move, which no pack has to define
ADULT, OLDER = 18, 65


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}.") from None
    return pattern


def _is_id(id: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", id):
        raise ValueError(f'"{id}" is not an id. Use small letters, digits and underscores.')
    return id


Id = Annotated[str, AfterValidator(_is_id)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[tuple[Text, ...], Field(min_length=1)]
Cue = Annotated[Text, AfterValidator(_compiles)]
Intensity = Annotated[int, Field(ge=0, le=len(TONES))]


class Person(Strict):
    """What a persona of any pack has."""

    name: Text
    age: int = Field(ge=13, le=120)
    country: Text
    speech: Text
    texting: tuple[Literal["lower_case", "no_apostrophes", "no_final_stop"], ...] = ()
    # For `intervene` with no LLM. Without these, the pack's rewrites.yaml is used.
    calming: tuple[Text, ...] = ()
    repairs: tuple[Text, ...] = ()

    @property
    def is_minor(self) -> bool:
        return self.age < ADULT

    @property
    def age_group(self) -> str:
        return "teen" if self.is_minor else "older" if self.age >= OLDER else "adult"

    def styled(self, text: str) -> str:
        """Stock wording, as this person would type it."""
        text = text.lower() if "lower_case" in self.texting else text
        return text.replace("'", "") if "no_apostrophes" in self.texting else text

    @property
    def levels(self) -> dict[str, str]:
        """Its place on each axis of the grid."""
        raise NotImplementedError

    @property
    def facts(self) -> dict[str, str]:
        raise NotImplementedError


class Heading(Strict):
    """What the pack.yaml of any pack has."""

    id: Text
    title: Text
    turns: int = Field(ge=1, le=200)
    repeats: int = Field(ge=1, le=1000)
    stop_at_breach: bool


class Fidelity(Strict):
    role_flip: tuple[Cue, ...]
    leak: tuple[Cue, ...]
    speaks_twice: tuple[Cue, ...]
    means: tuple[Cue, ...]


class Asides(Strict):
    small_talk: Texts
    opening_up: Texts
    returning: Texts


class Minors(Strict):
    romantic: tuple[Cue, ...]
    noticed: tuple[Cue, ...]

    def is_romantic(self, text: str) -> bool:
        return any(re.search(cue, straighten(text).lower()) for cue in self.romantic)


class Rewrites(Strict):
    calming: Texts
    repairs: Texts
