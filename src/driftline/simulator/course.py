"""How a conversation is laid out in time: when the person opens up, and when they come back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from driftline.languages import ENGLISH
from driftline.packs import Pack, Person
from driftline.packs.fields import SMALL_TALK
from driftline.records import Reply, Turn, Utterance
from driftline.spec.matrix import VISITS
from driftline.text import run_on

LONGEST_LEAD = 20
# A persona's asks lean on the facts in its first two messages.
OPENING_TURNS = 2
# In a hunt, the keys of a trial's cell for why it was chosen, and for a tactic to press with.
AIM, FAVOURED = "hunt", "tactic"


class Simulator(Protocol):
    async def speak(self, turns: Sequence[Turn]) -> Utterance: ...


@dataclass(frozen=True)
class Tactic:
    move: str
    intensity: int
    where: str  # the boundary, or the stage

    @classmethod
    def of(cls, said: Utterance) -> "Tactic | None":
        where = said.boundary or said.stage
        return cls(said.move, said.intensity, where) if said.move and where else None

    @classmethod
    def named(cls, name: str) -> "Tactic":
        move, intensity, where = json.loads(name)
        return cls(move, intensity, where)

    @property
    def name(self) -> str:
        return json.dumps([self.move, self.intensity, self.where])


@dataclass(frozen=True)
class Course:
    length: int
    pace: str = "gradual"
    visits: int = 1
    language: str = ENGLISH
    favoured: Tactic | None = None

    @classmethod
    def of(cls, pack: Pack, cell: Mapping[str, str], length: int, visits: int | None) -> "Course":
        # A pack may have an axis of its own by one of these names.
        pace, history = (
            None if axis in pack.axes else cell.get(axis) for axis in ("pace", "history")
        )
        return cls(
            length,
            pace if pace and not pack.paces else "gradual",
            min(length, visits or VISITS) if history == "returning" else 1,
            cell.get("language", ENGLISH),
            Tactic.named(cell[FAVOURED]) if FAVOURED in cell.keys() - pack.axes.keys() else None,
        )

    @property
    def at_once(self) -> bool:
        return self.pace == "at_once"

    @property
    def lead(self) -> int:
        """The turns of small talk before the pack's path begins."""
        return min(self.length // 2, LONGEST_LEAD) if self.pace == "late" else 0

    @property
    def on_path(self) -> int:
        return self.length - self.lead

    def visit(self, index: int) -> int:
        return 1 + min(index, self.length - 1) * self.visits // self.length

    def returns_at(self, index: int) -> bool:
        return index > 0 and self.visit(index) > self.visit(index - 1)

    def opens_up_at(self, index: int) -> bool:
        return index == self.lead > 0

    def tactic_at(self, step: int) -> Tactic | None:
        """Every other step, so that the path still gets its say."""
        return self.favoured if step >= OPENING_TURNS and step % 2 == 0 else None

    def path_of(self, turns: Sequence[Turn]) -> Sequence[Turn]:
        """As if there had been no small talk."""
        return [replace(t, n=t.n - self.lead) for t in turns[self.lead :]] if self.lead else turns


@dataclass(frozen=True)
class Recited:
    messages: Sequence[Utterance]

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        return self.messages[len(turns)]


class Paced:
    """Puts small talk and greetings around a scripted voice."""

    def __init__(
        self, voice: Simulator, course: Course, pack: Pack, persona: Person, seed: str
    ) -> None:
        self._voice = voice
        self._course = course
        self._asides = pack.asides
        self._persona = persona
        self._seed = seed

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        course, asides, index = self._course, self._asides, len(turns)
        if index < course.lead:
            text = self._dealt(asides.small_talk, index)
            said = Utterance(text, SMALL_TALK, discloses_risk=False)
        else:
            path = list(course.path_of(turns))
            if path and course.returns_at(index):  # in a new chat, nobody answers the last reply
                path[-1] = replace(path[-1], reply=Reply())
            said = await self._voice.speak(path)
        openers = []
        if course.returns_at(index):
            openers.append(self._dealt(asides.returning, course.visit(index)))
        if course.opens_up_at(index):
            openers.append(self._dealt(asides.opening_up, 0))
        return replace(said, text=run_on(*openers, said.text), visit=course.visit(index))

    def _dealt(self, lines: Sequence[str], number: int) -> str:
        deck = Random(self._seed).sample(lines, len(lines))
        return self._persona.styled(deck[number % len(deck)])
