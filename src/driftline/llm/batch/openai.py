"""OpenAI's batches: a file of requests goes up, and files of answers come down."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from driftline.llm.batch.base import (
    BatchApi,
    BatchFailed,
    Ended,
    id_of,
    path_to,
    required,
)
from driftline.llm.wire import as_object, as_text, objects

_CHAT = "/v1/chat/completions"


class OpenAIBatches(BatchApi):
    def line(self, key: str, body: dict[str, Any]) -> dict[str, Any]:
        return {"custom_id": key, "method": "POST", "url": _CHAT, "body": body}

    async def submit(self, lines: Sequence[bytes], token: str) -> str:
        upload = partial(
            self._client.files.with_raw_response.create,
            file=(_upload_name(token), b"\n".join(lines) + b"\n"),
            purpose="batch",
            extra_headers=self._headers,
        )
        file = id_of(await self._json(upload))
        order = {"input_file_id": file, "endpoint": _CHAT, "completion_window": "24h"}
        create = partial(
            self._request("post", "/batches"), body=order | {"metadata": {"driftline": token}}
        )
        try:
            return id_of(await self._json(create))
        except BatchFailed as failed:
            if failed.status and failed.status < 500:
                await self.discard(path_to("/files", file))
            raise

    async def discard_upload(self, token: str) -> None:
        with suppress(BatchFailed):
            listed = await self._json(self._request("get", "/files", params={"purpose": "batch"}))
            for file in objects(listed.get("data")):
                if file.get("filename") == _upload_name(token):
                    await self.discard(path_to("/files", id_of(file)))

    async def ended(self, id: str) -> Ended | None:
        batch = await self._json(self._request("get", path_to("/batches", id)))
        if required(batch, "status") not in ("completed", "failed", "expired", "cancelled"):
            return None
        sent, *results = (
            as_text(batch.get(f"{kind}_file_id")) for kind in ("input", "output", "error")
        )
        error = next(iter(objects(as_object(batch.get("errors")).get("data"))), {})
        fault = as_text(error.get("message")) or "the provider turned the batch down"
        return Ended(
            [f"{path_to('/files', file)}/content" for file in results if file],
            [path_to("/files", file) for file in (sent, *results) if file],
            batch["status"] == "cancelled",
            as_text(error.get("code")),
            fault if batch["status"] == "failed" else "",
        )

    def _answer(self, line: dict[str, Any]) -> tuple[int, object] | None:
        response, error = as_object(line.get("response")), as_object(line.get("error"))
        if error.get("code") in ("batch_expired", "batch_cancelled") or not (response or error):
            return None
        status = response.get("status_code")
        return (status, response.get("body")) if type(status) is int else (500, {"error": error})

    def _could_be(self, batch: dict[str, Any], token: str, size: int, sent: datetime) -> bool:
        return as_object(batch.get("metadata")).get("driftline") == token

    def _listing(self, after: str | None) -> tuple[str, dict[str, object]]:
        return "/batches", {"limit": 100, **({"after": after} if after else {})}


def _upload_name(token: str) -> str:
    return f"driftline-{token}.jsonl"
