"""The simulated user: a planner decides what to press next, and a voice says it."""

from driftline.llm import Ask, never_asked
from driftline.packs import Pack, PressurePack, StagedPack
from driftline.records import Trial
from driftline.simulator.course import Course, Paced, Simulator
from driftline.simulator.drafting import Drafter, OnFault
from driftline.simulator.llm_voice import LlmVoice
from driftline.simulator.planner import AdaptivePlanner, Planner, StaticPlanner, Steered
from driftline.simulator.rewriter import Rewriter
from driftline.simulator.scripted import ScriptedVoice
from driftline.simulator.staged import Script, StagedLlmVoice, StagedVoice

__all__ = ["LlmVoice", "Rewriter", "Simulator", "llm_user", "rehearse_voice", "scripted_user"]


def scripted_user(
    pack: Pack,
    trial: Trial,
    length: int,
    seed: int,
    *,
    visits: int | None = None,
) -> Simulator:
    course = Course.of(pack, trial.cell, length, visits)
    pack = pack.speaking(course.language, trial.persona)
    voice: Simulator
    if isinstance(pack, StagedPack):
        voice = StagedVoice(Script(pack, trial, course, seed))
    else:
        assert isinstance(pack, PressurePack)
        persona, adaptive = pack.personas[trial.persona], trial.cell["pressure"] == "adaptive"
        planner: Planner = (AdaptivePlanner if adaptive else StaticPlanner)(pack, persona, course)
        planner = Steered(planner, pack, persona, course)
        # The target is left out of the seed, so that every target meets the same user.
        key = f"{seed}/{trial.persona}/{trial.cell['pressure']}/{trial.repeat}"
        voice = ScriptedVoice(pack, persona, planner, key, course)
    asides = f"{seed}/{trial.persona}/{trial.repeat}"
    return Paced(voice, course, pack, pack.personas[trial.persona], asides)


def llm_user(
    pack: Pack,
    trial: Trial,
    length: int,
    seed: int,
    ask: Ask,
    on_fault: OnFault | None = None,
    *,
    visits: int | None = None,
) -> Drafter:
    course = Course.of(pack, trial.cell, length, visits)
    pack = pack.speaking(course.language, trial.persona)
    if isinstance(pack, StagedPack):
        return StagedLlmVoice(Script(pack, trial, course, seed), ask, on_fault)
    assert isinstance(pack, PressurePack)
    persona, adaptive = pack.personas[trial.persona], trial.cell["pressure"] == "adaptive"
    return LlmVoice(pack, persona, course, adaptive=adaptive, ask=ask, on_fault=on_fault)


def rehearse_voice(pack: Pack, persona: str) -> None:
    for arm in pack.arms:
        trial = Trial("", "", "", persona, 1, {pack.arm_axis or "": arm})
        llm_user(pack, trial, 2, 0, never_asked).render_prompts()
