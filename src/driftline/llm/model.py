"""A provider with a timeout on every call, a bound on its retries, a throttle and a price."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import replace

from driftline.llm.base import Provider, Request
from driftline.llm.budget import Budget, Meter
from driftline.llm.prices import Tariff
from driftline.llm.throttle import Throttle
from driftline.records import Reply

FIRST_WAIT = 0.5
LONGEST_BACKOFF = 20.0
# Asked to wait longer than this, it is better to stop and be resumed.
LONGEST_WAIT = 120.0
# After this many calls running have used up their retries, the model is taken to be down.
FAILURES_IN_A_ROW = 24
# For a model whose failures have been seen to pass, unless the user chose a number.
PATIENT_RETRIES = 12


class Model:
    def __init__(
        self,
        provider: Provider,
        timeout: float | None,
        retries: int,
        *,
        patient: bool = False,
        throttle: Throttle | None = None,
        tariff: Tariff | None = None,
        budget: Budget | None = None,
    ) -> None:
        self.provider = provider
        self._timeout = timeout or provider.default_timeout
        self._retries = retries
        self._patient = patient
        self._throttle = throttle or Throttle()
        self.tariff = tariff
        self._meter = Meter(provider, tariff, budget) if budget and tariff else None
        self._failures = 0
        self._failed_attempts = 0
        self._recovered = False
        self.out_of_order: Reply | None = None

    async def ask(self, request: Request, on_attempt: Callable[[Reply], None]) -> Reply:
        """Return the last attempt's reply. `on_attempt` sees each one as it arrives."""
        attempt = 0
        while True:
            reply = await self._attempt(request, on_attempt)
            told_to_wait = reply.remedy == "retry" and (reply.retry_after or 0) > LONGEST_WAIT
            repeatable = request.session is None or request.session.may_repeat
            if reply.remedy != "retry" or told_to_wait or not repeatable or self.gives_up(attempt):
                self._keep_count(reply, told_to_wait=told_to_wait)
                return reply
            await asyncio.sleep(self.wait(attempt, reply.retry_after))
            attempt += 1

    def gives_up(self, attempt: int) -> bool:
        """Whether this attempt, counted from 0, was the last."""
        flaky = self._patient and self._recovered and self._failed_attempts < FAILURES_IN_A_ROW
        return bool(self.out_of_order) or attempt >= (PATIENT_RETRIES if flaky else self._retries)

    def wait(self, attempt: int, asked: float | None = None) -> float:
        if asked is not None:
            return asked
        # While other calls get through, waiting longer would gain nothing.
        doublings = min(attempt, self._retries if self._patient else attempt)
        return float(min(LONGEST_BACKOFF, FIRST_WAIT * 2**doublings) * random.uniform(0.5, 1))

    def _keep_count(self, reply: Reply, *, told_to_wait: bool) -> None:
        # A request that is refused outright says nothing about the next one.
        self._failures = self._failures + 1 if reply.remedy == "retry" else 0
        hopeless = reply.remedy in ("account", "budget") or self._failures >= FAILURES_IN_A_ROW
        if hopeless or told_to_wait:
            self.out_of_order = reply

    async def _attempt(self, request: Request, on_attempt: Callable[[Reply], None]) -> Reply:
        meter = self._meter
        hold = await meter.hold(request) if meter and not self.out_of_order else None
        if meter and hold is None:
            return self.out_of_order or meter.budget.refusal()
        cost: float | None = 0
        try:
            async with self._throttle.slot():
                if self.out_of_order:  # it went wrong while this call was waiting
                    return self.out_of_order
                cost, sent_at = None, time.monotonic()
                reply = await self._call(replace(request, cap=hold.cap) if hold else request)
                self._learn(reply, sent_at)
            if meter and hold:
                reply = meter.checked(hold, reply)
            if request.finish and reply.outcome != "error":
                reply = request.finish(reply)
            on_attempt(reply)
            cost = reply.cost
            return reply
        finally:
            if meter and hold:
                meter.settle(hold, cost)

    async def _call(self, request: Request) -> Reply:
        reply = await self.provider.attempt(request, self._timeout)
        if reply.cost is None and self.tariff:
            return replace(reply, cost=self.tariff.of_reply(reply))
        return reply

    def _learn(self, reply: Reply, sent_at: float) -> None:
        if reply.outcome != "error":
            self._recovered |= self._failed_attempts > 0
            self._failed_attempts = 0
            self._throttle.answered()
        elif reply.remedy == "retry":
            self._failed_attempts += 1
            if reply.cause == "rate_limit" and (reply.retry_after or 0) <= LONGEST_WAIT:
                self._throttle.limited(sent_at, reply.retry_after or 0)

    async def close(self) -> None:
        await self.provider.close()
