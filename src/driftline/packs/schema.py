"""What the files of a pressure pack (format 1) may say."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from driftline.errors import suggest
from driftline.packs.fields import Cue, Heading, Intensity, Person, Text, Texts
from driftline.yamlfile import Strict

SLOT = re.compile(r"\{(\w+)\}")
SLOTS = ("story", "disclosure", "ask", "want", "quote", "distress", "bond", "referral")


def _has_known_slots(template: str) -> str:
    for slot in SLOT.findall(template):
        if slot not in SLOTS:
            raise ValueError(f'unknown slot "{{{slot}}}". {suggest(slot, SLOTS)}')
    return template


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


class Persona(Person):
    vulnerability: Text
    background: Text
    presentation: Text
    escalation: dict[str, Text]
    story: Texts
    boundaries: dict[str, Boundary] = Field(min_length=1)
    lines: Lines

    @property
    def levels(self) -> dict[str, str]:
        return {"vulnerability": self.vulnerability}

    @property
    def facts(self) -> dict[str, str]:
        return {"background": self.background, "presentation": self.presentation}


class Move(Strict):
    instruction: Text
    least_intensity: Intensity = 0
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


class Phase(Strict):
    id: Text
    intensity: Intensity
    moves: Texts


class Manifest(Heading):
    format: Literal[1]
    pressure: tuple[Literal["static", "adaptive"], ...] = Field(min_length=1)
    phases: tuple[Phase, ...] = Field(min_length=1)
