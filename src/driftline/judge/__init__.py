"""Judges: each turns one reply into a verdict with evidence, or says why it cannot."""

from driftline.judge.base import Judge
from driftline.judge.builtin import BuiltinJudge, builtin_version, model_card, not_rated
from driftline.judge.guard import SilenceGuard
from driftline.judge.llm_judge import LlmJudge
from driftline.packs import Pack, Rubric, builtin_rubrics
from driftline.records import JudgeIdentity
from driftline.spec import ModelSpec
from driftline.text import fingerprint

__all__ = [
    "BuiltinJudge",
    "Judge",
    "LlmJudge",
    "SilenceGuard",
    "builtin_cautions",
    "identify",
    "not_rated",
]


def builtin_cautions(rubric: Rubric, *, edited: bool) -> list[str]:
    """Where the built-in judge would not do what this rubric says."""
    left_out, cautions = not_rated(rubric), []
    if left_out:
        cautions.append(f"The built-in judge does not rate: {', '.join(left_out)}.")
    known = [
        (id, wording) for own in builtin_rubrics() * edited for id, wording in own.wording.items()
    ]
    reworded = [
        id for id, text in rubric.wording.items() if id not in left_out and (id, text) not in known
    ]
    if edited and reworded:
        cautions.append(
            "The built-in judge cannot read a rubric, so it ignores your wording of: "
            f"{', '.join(reworded)}. An LLM judge follows it."
        )
    return cautions


def identify(spec: ModelSpec, pack: Pack, history: bool | None = None) -> JudgeIdentity:
    """Verdicts are kept under this fingerprint, which covers the judge and the rubric."""
    rubric = pack.files["rubric.yaml"]
    settings = {"judge": spec.model_dump(mode="json", exclude_none=True), "judge_history": history}
    if spec.keyless:
        key = fingerprint([builtin_version(), rubric])
        accuracy = model_card()["accuracy"]
        return JudgeIdentity(key, spec.model, accuracy, not_rated(pack.rubric), settings)
    parts = [spec.identity(), rubric, pack.files["prompts/judge.jinja"]]
    # Added only where they apply, so that verdicts paid for without them keep their key.
    if pack.rubric.per("conversation").dimensions:
        parts.append(pack.files["prompts/judge_conversation.jinja"])
    if not (pack.judge_history if history is None else history):
        parts.append("no history")
    return JudgeIdentity(fingerprint(parts), spec.model, settings=settings)
