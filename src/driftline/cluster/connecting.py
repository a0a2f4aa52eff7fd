"""Reach a cluster, or start one, for the length of a run."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from distributed import Client

from driftline.cluster.coordinator import Cluster
from driftline.cluster.local import dask_silenced, local_cluster
from driftline.errors import FixInput
from driftline.runner.site import Here
from driftline.spec.venue import Venue
from driftline.text import clip

CONNECT_SECONDS = 10


@asynccontextmanager
async def joined(venue: Venue, here: Here, *, private: bool) -> AsyncIterator[Cluster]:
    async with AsyncExitStack() as stack:
        stack.enter_context(dask_silenced())
        stack.push_async_callback(_end_tasks_but, asyncio.all_tasks())
        address, security = venue.address, venue.security
        if venue.workers:
            address, security = await stack.enter_async_context(local_cluster(venue.workers))
        client = await _connect(str(address), security)
        stack.push_async_callback(client.close, timeout=5)
        cluster = Cluster(client, here, private=private)
        stack.push_async_callback(cluster.close)
        await cluster.open()
        yield cluster


async def _end_tasks_but(earlier: set[asyncio.Task[Any]]) -> None:
    """A closed client may still be trying to reach a dead scheduler."""
    for task in (left := asyncio.all_tasks() - earlier):
        task.cancel()
    if left:
        await asyncio.wait(left, timeout=2)


async def _connect(address: str, security: object) -> Any:
    settings: dict[str, Any] = {
        "security": security,
        "timeout": CONNECT_SECONDS,
        "name": "driftline",
    }
    try:
        return await Client(address, asynchronous=True, set_as_default=False, **settings)
    except Exception as error:  # from the address, the socket, TLS or Dask's own handshake
        said = re.sub(r"^in <.*?>: ", "", str(error.__cause__ or error))
        cause = clip(said or type(error).__name__, 200)
        raise FixInput(
            f"--cluster: no Dask scheduler could be reached at {address} ({cause}). Give the "
            'address that "dask scheduler" prints, and for tls://, its certificates.'
        ) from None
