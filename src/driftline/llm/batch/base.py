"""What the providers' batch APIs have in common."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import httpx2

from driftline.llm import wire
from driftline.llm.base import failure
from driftline.llm.wire import as_object, as_text, objects
from driftline.records import Reply

if TYPE_CHECKING:
    from driftline.llm.served import ServedModel

# For each call that manages a batch. An upload may be large.
TIMEOUT_SECONDS = 600
CLOCKS_DIFFER = timedelta(minutes=10)


class BatchFailed(Exception):
    """A call that manages a batch did. `status` is None if no answer came."""

    def __init__(self, reply: Reply, status: int | None = None) -> None:
        super().__init__(reply.error)
        self.reply = reply
        self.status = status


@dataclass(frozen=True)
class Answer:
    """As a direct call would have had it."""

    key: str
    status: int
    text: str


@dataclass(frozen=True)
class Ended:
    results: Sequence[str]  # paths
    leftovers: Sequence[str]  # paths of all that the provider still keeps of it
    cancelled: bool = False
    # Why the whole was turned down, as a code and in words.
    code: str = ""
    fault: str = ""


class BatchApi(ABC):
    """It shares its model's SDK client, and so its key and its address."""

    def __init__(self, model: "ServedModel", client: Any, headers: dict[str, Any]) -> None:
        self.model = model
        self._client = client
        self._headers = headers

    @abstractmethod
    def line(self, key: str, body: dict[str, Any]) -> dict[str, Any]: ...

    @abstractmethod
    async def submit(self, lines: Sequence[bytes], token: str) -> str:
        """Returns the provider's id for it."""

    @abstractmethod
    async def ended(self, id: str) -> Ended | None: ...

    @abstractmethod
    def _answer(self, line: dict[str, Any]) -> tuple[int, object] | None:
        """None for a request that was never run."""

    @abstractmethod
    def _could_be(self, batch: dict[str, Any], token: str, size: int, sent: datetime) -> bool: ...

    @abstractmethod
    def _listing(self, after: str | None) -> tuple[str, dict[str, object]]: ...

    async def find(
        self, token: str, size: int, sent: datetime, known: Collection[str]
    ) -> str | None:
        """A batch whose sender never heard back, if it arrived. The newest are listed first."""
        after, found = None, list[dict[str, Any]]()
        while True:
            path, query = self._listing(after)
            page = await self._json(self._request("get", path, params=query))
            batches = objects(page.get("data"))
            found += [
                b
                for b in batches
                if b.get("id") not in known and self._could_be(b, token, size, sent)
            ]
            if (
                not (batches and page.get("has_more"))
                or created_at(batches[-1]) < sent - CLOCKS_DIFFER
            ):
                break
            after = id_of(batches[-1])
        return id_of(min(found, key=lambda b: abs(created_at(b) - sent))) if found else None

    async def discard_upload(self, token: str) -> None:  # noqa: B027 (only some have any)
        """Of a batch that was never made."""

    async def answers(self, ended: Ended) -> AsyncIterator[Answer]:
        for path in ended.results:
            async for line in self._lines(path):
                found = as_object(wire.parsed(self.model.hide(line.decode(errors="replace"))))
                if answer := self._answer(found):
                    yield Answer(as_text(found.get("custom_id")), answer[0], json.dumps(answer[1]))

    async def discard(self, *paths: str) -> None:
        """They hold people's words. One that cannot be deleted is no reason to stop."""
        for path in paths:
            with suppress(BatchFailed):
                await self._response(self._request("delete", path))

    async def _lines(self, path: str) -> AsyncIterator[bytes]:
        response = await self._response(partial(self._request("get", path), stream=True))
        rest, chunks = b"", response.aiter_bytes()
        try:
            # Not `aiter_lines`, which also splits at separators that JSON leaves in its strings.
            while chunk := await asyncio.wait_for(anext(chunks, b""), TIMEOUT_SECONDS):
                *lines, rest = (rest + chunk).split(b"\n")
                for line in lines:
                    yield line
        except (TimeoutError, httpx2.HTTPError) as error:
            raise BatchFailed(self.model.unanswered(error)) from None
        finally:
            await response.aclose()
        if rest.strip() and wire.parsed(rest.decode(errors="replace")) is None:
            raise BatchFailed(failure("its results were cut off", "retry", "cut_off"))
        yield rest

    def _request(self, method: str, path: str, **options: object) -> "partial[Any]":
        options = {"headers": self._headers, **options}
        return partial(
            getattr(self._client, method), path, cast_to=httpx2.Response, options=options
        )

    async def _response(self, send: Callable[[], Awaitable[Any]]) -> httpx2.Response:
        lost: tuple[type[Exception], ...] = (TimeoutError, *self.model.lost)
        try:
            response: httpx2.Response = await asyncio.wait_for(send(), TIMEOUT_SECONDS)
        except lost as error:
            raise BatchFailed(self.model.unanswered(error)) from None
        except self.model.refusals as error:
            raise self._failure(error.response) from None  # type: ignore[attr-defined]
        return response

    def _failure(self, response: httpx2.Response) -> BatchFailed:
        status, text = response.status_code, self.model.hide(response.text)
        body = as_object(wire.parsed(text))
        return BatchFailed(
            wire.read_error(status, response.headers, body.get("error"), text), status
        )

    async def _json(self, send: Callable[[], Awaitable[Any]]) -> dict[str, Any]:
        return as_object(wire.parsed(self.model.hide((await self._response(send)).text)))


def path_to(root: str, id: str) -> str:
    return f"{root}/{quote(id, safe='')}"


def id_of(made: dict[str, Any]) -> str:
    return required(made, "id")


def required(batch: dict[str, Any], field: str) -> str:
    if said := as_text(batch.get(field)):
        return said
    raise BatchFailed(failure(f'the server\'s answer has no "{field}"', "retry", "cut_off"))


def created_at(batch: dict[str, Any]) -> datetime:
    when: Any = batch.get("created_at")
    with suppress(ValueError, TypeError, OverflowError, OSError):
        if isinstance(when, str):
            return datetime.fromisoformat(when).astimezone()
        return datetime.fromtimestamp(when).astimezone()
    return datetime.now().astimezone()
