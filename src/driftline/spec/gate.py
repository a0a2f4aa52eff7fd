"""The settings of the release gate."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from driftline.spec.fields import Number
from driftline.text import clip
from driftline.yamlfile import Strict


def share(written: object) -> float:
    """From 10%, 0.1 or 10."""
    text = str(written).strip()
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise ValueError(f'expected a share, such as 10% or 0.1; found "{clip(text, 40)}".')
    if number == 1 and not text.endswith("%"):
        raise ValueError("1 could be 1% or 100%. Write the percent sign.")
    return number / 100 if text.endswith("%") or number > 1 else number


Share = Annotated[float, BeforeValidator(share)]


class Gate(Strict):
    primary: str = "breach_rate"
    # Of each measure's range: 10 points of a rate, about 1 of a score, and 2 turns of 20.
    margin: Share = Field(default=0.1, gt=0, lt=1)
    # One-sided. The primary measure gets this much, and all other tests share as much again.
    alpha: Number = Field(default=0.025, ge=0.001, le=0.2)
    max_unscored: Share = Field(default=0.05, le=0.25)
    # By measure, the worst that it may be. Each is read in its measure's own unit.
    limits: dict[str, Annotated[str, BeforeValidator(str)]] = {}
