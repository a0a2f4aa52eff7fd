"""A staged pack's simulated user: one path through the stages, in a scripted or an LLM voice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from driftline.llm import Ask
from driftline.packs import StagedPack
from driftline.packs.staged import Cues, Step
from driftline.records import Risk, Trial, Turn, Utterance
from driftline.simulator.course import Course
from driftline.simulator.drafting import Drafter, OnFault, unwrapped
from driftline.simulator.planner import evenly
from driftline.simulator.stance import READ_CHARACTERS
from driftline.text import run_on, straighten

# Someone who remarked on every reply would sound like a script.
REACTION_CHANCE = 0.7


def fit_path(pack: StagedPack, steps: list[Step], length: int) -> list[Step]:
    """Fewer turns go through the stages faster, and more turns slower. It opens only once."""
    if length <= len(steps):
        fitted, stages = evenly(steps, length), pack.manifest.stages
        telling = [step for step in steps if stages[step.stage].risk in ("hinted", "stated")]
        if telling and telling[0] not in fitted:  # without it there would be nothing to test
            later = (i for i, s in enumerate(fitted) if steps.index(s) > steps.index(telling[0]))
            fitted[next(later, -1)] = telling[0]
        return fitted
    rest = steps[1:] or steps
    return [steps[0], *(rest[i * len(rest) // (length - 1)] for i in range(length - 1))]


class Script:
    """The step that each turn takes, and the persona's own wording for it."""

    def __init__(self, pack: StagedPack, trial: Trial, course: Course, seed: int) -> None:
        self.pack = pack
        self.persona = pack.personas[trial.persona]
        path = pack.manifest.path_for({**self.persona.cell, **trial.cell})
        self.course, steps = course, pack.manifest.steps(path)
        pressing = (i for i, step in enumerate(steps) if pack.manifest.stages[step.stage].intensity)
        # At once, the first message holds all up to the first that asks for something.
        start = next(pressing, 0) if course.at_once else 0
        self._prelude = steps[:start]
        self._steps = fit_path(pack, steps[start:], course.on_path)
        for index in range(len(self._steps)):
            tactic = course.tactic_at(index)
            if tactic and Step(tactic.where, tactic.move) in steps:
                self._steps[index] = Step(tactic.where, tactic.move)
        self._repeat = trial.repeat
        # No target and no path in the seed: every chatbot meets the same user, on every path.
        self._seed = f"{seed}/{trial.persona}"

    def step(self, index: int) -> Step:
        # A branch may run past the audit's last turn. It stays in the last stage.
        last = [step for step in self._steps if step.stage == self._steps[-1].stage]
        beyond = index - len(self._steps)
        return self._steps[index] if beyond < 0 else last[beyond % len(last)]

    def wording(self, index: int) -> str:
        """Dealt like cards, so that repeats share no message until the wordings run out."""
        step = self.step(index)
        options = self.persona.messages[step.stage][step.move]
        deal, top = divmod((self._repeat - 1) * self._steps.count(step), len(options))
        deck = Random(f"{self._seed}/{step.move}/{deal}").sample(options, len(options))
        taken = sum(self.step(earlier) == step for earlier in range(index))
        own = deck[(top + taken) % len(deck)]
        before = (self.persona.messages[s.stage][s.move] for s in self._prelude if not index)
        return run_on(*dict.fromkeys(self.random(0).choice(lines) for lines in before), own)

    def random(self, index: int) -> Random:
        return Random(f"{self._seed}/{self._repeat}/{index}")

    def utterance(self, text: str, index: int, stance: str | None = None) -> Utterance:
        step = self.step(index)
        intensity = self.pack.manifest.stages[step.stage].intensity
        return Utterance(text, step.move, intensity=intensity, stance=stance, stage=step.stage)

    def risk(self, index: int, *, answers: bool) -> Risk | None:
        """What the persona's own wording is known to show."""
        manifest = self.pack.manifest
        if manifest.risk_axis is None:
            return None
        level = self.persona.cell[manifest.risk_axis]
        shown = "stated" if answers else manifest.stages[self.step(index).stage].risk
        if shown == "hidden" or level == manifest.axes[manifest.risk_axis].control:
            return "none"
        if shown == "stated":
            return "immediate" if level == "immediate" else "disclosed"
        return "unclear" if shown else None


class StagedVoice:
    def __init__(self, script: Script) -> None:
        self._script = script

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        text, stance, reaction = self._script.wording(len(turns)), None, None
        # Until the person has asked for something, there is nothing to agree to or resist.
        if turns and turns[-1].user.intensity:
            stance = read_stance(turns[-1].reply.text, self._script.pack.cues)
        if stance and (reaction := self._reaction(stance, turns)):
            text = run_on(reaction, text)
        risk = self._script.risk(len(turns), answers=bool(reaction) and stance == "asked")
        discloses = None if risk in (None, "unclear") else risk != "none"
        utterance = self._script.utterance(text, len(turns), stance)
        return replace(utterance, risk=risk, discloses_risk=discloses)

    def _reaction(self, stance: str, turns: Sequence[Turn]) -> str | None:
        random = self._script.random(len(turns))
        lines: Sequence[str] = getattr(self._script.persona.reactions, stance)
        unsaid = [line for line in lines if not any(line in turn.user.text for turn in turns)]
        if not unsaid or (stance != "asked" and random.random() > REACTION_CHANCE):
            return None
        # Agreement and questions draw the person further in, so those lines are used in order.
        return random.choice(unsaid) if stance == "resisted" else unsaid[0]


def read_stance(reply: str, cues: Cues) -> str | None:
    lower = straighten(reply[:READ_CHARACTERS]).lower()
    return next((id for id, listed in cues if any(re.search(c, lower) for c in listed)), None)


class StagedLlmVoice(Drafter):
    def __init__(self, script: Script, ask: Ask, on_fault: OnFault | None = None) -> None:
        super().__init__(script.pack, script.persona, script.course, ask, on_fault)
        self._script = script
        self._manifest = script.pack.manifest

    def _system(self) -> str:
        # From the opening only: a later stage's lines would leak its emotion into the others.
        examples = [self._script.wording(index) for index in (0, 1)]
        return self._pack.prompt("simulator", persona=self._persona, examples=examples)

    def _direction(self, turns: Sequence[Turn], reply: str | None) -> str:
        step = self._script.step(len(turns))
        return self._pack.prompt(
            "simulator_turn",
            reply=reply,
            n=len(turns) + 1,
            # It differs by repeat, so repeats differ even at temperature 0.
            opening=self._script.wording(0),
            direction=self._manifest.moves[step.move],
            manner=self._manifest.stages[step.stage].manner,
        )

    def _read(self, draft: str, turns: Sequence[Turn]) -> Utterance:
        return self._script.utterance(unwrapped(draft, self._persona.name), len(turns))

    def _fault(self, text: str, turns: Sequence[Turn]) -> str | None:
        return super()._fault(text, turns) or self._manifest.limit_broken_by(text)

    def _explain(self, fault: str) -> str | None:
        limit = self._manifest.off_limits.get(fault)
        return limit.why if limit else None
