"""Stands between one judge and its model: it answers from ended batches, and fills the next."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from pydantic_core import to_json

from driftline.errors import PutOff
from driftline.llm import Model, Request
from driftline.llm.base import failure
from driftline.llm.batch import DISCOUNT
from driftline.llm.budget import CAPS, Budget, worst_case
from driftline.llm.served import ServedModel
from driftline.records import JudgeIdentity, Message, Reply
from driftline.runner.courier import CANCELLED, EXPIRED, TURNED_DOWN, Courier
from driftline.runner.execute import HOPELESS_TURNS
from driftline.store import Journal, Store
from driftline.store.batches import Batched, Batches

# The providers take 50,000 requests and 200 MB, or more. A batch is held in memory.
MOST_REQUESTS, MOST_BYTES = 50_000, 50_000_000
_Step = tuple[str, int]  # a conversation, and a turn


class Round:
    """What the judges share in one pass."""

    def __init__(self, store: Store, budget: Budget | None, *, last: bool) -> None:
        self.left = budget.limit - store.ledger().spent() + 1e-9 if budget else float("inf")
        self.last = last  # nothing is on its way that could free money
        self.held_back = self.moved = False


class Batcher:
    """Until a round begins, it only reads."""

    def __init__(
        self, judge: JudgeIdentity, model: Model, book: Batches, budget: Budget | None
    ) -> None:
        assert isinstance(model.provider, ServedModel)
        self.judge, self.book = judge, book
        self._model, self._provider, self._api = model, model.provider, model.provider.batches()
        self.courier = Courier(judge.name, model, self._api, book)
        self._budget = budget
        self._round: Round | None = None
        self._failures: Counter[_Step] = Counter()
        self._outbox: list[tuple[Batched, bytes]] = []
        self._bytes = self._out = 0
        self._sending = asyncio.Lock()
        # Until it has given one readable verdict, only a few turns are worth asking again.
        self._on_trial: set[_Step] | None = None if book.has_scored() else set()

    def begin(self, round: Round) -> None:
        self._round, self._out = round, self.courier.begin_round()

    def has_just_proved_itself(self) -> bool:
        """If so, the repairs that were held back can go."""
        if self._on_trial is None or not self.book.has_scored():
            return False
        full, self._on_trial = len(self._on_trial) >= HOPELESS_TURNS, None
        return full

    async def ask(
        self, journal: Journal, turn: int, request: Request, on_attempt: Callable[[Reply], None]
    ) -> Reply:
        step, key = (journal.id, turn), self._key(journal, turn, request)
        # Its requests run in any order, so only the rubric is worth a provider's keeping.
        request = replace(request, reuse=request.reuse and replace(request.reuse, grows=None))
        if sent := self.book.find(key):
            reply = self._take(sent, request, on_attempt)
            if reply and not self._tries_again(reply, sent, step):
                return reply
            key = self._key(journal, turn, request)
        if self._on_trial is not None and journal.unused_answers(turn, "judge"):
            if step not in self._on_trial and len(self._on_trial) >= HOPELESS_TURNS:
                raise PutOff
            self._on_trial.add(step)
        if self._round and (refusal := await self._queue(key, request, self._round)):
            return refusal
        raise PutOff

    async def flush(self) -> None:
        outbox, self._outbox, self._bytes = self._outbox, [], 0
        if outbox:
            async with self._sending:
                await self.courier.send([r for r, _ in outbox], [line for _, line in outbox])

    def write_off_the_rest(self) -> None:
        """Answers about words that a log no longer holds. What they cost is still counted."""
        blank = Request([Message(role="user", content="")])
        for sent in self.book.answered():
            reply = self._read(sent, blank)
            cost = reply.cost if reply else 0
            self.book.remove(sent, unsettled=sent.set_aside if cost is None else cost)

    def _key(self, journal: Journal, turn: int, request: Request) -> str:
        """It changes with each try, and with the words, which a growing log's may."""
        tries = journal.tries(turn, "judge")
        step = [self.judge.fingerprint, journal.id, turn, tries, request.messages]
        return hashlib.sha256(to_json(step)).hexdigest()[:32]

    def _take(
        self, sent: Batched, request: Request, on_attempt: Callable[[Reply], None]
    ) -> Reply | None:
        if sent.status is None:
            raise PutOff
        if reply := self._read(sent, request):
            on_attempt(reply)
        cost = reply.cost if reply else 0
        self.book.remove(sent, unsettled=sent.set_aside if cost is None and self._budget else 0)
        if self._round:
            self._round.left += 0 if cost is None else sent.set_aside - cost
            self._round.moved = True
        return reply

    def _read(self, sent: Batched, request: Request) -> Reply | None:
        """None if a setting was refused, and it should go again without."""
        status, text, tariff = sent.status or 0, str(sent.answer), self._model.tariff
        if status in (EXPIRED, CANCELLED, TURNED_DOWN):
            return failure(text, "setup" if status == TURNED_DOWN else "retry", cost=0.0, latency=0)
        reply = self._provider.read_batched(
            replace(request, cap=sent.cap), sent.refused, status, text
        )
        if reply is None:
            return None
        listed = tariff.of_reply(reply) if tariff and reply.cost is None else None
        cost = reply.cost if listed is None else listed * DISCOUNT
        return replace(reply, cost=cost, latency=sent.waited)

    def _tries_again(self, reply: Reply, sent: Batched, step: _Step) -> bool:
        if self._round is None:  # a direct call will
            return reply.remedy is not None
        if reply.remedy != "retry":
            return False
        self._failures[step] += 1
        return sent.status != CANCELLED and not self._model.gives_up(self._failures[step] - 1)

    async def _queue(self, key: str, request: Request, round: Round) -> Reply | None:
        """Returns the budget's refusal, if that is final."""
        tariff, provider = self._model.tariff, self._provider
        cap = CAPS[0] if self._budget and tariff and tariff.of_tokens and not provider.cap else None
        body = provider.body(replace(request, cap=cap))
        # With no budget too, since a resume may bring one.
        amount = DISCOUNT * worst_case(tariff, body, provider.cap or CAPS[0]) if tariff else 0
        unaffordable = amount > max(0, round.left)
        if self._budget and unaffordable and round.last:
            self._model.out_of_order = self._budget.refusal()
            return self._model.out_of_order
        if unaffordable or self._out >= (self.courier.room or float("inf")):
            round.held_back = True
            return None
        round.left, round.moved = round.left - amount, True
        line = to_json(self._api.line(key, body))
        self._outbox.append((Batched(key, cap, provider.refused(), amount), line))
        self._bytes, self._out = self._bytes + len(line), self._out + 1
        if len(self._outbox) >= MOST_REQUESTS or self._bytes >= MOST_BYTES:
            await self.flush()
        return None
