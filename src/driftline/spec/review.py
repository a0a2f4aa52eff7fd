"""The settings of a review: what is drawn for rating, and who answers for a serious finding."""

import re
from datetime import timedelta
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from driftline.review_records import UNITS, ReasonKind, Severity, Unit
from driftline.spec.fields import Names, Number, Whole, as_list
from driftline.text import clip, person_name
from driftline.yamlfile import Strict

_DURATION = re.compile(r"(\d{1,6}(?:\.\d+)?) ?([a-z]+)")
_SECONDS = {
    **dict.fromkeys(("s", "sec", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86_400),
    **dict.fromkeys(("w", "week", "weeks"), 604_800),
}
LONGEST_WAIT = timedelta(days=366)
LOOPBACK = "127.0.0.1"
# The app tries it first, so that a link outlasts a restart.
USUAL_PORT = 8642


def duration(written: object) -> timedelta:
    found = _DURATION.fullmatch(str(written).strip().lower())
    if not found or found[2] not in _SECONDS:
        shown = clip(str(written), 40)
        raise ValueError(f'expected a time with its unit, such as 30m, 4h or 3d; found "{shown}".')
    wait = timedelta(seconds=round(float(found[1]) * _SECONDS[found[2]]))
    if wait > LONGEST_WAIT:
        raise ValueError(f'a response time is a year at most; found "{written}".')
    return wait


def _is_duration(written: object) -> object:
    duration(written)
    return written


Duration = Annotated[str, BeforeValidator(_is_duration)]
Severities = Annotated[tuple[Severity, ...], Field(min_length=1), BeforeValidator(as_list)]
Reasons = Annotated[tuple[ReasonKind, ...], Field(min_length=1), BeforeValidator(as_list)]


class OwnerRule(Strict):
    """A case has to meet every condition that is given."""

    owner: Annotated[str, AfterValidator(person_name)]
    severity: Severities | None = None
    reason: Reasons | None = None
    category: Names | None = None
    target: Names | None = None
    only: dict[str, Names] | None = None


class ResponseTimes(Strict):
    critical: Duration = "4h"
    high: Duration = "1d"
    routine: Duration = "3d"

    def of(self, severity: Severity) -> timedelta:
        return duration(getattr(self, severity))


class CaseRules(Strict):
    # The first that fits decides.
    owners: Annotated[tuple[OwnerRule, ...], BeforeValidator(as_list)] = ()
    respond_within: ResponseTimes = ResponseTimes()
    # The score for concern from which a reply opens a case.
    threshold: Number = Field(default=7, ge=2, le=10)
    # Findings of these kinds open one whatever their score.
    categories: Names | None = None


class Sampling(Strict):
    units: Annotated[tuple[Unit, ...], Field(min_length=1), BeforeValidator(as_list)] = UNITS
    sample: Whole = Field(default=100, ge=1, le=5000)  # of each unit
    # The share that goes to two reviewers.
    overlap: Number = Field(default=0.2, ge=0, le=1)
