"""The built-in judge's work, handed out in batches: Dask takes milliseconds for each task."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from driftline.cluster import worker
from driftline.cluster.member import Lost, Member
from driftline.errors import ResumeLater

T = TypeVar("T")
MOST_IN_A_BATCH = 16
# A job that was on this many workers when they died is taken to have killed them.
MOST_LOSSES = 3


@dataclass
class _Job:
    work: Callable[[], Any]
    result: asyncio.Future[Any]
    losses: int = 0

    def fail(self, error: BaseException) -> None:
        if not self.result.done():
            self.result.set_exception(error)


class Jobs:
    def __init__(self) -> None:
        self._queue: asyncio.Queue[_Job] = asyncio.Queue()
        self._feeders = 0
        self._failure: str | None = None

    async def run(self, work: Callable[[], T]) -> T:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._put(_Job(work, result))
        return await result

    async def feed(self, member: Member) -> None:
        """Until that worker has gone."""
        self._feeders += 1
        while not member.gone:
            batch = [await self._queue.get()]
            more = min(MOST_IN_A_BATCH - 1, self._queue.qsize() // self._feeders)
            await self._send(member, batch + [self._queue.get_nowait() for _ in range(more)])
        self._feeders -= 1

    async def _send(self, member: Member, batch: list[_Job]) -> None:
        sent = not member.gone
        try:
            results = await member.do(partial(worker.compute, [job.work for job in batch]), "judge")
        except Lost:
            member.leave()
            for job in batch:
                job.losses += sent
                self._put(job)
        except Exception as error:
            for job in batch:
                job.fail(error)
        else:
            for job, result in zip(batch, results, strict=True):
                if not job.result.done():
                    job.result.set_result(result)

    def _put(self, job: _Job) -> None:
        if self._failure:
            job.fail(ResumeLater(self._failure))
        elif job.losses >= MOST_LOSSES:
            died = f"{MOST_LOSSES} workers died while judging the same turns."
            job.fail(ResumeLater(f"{died} Give them more memory, then run the same command again."))
        else:
            self._queue.put_nowait(job)

    def fail(self, why: str) -> None:
        self._failure = why
        while not self._queue.empty():
            self._put(self._queue.get_nowait())
