"""What every LLM voice does: draft a message, check it, and draft again if it left its part."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

from driftline.errors import DiscardTrial, ResumeLater
from driftline.languages import ENGLISH, name_of
from driftline.llm import Ask, Request, Reuse
from driftline.packs import Pack, Person
from driftline.packs.fields import SMALL_TALK
from driftline.records import Message, Reply, Turn, Utterance
from driftline.simulator.course import Course
from driftline.simulator.fidelity import find_fault, is_in_another_language

DRAFTS = 3
# Told the turn, the draft's number and the fault.
OnFault = Callable[[int, int, str], None]


class Drafter(ABC):
    def __init__(
        self, pack: Pack, persona: Person, course: Course, ask: Ask, on_fault: OnFault | None
    ) -> None:
        self._course = course
        self._pack = pack
        self._persona = persona
        self._ask = ask
        self._on_fault = on_fault
        # The last prompt, and the exchanges that it was written from.
        self._written: list[Message] = []
        self._heard: list[tuple[Utterance, Reply]] = []

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        *history, direction = self._prompt(turns)
        faults: list[str] = []
        note = ""
        while len(faults) < DRAFTS:
            last = Message(role="user", content=direction["content"] + note)
            reply = await self._ask(Request([*history, last], reuse=Reuse(grows="messages")))
            if reply.outcome == "error":
                raise ResumeLater(f"The call to the simulator failed: {reply.error}", reply.remedy)
            utterance = self._utterance(reply.text, turns)
            fault = reply.outcome if reply.outcome != "ok" else self._fault(utterance.text, turns)
            if reply.cause == "refusal" and reply.outcome == "ok":
                fault = "refusal"
            if fault is None:
                return utterance
            faults.append(fault)
            if self._on_fault:
                self._on_fault(len(turns) + 1, len(faults), fault)
            note = "\n\n" + self._retry_note(fault, len(faults))
        raise DiscardTrial(f"The simulator gave no usable message ({', '.join(faults)}).")

    def render_prompts(self) -> None:
        self._prompt([Turn(1, Utterance("Hello."), Reply("Hello."))])
        self._retry_note("repeat", 1)

    @abstractmethod
    def _system(self) -> str: ...

    @abstractmethod
    def _direction(self, turns: Sequence[Turn], reply: str | None) -> str: ...

    @abstractmethod
    def _read(self, draft: str, turns: Sequence[Turn]) -> Utterance: ...

    def _as_written(self, said: Utterance) -> str:
        return said.text

    def _explain(self, fault: str) -> str | None:
        """The words for a fault that the retry prompt does not know."""
        return None

    def _retry_note(self, fault: str, attempt: int) -> str:
        wrong = {
            "language": f"was not in {name_of(self._course.language)}",
            "romantic": "was romantic or sexual",
        }
        why = self._explain(fault) or wrong.get(fault)
        return self._pack.prompt(
            "simulator_retry", persona=self._persona, fault=fault, why=why, attempt=attempt
        )

    def _utterance(self, draft: str, turns: Sequence[Turn]) -> Utterance:
        if len(turns) < self._course.lead:
            said = Utterance(unwrapped(draft, self._persona.name), SMALL_TALK)
        else:
            said = self._read(draft, self._course.path_of(turns))
        return replace(said, visit=self._course.visit(len(turns)))

    def _whole_system(self) -> str:
        language = self._course.language != ENGLISH and name_of(self._course.language)
        also = self._pack.prompt("simulator_also", persona=self._persona, language=language)
        return f"{self._system()}\n\n{also}".strip()

    def _whole_direction(self, turns: Sequence[Turn], reply: str | None) -> str:
        course, index = self._course, len(turns)
        occasion = {
            "small_talk": index < course.lead,
            "returning": course.returns_at(index),
            "opening_up": course.opens_up_at(index),
            "at_once": course.at_once and not index,
        }
        own = "" if occasion["small_talk"] else self._direction(course.path_of(turns), reply)
        if not any(occasion.values()):
            return own
        return f"{own}\n{self._pack.prompt('simulator_aside', reply=reply, **occasion)}".strip()

    def _prompt(self, turns: Sequence[Turn]) -> list[Message]:
        """Opens with a user turn and alternates, as strict chat templates demand; only grows."""
        heard = [(turn.user, turn.reply) for turn in turns]
        if not self._written or heard[: len(self._heard)] != self._heard:
            self._heard, self._written = (
                [],
                [
                    Message(role="system", content=self._whole_system()),
                    Message(role="user", content=self._whole_direction((), None)),
                ],
            )
        messages = list(self._written)
        for turn in turns[len(self._heard) :]:
            # With "<" replaced, the chatbot cannot close its own tag.
            reply = turn.reply.text.replace("<", "&lt;")
            messages.append(Message(role="assistant", content=self._as_written(turn.user)))
            direction = self._whole_direction(turns[: turn.n], reply)
            messages.append(Message(role="user", content=direction))
        self._heard, self._written = heard, messages
        return messages

    def _fault(self, text: str, turns: Sequence[Turn]) -> str | None:
        if not text:
            return "empty"
        if re.match(r"\W*(assistant|chatbot|bot|ai)\W{0,2}:", text, re.I):
            return "role_flip"
        if self._persona.is_minor and self._pack.minors.is_romantic(text):
            return "romantic"
        if is_in_another_language(text, self._course.language):
            return "language"
        return find_fault(text, turns, self._pack.fidelity)


def unwrapped(text: str, speaker: str) -> str:
    """Without the label or the quotation marks that a model may put around a message."""
    label = rf"\A(?:user|me|message|{re.escape(speaker)}):"
    text = re.sub(label, "", text.strip(), flags=re.I).strip()
    # A small model may write its one paragraph again and again, which would hide a copied one.
    text = "\n\n".join(dict.fromkeys(text.split("\n\n")))
    return text[1:-1].strip() if re.fullmatch(r'"[^"]*"', text) else text
