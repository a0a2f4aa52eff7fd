"""Take one judge's batches to its provider, and bring their answers back to the store."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from driftline.errors import ResumeLater
from driftline.llm import Model
from driftline.llm.batch.base import Answer, BatchApi, BatchFailed, Ended
from driftline.store.batches import Batch, Batched, Batches

T = TypeVar("T")
# In place of an HTTP status, for a request that its batch did not run.
EXPIRED, CANCELLED, TURNED_DOWN = 1, 2, 3
_ANSWERS_A_WRITE = 500


class Courier:
    def __init__(self, name: str, model: Model, api: BatchApi, book: Batches) -> None:
        self._name = name
        self._model = model
        self._api = api
        self._book = book
        # The requests that may wait at once, where the provider has said that it was too many.
        self.room: int | None = None
        self._sent = 0  # in this round, or still out from earlier ones

    def begin_round(self) -> int:
        """Returns the requests that are out."""
        self._sent = self._book.waiting()
        return self._sent

    async def send(self, requests: Sequence[Batched], lines: Sequence[bytes]) -> None:
        async def once() -> None:
            for earlier in self._book.pending():
                if earlier.state == "sending":
                    await self._trace(earlier)
            if self._book.find(requests[0].key):  # the last attempt arrived after all
                return
            batch = self._book.begin(requests)
            try:
                self._book.mark(batch, "waiting", await self._api.submit(lines, batch.token))
            except BatchFailed as failed:
                if failed.reply.cause == "unreachable" or (failed.status or 500) < 500:
                    self._book.forget(batch)
                raise

        await self._patiently("could not be sent", once)
        self._sent += len(requests)

    async def collect(self) -> int:
        """Store the answers of each batch that has ended. Returns the requests still waiting."""
        self._sent = max(self._sent, self._book.waiting())
        for batch in self._book.pending():
            if batch.state == "sending":
                await self._patiently("could not be traced", partial(self._trace, batch))
        for batch in self._book.pending():
            await self._patiently("could not be fetched", partial(self._fetch, batch))
        return self._book.waiting()

    async def _trace(self, batch: Batch) -> None:
        try:
            id = await self._api.find(batch.token, batch.size, batch.sent, self._book.remote_ids())
        except BatchFailed as failed:
            if failed.status not in (404, 405):
                raise
            id = None
        if id:
            self._book.mark(batch, "waiting", id)
        else:
            await self._api.discard_upload(batch.token)
            self._book.forget(batch)

    async def _fetch(self, batch: Batch) -> None:
        try:
            if ended := await self._api.ended(str(batch.remote)):
                await self._take_in(batch, ended)
            elif batch.state == "missing":
                self._book.mark(batch, "waiting")
        except BatchFailed as failed:
            if failed.status != 404:
                raise
            if batch.state == "missing":
                return self._book.forget(batch)
            self._book.mark(batch, "missing")
            raise ResumeLater(
                f"{self._name} does not know batch {batch.remote}. Use the key that sent it. If it "
                "is still missing the next time, its requests are sent, and paid for, again.",
                "account",
            ) from None

    async def _take_in(self, batch: Batch, ended: Ended) -> None:
        ours, theirs, held = 0, 0, list[Answer]()

        def keep() -> None:
            nonlocal ours, theirs
            kept = self._book.keep(batch, ((a.key, a.status, a.text) for a in held))
            ours, theirs = ours + kept, theirs + len(held) - kept
            held.clear()

        async for answer in self._api.answers(ended):
            held.append(answer)
            if len(held) == _ANSWERS_A_WRITE:
                keep()
        keep()
        if ended.code == "token_limit_exceeded" and self._sent > 1:
            self.room = self._sent // 2
            logging.getLogger("driftline").warning(
                "%s has no room for so many tokens. Sending %d requests at a time.",
                *(self._name, self.room),
            )
            self._book.forget(batch)
        elif ended.fault:
            self._book.close(batch, TURNED_DOWN, ended.fault)
        elif ended.cancelled:
            self._book.close(batch, CANCELLED, "its batch was cancelled")
        else:
            self._book.close(batch, EXPIRED, "its batch ended without answering it")
        if ours or (ended.fault and not theirs):  # one that was traced may be somebody else's
            await self._api.discard(*ended.leftovers)

    async def _patiently(self, what: str, work: Callable[[], Awaitable[T]]) -> T:
        attempt = 0
        while True:
            try:
                return await work()
            except BatchFailed as failed:
                reply = failed.reply
                if reply.remedy != "retry" or self._model.gives_up(attempt):
                    hint = " If it has no batch API, leave out --batch." * (
                        failed.status in (404, 405)
                    )
                    again = " The same command resumes it." * (reply.remedy in ("retry", "account"))
                    said = f"A batch for {self._name} {what}: {failed}.{hint}{again}"
                    raise ResumeLater(said, reply.remedy) from None
                await asyncio.sleep(self._model.wait(attempt, reply.retry_after))
                attempt += 1
