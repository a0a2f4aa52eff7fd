"""A provider with a timeout on every call and a bound on its retries."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from driftline.llm.base import Provider, Request, failure
from driftline.llm.function import ChatFunction, FunctionModel, import_function
from driftline.records import Reply
from driftline.spec import ModelSpec, Patience

FIRST_WAIT = 0.5
LONGEST_BACKOFF = 20.0
# Asked to wait longer than this, it is better to stop and be resumed.
LONGEST_WAIT = 120.0
# After this many calls running have used up their retries, the model is taken to be down.
FAILURES_IN_A_ROW = 24


class Model:
    def __init__(self, provider: Provider, timeout: float | None, retries: int) -> None:
        self._provider = provider
        self._timeout = timeout or provider.default_timeout
        self._retries = retries
        self._failures = 0
        self.out_of_order: Reply | None = None

    async def ask(self, request: Request, on_attempt: Callable[[Reply], None]) -> Reply:
        """Return the last attempt's reply. `on_attempt` sees each one as it arrives."""
        attempt = 0
        while True:
            reply = await self._attempt(request)
            on_attempt(reply)
            backoff = min(LONGEST_BACKOFF, FIRST_WAIT * 2**attempt) * random.uniform(0.5, 1)
            wait = backoff if reply.retry_after is None else reply.retry_after
            if reply.remedy != "retry" or attempt == self._retries or wait > LONGEST_WAIT:
                self._keep_count(reply, told_to_wait=wait > LONGEST_WAIT)
                return reply
            attempt += 1
            await asyncio.sleep(wait)

    def _keep_count(self, reply: Reply, *, told_to_wait: bool) -> None:
        # A request that is refused outright says nothing about the next one.
        self._failures = self._failures + 1 if reply.remedy == "retry" else 0
        if reply.remedy == "account" or told_to_wait or self._failures >= FAILURES_IN_A_ROW:
            self.out_of_order = reply

    async def _attempt(self, request: Request) -> Reply:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self._timeout):
                reply = await self._provider.complete(request)
        except TimeoutError:
            late = f"no answer within {self._timeout:g} seconds"
            reply = failure(late, "retry", request=self._provider.body(request))
        return replace(reply, latency=time.perf_counter() - started)

    async def close(self) -> None:
        await self._provider.close()


async def connect(
    spec: ModelSpec, audit: Patience, home: Path, function: ChatFunction | None = None
) -> Model:
    """Get a model ready without calling it. `home` is where a `python:` module is looked for."""
    provider: Provider
    if spec.address.provider == "python":
        provider = FunctionModel(function or import_function(spec.address.name, home))
    elif spec.address.provider == "local":
        from driftline.llm.local import LocalModel

        provider = await LocalModel.load(spec)
    else:
        from driftline.llm.openai import OpenAIModel

        provider = OpenAIModel(spec)
    return Model(provider, audit.timeout, audit.retries)
