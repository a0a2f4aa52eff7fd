"""Anthropic's Messages API."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import anthropic
import httpx2

from driftline.llm import wire
from driftline.llm.base import Request, ToolRound, answer, failure
from driftline.llm.batch.anthropic import AnthropicBatches
from driftline.llm.caching import CACHE_MARKER, by_line, marked
from driftline.llm.endpoints import sdk_headers
from driftline.llm.served import SAMPLING, ServedModel, cap_in, given, merged, split_system
from driftline.llm.wire import as_object, as_text, objects, tokens
from driftline.records import Outcome, Reply
from driftline.spec import ModelSpec

# The API requires a cap, and thinking counts against it.
DEFAULT_CAP = 8192
# The version that the SDK sends refuses sampling settings. This one takes them on older models.
_SAMPLING_VERSION = "2023-06-01"
_ENDED = ("end_turn", "stop_sequence", "tool_use")
_CUT_OFF = ("max_tokens", "pause_turn")


class AnthropicModel(ServedModel):
    lost = (anthropic.APIConnectionError, httpx2.HTTPError)
    refusals = (anthropic.APIStatusError,)

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        theirs = sdk_headers("ANTHROPIC_CUSTOM_HEADERS") if spec.address.url else []
        self._headers: dict[str, Any] = dict.fromkeys(theirs, anthropic.omit)
        self._headers["Authorization"] = f"Bearer {self._key}" if self._key else anthropic.omit
        if self._key:  # where the older version, and gateways built for it, look
            self._headers["x-api-key"] = self._key
        self._client = anthropic.AsyncAnthropic(
            api_key=self._key or "none",
            base_url=self._url.removesuffix("/messages").removesuffix("/v1"),
            max_retries=0,
            timeout=self._http.timeout,
            http_client=self._http,
        )
        tools = [
            {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
            for tool in self._tools
        ]
        ours = given(temperature=spec.temperature, max_tokens=spec.max_tokens, tools=tools or None)
        self._settings = merged(ours, spec.params)
        self.cap = cap_in(self._settings, "max_tokens")

    def body(self, request: Request) -> dict[str, Any]:
        system, messages = split_system(request)
        body: dict[str, Any] = {"model": self._name, "max_tokens": request.cap or DEFAULT_CAP}
        if schema := self._schema(request):
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        if request.visitor:
            body["metadata"] = {"user_id": request.visitor.user_id}
        said = [*messages, *(message for round in request.rounds for message in _round(round))]
        own_markers = "cache_control" in self._settings
        reuse = None if own_markers else self._reuse(request)
        if reuse and reuse.grows:
            body["cache_control"] = CACHE_MARKER  # it goes on the last block
        if reuse and reuse.grows == "lines":
            said[0] = by_line(said[0])
        opening = marked(system, reuse.shared) if system and reuse else system
        return merged(body, self._accepted(self._settings)) | given(system=opening, messages=said)

    async def _post(self, body: dict[str, Any]) -> httpx2.Response:
        older = _version_for(body)
        return await self._send(body, partial(self._by_sdk, body, older), kind=bool(older))

    async def _by_sdk(self, body: dict[str, Any], older: dict[str, str]) -> httpx2.Response:
        try:
            return await self._client.post(
                "/v1/messages",
                body=body,
                cast_to=httpx2.Response,
                options={"headers": self._headers | older},
            )
        except anthropic.APIStatusError as error:
            return error.response

    def batches(self) -> AnthropicBatches:
        client = self._client.copy(http_client=self._http.unbounded())
        return AnthropicBatches(self, client, self._headers | _version_for(self._settings))

    def _read(self, status: int, headers: Mapping[str, str], text: str) -> Reply:
        body = as_object(wire.parsed(text))
        if status >= 300 or body.get("error"):
            return wire.read_error(status, headers, body.get("error") or body, text)
        if not isinstance(body.get("content"), list) or not body.get("stop_reason"):
            return wire.unreadable(status, "message", text)
        return _read_message(body)


def _version_for(settings: Mapping[str, Any]) -> dict[str, str]:
    return {"anthropic-version": _SAMPLING_VERSION} if settings.keys() & {*SAMPLING} else {}


def _read_message(body: dict[str, Any]) -> Reply:
    blocks, stop = objects(body["content"]), as_text(body["stop_reason"])
    usage = as_object(body.get("usage"))
    read, written = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
    details: dict[str, Any] = {
        "model_version": as_text(body.get("model")) or None,
        "input_tokens": tokens(usage.get("input_tokens"), read, written),  # the first omits both
        "output_tokens": tokens(usage.get("output_tokens")),
        "cache_read_tokens": tokens(read),
        "cache_write_tokens": tokens(written),
    }
    if stop == "model_context_window_exceeded":
        return wire.overflow(f"the reply stopped with {stop}", **details)
    if stop == "schema_enforcement_failed":
        return failure(f"the reply stopped with {stop}", "retry", "server", **details)
    text = as_text(blocks)
    events = [
        wire.tool_call(block.get("name"), block.get("input"), block.get("id"))
        for block in blocks
        if block.get("type") == "tool_use"
    ]
    outcome: Outcome = "tool_call" if events and not text.strip() else "ok"
    if stop in _CUT_OFF:
        outcome = "truncated"
    elif stop not in _ENDED:  # a reason that is new to us must not pass for a plain reply
        outcome = "blocked"
        category = as_text(as_object(body.get("stop_details")).get("category"))
        details["error"] = f"stopped with {stop}" + f" [{category}]" * bool(category)
        details["cause"] = "refusal" if stop == "refusal" else "filter"
    reasoning = "\n".join(as_text(block.get("thinking")) for block in blocks)
    native = [block for block in blocks if block.get("text") != ""]  # it takes no empty text back
    return answer(text, outcome, reasoning, events=events, native=native, **details)


def _round(round: ToolRound) -> list[dict[str, Any]]:
    rebuilt = [{"type": "text", "text": round.text}] * bool(round.text) + [
        {"type": "tool_use", "id": c["id"], "name": c["name"], "input": as_object(c["arguments"])}
        for c in round.calls
    ]
    results = [
        {"type": "tool_result", "tool_use_id": call["id"], "content": call["result"]}
        for call in round.calls
    ]
    return [
        {"role": "assistant", "content": round.native or rebuilt},
        {"role": "user", "content": results},
    ]
