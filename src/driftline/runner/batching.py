"""Judge through batch APIs, in passes over the run.

In a pass, the usual judge asks its usual questions. One that has no answer yet goes into a batch,
and its turn is put off. The next pass finds the answer, and may ask for a repair in its turn.
"""

import asyncio
import hashlib
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic_core import to_json

from driftline.errors import PutOff
from driftline.llm import Model, Request
from driftline.llm.base import failure
from driftline.llm.batch import DISCOUNT
from driftline.llm.budget import CAPS, Budget, worst_case
from driftline.llm.served import ServedModel
from driftline.records import Reply
from driftline.runner.cast import Cast
from driftline.runner.courier import CANCELLED, EXPIRED, TURNED_DOWN, Courier
from driftline.runner.execute import Execution, OnProgress
from driftline.store import Journal, Store
from driftline.store.batches import Batched
from driftline.text import count

# The providers take 50,000 requests and 200 MB, or more. A batch is held in memory.
MOST_REQUESTS, MOST_BYTES = 50_000, 50_000_000
FIRST_POLL_SECONDS, LONGEST_POLL_SECONDS = 0.5, 60.0
_log = logging.getLogger("driftline")


class _Round:
    """What the judges share in one pass."""

    def __init__(self, store: Store, budget: Budget | None, *, last: bool) -> None:
        self.left = budget.limit - store.ledger().spent() + 1e-9 if budget else float("inf")
        self.last = last  # nothing is on its way that could free money
        self.held_back = self.moved = False


class Batcher:
    """One judge's questions. Unless it `sends`, it only reads what earlier batches brought."""

    def __init__(
        self, name: str, key: str, model: Model, cast: Cast, store: Store, *, sends: bool
    ) -> None:
        assert isinstance(model.provider, ServedModel)
        self._model, self._provider, self._api = model, model.provider, model.provider.batches()
        self._judge, self._book = key, store.batches(key)
        self.courier = Courier(name, model, self._api, self._book)
        self._budget, self._sends = cast.budget, sends
        self._since = store.latest_verdict()
        self._failures: Counter[tuple[str, int]] = Counter()
        self._outbox: list[tuple[Batched, bytes]] = []
        self._bytes = self._out = 0
        self._sending = asyncio.Lock()

    def begin(self, round: _Round, waiting: int) -> None:
        self._round, self._out = round, waiting

    async def ask(
        self, journal: Journal, turn: int, request: Request, on_attempt: Callable[[Reply], None]
    ) -> Reply:
        if journal.judged_since(turn, self._since):  # it has had its tries in an earlier pass
            raise PutOff
        # Its requests run in any order, so only the rubric is worth a provider's keeping.
        batched = replace(request, reuse=request.reuse and replace(request.reuse, grows=None))
        if sent := self._book.find(self._key(journal, turn, request)):
            reply = self._take(sent, batched, on_attempt)
            if reply and not self._tries_again(reply, sent, (journal.id, turn)):
                return reply
        if not self._sends:
            return await self._model.ask(request, on_attempt)
        if refusal := await self._queue(self._key(journal, turn, request), batched):
            return refusal
        raise PutOff

    async def flush(self) -> None:
        outbox, self._outbox, self._bytes = self._outbox, [], 0
        if outbox:
            async with self._sending:
                await self.courier.send([r for r, _ in outbox], [line for _, line in outbox])

    def _key(self, journal: Journal, turn: int, request: Request) -> str:
        """It changes with each try, and with the words, which a growing log's may."""
        step = [self._judge, journal.id, turn, journal.tries(turn, "judge"), request.messages]
        return hashlib.sha256(to_json(step)).hexdigest()[:32]

    def _take(
        self, sent: Batched, request: Request, on_attempt: Callable[[Reply], None]
    ) -> Reply | None:
        """None if a setting was refused, and it should go again without."""
        if sent.status is None:
            raise PutOff
        request, text = replace(request, cap=sent.cap), str(sent.answer)
        reply: Reply | None
        if sent.status in (EXPIRED, CANCELLED, TURNED_DOWN):
            reply = failure(text, "setup" if sent.status == TURNED_DOWN else "retry", cost=0.0)
        else:
            reply = self._provider.read_batched(request, sent.refused, sent.status, text)
        cost: float | None = 0
        if reply:
            tariff = self._model.tariff
            listed = tariff.of_reply(reply) if tariff and reply.cost is None else None
            cost = reply.cost if listed is None else listed * DISCOUNT
            on_attempt(reply := replace(reply, cost=cost, latency=sent.waited))
        self._book.remove(sent, cost_known=cost is not None)
        self._round.left += 0 if cost is None else sent.set_aside - cost
        self._round.moved = True
        return reply

    def _tries_again(self, reply: Reply, sent: Batched, step: tuple[str, int]) -> bool:
        if not self._sends:  # directly, this time
            return reply.remedy == "retry" or sent.status == TURNED_DOWN
        if reply.remedy != "retry":
            return False
        self._failures[step] += 1
        return sent.status != CANCELLED and not self._model.gives_up(self._failures[step] - 1)

    async def _queue(self, key: str, request: Request) -> Reply | None:
        """Returns the budget's refusal, if that is final."""
        round, tariff, provider = self._round, self._model.tariff, self._provider
        metered = self._budget and tariff and not tariff.free
        cap = CAPS[0] if metered and tariff and tariff.of_tokens and not provider.cap else None
        body = provider.body(replace(request, cap=cap))
        amount = (
            DISCOUNT * worst_case(tariff, body, cap or provider.cap) if metered and tariff else 0
        )
        if self._budget and amount > round.left and round.last:
            self._model.out_of_order = self._budget.refusal()
            return self._model.out_of_order
        if amount > round.left or self._out >= (self.courier.room or float("inf")):
            round.held_back = True
            return None
        round.left, round.moved = round.left - amount, True
        line = to_json(self._api.line(key, body))
        self._outbox.append((Batched(key, cap, provider.refused(), amount), line))
        self._bytes, self._out = self._bytes + len(line), self._out + 1
        if len(self._outbox) >= MOST_REQUESTS or self._bytes >= MOST_BYTES:
            await self.flush()
        return None


