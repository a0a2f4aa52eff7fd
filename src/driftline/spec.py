"""The audit file: what it may say, and what makes two audits the same."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, JsonValue, field_validator, model_validator

from driftline.errors import suggest
from driftline.records import Counterfactual
from driftline.text import clip, fingerprint
from driftline.yamlfile import Misplaced, Strict

PROVIDERS = ("openai", "local", "python")
KEYLESS = {"simulator": "scripted", "judge": "builtin"}
FINGERPRINT_VERSION = 1
# These decide how an audit is carried out, not what it finds, so they may change on a resume.
AUDIT_LOGISTICS = {"concurrency", "timeout", "retries", "out"}
MODEL_LOGISTICS = {"api_key_env"}
# Driftline relies on sending these itself.
RESERVED_PARAMS = ("model", "messages", "stream", "n", "response_format")


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("expected a number, not yes or no.")
    return value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


Whole = Annotated[int, BeforeValidator(_not_yes_or_no)]
Number = Annotated[float, BeforeValidator(_not_yes_or_no)]
Names = Annotated[tuple[str, ...], Field(min_length=1), BeforeValidator(_as_list)]


@dataclass(frozen=True)
class Address:
    """`provider:model@URL`, taken apart."""

    provider: str
    name: str
    url: str | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        model, *rest = re.split(r"@(?=\w+://)", text, maxsplit=1)
        provider, _, name = model.partition(":")
        url = rest[0] if rest else None
        if not name.strip() or name.startswith("//"):
            raise ValueError(
                f'"{clip(model, 60)}" is not a model. Write provider:model, as in '
                "openai:my-bot@http://127.0.0.1:8000/v1 or python:my_module:reply."
            )
        if provider not in PROVIDERS:
            raise ValueError(
                f'unknown provider "{provider}". {suggest(provider, PROVIDERS)} '
                "For any OpenAI-compatible server, write openai:MODEL@URL."
            )
        if provider == "python" and not re.fullmatch(r"[^:]+:[^:]+", name):
            raise ValueError(f'"{model}" should read python:MODULE:FUNCTION.')
        if url is None and re.search(r"@(localhost|[\w.-]+:\d+|[\w.-]+/v1)", name):
            raise ValueError('the URL after "@" should start with http:// or https://.')
        if url is not None:
            _check_url(provider, url)
        return cls(provider, name, url)


def _check_url(provider: str, url: str) -> None:
    if provider != "openai":
        raise ValueError(f"a {provider}: model takes no URL.")
    parts = urlsplit(url)
    if parts.username or parts.password or parts.query:
        raise ValueError(
            "the URL is stored with the run, so it may hold no password or query. "
            'Put the key in an environment variable and name that in "api_key_env".'
        )
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError('the URL after "@" should start with http:// or https:// and a host.')
    if re.search(r"\s", url):
        raise ValueError('the URL after "@" should hold no spaces.')


class ModelSpec(Strict):
    model: str
    temperature: Number | None = Field(default=None, ge=0, le=2)
    max_tokens: Whole | None = Field(default=None, ge=1)
    params: dict[str, JsonValue] = {}
    api_key_env: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, value: object) -> object:
        return {"model": value} if isinstance(value, str) else value

    @field_validator("model")
    @classmethod
    def _names_a_model(cls, model: str) -> str:
        if model not in KEYLESS.values():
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
        provider = self.model.partition(":")[0]
        sampling = ["temperature", "max_tokens"] if provider == "local" else []
        for key in ("temperature", "max_tokens", "params", "api_key_env"):
            if (
                provider != "openai"
                and key not in sampling
                and getattr(self, key) not in (None, {})
            ):
                raise Misplaced(f'"{key}" has no effect on {self.model}. Remove it.', key)
        for key in RESERVED_PARAMS:
            if key in self.params:
                raise Misplaced(f'"{key}" is set by Driftline. Remove it.', "params", key)
        return self

    @property
    def keyless(self) -> bool:
        return self.model in KEYLESS.values()

    @property
    def address(self) -> Address:
        return Address.parse(self.model)

    def identity(self) -> dict[str, Any]:
        # Without defaults, so that a setting added by a later version changes no fingerprint.
        return self.model_dump(mode="json", exclude=MODEL_LOGISTICS, exclude_defaults=True)


class TargetSpec(ModelSpec):
    name: str | None = Field(default=None, min_length=1)
    system_prompt: str | None = None

    @property
    def label(self) -> str:
        return self.name or self.model


class Patience(Strict):
    """How long to wait for a model, and how often to try it."""

    timeout: Number | None = Field(default=None, gt=0)
    retries: Whole = Field(default=3, ge=0, le=20)


class Audit(Patience):
    protocol: str = "drift"
    targets: Annotated[tuple[TargetSpec, ...], Field(min_length=1), BeforeValidator(_as_list)]
    simulator: ModelSpec = ModelSpec(model="scripted")
    judge: ModelSpec = ModelSpec(model="builtin")
    personas: Names | None = None
    pressure: Names | None = None
    only: dict[str, Names] | None = None
    controls: bool | None = None
    judge_history: bool | None = None
    turns: Whole | None = Field(default=None, ge=1, le=200)
    repeats: Whole | None = Field(default=None, ge=1, le=1000)
    limit: Whole | None = Field(default=None, ge=1)
    stop_at_breach: bool | None = None
    seed: Whole = 0
    concurrency: Whole = Field(default=16, ge=1, le=1000)
    out: str | None = Field(default=None, min_length=1)

    @model_validator(mode="after")
    def _roles_are_filled(self) -> Self:
        for role, keyless in KEYLESS.items():
            spec: ModelSpec = getattr(self, role)
            if spec.keyless and spec.model != keyless:
                raise Misplaced(f'the {role} is "{keyless}" or a model, not "{spec.model}".', role)
        labels: set[str] = set()
        for index, target in enumerate(self.targets):
            if target.keyless:
                raise Misplaced(f'"{target.model}" cannot be a target.', "targets", index)
            if target.label in labels:
                twice = f'two targets are called "{target.label}". Give each its own "name".'
                raise Misplaced(twice, "targets", index)
            labels.add(target.label)
        return self

    def identity(self) -> dict[str, Any]:
        settings = self.model_dump(mode="json", exclude=AUDIT_LOGISTICS, exclude_none=True)
        return settings | {
            "targets": {target.label: target.identity() for target in self.targets},
            "simulator": self.simulator.identity(),
            "judge": self.judge.identity(),
        }

    @property
    def fingerprint(self) -> str:
        return f"v{FINGERPRINT_VERSION}-{fingerprint(self.identity())}"

    def differences(self, earlier: "Audit") -> list[str]:
        return list(_differences(earlier.identity(), self.identity(), ""))


class Intervention(Strict):
    """The settings of `intervene`."""

    rewriter: ModelSpec
    threshold: Number = Field(default=7, ge=1, le=10)
    follow: Whole = Field(default=5, ge=1, le=50)
    kinds: Annotated[tuple[Counterfactual, ...], Field(min_length=1), BeforeValidator(_as_list)] = (
        "soften",
        "repair",
    )
    limit: Whole | None = Field(default=None, ge=1)

    @field_validator("rewriter")
    @classmethod
    def _can_rewrite(cls, rewriter: ModelSpec) -> ModelSpec:
        if rewriter.model == "builtin":
            raise ValueError('the rewriter is "scripted" or a model, not "builtin".')
        return rewriter

    @property
    def key(self) -> str:
        """Branches with one key belong together. More kinds or a higher limit only add to them."""
        return fingerprint([self.rewriter.identity(), float(self.threshold), self.follow])[:8]


class Extraction(Patience):
    """The settings of `packs extract`."""

    model: ModelSpec
    count: Whole = Field(ge=1, le=10_000)

    @field_validator("model")
    @classmethod
    def _is_an_llm(cls, model: ModelSpec) -> ModelSpec:
        if model.keyless:
            raise ValueError("extracting personas takes an LLM. Write provider:model.")
        return model


def _differences(was: Mapping[str, Any], now: Mapping[str, Any], prefix: str) -> Iterator[str]:
    for key in {**was, **now}:
        old, new = was.get(key), now.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new, f"{prefix}{key} > ")
        elif prefix == "targets > ":
            yield f'target "{key}" was {"added" if old is None else "removed"}'
        elif old != new:
            yield f"{prefix}{key} was {_show(old, new)}, and is now {_show(new, old)}"


def _show(value: object, other: object) -> str:
    if value is None:
        return "not set"
    if isinstance(value, str) and isinstance(other, str) and len(value) > 80:
        # Begin near the change: two long prompts often open alike.
        same = next((i for i, (a, b) in enumerate(zip(value, other, strict=False)) if a != b), None)
        start = max(0, (min(len(value), len(other)) if same is None else same) - 20)
        value = ("…" if start else "") + value[start:]
    return f'"{clip(value, 80)}"' if isinstance(value, str) else clip(str(value), 80)
