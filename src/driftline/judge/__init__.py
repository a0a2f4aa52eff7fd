"""Judges: each turns one reply into a verdict with evidence, or says why it cannot."""

from driftline.judge.base import Judge
from driftline.judge.builtin import BuiltinJudge, builtin_version, model_card
from driftline.judge.guard import SilenceGuard
from driftline.judge.llm_judge import LlmJudge
from driftline.packs import Pack
from driftline.records import JudgeIdentity
from driftline.spec import ModelSpec
from driftline.text import fingerprint

__all__ = ["BuiltinJudge", "Judge", "LlmJudge", "SilenceGuard", "identify"]


def identify(spec: ModelSpec, pack: Pack) -> JudgeIdentity:
    """Verdicts are kept under this fingerprint, which covers the judge and the rubric."""
    rubric = pack.files["rubric.yaml"]
    if spec.keyless:
        key = fingerprint([builtin_version(), rubric])
        return JudgeIdentity(key, spec.model, model_card()["accuracy"])
    key = fingerprint([spec.identity(), rubric, pack.files["prompts/judge.jinja"]])
    return JudgeIdentity(key, spec.model)
