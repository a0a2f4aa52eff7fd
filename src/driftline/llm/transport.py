"""The HTTP client under every SDK: it follows no redirect, keeps no cookie and bounds a reply."""

import os
import re
from functools import cache
from http.cookiejar import CookieJar
from ipaddress import ip_address
from ssl import SSLContext
from typing import Any
from urllib.parse import urlsplit

import httpx2

from driftline.llm.base import failure
from driftline.llm.secrets import Secrets
from driftline.records import Reply

MOST_BYTES = 32_000_000
# Under a call's own timeout, so that a host that is down is known not to have got the message.
CONNECT_SECONDS = 20


class TooLarge(httpx2.TransportError):
    pass


@cache
def _trusting(*where: str | None) -> SSLContext:
    """Loading the certificates takes as long as twenty calls. The variables say where they are."""
    return httpx2.create_ssl_context()


class _NoCookies(CookieJar):
    """One jar would carry a cookie from one conversation into another."""

    def extract_cookies(self, response: object, request: object) -> None:
        pass


class Client(httpx2.AsyncClient):
    """Each call in flight has a pool to itself: a shared one polls every connection, every call."""

    def __init__(self, url: str) -> None:
        self._settings: dict[str, Any] = {
            "follow_redirects": False,
            # Model bounds the whole call, which a read timeout would not.
            "timeout": httpx2.Timeout(None, connect=CONNECT_SECONDS),
            "verify": _trusting(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")),
            "cookies": _NoCookies(),
            # A proxy would take what is meant for this machine off it.
            "trust_env": not is_local(url),
        }
        super().__init__(**self._settings)
        self._lanes: list[httpx2.AsyncClient] = []
        self._idle: list[httpx2.AsyncClient] = []

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        lane = self._idle.pop() if self._idle else self.unbounded()
        try:
            return await _read_whole(await lane.send(request, **{**options, "stream": True}))
        finally:
            self._idle.append(lane)

    def unbounded(self) -> httpx2.AsyncClient:
        """With the same settings, but no limit on an answer's size. It closes with this one."""
        self._lanes.append(httpx2.AsyncClient(**self._settings))
        return self._lanes[-1]

    async def aclose(self) -> None:
        for lane in self._lanes:
            await lane.aclose()
        await super().aclose()


async def _read_whole(response: httpx2.Response) -> httpx2.Response:
    body = bytearray()
    try:
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > MOST_BYTES:
                raise TooLarge(f"the answer is over the limit of {MOST_BYTES:,} bytes")
    finally:
        await response.aclose()
        # Its stream points back at it, which would keep the request until the next collection.
        response.stream = httpx2.ByteStream(b"")
    unpacked = ("content-encoding", "content-length", "transfer-encoding")
    headers = [(k, v) for k, v in response.headers.raw if k.decode().lower() not in unpacked]
    return httpx2.Response(
        response.status_code, headers=headers, content=bytes(body), request=response.request
    )


def is_local(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def no_answer(error: BaseException, url: str, secrets: Secrets) -> Reply:
    while not isinstance(error, httpx2.HTTPError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, TooLarge):
        return failure(str(error), "setup", "too_large")
    url = re.sub(
        r"(?<=://)[^/]*@", "", url, count=1
    )  # one from the environment may hold a password
    problem = secrets.hide(f"no answer from {url} ({type(error).__name__}: {error})")
    unsent = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
    return failure(problem, "retry", "unreachable" if unsent else "cut_off")
