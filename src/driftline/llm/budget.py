"""A hard cap on a run's cost. Before a call goes out, the most that it could cost is set aside."""

import asyncio
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from driftline.llm.base import Provider, Request, failure
from driftline.llm.prices import Tariff
from driftline.records import Reply
from driftline.text import dollars

# A call with no cap on its tokens has no worst case, so under a budget it gets one. When little is
# left it gets a lower one, and a reply which that cuts short is not used.
CAPS = (8192, 4096, 2048, 1024, 512, 256)
CAPPED = f"To keep to the budget, replies were capped at {CAPS[0]:,} tokens."
# What a provider may add to a prompt: its chat template, and instructions for tools or a schema.
_PROVIDERS_TOKENS = 600
_ROUNDING = 1e-9


class Ledger(Protocol):
    def spent(self) -> float:
        """What calls are known to have cost, and what is still set aside for others."""

    def set_aside(self, amount: float) -> int: ...

    def release(self, id: int) -> None: ...

    def overrun(self) -> float:
        """The most times its worst case that a call has been billed."""

    def keep_overrun(self, times: float) -> None: ...


@dataclass(frozen=True)
class _Hold:
    id: int
    amount: float
    cap: int | None


class Budget:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self._ledger: Ledger | None = None
        self._spent = 0.0
        self.earlier_overrun = 1.0
        self._in_flight: dict[int, float] = {}
        self._settled = asyncio.Event()

    def open(self, ledger: Ledger) -> None:
        self._ledger, self._spent = ledger, ledger.spent()
        self.earlier_overrun = ledger.overrun()

    def overran(self, times: float) -> None:
        assert self._ledger
        self._ledger.keep_overrun(max(times, self._ledger.overrun()))

    async def hold(self, options: Callable[[], list[tuple[int | None, float]]]) -> _Hold | None:
        """Set aside the first option, waiting for room. With nothing to wait for, any that fits."""
        assert self._ledger
        while True:
            left = self.limit - self._spent - sum(self._in_flight.values()) + _ROUNDING
            for cap, amount in options()[: 1 if self._in_flight else None]:
                if amount <= left:
                    id = self._ledger.set_aside(amount)
                    self._in_flight[id] = amount
                    return _Hold(id, amount, cap)
            if not self._in_flight:
                return None
            self._settled.clear()
            await self._settled.wait()

    def settle(self, hold: _Hold, cost: float | None) -> None:
        """A call whose cost is unknown, such as one that timed out, counts at its worst."""
        assert self._ledger
        del self._in_flight[hold.id]
        self._spent += hold.amount if cost is None else cost
        if cost is not None:
            self._ledger.release(hold.id)
        self._settled.set()

    def refusal(self, **details: object) -> Reply:
        said = f"the budget of {dollars(self.limit)} does not cover another call"
        return failure(said, "budget", None, **details)


def _most_tokens(body: Mapping[str, object]) -> int:
    """No tokenizer makes more than one token of a byte."""
    return len(json.dumps(body)) + _PROVIDERS_TOKENS


def worst_case(tariff: Tariff, body: Mapping[str, object], cap: int | None) -> float:
    return tariff.at_most(_most_tokens(body), cap or 0)


class Meter:
    """One model's part in the budget."""

    def __init__(self, provider: Provider, tariff: Tariff, budget: Budget) -> None:
        self._provider = provider
        self._tariff = tariff
        self.budget = budget
        # A server may bill more than the request shows: hidden prompts, or a price of its own.
        self._overrun = 1.0
        # So its first call goes alone.
        self._first: asyncio.Event | None = None

    async def hold(self, request: Request) -> _Hold | None:
        if self._first is None:
            self._first, self._overrun = asyncio.Event(), self.budget.earlier_overrun
        else:
            await self._first.wait()
        size = _most_tokens(self._provider.body(request))
        uncapped = self._tariff.of_tokens and not self._provider.cap
        caps = CAPS if uncapped else (None,)

        def options() -> list[tuple[int | None, float]]:
            return [
                (cap, self._overrun * self._tariff.at_most(size, cap or self._provider.cap or 0))
                for cap in caps
            ]

        hold = await self.budget.hold(options)
        if hold is None:
            self._first.set()
        return hold

    def settle(self, hold: _Hold, cost: float | None) -> None:
        assert self._first
        self.budget.settle(hold, cost)
        self._first.set()

    def checked(self, hold: _Hold, reply: Reply) -> Reply:
        if reply.cost and reply.cost > hold.amount > 0:
            self._overrun *= reply.cost / hold.amount
            self.budget.overran(self._overrun)
        if hold.cap is None:
            return reply
        cut = reply.outcome == "truncated" or (reply.output_tokens or 0) == hold.cap
        if cut and hold.cap < CAPS[0]:
            kept = ("cost", "input_tokens", "output_tokens", "request", "latency")
            return self.budget.refusal(**{name: getattr(reply, name) for name in kept})
        return replace(reply, adjustments=(*reply.adjustments, CAPPED)) if cut else reply
