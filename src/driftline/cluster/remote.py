"""A model whose calls are made by workers."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from driftline.cluster.member import Lost, Member
from driftline.cluster.worker import Profile
from driftline.llm import Request
from driftline.llm.base import Provider, Session, failure
from driftline.records import Reply
from driftline.spec import ModelSpec, TargetSpec

# A worker times its own calls. One that overruns that by this much has hung.
GRACE_SECONDS = 120
Call = Callable[[Request, float], tuple[Reply, Session | None] | None]


class RemoteProvider(Provider):
    def __init__(
        self,
        spec: ModelSpec,
        profile: Profile,
        call: Call,
        member_for: Callable[[str | None], Awaitable[Member]],
    ) -> None:
        self.default_timeout, self.cap = profile.default_timeout, profile.cap
        self._empty_body = profile.empty_body
        self._call = call
        self._member_for = member_for
        # One worker sees all of its sessions, and so can tell if two share an id.
        self._together = spec.label if isinstance(spec, TargetSpec) and spec.stateful else None

    def body(self, request: Request) -> dict[str, Any]:
        """As large as the real one, for the budget. What is stored comes back from the worker."""
        rounds = [vars(round) for round in request.rounds]
        said = {"messages": request.messages, "schema": request.schema, "rounds": rounds}
        return {"settings": self._empty_body, **said}

    async def complete(self, request: Request) -> Reply:
        return await self.attempt(request, self.default_timeout)

    async def attempt(self, request: Request, seconds: float) -> Reply:
        member = await self._member_for(self._together or request.thread)
        work, started = (
            partial(self._call, replace(request, finish=None), seconds),
            time.monotonic(),
        )
        try:
            async with asyncio.timeout(seconds + GRACE_SECONDS):
                answer = await member.do(work, "call", priority=1)
        except (Lost, TimeoutError):
            answer = None
        if answer is None:
            member.leave()
            if request.session:
                request.session.lose_track()
            waited = time.monotonic() - started
            return failure("the worker that made it was lost", "retry", "cut_off", latency=waited)
        reply, session = answer
        if request.session:
            vars(request.session).update(vars(session))
        return reply

    async def close(self) -> None:
        """Workers let their models go when the run leaves the cluster."""
