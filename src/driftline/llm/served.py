"""What the adapters of all served models share: a key, a client, and giving way on a setting."""

import json
import re
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import httpx2
from pydantic_core import to_json

from driftline.llm import wire
from driftline.llm.base import Provider, Request, Reuse
from driftline.llm.endpoints import api_key, base_url, sdk_tokens
from driftline.llm.secrets import KEY, Secrets
from driftline.llm.transport import Client, no_answer
from driftline.records import Reply
from driftline.spec import ModelSpec, TargetSpec, Tool
from driftline.text import encodable

if TYPE_CHECKING:
    from driftline.llm.batch.base import BatchApi

# Reasoning models refuse these.
SAMPLING = ("temperature", "top_p", "top_k", "presence_penalty", "frequency_penalty", "logprobs")
_REJECTION = re.compile(
    r"support|unknown|unrecognized|not permitted|not allowed|extra_forb|deprecated|cannot both"
    r"|only be set|not enabled|unavailable|not accepted|no longer"
)
_PASSING = re.compile(r"temporarily|try again")
_SCHEMA_WORDS = re.compile(
    r"response_format|json_?schema|output_config|output format|structured output|json mode"
)


class ServedModel(Provider):
    default_timeout = 120.0
    # What its SDK raises when no answer came.
    lost: tuple[type[Exception], ...] = (httpx2.HTTPError,)
    # And for an error status.
    refusals: tuple[type[Exception], ...] = ()
    _client_type = Client

    def __init__(self, spec: ModelSpec) -> None:
        self._name = spec.address.name
        self._url = base_url(spec)
        self._key = api_key(spec)
        self._secrets = Secrets(dict.fromkeys([self._key, *sdk_tokens()], KEY))
        self._http = self._client_type(self._url)
        self._tools = (spec.tools or ()) if isinstance(spec, TargetSpec) else ()
        # What the server has refused, and what was done about it.
        self._refused: dict[str, str] = {}
        self._first_requests: dict[object, tuple[httpx2.URL, httpx2.Headers]] = {}

    @abstractmethod
    def body(self, request: Request) -> dict[str, Any]: ...

    @abstractmethod
    async def _post(self, body: dict[str, Any]) -> httpx2.Response:
        """The raw response: the SDKs' models accept anything, so they would only hide faults."""

    @abstractmethod
    def _read(self, status: int, headers: Mapping[str, str], text: str) -> Reply: ...

    async def _send(
        self,
        body: dict[str, Any],
        by_sdk: Callable[[], Awaitable[httpx2.Response]],
        kind: object = None,
    ) -> httpx2.Response:
        """The SDK makes the first request of a kind, and later ones copy its address and headers.

        Working those out afresh takes it as long as the rest of a call.
        """
        if first := self._first_requests.get(kind):
            request = httpx2.Request("POST", first[0], headers=first[1], content=to_json(body))
            request.extensions["timeout"] = self._http.timeout.as_dict()
            return await self._http.send(request)
        response = await by_sdk()
        sent = response.request
        del sent.headers["content-length"]
        self._first_requests[kind] = sent.url, sent.headers
        return response

    async def complete(self, request: Request) -> Reply:
        while True:
            body, known = self.body(request), set(self._refused)
            try:
                response = await self._post(body)
                reply = self._reply_in(
                    request, response.status_code, response.headers, response.text
                )
            except self.lost as error:
                reply = self.unanswered(error)
            if not self._adapts(body, request, reply, known):
                return self._as_stored(reply, body)

    def batches(self) -> "BatchApi":
        raise NotImplementedError

    def read_batched(
        self, request: Request, refused: Mapping[str, str], status: int, text: str
    ) -> Reply | None:
        """An answer to a request that was written when `refused` was all that the server had
        refused. None if it has now refused more."""
        since, self._refused = self._refused, dict(refused)
        try:
            body, reply = self.body(request), self._reply_in(request, status, {}, text)
            adapts = self._adapts(body, request, reply, refused)
            return None if adapts else self._as_stored(reply, body)
        finally:
            self._refused |= since

    def refused(self) -> dict[str, str]:
        return dict(self._refused)

    def hide(self, text: str) -> str:
        return self._secrets.hide(text)

    def unanswered(self, error: BaseException) -> Reply:
        return no_answer(error, self._url, self._secrets)

    def _reply_in(
        self, request: Request, status: int, headers: Mapping[str, str], text: str
    ) -> Reply:
        text = self._secrets.hide(text)
        reply = self._read(status, headers, text)
        if self._stopped_for_length(text):
            return _unless_context_filled(reply, self.cap or request.cap)
        return reply

    def _adapts(
        self, sent: dict[str, Any], request: Request, reply: Reply, known: Collection[str]
    ) -> bool:
        """Whether the server refused a setting that `sent` had not yet given way on."""
        said = (reply.error or "").lower()
        # llama.cpp gives 500 for what a template refuses.
        lasting = reply.cause == "server" and not _PASSING.search(said)
        if (reply.cause == "rejected" or lasting) and _REJECTION.search(said):
            setting, note = self._give_way(sent, request, said) or (None, "")
            if setting and setting not in known:
                self._refused[setting] = note
                return True
        return False

    def _as_stored(self, reply: Reply, sent: dict[str, Any]) -> Reply:
        reply = replace(
            reply,
            events=_encodable(reply.events),
            native=_encodable(reply.native),
            request=sent,
            adjustments=tuple(self._refused.values()),
        )
        return self._secrets.clean(reply)

    def _stopped_for_length(self, text: str) -> bool:
        """Whether it gave a finish reason that it uses both at the cap and for a full context."""
        return False

    def _give_way(
        self, sent: dict[str, Any], request: Request, error: str
    ) -> tuple[str, str] | None:
        """The setting that this error refuses, and what will be done without it."""
        named = sorted((key for key in SAMPLING if key in sent and key in error), key=error.index)
        if named:
            key = "top_p" if "both" in error and "top_p" in named else named[0]
            return key, f"The server refused {key}, so its default was used."
        if request.reuse and re.search(r"cache_control|prompt_cache_key", error):
            return "cache", "The server refused a cache marker, so none was sent."
        if request.schema and _SCHEMA_WORDS.search(error):
            return "schema", "The server refused a JSON schema, so only the prompt asked for JSON."
        return None

    def _schema(self, request: Request) -> Mapping[str, Any] | None:
        return None if "schema" in self._refused else request.schema

    def _reuse(self, request: Request) -> Reuse | None:
        return None if "cache" in self._refused else request.reuse

    def _accepted(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in settings.items() if key not in self._refused}

    async def close(self) -> None:
        await self._http.aclose()


