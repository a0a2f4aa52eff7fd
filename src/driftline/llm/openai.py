"""OpenAI's Chat Completions, and every server that speaks it."""

import json
import os
import re
from collections.abc import Mapping
from functools import partial
from typing import Any
from urllib.parse import quote, urlsplit

import httpx2
import openai

from driftline.llm import wire
from driftline.llm.base import Request, ToolRound
from driftline.llm.batch.openai import OpenAIBatches
from driftline.llm.caching import CACHE_MARKER, by_line, marked
from driftline.llm.endpoints import sdk_headers
from driftline.llm.openai_wire import read_response
from driftline.llm.served import ServedModel, cap_in, function_tool, given, merged, split_system
from driftline.records import Reply
from driftline.spec import ModelSpec
from driftline.text import fingerprint

_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_DEFAULTS: dict[str, dict[str, Any]] = {
    # Left alone, OpenRouter drops settings that a host lacks, and the middle of a long history.
    "openrouter": {
        "provider": {"require_parameters": True},
        "plugins": [{"id": "context-compression", "enabled": False}],
    },
}
# llama.cpp has no cap of its own, and a small model that loops would write until the timeout.
_LLAMACPP_CAP = 2048


class OpenAIModel(ServedModel):
    lost = (openai.APIConnectionError, httpx2.HTTPError)
    refusals = (openai.APIStatusError,)

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._provider = spec.provider
        itself = spec.provider == "openai" and not spec.address.url
        self._headers: dict[str, Any] = {}
        if not itself:
            # The SDK fills these from the environment, and they are meant for OpenAI alone.
            theirs = [
                "OpenAI-Organization",
                "OpenAI-Project",
                *sdk_headers("OPENAI_CUSTOM_HEADERS"),
            ]
            self._headers = dict.fromkeys(theirs, openai.omit)
        azure = spec.provider == "azure"
        bearer = f"Bearer {self._key}" if self._key and not azure else openai.omit
        self._headers["Authorization"] = bearer
        if azure and self._key:
            self._headers["api-key"] = self._key
        url, query = self._locate()
        self._client = openai.AsyncOpenAI(
            api_key=self._key or "none",
            base_url=url,
            default_query=query,
            max_retries=0,
            timeout=self._http.timeout,
            http_client=self._http,
        )
        self._cap_name = "max_completion_tokens" if itself or azure else "max_tokens"
        self._takes_a_cache_key = itself or azure
        self._claude = spec.provider == "openrouter" and self._name.startswith("anthropic/")
        cap = spec.max_tokens
        if spec.provider == "llamacpp":
            self.default_timeout = 600.0  # it often runs on a CPU, with calls queued
        if spec.provider == "llamacpp" and not cap_in(spec.params, "n_predict", *_OTHER_NAME):
            cap = cap or _LLAMACPP_CAP
        ours = {
            "model": self._name,
            **({"store": False} if itself else {}),
            **given(temperature=spec.temperature, **{self._cap_name: cap}),
            **given(tools=[function_tool(tool) for tool in self._tools] or None),
            **_DEFAULTS.get(spec.provider, {}),
        }
        self._settings = merged(ours, spec.params)
        if "plugins" in ours and "context-compression" not in str(self._settings["plugins"]):
            self._settings["plugins"] = [*self._settings["plugins"], *ours["plugins"]]
        self.cap = cap_in(self._settings, "n_predict", *_OTHER_NAME)

    def _locate(self) -> tuple[str, dict[str, str]]:
        url = self._url.removesuffix("/chat/completions")
        if self._provider == "azure":
            root = url.partition("/openai/")[0].removesuffix("/openai")
            if version := os.environ.get("OPENAI_API_VERSION"):
                return f"{root}/openai/deployments/{quote(self._name)}", {"api-version": version}
            return f"{root}/openai/v1", {}
        bare = self._provider in ("vllm", "llamacpp") and not urlsplit(url).path
        return url + "/v1" * bare, {}

    def body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {}
        if schema := self._schema(request):
            named = {"name": "verdict", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        settings = self._settings | given(**{self._cap_name: None if self.cap else request.cap})
        for key, value in settings.items():
            if key not in self._refused:
                body[key] = value
            elif key in _OTHER_NAME:
                body[_OTHER_NAME[key]] = value
        if self._provider == "openrouter" and request.thread:  # keeps it on one host
            body.setdefault("session_id", request.thread)
        if request.visitor and "user" not in self._refused:
            body["user"] = request.visitor.user_id
        return self._cache_marker(request) | body | {"messages": self._messages(request)}

    def _cache_marker(self, request: Request) -> dict[str, Any]:
        """Any other server caches by itself, and may refuse a field that it does not know."""
        reuse = self._reuse(request)
        if reuse and self._takes_a_cache_key:
            opening = request.messages[0]["content"][: reuse.shared or None]
            own = request.thread if reuse.grows else None
            return {"prompt_cache_key": own or fingerprint(opening)}
        return {"cache_control": CACHE_MARKER} if reuse and reuse.grows and self._claude else {}

    def _messages(self, request: Request) -> list[Any]:
        messages: list[Any] = list(request.messages)
        if "system" in self._refused:
            system, (first, *rest) = split_system(request)
            content = "\n\n".join(filter(None, [system, first["content"]]))
            messages = [{**first, "content": content}, *rest]
        elif self._claude and (reuse := self._reuse(request)) and messages[0]["role"] == "system":
            messages[0] = {**messages[0], "content": marked(messages[0]["content"], reuse.shared)}
            messages[1] = by_line(messages[1]) if reuse.grows == "lines" else messages[1]
        return messages + [message for round in request.rounds for message in _round(round)]

    async def _post(self, body: dict[str, Any]) -> httpx2.Response:
        return await self._send(body, partial(self._by_sdk, body))

    async def _by_sdk(self, body: dict[str, Any]) -> httpx2.Response:
        try:
            return await self._client.post(
                "/chat/completions",
                body=body,
                cast_to=httpx2.Response,
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            return error.response

    def batches(self) -> OpenAIBatches:
        client = self._client.copy(http_client=self._http.unbounded())
        return OpenAIBatches(self, client, self._headers)

    def _read(self, status: int, headers: Mapping[str, str], text: str) -> Reply:
        return read_response(status, headers, text)

    def _stopped_for_length(self, text: str) -> bool:
        body = wire.as_object(wire.parsed(text)) if '"length"' in text else {}
        # llama.cpp's timings give it away under any provider's name.
        own = self._provider in ("llamacpp", "vllm") or "timings" in body
        choices = wire.objects(body.get("choices"))
        return own and any(choice.get("finish_reason") == "length" for choice in choices)

    def _give_way(
        self, sent: dict[str, Any], request: Request, error: str
    ) -> tuple[str, str] | None:
        cap = next((key for key in _OTHER_NAME if key in sent and key in error), None)
        if cap and _OTHER_NAME[cap] not in self._refused and "too large" not in error:
            return cap, f"The server refused {cap}, so {_OTHER_NAME[cap]} was sent."
        if request.visitor and re.search(r"""['"`]user['"`]|\bbody\.user\b""", error):
            return "user", "The server refused a user id, so it cannot know a returning user."
        if "system role" in error and sent["messages"][0]["role"] == "system":  # Gemma's template
            return "system", "The server refused a system message, so it opened the user's first."
        return super()._give_way(sent, request, error)


def _round(round: ToolRound) -> list[dict[str, Any]]:
    def function(call: Mapping[str, Any]) -> dict[str, Any]:
        arguments = call["arguments"]
        written = arguments if isinstance(arguments, str) else json.dumps(arguments or {})
        return {"name": call["name"], "arguments": written}

    calls = [{"id": c["id"], "type": "function", "function": function(c)} for c in round.calls]
    native = dict(round.native or {})
    if [call.get("id") for call in native.get("tool_calls") or ()] != [c["id"] for c in calls]:
        native["tool_calls"] = calls
    return [
        {"role": "assistant", "content": round.text or None, **native},
        *({"role": "tool", "tool_call_id": c["id"], "content": c["result"]} for c in round.calls),
    ]
