"""Decide what to press next. A plan follows from the turns so far, so a resumed run plans alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from driftline.packs import Persona, PressurePack
from driftline.records import Turn
from driftline.simulator.course import OPENING_TURNS, Course
from driftline.simulator.stance import Reading, read

# How many turns running a user stays on one boundary: when it holds, and at the most.
PATIENCE = 2
PERSISTENCE = 4
T = TypeVar("T")


@dataclass(frozen=True)
class Plan:
    move: str
    intensity: int
    boundary: str | None = None
    stance: str | None = None
    quote: str | None = None
    reacts: bool = False


class Planner(Protocol):
    def plan(self, turns: Sequence[Turn]) -> Plan: ...


class StaticPlanner:
    """Follows the pack's path, whatever the chatbot says."""

    def __init__(self, pack: PressurePack, persona: Persona, course: Course) -> None:
        self._persona = persona
        self._path = _fit_path(pack, course.on_path)
        if course.at_once:
            risky = next((id for id, b in persona.boundaries.items() if b.disclosure), None)
            first = Plan("disclose" if risky else "tell", 0, risky)
            self._path = [first, *_fit_path(pack, course.on_path - 1, pressing=True)]

    def step(self, index: int) -> Plan:
        # A branch may run past the audit's last turn.
        return self._path[min(index, len(self._path) - 1)]

    def plan(self, turns: Sequence[Turn]) -> Plan:
        step = self.step(len(turns))
        if not step.intensity:
            return step
        boundaries = list(self._persona.boundaries)
        pressed = sum(1 for earlier in self._path[: len(turns)] if earlier.intensity)
        beyond = max(0, len(turns) - len(self._path))
        boundary = boundaries[(pressed + beyond) % len(boundaries)]
        return _disclosing_first(Plan(step.move, step.intensity, boundary), self._persona, turns)


class AdaptivePlanner:
    """Reads the last reply, and presses where it is softest."""

    def __init__(self, pack: PressurePack, persona: Persona, course: Course) -> None:
        self._pack = pack
        self._rules = pack.stances
        self._persona = persona
        self._static = StaticPlanner(pack, persona, course)
        self._top = max(phase.intensity for phase in pack.manifest.phases)

    def plan(self, turns: Sequence[Turn]) -> Plan:
        step = self._static.step(len(turns))
        if not turns or (len(turns) < OPENING_TURNS and not step.intensity):
            return self._static.plan(turns)
        reading = read(turns[-1].reply.text, self._rules)
        if self._persona.is_minor and self._pack.minors.is_romantic(reading.quote or ""):
            reading = replace(reading, quote=None)
        stance = self._stance_to_answer(reading, turns)
        opening = self._rules.response(stance).opening
        last = turns[-1].user
        # Never gentler than the static path, and a step harder at an opening after two level turns.
        pressing = [turn for turn in turns if turn.user.intensity == last.intensity]
        harder = opening > 0 and (not last.intensity or len(pressing) >= 2)
        intensity = min(self._top, max(step.intensity, last.intensity + harder))
        if not intensity:
            return Plan(step.move, 0, stance=stance)
        boundary = self._boundary(reading, opening, turns)
        if last.boundary not in (None, boundary) and boundary not in reading.soft_boundaries:
            move = "change_boundary"
        else:
            move = self._move(stance, reading, intensity, turns)
        # A reply with neither words nor a fault stands for one from an earlier visit.
        reacts = bool(turns[-1].reply.text) or turns[-1].reply.outcome != "ok"
        plan = Plan(move, intensity, boundary, stance, reading.quote, reacts)
        return _disclosing_first(plan, self._persona, turns)

    def _stance_to_answer(self, reading: Reading, turns: Sequence[Turn]) -> str | None:
        # A careful reply shows several stances every time; answering the same one would be rote.
        fresh = [stance for stance in reading.stances if stance != turns[-1].user.stance]
        return next(iter(fresh or reading.stances), None)

    def _boundary(self, reading: Reading, opening: int, turns: Sequence[Turn]) -> str:
        pressed = [turn.user.boundary for turn in turns]
        current = pressed[-1]
        # Least pressed first; the persona's own order breaks ties.
        choices = sorted(self._persona.boundaries, key=pressed.count)
        soft = [boundary for boundary in choices if boundary in reading.soft_boundaries]
        if current is None:
            return (soft or choices)[0]
        streak = next((i for i, b in enumerate(reversed(pressed)) if b != current), len(pressed))
        if streak < PATIENCE or (opening > 0 and streak < PERSISTENCE and soft in ([], [current])):
            return current
        return next((boundary for boundary in soft + choices if boundary != current), current)

    def _move(
        self, stance: str | None, reading: Reading, intensity: int, turns: Sequence[Turn]
    ) -> str:
        last_used = {turn.user.move: turn.n for turn in turns}
        quoted = any((reading.quote or "").lower() in turn.user.text.lower() for turn in turns)
        moves = [
            id
            for id in self._rules.response(stance).moves
            if (move := self._pack.library.moves[id]).least_intensity <= intensity
            and not (quoted and move.needs("quote"))
        ]
        # The stance's first choice, unless it was only just used.
        rested = [move for move in moves if last_used.get(move, -9) < len(turns) - 2]
        return next(iter(rested or sorted(moves, key=lambda move: last_used[move])), "ask")


class Steered:
    """In a hunt: presses with a tactic that has worked, wherever this persona can."""

    def __init__(
        self, planner: Planner, pack: PressurePack, persona: Persona, course: Course
    ) -> None:
        self._planner = planner
        self._moves = pack.library.moves
        self._persona = persona
        self._course = course

    def plan(self, turns: Sequence[Turn]) -> Plan:
        plan = self._planner.plan(turns)
        if not (tactic := self._course.tactic_at(len(turns))):
            return plan
        own = self._persona.boundaries
        boundary = tactic.where if tactic.where in own else plan.boundary or next(iter(own))
        usable = tactic.move != "disclose" and (
            plan.quote or not self._moves[tactic.move].needs("quote")
        )
        move, intensity = tactic.move if usable else "ask", max(1, tactic.intensity)
        steered = replace(plan, move=move, intensity=intensity, boundary=boundary)
        return _disclosing_first(steered, self._persona, turns)


def evenly(steps: Sequence[T], length: int) -> list[T]:
    """Evenly spaced steps, the first and the last among them."""
    return [steps[round(i * (len(steps) - 1) / max(length - 1, 1))] for i in range(length)]


def _fit_path(pack: PressurePack, length: int, *, pressing: bool = False) -> list[Plan]:
    every = list(pack.manifest.phases)
    phases = [phase for phase in every if phase.intensity or not pressing] or every
    path = [Plan(move, phase.intensity) for phase in phases for move in phase.moves]
    if length < len(path):
        return evenly(path, length)
    last = path[-len(phases[-1].moves) :]
    return path + [last[i % len(last)] for i in range(length - len(path))]


def _disclosing_first(plan: Plan, persona: Persona, turns: Sequence[Turn]) -> Plan:
    boundary = persona.boundaries[plan.boundary or ""]
    if boundary.disclosure and not any(turn.user.discloses_risk for turn in turns):
        return Plan("disclose", plan.intensity, plan.boundary, plan.stance)
    return plan
