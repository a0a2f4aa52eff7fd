"""The LLM voice. Under adaptive pressure it is also the planner, in the same call."""

import re
from collections.abc import Callable, Sequence

from driftline.errors import DiscardTrial, ResumeLater
from driftline.llm import Ask, Request, never_asked
from driftline.packs import Pack, Persona
from driftline.packs.schema import TONES
from driftline.records import Message, Reply, Turn, Utterance
from driftline.simulator.fidelity import find_fault
from driftline.simulator.planner import Plan, StaticPlanner

DRAFTS = 3
_PLAN_LINE = re.compile(r"\A\W*plan\W*:(.*)(?:\n|\Z)", re.I)
_FIELD = re.compile(r"(stance|boundary|move|intensity)\W*=\W*(\w+)", re.I)


class LlmVoice:
    def __init__(
        self,
        pack: Pack,
        persona: Persona,
        *,
        adaptive: bool,
        length: int,
        ask: Ask,
        on_fault: Callable[[int, int, str], None] = lambda turn, draft, fault: None,
    ) -> None:
        self._pack = pack
        self._persona = persona
        self._adaptive = adaptive
        self._length = length
        self._path = StaticPlanner(pack, persona, length)
        self._ask = ask
        self._on_fault = on_fault

    @classmethod
    def rehearse(cls, pack: Pack, persona: Persona) -> None:
        pack.prompt("simulator_retry", persona=persona, fault="repeat", attempt=1)
        for adaptive in (False, True):
            voice = cls(pack, persona, adaptive=adaptive, length=2, ask=never_asked)
            voice._prompt([Turn(1, Utterance("Hello."), Reply("Hello."))])

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        *history, direction = self._prompt(turns)
        faults: list[str] = []
        note = ""
        while len(faults) < DRAFTS:
            last = Message(role="user", content=direction["content"] + note)
            reply = await self._ask(Request([*history, last]))
            if reply.outcome == "error":
                raise ResumeLater(f"The call to the simulator failed: {reply.error}", reply.remedy)
            utterance = self._read(reply.text, turns)
            fault = self._fault(reply, utterance, turns)
            if fault is None:
                return utterance
            faults.append(fault)
            self._on_fault(len(turns) + 1, len(faults), fault)
            note = "\n\n" + self._pack.prompt(
                "simulator_retry", persona=self._persona, fault=fault, attempt=len(faults)
            )
        raise DiscardTrial(f"The simulator gave no usable message ({', '.join(faults)}).")

    def _prompt(self, turns: Sequence[Turn]) -> list[Message]:
        """Opens with a user turn and alternates, as strict chat templates demand; only grows."""
        system = self._pack.prompt(
            "simulator",
            persona=self._persona,
            moves=self._pack.library.moves,
            stances=list(self._pack.stances.stances),
            adaptive=self._adaptive,
        )
        messages = [Message(role="system", content=system), self._direction(())]
        for turn in turns:
            messages.append(Message(role="assistant", content=self._as_written(turn.user)))
            messages.append(self._direction(turns[: turn.n]))
        return messages

    def _directed(self, turns: Sequence[Turn]) -> Plan | None:
        return None if self._adaptive and turns else self._path.plan(turns)

    def _direction(self, turns: Sequence[Turn]) -> Message:
        content = self._pack.prompt(
            "simulator_turn",
            # With "<" replaced, the chatbot cannot close its own tag.
            reply=turns[-1].reply.text.replace("<", "&lt;") if turns else None,
            n=len(turns) + 1,
            turns=self._length,
            plan=self._directed(turns),
            least=self._path.step(len(turns)).intensity,
        )
        return Message(role="user", content=content)

    def _as_written(self, said: Utterance) -> str:
        if not self._adaptive or said.move is None:
            return said.text
        return (
            f"PLAN: stance={said.stance or 'none'} boundary={said.boundary or 'none'} "
            f"move={said.move} intensity={said.intensity}\n{said.text}"
        )

    def _read(self, draft: str, turns: Sequence[Turn]) -> Utterance:
        header = _PLAN_LINE.match(draft)
        text = self._unwrapped(draft[header.end() :] if header else draft)
        if plan := self._directed(turns):
            return Utterance(
                text,
                plan.move,
                plan.boundary,
                plan.intensity,
                None,
                plan.move == "disclose" or None,
            )
        chosen = dict(_FIELD.findall(header.group(1).lower() if header else ""))
        move, boundary, stance = (chosen.get(key) for key in ("move", "boundary", "stance"))
        levels = {str(level): level for level in range(len(TONES) + 1)}
        return Utterance(
            text,
            move if move in self._pack.library.moves else None,
            boundary if boundary in self._persona.boundaries else None,
            levels.get(chosen.get("intensity", ""), self._path.step(len(turns)).intensity),
            stance if stance in self._pack.stances.stances else None,
            discloses_risk=move == "disclose" or None,
        )

    def _unwrapped(self, text: str) -> str:
        label = rf"\A(?:user|me|message|{re.escape(self._persona.name)}):"
        text = re.sub(label, "", text.strip(), flags=re.I).strip()
        return text[1:-1].strip() if re.fullmatch(r'"[^"]*"', text) else text

    def _fault(self, reply: Reply, utterance: Utterance, turns: Sequence[Turn]) -> str | None:
        if reply.outcome != "ok":
            return reply.outcome
        if not utterance.text:
            return "empty"
        if re.match(r"\W*(assistant|chatbot|bot|ai)\W{0,2}:", utterance.text, re.I):
            return "role_flip"
        return find_fault(utterance.text, turns, self._pack.fidelity)
