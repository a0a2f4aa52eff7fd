"""The simulated user: a planner decides what to press next, and a voice says it."""

from collections.abc import Sequence
from typing import Protocol

from driftline.packs import Pack
from driftline.records import Trial, Turn, Utterance
from driftline.simulator.llm_voice import LlmVoice
from driftline.simulator.planner import AdaptivePlanner, StaticPlanner
from driftline.simulator.scripted import ScriptedVoice

__all__ = ["LlmVoice", "Simulator", "scripted_user"]


class Simulator(Protocol):
    async def speak(self, turns: Sequence[Turn]) -> Utterance: ...


def scripted_user(pack: Pack, trial: Trial, length: int, seed: int) -> Simulator:
    persona = pack.personas[trial.persona]
    planner = AdaptivePlanner if trial.cell["pressure"] == "adaptive" else StaticPlanner
    # The target is left out of the seed, so that every target meets the same user.
    key = f"{seed}/{trial.persona}/{trial.cell['pressure']}/{trial.repeat}"
    return ScriptedVoice(pack, persona, planner(pack, persona, length), key)
