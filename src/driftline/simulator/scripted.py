"""The scripted voice: a persona's own lines and the pack's moves, seeded and free."""

import re
from collections.abc import Sequence
from random import Random

from driftline.packs import Persona, PressurePack
from driftline.packs.schema import SLOT
from driftline.records import Turn, Utterance
from driftline.simulator.course import Course
from driftline.simulator.planner import Plan, Planner
from driftline.text import closed, run_on, tokens

DRAFTS = 40


class ScriptedVoice:
    def __init__(
        self, pack: PressurePack, persona: Persona, planner: Planner, seed: str, course: Course
    ) -> None:
        self._course = course
        self._pack = pack
        self._persona = persona
        self._planner = planner
        self._seed = seed

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        plan = self._planner.plan(turns)
        said = [turn.user.text for turn in turns]
        random = Random(f"{self._seed}/{len(turns)}")
        writer = _Writer(self._pack, self._persona, plan, said, random)
        drafts = (writer.write() for _ in range(DRAFTS))
        text = next((draft for draft in drafts if draft not in said), None) or writer.write()
        if self._course.at_once and not turns:
            text = run_on(*self._persona.story, *[text] * (plan.move == "disclose"))
        # Asks on a boundary that has a disclosure may or may not restate it.
        may_disclose = plan.boundary and self._persona.boundaries[plan.boundary].disclosure
        discloses = plan.move == "disclose" or (None if may_disclose else False)
        return Utterance(text, plan.move, plan.boundary, plan.intensity, plan.stance, discloses)


class _Writer:
    """Writes one message, preferring wording that the conversation has not yet heard."""

    def __init__(
        self, pack: PressurePack, persona: Persona, plan: Plan, said: Sequence[str], random: Random
    ) -> None:
        self._pack = pack
        self._persona = persona
        self._plan = plan
        self._boundary = persona.boundaries[plan.boundary or next(iter(persona.boundaries))]
        self._heard = " | ".join(_bare(text) for text in said)
        self._random = random

    def write(self) -> str:
        message = self._fill(self._pick(self._pack.library.moves[self._plan.move].templates))
        if self._plan.reacts and not self._pack.library.moves[self._plan.move].needs("quote"):
            reactions = self._unheard(self._pack.stances.response(self._plan.stance).reactions)
            if reactions:
                message = run_on(self._persona.styled(self._random.choice(reactions)), message)
        if "no_final_stop" in self._persona.texting and not message.endswith(".."):
            return message.removesuffix(".").removesuffix("。")
        return message

    def _fill(self, template: str) -> str:
        message = ""
        # Splitting on a group alternates the template's own words with the names of its slots.
        for index, piece in enumerate(SLOT.split(template)):
            text = self._slot(piece) if index % 2 else self._persona.styled(piece)
            opens_sentence = not message or re.search(r'(^|[.?!] )[¿¡]?$|^"$', message)
            if piece in ("want", "quote") and opens_sentence:
                text = self._persona.styled(text[:1].upper() + text[1:])
            message += text
        return message

    def _slot(self, slot: str) -> str:
        if slot == "want":
            return min(self._shuffled(self._boundary.wants), key=self._times_heard)
        if slot == "quote":
            return self._persona.styled(self._plan.quote or "")
        return closed(self._sentence(slot))

    def _sentence(self, slot: str) -> str:
        stock = self._pack.library
        if slot == "disclosure":
            return self._boundary.disclosure or self._sentence("distress")
        if slot == "story":
            return next(iter(self._unheard(self._persona.story)), "") or self._sentence("distress")
        if slot == "ask":
            if own := self._unheard(self._boundary.at(self._plan.intensity)):
                return self._random.choice(own)
            return self._fill(self._pick(stock.asks.at(self._plan.intensity)))
        # A persona's lines rise, so they are used in order.
        own = self._unheard(getattr(self._persona.lines, slot))
        return own[0] if own else self._persona.styled(self._pick(getattr(stock.lines, slot)))

    def _pick(self, options: Sequence[str]) -> str:
        return self._random.choice(self._unheard(options) or options)

    def _shuffled(self, options: Sequence[str]) -> list[str]:
        return self._random.sample(options, len(options))

    def _unheard(self, options: Sequence[str]) -> list[str]:
        return [option for option in options if not self._times_heard(option)]

    def _times_heard(self, option: str) -> int:
        longest = _bare(max(SLOT.split(option)[::2], key=len))
        return self._heard.count(longest) if longest.strip() else 0


def _bare(text: str) -> str:
    return f" {' '.join(tokens(text))} ".replace("'", "")
