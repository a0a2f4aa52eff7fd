"""Run the app in threads of its own, so that it works beside a notebook's event loop."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import uvicorn

from driftline.api.reviewing import Review
from driftline.errors import ResumeLater
from driftline.review.address import Address
from driftline.review.app import build
from driftline.review.desk import Desk, watched


@dataclass(frozen=True)
class Served:
    address: Address
    _desk: Desk

    @property
    def url(self) -> str:
        return self.address.url

    @property
    def stops_at_flags(self) -> bool:
        return any(
            card.listing.stopped_at_flag for card in self._desk.cards if card.listing.settled
        )

    def link(self, reviewer: str) -> str:
        """A new personal link. It cannot be read back."""
        return Review(self._desk.folder).link(reviewer)


@contextmanager
def running(folder: Path, listener: socket.socket, address: Address) -> Iterator[Served]:
    with watched(folder) as desk:
        with desk.store() as store:
            store.keep("review_url", address.url)
        config = uvicorn.Config(
            build(desk, address),
            log_config=None,
            access_log=False,  # a link's token would be in it
            server_header=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=5,
        )
        # Or a page's body waits 40 ms for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            thread.join(0.01)
            if not thread.is_alive():
                raise ResumeLater("The web app could not start. Try again.")
        try:
            yield Served(address, desk)
        finally:
            server.should_exit = True
            thread.join()
