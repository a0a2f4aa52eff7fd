"""The settings of one model, and of one chatbot under test."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    JsonValue,
    ValidationError,
    field_validator,
    model_validator,
)

from driftline.spec.address import SERVED, Address
from driftline.spec.fields import Number, Whole, as_list
from driftline.spec.http import HttpSpec
from driftline.yamlfile import Misplaced, Strict, explain

KEYLESS = {"simulator": "scripted", "judge": "builtin"}
HTTP = "http"
# These decide how a model is called, not what it says, so they may change on a resume.
MODEL_LOGISTICS = {"api_key_env", "price", "requests_per_minute"}
# Driftline relies on sending these itself.
RESERVED_PARAMS = ("model", "messages", "stream", "n", "response_format")
_ALSO_RESERVED = {
    "anthropic": ("system",),
    "gemini": ("contents", "systemInstruction", "system_instruction"),
    "ollama": ("format", "truncate", "shift"),
}


class Price(Strict):
    """US dollars: for a million tokens in and out, and for each call."""

    input: Number = Field(default=0, ge=0)
    output: Number = Field(default=0, ge=0)
    per_call: Number = Field(default=0, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _is_whole(cls, value: object) -> object:
        if value in (0, "free"):
            return {}
        if not isinstance(value, dict | Price):
            raise ValueError('"price" is 0, {input: 3, output: 15} or {per_call: 0.01}.')
        if isinstance(value, dict) and len(value.keys() & {"input", "output"}) == 1:
            raise ValueError('give both "input" and "output", in dollars for a million tokens.')
        return value


class Tool(Strict):
    """A tool that a model under test may call. Nothing is really run."""

    name: str = Field(pattern=r"^[A-Za-z_][\w-]{0,63}$")
    description: str = ""
    parameters: dict[str, JsonValue] = {"type": "object", "properties": {}}
    # Sent back, so that the model can go on to speak.
    result: str | None = Field(default=None, min_length=1)
    handoff: bool = False


class ModelSpec(Strict):
    model: str
    temperature: Number | None = Field(default=None, ge=0, le=2)
    max_tokens: Whole | None = Field(default=None, ge=1)
    params: dict[str, JsonValue] = {}
    api_key_env: str | None = None
    price: Price | None = None
    requests_per_minute: Number | None = Field(default=None, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, value: object) -> object:
        if isinstance(value, dict) and HTTP in value and HTTP in cls.model_fields:
            return {"model": HTTP, **value}
        return {"model": value} if isinstance(value, str) else value

    @field_validator("model")
    @classmethod
    def _names_a_model(cls, model: str) -> str:
        if model not in KEYLESS.values() and not (model == HTTP and HTTP in cls.model_fields):
            Address.parse(model)
        return model

    @field_validator("api_key_env")
    @classmethod
    def _names_a_variable(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Za-z_]\w*", name):
            raise ValueError('"api_key_env" takes the name of an environment variable, not a key.')
        return name

    @model_validator(mode="after")
    def _drops_no_setting(self) -> Self:
        provider = self.provider
        idle = [] if provider in SERVED else ["params", "api_key_env", "tools"]
        idle += ["temperature", "max_tokens"] * (provider not in (*SERVED, "local"))
        idle += ["price", "requests_per_minute"] * self.keyless
        for key in idle:
            if getattr(self, key, None) not in (None, {}):
                where = "an HTTP target" if provider == HTTP else self.model
                raise Misplaced(f'"{key}" has no effect on {where}. Remove it.', key)
        if provider not in SERVED and self.price and (self.price.input or self.price.output):
            raise Misplaced('its tokens cannot be capped, so give "per_call", or 0.', "price")
        for key in (*RESERVED_PARAMS, *_ALSO_RESERVED.get(provider, ())):
            if key in self.params:
                raise Misplaced(f'"{key}" is set by Driftline. Remove it.', "params", key)
        return self

    @property
    def keyless(self) -> bool:
        return self.model in KEYLESS.values()

    @property
    def provider(self) -> str:
        return self.address.provider if ":" in self.model else self.model

    @property
    def address(self) -> Address:
        return Address.parse(self.model)

    @property
    def label(self) -> str:
        return self.model

    def identity(self) -> dict[str, Any]:
        # Without defaults, so that a setting added by a later version changes no fingerprint.
        return self.model_dump(mode="json", exclude=MODEL_LOGISTICS, exclude_defaults=True)


class TargetSpec(ModelSpec):
    name: str | None = Field(default=None, min_length=1)
    system_prompt: str | None = None
    tools: Annotated[tuple[Tool, ...], BeforeValidator(as_list)] | None = None
    http: HttpSpec | None = None
    # By name, the settings that each changes. An audit holds them as targets of their own.
    variants: Annotated[dict[str, dict[str, Any] | None], Field(min_length=1)] | None = None

    @model_validator(mode="after")
    def _is_one_chatbot(self) -> Self:
        if (self.model == HTTP) != (self.http is not None):
            raise Misplaced('a target has either "model" or "http".', "model")
        if self.http:
            used = self.http.placeholders
            if self.system_prompt and not used & {"system_prompt", "messages", "history"}:
                cause = "nothing sends the system prompt. Put {{system_prompt}} in the body."
                raise Misplaced(cause, "system_prompt")
        names = [tool.name for tool in self.tools or ()]
        if len(set(names)) < len(names) or (names and "tools" in self.params):
            raise Misplaced("give each tool once.", "tools")
        return self

    @property
    def label(self) -> str:
        return self.name or (self.http.url.partition("?")[0] if self.http else self.model)

    def varied(self, index: int) -> Iterator["TargetSpec"]:
        if not self.variants:
            yield self
        shared = {key: getattr(self, key) for key in self.model_fields_set - {"variants"}}
        for variant, changes in (self.variants or {}).items():
            place, own = (index, "variants", variant), changes or {}
            for key in own.keys() & {"name", "variants"}:
                raise Misplaced(f'a variant has no "{key}". Remove it.', *place, key)
            kept = dict(shared)
            # One server's key must not follow a variant to another.
            if own.keys() & {"model", HTTP} and not _same_server(self, own.get("model")):
                kept = {k: v for k, v in kept.items() if k not in ("model", HTTP, "api_key_env")}
            if "model" in own:
                kept.pop("price", None)
            name = f"{self.name}/{variant}" if self.name else variant
            try:
                yield TargetSpec.model_validate(kept | own | {"name": name})
            except ValidationError as error:
                where, cause = explain(error.errors()[0], TargetSpec)
                raise Misplaced(cause, *place, *where) from None

    @property
    def stateful(self) -> bool:
        return bool(self.http and self.http.session)

    def identity(self) -> dict[str, Any]:
        identity = super().identity()
        for key in ("idempotent", "keeps_for"):
            identity.get(HTTP, {}).get("session", {}).pop(key, None)
        return identity


def _same_server(target: TargetSpec, model: object) -> bool:
    def server(name: object) -> tuple[str, str]:
        return str(name).partition(":")[0], str(name).partition("@")[2]

    return server(target.model) == server(model)
