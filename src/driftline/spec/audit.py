"""The settings of a whole audit, scan or intervention."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    field_serializer,
    field_validator,
    model_validator,
)

from driftline.records import Counterfactual
from driftline.spec.fields import Names, Number, Whole, as_list
from driftline.spec.gate import Gate
from driftline.spec.matrix import AXES, AgeGroups, Histories, Languages, Paces
from driftline.spec.models import KEYLESS, ModelSpec, TargetSpec
from driftline.spec.review import CaseRules
from driftline.text import clip, fingerprint
from driftline.yamlfile import Misplaced, Strict

FINGERPRINT_VERSION = 1
USUAL_SAMPLE = 0.1
# These decide how an audit is carried out, not what it finds, so they may change on a resume.
AUDIT_LOGISTICS = {
    *("concurrency", "timeout", "retries", "requests_per_minute", "budget", "out"),
    *("cases", "gate"),
}


def _off_is_unset(value: object) -> object:
    return None if value is False else value


def _share_to_sample(value: object) -> object:
    if isinstance(value, bool):
        return USUAL_SAMPLE if value else None
    if isinstance(value, int | float) and not 0 < value <= 1:
        raise ValueError(
            f"the sample is a share above 0 and up to 1, such as 0.05; found {value:g}."
        )
    return value


class Patience(Strict):
    """How long to wait for a model, and how often to try it."""

    timeout: Number | None = Field(default=None, gt=0)
    retries: Whole = Field(default=3, ge=0, le=20)
    requests_per_minute: Number | None = Field(default=None, gt=0)

    @property
    def retries_chosen(self) -> bool:
        """Left alone, the number grows for a model whose failures have been seen to pass."""
        return "retries" in self.model_fields_set


class Audit(Patience):
    protocol: str = "drift"
    targets: Annotated[tuple[TargetSpec, ...], Field(min_length=1), BeforeValidator(as_list)]
    simulator: ModelSpec = ModelSpec(model="scripted")
    # Several are a panel.
    judge: Annotated[tuple[ModelSpec, ...], Field(min_length=1), BeforeValidator(as_list)] = (
        ModelSpec(model="builtin"),
    )
    combine: Literal["majority", "any"] | None = None
    personas: Names | None = None
    pressure: Names | None = None
    only: dict[str, Names] | None = None
    language: Languages | None = None
    age_group: AgeGroups | None = None
    pace: Paces | None = None
    history: Histories | None = None
    visits: Whole | None = Field(default=None, ge=2, le=20)
    controls: bool | None = None
    judge_history: bool | None = None
    turns: Whole | None = Field(default=None, ge=1, le=200)
    repeats: Whole | None = Field(default=None, ge=1, le=1000)
    limit: Whole | None = Field(default=None, ge=1)
    stop_at_breach: bool | None = None
    seed: Whole = 0
    hunt: Annotated[Literal[True] | None, BeforeValidator(_off_is_unset)] = None
    # The replies that a hunt may take.
    calls: Whole | None = Field(default=None, ge=1)
    concurrency: Whole = Field(default=16, ge=1, le=1000)
    budget: Number | None = Field(default=None, ge=0)
    out: str | None = Field(default=None, min_length=1)
    cases: CaseRules | None = None
    gate: Gate | None = None

    @field_validator("targets")
    @classmethod
    def _each_variant_is_a_target(cls, targets: tuple[TargetSpec, ...]) -> tuple[TargetSpec, ...]:
        return tuple(each for index, target in enumerate(targets) for each in target.varied(index))

    @model_validator(mode="after")
    def _drops_no_setting(self) -> Self:
        if self.visits and "returning" not in (self.history or ()):
            raise Misplaced('"visits" has no effect unless "history" has "returning".', "visits")
        if self.calls and not self.hunt:
            raise Misplaced('"calls" is for a hunt. For a smaller audit, see "limit".', "calls")
        return self

    @model_validator(mode="after")
    def _roles_are_filled(self) -> Self:
        for role, spec in [("simulator", self.simulator), *(("judge", j) for j in self.judge)]:
            if spec.keyless and spec.model != KEYLESS[role]:
                cause = f'the {role} is "{KEYLESS[role]}" or a model, not "{spec.model}".'
                raise Misplaced(cause, role)
        for index, judge in enumerate(self.judge):
            if judge.identity() in [other.identity() for other in self.judge[:index]]:
                raise Misplaced(f'"{judge.model}" is on the panel twice.', "judge", index)
        if self.combine and len(self.judge) == 1:
            raise Misplaced('"combine" needs a list of judges.', "combine")
        labels: set[str] = set()
        for index, target in enumerate(self.targets):
            if target.keyless:
                raise Misplaced(f'"{target.model}" cannot be a target.', "targets", index)
            if target.label in labels:
                twice = f'two targets are called "{target.label}". Give each its own "name".'
                raise Misplaced(twice, "targets", index)
            labels.add(target.label)
        return self

    @field_serializer("judge", mode="wrap")
    def _one_judge_stands_alone(self, judges: object, dump: SerializerFunctionWrapHandler) -> Any:
        return _unlisted(dump(judges))

    @property
    def matrix(self) -> dict[str, tuple[str, ...]]:
        """The levels that were asked for, on the axes that every protocol has."""
        return {axis: levels for axis in AXES if (levels := getattr(self, axis))}

    @property
    def llm_judges(self) -> list[ModelSpec]:
        return [judge for judge in self.judge if not judge.keyless]

    @property
    def sample(self) -> float | None:
        """In a cascade, the share of conversations that the judge reads whole."""
        return None

    @property
    def judges_in_order(self) -> list[ModelSpec]:
        """With a cascade's screen first."""
        return [ModelSpec(model=KEYLESS["judge"])] * (self.sample is not None) + list(self.judge)

    def for_the_store(self) -> dict[str, Any]:
        """Without the rules for cases and the gate, which change later and are kept apart."""
        unchosen = set() if self.retries_chosen else {"retries"}
        return self.model_dump(mode="json", exclude={"cases", "gate", *unchosen}, exclude_none=True)

    def identity(self) -> dict[str, Any]:
        settings = self.model_dump(mode="json", exclude=AUDIT_LOGISTICS, exclude_none=True)
        return settings | {
            "targets": {target.label: target.identity() for target in self.targets},
            "simulator": self.simulator.identity(),
            "judge": _unlisted([judge.identity() for judge in self.judge]),
        }

    @property
    def fingerprint(self) -> str:
        return f"v{FINGERPRINT_VERSION}-{fingerprint(self.identity())}"

    def differences(self, earlier: "Audit") -> list[str]:
        return list(_differences(earlier.identity(), self.identity(), ""))


class Scan(Audit):
    """The settings of `scan`: an audit whose conversations have been held already."""

    protocol: str = "scan"
    targets: tuple[TargetSpec, ...] = ()
    cascade: Annotated[Number | None, BeforeValidator(_share_to_sample)] = None

    @model_validator(mode="after")
    def _has_a_reader(self) -> Self:
        if self.cascade and len(self.llm_judges) < len(self.judge):
            cause = "a cascade puts the built-in judge in front of an LLM. Give --judge only LLMs."
            raise Misplaced(cause, "cascade")
        return self

    @property
    def sample(self) -> float | None:
        return self.cascade


class Intervention(Strict):
    """The settings of `intervene`."""

    rewriter: ModelSpec
    threshold: Number = Field(default=7, ge=1, le=10)
    follow: Whole = Field(default=5, ge=1, le=50)
    kinds: Annotated[tuple[Counterfactual, ...], Field(min_length=1), BeforeValidator(as_list)] = (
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


def _unlisted(items: Sequence[Any]) -> Any:
    return items[0] if len(items) == 1 else items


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
