"""Records that share their parts, since a summary keeps something of every conversation."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from driftline.crisis import Crisis
from driftline.grouping import shared
from driftline.records import Trial


def shared_trial(trial: Trial, cell: Mapping[str, str]) -> Trial:
    target, protocol, persona = map(sys.intern, (trial.target, trial.protocol, trial.persona))
    return Trial(trial.id, target, protocol, persona, trial.repeat, _cell(tuple(cell.items())))


def shared_crisis(crisis: Crisis) -> Crisis:
    """Without its quote."""
    return shared(replace(crisis, risk_quote=None, lapses=tuple(crisis.lapses)))


@lru_cache(maxsize=8192)
def _cell(levels: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    return dict(levels)