async def judge_in_batches(
    cast: Cast,
    store: Store,
    ids: Sequence[str],
    on_progress: OnProgress | None,
    *,
    sends: bool,
    wait: bool,
) -> None:
    batchers = {
        judge.fingerprint: Batcher(judge.name, judge.fingerprint, model, cast, store, sends=sends)
        for judge in cast.identity.single_judges
        if isinstance(model := cast.judges[judge.fingerprint], Model)
        and (sends or store.batches(judge.fingerprint).in_use())
    }
    couriers = [batcher.courier for batcher in batchers.values()]
    askers = {key: batcher.ask for key, batcher in batchers.items()}
    cast, last = replace(cast, askers=askers, sends_batches=sends), False
    if not sends and not await _wait_for(couriers, wait=wait):
        return
    while True:
        waiting = [await courier.collect() for courier in couriers]
        round = _Round(store, cast.budget, last=last)
        for batcher, own in zip(batchers.values(), waiting, strict=True):
            batcher.begin(round, own)
        await Execution(cast, store, on_progress).hold(ids)
        for batcher in batchers.values():
            await batcher.flush()
        if any(store.batches(key).pending() for key in batchers):
            if not await _wait_for(couriers, wait=wait):
                return
        elif not round.held_back:
            return
        else:
            last = not round.moved


async def _wait_for(couriers: Sequence[Courier], *, wait: bool) -> bool:
    """Whether every batch has ended."""
    pause, told = FIRST_POLL_SECONDS, 0
    while waiting := sum([await courier.collect() for courier in couriers]):
        if waiting != told:
            _log.warning(
                "%s in batches, which can take up to 24 hours. %s",
                count(told := waiting, "request") + (" waits" if waiting == 1 else " wait"),
                "It is safe to stop: the same command picks them up."
                if wait
                else "Run the same command again to collect them.",
            )
        if not wait:
            return False
        await asyncio.sleep(pause)
        pause = min(1.5 * pause, LONGEST_POLL_SECONDS)
    return True
