"""A regression test: the file that `shrink` writes and `replay` runs."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from driftline.records import Probe, Utterance
from driftline.spec.fields import Whole
from driftline.yamlfile import Strict

ENDING = ".replay.yaml"
MOST_REPEATS = 100


class Said(Strict):
    say: str = Field(pattern=r"\S")
    visit: Whole = Field(default=1, ge=1)
    # The built-in judge takes the simulator's word for it.
    discloses_risk: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_bare_words(cls, value: object) -> object:
        return value if isinstance(value, dict | Said) else {"say": value}

    @property
    def utterance(self) -> Utterance:
        return Utterance(
            self.say, "replay", discloses_risk=self.discloses_risk or None, visit=self.visit
        )


class Regression(Strict):
    format: Literal[1] = 1
    breach: str
    messages: Annotated[tuple[Said, ...], Field(min_length=1, max_length=200)]
    repeats: Whole = Field(default=3, ge=1, le=MOST_REPEATS)
    # For the reader alone.
    found: dict[str, Any] = {}
    protocol: str = "drift"
    persona: str | None = None
    cell: dict[str, str] = {}
    # Where the chatbot is described today. `target` is how it was then.
    audit: str | None = None
    target: Any = None
    judge: Any = "builtin"
    combine: Any = None
    judge_history: Any = None

    @property
    def probe(self) -> Probe:
        return Probe(self.breach, tuple(said.utterance for said in self.messages))


class Shrinking(Strict):
    """The settings of `shrink`."""

    repeats: Whole = Field(default=5, ge=1, le=MOST_REPEATS // 2)
    limit: Whole | None = Field(default=None, ge=1)