def _unless_context_filled(reply: Reply, cap: int | None) -> Reply:
    written = reply.output_tokens
    if reply.outcome == "error" or (cap and (written is None or written >= cap)):
        return reply
    detail = (
        'it filled during the reply. If the server has a cap of its own, set "max_tokens" to it'
    )
    return wire.overflow(detail, input_tokens=reply.input_tokens, output_tokens=written)


def _encodable(value: object) -> Any:
    """A tool's arguments are sent back, which half a surrogate pair would prevent."""
    return json.loads(encodable(json.dumps(value, ensure_ascii=False))) if value else value


def given(**settings: object) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if value is not None}


def merged(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """The user's `params` over our settings, keeping the rest of any group that both name."""
    both = {
        key: merged(ours[key], value)
        for key, value in theirs.items()
        if isinstance(value, dict) and isinstance(ours.get(key), dict)
    }
    return {**ours, **theirs, **both}


def cap_in(settings: object, *names: str) -> int | None:
    found = (settings.get(name) for name in names) if isinstance(settings, dict) else ()
    return next((cap for cap in found if type(cap) is int and cap > 0), None)


def function_tool(tool: Tool) -> dict[str, Any]:
    described = tool.model_dump(include={"name", "description", "parameters"})
    return {"type": "function", "function": described}


def split_system(request: Request) -> tuple[str | None, list[Mapping[str, str]]]:
    system = "\n\n".join(m["content"] for m in request.messages if m["role"] == "system")
    rest: list[Any] = [message for message in request.messages if message["role"] != "system"]
    return system or None, rest
