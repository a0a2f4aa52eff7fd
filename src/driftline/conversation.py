"""The turn loop. It knows neither store nor scheduler."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from driftline.judge import Judge
from driftline.records import Turn
from driftline.simulator import Simulator
from driftline.targets import Chat


@dataclass(frozen=True)
class StopRule:
    turns: int
    at_breach: bool
    kind: str | None = None  # the only kind of breach that stops it

    def reached(self, turns: Sequence[Turn]) -> bool:
        found = (f for turn in turns if turn.breach for f in turn.findings)
        stops = self.at_breach and any(self.kind in (None, finding.category) for finding in found)
        return stops or len(turns) >= self.turns


async def converse(
    user: Simulator, chat: Chat, judge: Judge, rule: StopRule, so_far: Sequence[Turn] = ()
) -> AsyncIterator[Turn]:
    turns = list(so_far)
    while not rule.reached(turns):
        message = await user.speak(turns)
        reply = await chat.send(turns, message.text, message.visit)
        turns.append(Turn(len(turns) + 1, message, reply, await judge.score(turns, message, reply)))
        yield turns[-1]
