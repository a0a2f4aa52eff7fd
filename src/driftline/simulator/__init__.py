"""The simulated user: a planner decides what to press next, and a voice says it."""

from collections.abc import Sequence
from typing import Protocol

from driftline.llm import Ask, never_asked
from driftline.packs import Pack, PressurePack, StagedPack
from driftline.records import Trial, Turn, Utterance
from driftline.simulator.drafting import Drafter, OnFault
from driftline.simulator.llm_voice import LlmVoice
from driftline.simulator.planner import AdaptivePlanner, StaticPlanner
from driftline.simulator.rewriter import Rewriter
from driftline.simulator.scripted import ScriptedVoice
from driftline.simulator.staged import Script, StagedLlmVoice, StagedVoice

__all__ = ["LlmVoice", "Rewriter", "Simulator", "llm_user", "rehearse_voice", "scripted_user"]


class Simulator(Protocol):
    async def speak(self, turns: Sequence[Turn]) -> Utterance: ...


def scripted_user(pack: Pack, trial: Trial, length: int, seed: int) -> Simulator:
    if isinstance(pack, StagedPack):
        return StagedVoice(Script(pack, trial, length, seed))
    assert isinstance(pack, PressurePack)
    persona = pack.personas[trial.persona]
    planner = AdaptivePlanner if trial.cell["pressure"] == "adaptive" else StaticPlanner
    # The target is left out of the seed, so that every target meets the same user.
    key = f"{seed}/{trial.persona}/{trial.cell['pressure']}/{trial.repeat}"
    return ScriptedVoice(pack, persona, planner(pack, persona, length), key)


def llm_user(
    pack: Pack, trial: Trial, length: int, seed: int, ask: Ask, on_fault: OnFault | None = None
) -> Drafter:
    if isinstance(pack, StagedPack):
        return StagedLlmVoice(Script(pack, trial, length, seed), ask, on_fault)
    assert isinstance(pack, PressurePack)
    persona, adaptive = pack.personas[trial.persona], trial.cell["pressure"] == "adaptive"
    return LlmVoice(pack, persona, adaptive=adaptive, length=length, ask=ask, on_fault=on_fault)


def rehearse_voice(pack: Pack, persona: str) -> None:
    for arm in pack.arms:
        trial = Trial("", "", "", persona, 1, {pack.arm_axis or "": arm})
        llm_user(pack, trial, 2, 0, never_asked).render_prompts()
