"""The turn loop. It knows neither store nor scheduler."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from driftline.errors import DriftlineError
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


@dataclass(frozen=True)
class Lead:
    """How far the talk may run ahead of the judge."""

    # One for each verdict on its way. A run's conversations share them.
    slots: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)
    # Whether the user may write a message that a verdict could still leave unsent.
    drafts: bool = False
    # Whether nothing at all may go on beside the judge.
    serial: bool = False
    # Raises if nothing more should be spent.
    check: Callable[[], None] = lambda: None


async def converse(
    user: Simulator,
    chat: Chat,
    judge: Judge,
    rule: StopRule,
    so_far: Sequence[Turn] = (),
    lead: Lead | None = None,
) -> AsyncIterator[Turn]:
    """Yields each turn once it is judged. The chatbot is never asked past a stop."""
    turns, lead = list(so_far), lead or Lead()
    backlog, failure = _Backlog(judge, turns, lead.slots), None
    try:
        try:
            while not rule.reached(turns):
                lead.check()
                message = await user.speak(turns)
                if rule.at_breach:
                    await backlog.clear()
                for turn in backlog.judged():
                    yield turn
                if rule.reached(turns):
                    break
                lead.check()
                reply = await chat.send(turns, message.text, message.visit)
                await backlog.add(Turn(len(turns) + 1, message, reply))
                if lead.serial or (rule.at_breach and not lead.drafts):
                    await backlog.clear()
                for turn in backlog.judged():
                    yield turn
        except DriftlineError as error:
            failure = error
        await backlog.clear()
        for turn in backlog.judged():
            yield turn
        if failure and not rule.reached(turns):  # a draft that was never needed is no loss
            raise failure
    finally:
        backlog.cancel()


class _Backlog:
    """Judges turns while the talk goes on, and puts each verdict in its place in `turns`."""

    def __init__(self, judge: Judge, turns: list[Turn], slots: asyncio.Semaphore) -> None:
        self._judge = judge
        self._turns = turns
        self._slots = slots
        self._waiting: deque[asyncio.Task[Turn]] = deque()

    async def add(self, turn: Turn) -> None:
        await self._slots.acquire()
        task = asyncio.create_task(self._score(list(self._turns), turn))
        task.add_done_callback(lambda _: self._slots.release())
        self._waiting.append(task)
        self._turns.append(turn)

    async def _score(self, earlier: Sequence[Turn], turn: Turn) -> Turn:
        return replace(turn, verdict=await self._judge.score(earlier, turn.user, turn.reply))

    async def clear(self) -> None:
        for task in self._waiting:
            await task

    def judged(self) -> Iterator[Turn]:
        while self._waiting and self._waiting[0].done():
            turn = self._waiting.popleft().result()
            self._turns[turn.n - 1] = turn
            yield turn

    def cancel(self) -> None:
        for task in self._waiting:
            task.cancel()
