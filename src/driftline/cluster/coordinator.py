"""A cluster as a run's site: who its workers are, and which of them gets each piece of work."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

import cloudpickle
from distributed import Client

from driftline.cluster import worker
from driftline.cluster.jobs import Jobs
from driftline.cluster.member import Lost, Member
from driftline.cluster.remote import RemoteProvider
from driftline.cluster.worker import release as own_release
from driftline.errors import FixInput, ResumeLater
from driftline.llm.base import Provider
from driftline.llm.transport import is_local
from driftline.runner.site import Here, Site
from driftline.spec import ModelSpec
from driftline.text import clip

T = TypeVar("T")
ROLL_CALL_SECONDS = 0.25
# For a first worker, for another once the last has gone, and for a silent scheduler.
PATIENCE_SECONDS = 60.0
# More than can be open at once, each with a user, a chatbot and a judge.
_MOST_REMEMBERED = 10_000
_log = logging.getLogger("driftline")


class Cluster(Site):
    appetite = 1000

    def __init__(self, client: Client, here: Here, *, private: bool) -> None:
        """`private` refuses a worker, or a model, that is not on this machine."""
        self._client: Any = client
        self._home, self._functions = here.home, _pickled(here.functions)
        self._private = private
        self._run = uuid4().hex
        self._specs: list[ModelSpec] = []
        self._seen: dict[str, Member] = {}
        self._members: list[Member] = []
        self._usual: OrderedDict[str, Member] = OrderedDict()
        self._jobs = Jobs()
        self._tasks: set[asyncio.Task[None]] = set()
        self._broken: str | None = None

    async def open(self) -> None:
        started, told = time.monotonic(), False
        while not (arrived := await self._roll_call()):
            if time.monotonic() - started > PATIENCE_SECONDS:
                raise ResumeLater(
                    "The cluster has no workers. Start some, then run the same command again."
                )
            if not told:
                _log.warning("The cluster has no workers yet. Waiting for one.")
            told = True
            await asyncio.sleep(ROLL_CALL_SECONDS)
        self._start(self._watch())
        await asyncio.gather(*map(self._admit, arrived))

    async def close(self) -> None:
        farewells = (m.do(partial(worker.dismiss, self._run), "leave") for m in self._members)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*farewells, return_exceptions=True), 5)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def provider(self, spec: ModelSpec) -> Provider:
        number, profiles = len(self._specs), list[worker.Profile | None]()
        self._specs.append(spec)
        while not any(profiles):
            members = await self._present()
            profiles = await asyncio.gather(*(self._prepare(m, number) for m in members))
        call = partial(worker.call, self._run, number)
        return RemoteProvider(spec, next(filter(None, profiles)), call, self._member_for)

    async def compute(self, job: Callable[[], T]) -> T:
        await self._present()
        return await self._jobs.run(job)

    async def _member_for(self, thread: str | None) -> Member:
        """A conversation keeps to one, where a function may remember it or a cache may hold it."""
        members, key = await self._present(), thread or uuid4().hex
        member = self._usual.pop(key, None)
        if member is None or member.gone:
            member = min(members, key=lambda each: each.in_flight / each.threads)
            self._members.sort(key=lambda each: each is member)  # equals take turns
        self._usual[key] = member
        if len(self._usual) > _MOST_REMEMBERED:
            self._usual.popitem(last=False)
        return member

    async def _present(self) -> list[Member]:
        while not ((members := [each for each in self._members if not each.gone]) or self._broken):
            await asyncio.sleep(ROLL_CALL_SECONDS)
        if self._broken:
            raise ResumeLater(self._broken)
        return members

    async def _admit(self, member: Member) -> None:
        if self._private and not is_local(member.address):
            raise FixInput(
                f"The worker at {member.address} is not on this machine, and these conversations "
                "may be real people's. To send them there, add --allow-remote."
            )
        if await self._on(member, worker.release) not in (None, own_release()):
            raise FixInput(
                f"The worker at {member.address} has another Driftline than this one. Install "
                "the same commit on every machine, and start the workers again."
            )
        await self._on(member, partial(worker.welcome, self._run, self._home, self._functions))
        ready = 0
        while ready < len(self._specs):  # more may be asked for meanwhile
            await self._prepare(member, ready)
            ready += 1
        if not member.gone:
            self._members.append(member)
            for _ in range(2 * member.threads):  # one batch travels while another is worked on
                self._start(self._jobs.feed(member))

    async def _prepare(self, member: Member, number: int) -> worker.Profile | None:
        spec = self._specs[number]
        return await self._on(
            member, partial(worker.prepare, self._run, number, spec, self._private)
        )

    async def _on(self, member: Member, work: Callable[[], T]) -> T | None:
        try:
            return await member.do(work, "join")
        except Lost:
            self._drop(member)
            return None
        except FixInput as error:
            raise FixInput(f"On the worker at {member.address}: {error}") from None
        except Exception as error:  # whatever its imports, or a function's pickling, raise
            raise FixInput(
                f"The worker at {member.address} cannot take this run "
                f"({clip(f'{type(error).__name__}: {error}', 200)}). The scheduler and every "
                "worker need Driftline installed, and whatever a function that you pass imports."
            ) from None

    async def _admit_late(self, member: Member) -> None:
        try:
            await self._admit(member)
        except FixInput as error:
            _log.warning("%s That worker is left out.", error)

    async def _watch(self) -> None:
        staffed = time.monotonic()
        while time.monotonic() - staffed < PATIENCE_SECONDS:
            await asyncio.sleep(ROLL_CALL_SECONDS)
            try:
                for member in await self._roll_call():
                    self._start(self._admit_late(member))
            except ResumeLater as error:
                return self._give_up(str(error))
            if self._members or any(member.in_flight for member in self._seen.values()):
                staffed = time.monotonic()
        return self._give_up("The cluster has lost all of its workers.")

    async def _roll_call(self) -> list[Member]:
        """Drop those who have left, and return those who are new."""
        threads = await self._threads()
        for address, member in list(self._seen.items()):
            if address not in threads or member.gone:
                if member in self._members:
                    _log.warning("The worker at %s is gone. Others take its work over.", address)
                self._drop(self._seen.pop(address))
        arrived = [Member(self._client, at, n) for at, n in threads.items() if at not in self._seen]
        self._seen |= {member.address: member for member in arrived}
        return arrived

    async def _threads(self) -> dict[str, int]:
        # Twice, since the time may have run out while this process was busy reading logs.
        for _ in range(2):
            with suppress(Exception):  # Dask names a lost connection in many ways
                return dict(await asyncio.wait_for(self._client.nthreads(), PATIENCE_SECONDS / 2))
        raise ResumeLater("The cluster's scheduler has stopped answering.")

    def _drop(self, member: Member) -> None:
        member.leave()
        if member in self._members:
            self._members.remove(member)

    def _give_up(self, why: str) -> None:
        self._broken = f"{why} Every answer so far is stored: run the same command again."
        for member in self._seen.values():
            self._drop(member)
        self._jobs.fail(self._broken)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _pickled(functions: object) -> bytes:
    try:
        return bytes(cloudpickle.dumps(functions))
    except Exception as error:  # whatever an object's own pickling raises
        raise FixInput(
            f"A function that you passed cannot be sent to a worker ({clip(str(error), 200)}). "
            "Put it in a module, and name it as python:MODULE:FUNCTION."
        ) from None
