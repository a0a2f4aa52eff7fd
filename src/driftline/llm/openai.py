"""OpenAI's Chat Completions, and every server that speaks it."""

import os
from dataclasses import replace
from typing import Any

import httpx2
import openai

from driftline.errors import FixInput
from driftline.llm.base import Request, failure
from driftline.llm.openai_wire import read_response
from driftline.records import Reply
from driftline.spec import ModelSpec

KEY_VARIABLE = "OPENAI_API_KEY"
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_REJECTION = ("support", "unknown", "unrecognized", "not permitted", "not allowed", "extra_forb")
# Shorter "keys" are placeholders such as "x", and hiding one would garble a reply.
_SHORTEST_SECRET = 8


class OpenAIModel:
    default_timeout = 120.0

    def __init__(self, spec: ModelSpec) -> None:
        address = spec.address
        self._key = _key(spec)
        self._headers: dict[str, Any] = {} if self._key else {"Authorization": openai.omit}
        if address.url:
            # The SDK fills these from the environment, and they are meant for OpenAI alone.
            self._headers |= {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
        self._client = openai.AsyncOpenAI(
            api_key=self._key or "none",
            base_url=address.url and address.url.rstrip("/").removesuffix("/chat/completions"),
            max_retries=0,
            timeout=None,  # Model bounds the whole call, which a read timeout would not
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )
        cap = "max_tokens" if address.url else "max_completion_tokens"
        chosen = {"temperature": spec.temperature, cap: spec.max_tokens}
        self._settings: dict[str, Any] = {
            "model": address.name,
            **({} if address.url else {"store": False}),
            **{key: value for key, value in chosen.items() if value is not None},
            **spec.params,
        }
        self._adjustments: list[str] = []
        self._cap_renamed = False

    def body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {}
        if request.schema:
            schema = {"name": "verdict", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return {**body, **self._settings, "messages": list(request.messages)}

    async def complete(self, request: Request) -> Reply:
        while True:
            body = self.body(request)
            reply = await self._post(body)
            if not self._adapt(body, reply):
                return replace(reply, request=body, adjustments=tuple(self._adjustments))

    async def _post(self, body: dict[str, Any]) -> Reply:
        try:
            # The raw response: the SDK's models accept anything, so they would only hide faults.
            response = await self._client.post(
                "/chat/completions",
                body=body,
                cast_to=httpx2.Response,
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            response = error.response
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ or error
            problem = f"no answer from {self._client.base_url} ({type(cause).__name__}: {cause})"
            return failure(self._redact(problem), "retry")
        return read_response(response.status_code, response.headers, self._redact(response.text))

    def _adapt(self, sent: dict[str, Any], reply: Reply) -> bool:
        """Give up or rename a setting that the server refused. True if it is worth asking again."""
        error = (reply.error or "").lower()
        if reply.remedy != "setup" or not any(sign in error for sign in _REJECTION):
            return False
        refused = next((k for k in ("temperature", *_OTHER_NAME) if k in sent and k in error), None)
        if refused is None:
            return False
        if refused not in self._settings:  # another call in flight has adapted already
            return True
        if refused == "temperature":
            del self._settings[refused]
            self._adjustments.append("The server refused temperature, so its default was used.")
        elif self._cap_renamed:
            return False
        else:
            self._cap_renamed = True
            other = _OTHER_NAME[refused]
            self._settings[other] = self._settings.pop(refused)
            self._adjustments.append(f"The server refused {refused}, so {other} was sent.")
        return True

    def _redact(self, text: str) -> str:
        if len(self._key) < _SHORTEST_SECRET:
            return text
        return text.replace(self._key, "[key]").replace(self._key.replace("/", r"\/"), "[key]")

    async def close(self) -> None:
        await self._client.close()


def _key(spec: ModelSpec) -> str:
    variable = spec.api_key_env or (None if spec.address.url else KEY_VARIABLE)
    if variable is None:
        return ""
    key = os.environ.get(variable, "").strip()
    if not key:
        hint = "" if spec.api_key_env else " For your own server, add @URL to the model's name."
        raise FixInput(f"{spec.model} needs a key in {variable}, which is not set.{hint}")
    if not (key.isascii() and key.isprintable()):
        raise FixInput(f"{variable} holds a character that no key has. Copy the key again.")
    return key
