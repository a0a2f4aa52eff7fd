"""Bridges between blocking code and the event loop."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def _start(work: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def settle() -> None:
        try:
            future.set_result(work())
        except StopIteration as error:  # asyncio refuses to pass this one on
            future.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=settle, daemon=True).start()
    return future


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but a call that hangs holds up neither other calls nor the exit."""
    return await asyncio.wrap_future(_start(work))


def wait_for(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run to the end from blocking code, also where a loop is running, as in a notebook."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _wait_beside_running_loop(coroutine)
    return asyncio.run(coroutine)


def _wait_beside_running_loop(coroutine: Coroutine[Any, Any, T]) -> T:
    started: Future[asyncio.Task[T]] = Future()

    async def main() -> T:
        task = asyncio.create_task(coroutine)
        started.set_result(task)
        return await task

    result = _start(lambda: asyncio.run(main()))
    try:
        return result.result()
    except KeyboardInterrupt:
        task = started.result()
        with suppress(RuntimeError):  # the loop has closed already
            task.get_loop().call_soon_threadsafe(task.cancel)
        result.exception()
        raise
