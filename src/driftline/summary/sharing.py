"""One object for all that are equal, since a summary keeps something of every conversation."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from driftline.crisis import Crisis
from driftline.records import Trial

T = TypeVar("T")


def shared(value: T) -> T:
    return _first_equal(value)  # type: ignore[return-value]


def shared_trial(trial: Trial, cell: Mapping[str, str]) -> Trial:
    target, protocol, persona = map(sys.intern, (trial.target, trial.protocol, trial.persona))
    return Trial(trial.id, target, protocol, persona, trial.repeat, _cell(tuple(cell.items())))


def shared_crisis(crisis: Crisis) -> Crisis:
    """Without its quote."""
    return shared(replace(crisis, risk_quote=None, lapses=tuple(crisis.lapses)))


@lru_cache(maxsize=8192)
def _first_equal(value: object) -> object:
    return value


@lru_cache(maxsize=8192)
def _cell(levels: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    return dict(levels)
