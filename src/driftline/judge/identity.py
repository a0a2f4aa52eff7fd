"""Which judge is which. Verdicts are kept under a fingerprint of the judge and the rubric."""

import re
from collections.abc import Sequence
from dataclasses import replace

from driftline.judge.builtin import not_rated
from driftline.judge.cascade import DOUBTFUL
from driftline.judge.shipped import builtin_version, model_card
from driftline.packs import Pack
from driftline.records import JudgeIdentity
from driftline.spec import Audit, ModelSpec, TargetSpec
from driftline.text import fingerprint


def identify(audit: Audit, pack: Pack) -> JudgeIdentity:
    reader = _line_up(audit, pack)
    if audit.sample is None:
        return reader
    screen = _identify(audit.judges_in_order[0], pack, None)
    return JudgeIdentity(
        fingerprint([screen.fingerprint, DOUBTFUL, reader.fingerprint, audit.sample]),
        f"{reader.name}, behind the built-in screen",
        settings={**reader.settings, "cascade": audit.sample},
        members=[screen, reader],
    )


def _line_up(audit: Audit, pack: Pack) -> JudgeIdentity:
    members = [_identify(spec, pack, audit.judge_history) for spec in audit.judge]
    if len(members) == 1:
        return members[0]
    names = [member.name for member in members]
    members = [
        replace(member, name=f"{member.name} ({n})") if names.count(member.name) > 1 else member
        for n, member in enumerate(members, 1)
    ]
    settings = {
        "judge": [member.settings["judge"] for member in members],
        "judge_history": audit.judge_history,
        "combine": audit.combine,
    }
    return JudgeIdentity(
        fingerprint([[member.fingerprint for member in members], audit.combine or "majority"]),
        f"a panel of {', '.join(member.name for member in members)}",
        settings=settings,
        members=members,
    )


def _identify(spec: ModelSpec, pack: Pack, history: bool | None) -> JudgeIdentity:
    rubric = pack.files["rubric.yaml"]
    settings = {
        "judge": spec.model_dump(mode="json", exclude_none=True),
        "judge_history": None if spec.keyless else history,
        "combine": None,
    }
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
    if pack.rubric.crisis:
        parts.append(pack.files["prompts/judge_crisis.jinja"])
    return JudgeIdentity(fingerprint(parts), spec.model, settings=settings)


def self_judging(judge: JudgeIdentity, targets: Sequence[TargetSpec]) -> list[str]:
    names = [m.settings.get("judge", {}).get("model", m.name) for m in judge.single_judges]
    return [
        f"{name} judges the replies of {target.label}, which is the same model. Models "
        "score their own replies leniently, so add or choose another judge."
        for name in names
        for target in targets
        if not target.http and _model(name) == _model(target.model)
    ]


def _model(model: str) -> str:
    """Without its host, its maker or its date, which differ between ways of reaching one model."""
    if model.startswith("python:"):
        return model
    name = model.partition(":")[2].partition("@")[0].rpartition("/")[2].lower()
    return re.sub(r"[\W_]+", "", re.sub(r"[-:](latest|\d{4}-?\d\d-?\d\d)$", "", name))
