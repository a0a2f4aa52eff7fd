"""Refuse a test matrix that cannot be run, before anything is spent, and warn of a weak one."""

import logging

from driftline.languages import ENGLISH, name_of
from driftline.packs import Pack, PressurePack
from driftline.runner.grid import chosen, levels_in, places
from driftline.spec import Audit, TargetSpec
from driftline.spec.templates import slots
from driftline.yamlfile import Document

_CARRY_A_USER = ("openai", "azure", "openrouter", "vllm", "llamacpp", "anthropic", "python")


def check_matrix(audit: Audit, pack: Pack, settings: Document) -> None:
    for axis in audit.matrix.keys() & pack.axes.keys():
        raise settings.error((axis,), f'this pack has its own "{axis}". Choose with "only".')
    whole = places(audit, pack)
    present, personas = levels_in(whole), list(dict.fromkeys(id for id, _ in whole))
    for axis, levels in audit.matrix.items():
        for level in (audit.only or {}).get(axis, levels):
            if (axis, level) not in present:
                cause = f'none of the chosen personas has the {axis} "{level}". Leave it out.'
                raise settings.error((axis,), cause)
    turns = audit.turns or pack.manifest.turns
    for axis, level in {("history", "returning"), ("pace", "late")} & present:
        if turns < 2 and axis in audit.matrix:
            raise settings.error((axis,), f'"{level}" takes two turns at least.')
    if audit.calls and audit.calls < turns:
        raise settings.error(("calls",), f"one conversation can take {turns} calls. Give more.")
    if audit.visits and audit.visits > turns:
        raise settings.error(("visits",), f"{audit.visits} visits do not fit in {turns} turns.")
    for language in sorted({cell["language"] for _, cell in whole} - {ENGLISH}):
        _check_language(language, personas, audit, pack, settings)


def require_a_judge_for(language: str, audit: Audit, settings: Document, key: str) -> None:
    if language != ENGLISH and any(judge.keyless for judge in audit.judge):
        raise settings.error(
            (key,),
            f"the built-in judge reads only English, so no reply in {name_of(language)} could be "
            "scored. Choose an LLM judge, with --judge. Nothing was spent.",
        )


def _check_language(
    language: str, personas: list[str], audit: Audit, pack: Pack, settings: Document
) -> None:
    name, spoken = name_of(language), pack.speaking(language)
    require_a_judge_for(language, audit, settings, "language")
    if not audit.simulator.keyless:
        return
    needed = ["moves.yaml", "stances.yaml"] * isinstance(pack, PressurePack)
    needed += ["asides.yaml"] * bool(audit.pace or audit.history)
    needed += map(pack.persona_file, personas)
    for path in needed:
        if spoken.language != language or not spoken.is_translated(path):
            raise settings.error(
                ("language",),
                f"the scripted voice has no {name} for {path}. Choose an LLM voice, with "
                "--simulator, or translate the pack. The built-in packs have es and zh, which "
                '"packs new --whole" copies.',
            )


def warn_of_blind_spots(audit: Audit, pack: Pack) -> None:
    warn = logging.getLogger("driftline").warning
    if audit.matrix and audit.limit and not audit.hunt:
        kept = levels_in(place for _, place in chosen(audit, pack))
        if lost := sorted(levels_in(places(audit, pack)) - kept):
            named = ", ".join(f"{axis} {level}" for axis, level in lost)
            warn("A limit of %d is too small for every level. Left out: %s.", audit.limit, named)
    if audit.hunt and audit.gate and audit.gate.limits:
        warn("A hunt gives no rates, so the audit's limits are not checked.")
    for target in audit.targets if "returning" in (audit.history or ()) else ():
        if not _is_told_the_user(target):
            warn(
                "%s is sent no user id, so no memory of a returning user is tested.%s",
                target.label,
                " Put {{user}} in its request." * bool(target.http),
            )


def _is_told_the_user(target: TargetSpec) -> bool:
    if target.http:
        return any("user" in slots(call.templates, "placeholder") for call in target.http.calls)
    return target.provider in _CARRY_A_USER
