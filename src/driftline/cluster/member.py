"""One worker, as the coordinator sees it."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Any, TypeVar
from uuid import uuid4

import cloudpickle
from distributed import Client, KilledWorker

from driftline.cluster.tasks import perform

T = TypeVar("T")


class Lost(Exception):
    """The worker went away. Its task may or may not have run."""


class Member:
    def __init__(self, client: Client, address: str, threads: int) -> None:
        self._client: Any = client
        self.address = address
        self.threads = threads
        self.in_flight = 0
        self._gone: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @property
    def gone(self) -> bool:
        return self._gone.done()

    def leave(self) -> None:
        if not self.gone:
            self._gone.set_result(None)

    async def do(self, work: Callable[[], T], name: str, priority: int = 0) -> T:
        """The task is tied to this worker. Left to itself Dask would run a dead worker's tasks
        again, and so repeat a message, unseen by the rate limit and the budget."""
        if self.gone or self._client.status != "running":
            raise Lost
        future = self._client.submit(
            perform,
            cloudpickle.dumps(work),
            key=f"driftline-{name}-{uuid4().hex}",
            workers=[self.address],
            priority=priority,
        )
        result = asyncio.ensure_future(future.result())
        self.in_flight += 1
        try:
            await asyncio.wait([result, self._gone], return_when=asyncio.FIRST_COMPLETED)
            if not result.done() or result.cancelled() or future.cancelled():
                raise Lost
            answer: T = pickle.loads(result.result())
        except (KilledWorker, OSError):
            if future.status == "error" and not isinstance(result.exception(), KilledWorker):
                raise  # the task's own
            raise Lost from None
        finally:
            self.in_flight -= 1
            result.cancel()
            future.release()
        return answer
