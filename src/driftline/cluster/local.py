"""A cluster on this machine, and as `python -m`, one of its workers.

Dask's own LocalCluster imports the caller's script again in every worker. Whoever can reach a Dask
port can run code, so even on loopback this one uses TLS, with a key that is made for the run.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import dask
from distributed import Scheduler, Security, Worker

from driftline.errors import ResumeLater

_LOOPBACK: dict[str, Any] = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
# Dask always opens a port for its pages, which have no login. These leave it with none to serve.
_NO_PAGES: dict[str, Any] = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
}


@contextmanager
def dask_silenced() -> Iterator[None]:
    """It logs a traceback for each lost connection. Driftline says what that meant."""
    log = logging.getLogger("distributed")
    before = log.handlers, log.propagate
    log.handlers, log.propagate = [logging.NullHandler()], False
    try:
        yield
    finally:
        log.handlers, log.propagate = before


@asynccontextmanager
async def local_cluster(workers: int) -> AsyncIterator[tuple[str, Security]]:
    security = Security.temporary()
    # It shares the coordinator's loop, which is deaf to heartbeats while it reads a scan's logs.
    with dask.config.set(_NO_PAGES | {"distributed.scheduler.worker-ttl": None}):
        scheduler = await Scheduler(
            port=0, protocol="tls", security=security, dashboard=False, **_LOOPBACK
        )
    processes = []
    try:
        for _ in range(workers):
            processes.append(_start_worker(scheduler.address, security))
        while len(scheduler.workers) < workers:
            if any(process.poll() is not None for process in processes):
                raise ResumeLater("A worker could not start. Try fewer --workers.")
            await asyncio.sleep(0.05)
        yield scheduler.address, security
    finally:
        for process in processes:
            process.kill()
            process.communicate()
        await scheduler.close()


def _start_worker(address: str, security: Security) -> "subprocess.Popen[bytes]":
    # In a session of its own, so that Ctrl-C reaches only the coordinator.
    command = [sys.executable, "-P", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
    assert process.stdin
    pickle.dump((address, security, sys.path), process.stdin)
    process.stdin.flush()
    return process


async def _work(address: str, security: Security) -> None:
    with dask.config.set(_NO_PAGES):
        worker = await Worker(address, nthreads=1, memory_limit=0, security=security, **_LOOPBACK)
    await worker.finished()


def _end_with_the_coordinator() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    *where, sys.path[:] = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_coordinator, daemon=True).start()
    with dask_silenced():
        asyncio.run(_work(*where))
