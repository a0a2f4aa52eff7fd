"""Anthropic's message batches."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from driftline.llm import wire
from driftline.llm.batch.base import (
    CLOCKS_DIFFER,
    BatchApi,
    Ended,
    created_at,
    id_of,
    path_to,
    required,
)
from driftline.llm.wire import as_object, as_text

_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
}


class AnthropicBatches(BatchApi):
    _ROOT = "/v1/messages/batches"

    def line(self, key: str, body: dict[str, Any]) -> dict[str, Any]:
        return {"custom_id": key, "params": body}

    async def submit(self, lines: Sequence[bytes], token: str) -> str:
        content = b'{"requests":[%s]}' % b",".join(lines)
        return id_of(await self._json(partial(self._request("post", self._ROOT), content=content)))

    async def ended(self, id: str) -> Ended | None:
        path = path_to(self._ROOT, id)
        batch = await self._json(self._request("get", path))
        if required(batch, "processing_status") != "ended":
            return None
        results = as_text(batch.get("results_url"))
        # The key goes only to the server that the user named.
        if urlsplit(results)[:2] != urlsplit(str(self._client.base_url))[:2]:
            results = f"{path}/results"
        kept = not batch.get("archived_at")
        return Ended([results] * kept, [path], bool(batch.get("cancel_initiated_at")))

    def _answer(self, line: dict[str, Any]) -> tuple[int, object] | None:
        result = as_object(line.get("result"))
        if result.get("type") == "succeeded":
            return 200, result.get("message")
        if result.get("type") != "errored":
            return None
        error = as_object(as_object(result.get("error")).get("error") or result.get("error"))
        return _STATUSES.get(as_text(error.get("type")), 500), {"error": error}

    def _could_be(self, batch: dict[str, Any], token: str, size: int, sent: datetime) -> bool:
        """It takes no label. If this is somebody else's, none of its keys will be ours."""
        counts = as_object(batch.get("request_counts")).values()
        return wire.tokens(*counts) == size and abs(created_at(batch) - sent) < 2 * CLOCKS_DIFFER

    def _listing(self, after: str | None) -> tuple[str, dict[str, object]]:
        return self._ROOT, {"limit": 100, **({"after_id": after} if after else {})}
