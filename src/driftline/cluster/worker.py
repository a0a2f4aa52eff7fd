"""What a worker does for a coordinator. Keys are read here, and never leave."""

import asyncio
import hashlib
import pickle
import threading
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from distributed import secede

from driftline.cluster.modules import start_afresh
from driftline.errors import FixInput
from driftline.judge.shipped import builtin_version
from driftline.llm import Request
from driftline.llm.base import Provider, Session
from driftline.llm.endpoints import is_remote
from driftline.records import Message, Reply
from driftline.runner.site import Here
from driftline.spec import ModelSpec

T = TypeVar("T")
# A coordinator that has been silent for this long was killed, and its models are let go.
FORGET_SECONDS = 6 * 3600


@dataclass(frozen=True)
class Profile:
    """What the coordinator has to know of a model to time it and to budget for it."""

    default_timeout: float
    cap: int | None
    empty_body: Mapping[str, Any]


@dataclass
class _Guest:
    site: Here
    providers: dict[int, Provider] = field(default_factory=dict)
    heard: float = field(default_factory=time.monotonic)


_guests: dict[str, _Guest] = {}
_starting = threading.Lock()


@cache
def release() -> str:
    """Of the code and the weights. One version number can stand for many commits."""
    digest = hashlib.sha256(builtin_version().encode())
    for file in sorted(Path(__file__).parents[1].rglob("*.py"), key=Path.as_posix):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def welcome(run: str, home: Path, functions: bytes) -> None:
    """The functions are unpickled only once their modules would be read afresh."""
    start_afresh(home)
    for other, guest in list(_guests.items()):
        if time.monotonic() - guest.heard > FORGET_SECONDS:
            dismiss(other)
    _guests[run] = _Guest(Here(home, pickle.loads(functions)))


def prepare(run: str, number: int, spec: ModelSpec, private: bool) -> Profile:
    if private and is_remote(spec):
        raise FixInput(
            f"{spec.model} is not on that worker's machine. To send these conversations there, "
            "add --allow-remote."
        )
    guest = _guests[run]
    provider = guest.providers[number] = _wait_for(guest.site.provider(spec))
    # An HTTP target is priced by the call, and its body needs a session.
    empty = (
        {}
        if spec.provider == "http"
        else provider.body(Request([Message(role="user", content="")]))
    )
    return Profile(provider.default_timeout, provider.cap, empty)


def call(
    run: str, number: int, request: Request, seconds: float
) -> tuple[Reply, Session | None] | None:
    """None if this process does not know the run: it took a dead worker's place, and its task."""
    if (guest := _guests.get(run)) is None:
        return None
    guest.heard = time.monotonic()
    return _wait_for(guest.providers[number].attempt(request, seconds)), request.session


def compute(jobs: Sequence[Callable[[], T]]) -> list[T]:
    return [job() for job in jobs]


def dismiss(run: str) -> None:
    async def close(providers: Sequence[Provider]) -> None:
        for provider in providers:
            await provider.close()

    if guest := _guests.pop(run, None):
        asyncio.run_coroutine_threadsafe(close(list(guest.providers.values())), _loop())


def _wait_for(work: Coroutine[Any, Any, T]) -> T:
    secede()  # waiting takes no core, so the worker may start another task
    return asyncio.run_coroutine_threadsafe(work, _loop()).result()


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        return _started_loop()


@cache
def _started_loop() -> asyncio.AbstractEventLoop:
    """Not Dask's own, whose heartbeat a slow `python:` coroutine would stop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
