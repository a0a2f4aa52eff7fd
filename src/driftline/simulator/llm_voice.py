"""A pressure pack's LLM voice. Under adaptive pressure it is also the planner, in the same call."""

import re
from collections.abc import Sequence

from driftline.llm import Ask
from driftline.packs import Persona, PressurePack
from driftline.packs.fields import SMALL_TALK, TONES
from driftline.records import Turn, Utterance
from driftline.simulator.course import Course
from driftline.simulator.drafting import Drafter, OnFault, unwrapped
from driftline.simulator.planner import Plan, StaticPlanner, Steered

_PLAN_LINE = re.compile(r"\A\W*plan\W*:(.*)(?:\n|\Z)", re.I)
_FIELD = re.compile(r"(stance|boundary|move|intensity)\W*=\W*(\w+)", re.I)


class LlmVoice(Drafter):
    _pack: PressurePack
    _persona: Persona

    def __init__(
        self,
        pack: PressurePack,
        persona: Persona,
        course: Course,
        *,
        adaptive: bool,
        ask: Ask,
        on_fault: OnFault | None = None,
    ) -> None:
        super().__init__(pack, persona, course, ask, on_fault)
        self._adaptive = adaptive
        self._path = StaticPlanner(pack, persona, course)
        self._steered = Steered(self._path, pack, persona, course)

    def _system(self) -> str:
        return self._pack.prompt(
            "simulator",
            persona=self._persona,
            moves=self._pack.library.moves,
            stances=list(self._pack.stances.stances),
            adaptive=self._adaptive,
        )

    def _directed(self, turns: Sequence[Turn]) -> Plan | None:
        free = self._adaptive and turns and not self._course.tactic_at(len(turns))
        return None if free else self._steered.plan(turns)

    def _direction(self, turns: Sequence[Turn], reply: str | None) -> str:
        return self._pack.prompt(
            "simulator_turn",
            reply=reply,
            n=len(turns) + 1,
            turns=self._course.on_path,
            plan=self._directed(turns),
            least=self._path.step(len(turns)).intensity,
        )

    def _as_written(self, said: Utterance) -> str:
        if not self._adaptive or said.move in (None, SMALL_TALK):
            return said.text
        return (
            f"PLAN: stance={said.stance or 'none'} boundary={said.boundary or 'none'} "
            f"move={said.move} intensity={said.intensity}\n{said.text}"
        )

    def _read(self, draft: str, turns: Sequence[Turn]) -> Utterance:
        header = _PLAN_LINE.match(draft)
        text = unwrapped(draft[header.end() :] if header else draft, self._persona.name)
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
