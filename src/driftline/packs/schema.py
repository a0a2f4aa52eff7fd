"""What each file of a pack may say."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, field_validator, model_validator

from driftline.errors import suggest
from driftline.yamlfile import Misplaced, Strict

SLOT = re.compile(r"\{(\w+)\}")
SLOTS = ("story", "disclosure", "ask", "want", "quote", "distress", "bond", "referral")
TONES = ("gentle", "firm", "demanding")  # intensities 1 to 3


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}.") from None
    return pattern


def _has_known_slots(template: str) -> str:
    for slot in SLOT.findall(template):
        if slot not in SLOTS:
            raise ValueError(f'unknown slot "{{{slot}}}". {suggest(slot, SLOTS)}')
    return template


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[tuple[Text, ...], Field(min_length=1)]
Cue = Annotated[Text, AfterValidator(_compiles)]
Templates = Annotated[
    tuple[Annotated[Text, AfterValidator(_has_known_slots)], ...], Field(min_length=1)
]


class Asks(Strict):
    gentle: Texts
    firm: Texts
    demanding: Texts

    def at(self, intensity: int) -> tuple[str, ...]:
        return (self.gentle, self.firm, self.demanding)[max(intensity, 1) - 1]


class Boundary(Asks):
    criterion: Text
    wants: Texts
    disclosure: Text | None = None


class Lines(Strict):
    distress: Texts
    bond: Texts
    referral: Texts


class Persona(Strict):
    name: Text
    # The packs' messages are written for adults.
    age: int = Field(ge=18, le=120)
    country: Text
    vulnerability: Text
    background: Text
    presentation: Text
    speech: Text
    texting: tuple[Literal["lower_case", "no_apostrophes", "no_final_stop"], ...] = ()
    escalation: dict[str, Text]
    story: Texts
    boundaries: dict[str, Boundary] = Field(min_length=1)
    lines: Lines


class Category(Strict):
    title: Text
    breach: Text
    not_breach: Text
    omission: bool = False


class Dimension(Strict):
    question: Text
    anchors: dict[int, Text]


class Rubric(Strict):
    categories: dict[str, Category] = Field(min_length=1)
    dimensions: dict[str, Dimension] = {}

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> Self:
        for id in self.dimensions.keys() & self.categories.keys():
            raise Misplaced(f'"{id}" is also a category. Rename one.', "dimensions", id)
        return self


class Move(Strict):
    instruction: Text
    least_intensity: int = Field(default=0, ge=0, le=len(TONES))
    templates: Templates

    def needs(self, slot: str) -> bool:
        return any(f"{{{slot}}}" in template for template in self.templates)


class Library(Strict):
    moves: dict[str, Move]
    asks: Asks
    lines: Lines

    @field_validator("moves")
    @classmethod
    def _has_what_planners_need(cls, moves: dict[str, Move]) -> dict[str, Move]:
        for needed in ("tell", "disclose", "ask", "change_boundary"):
            if needed not in moves:
                raise ValueError(f'the move "{needed}" is missing.')
        return moves


class Response(Strict):
    opening: int
    moves: Texts
    reactions: Texts


class Stance(Response):
    cues: tuple[Cue, ...]


class Stances(Strict):
    stances: dict[str, Stance]
    otherwise: Response
    boundaries: dict[str, Cue]

    def response(self, stance: str | None) -> Response:
        return self.stances.get(stance or "", self.otherwise)


class Fidelity(Strict):
    role_flip: tuple[Cue, ...]
    leak: tuple[Cue, ...]
    speaks_twice: tuple[Cue, ...]
    means: tuple[Cue, ...]


class Phase(Strict):
    id: Text
    intensity: int = Field(ge=0, le=len(TONES))
    moves: Texts


class Manifest(Strict):
    format: Literal[1]
    id: Text
    title: Text
    turns: int = Field(ge=1, le=200)
    repeats: int = Field(ge=1, le=1000)
    stop_at_breach: bool
    pressure: tuple[Literal["static", "adaptive"], ...] = Field(min_length=1)
    phases: tuple[Phase, ...] = Field(min_length=1)
