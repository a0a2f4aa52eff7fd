"""The release gate: read two runs, decide, and write the verdict in every format."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from pydantic import BaseModel

from driftline.api.exporting import replacing
from driftline.api.settings import PathName
from driftline.errors import FixInput, suggest
from driftline.formats import gate as formats
from driftline.gate.comparable import require_an_audit, require_comparable
from driftline.gate.measures import Observed, measures_of, observe
from driftline.gate.verdict import Comparison, decide
from driftline.runner.plan import check_gate
from driftline.spec import Gate
from driftline.store import Store
from driftline.yamlfile import Document, parse, read_text

# By the ending of the file.
WRITERS: Mapping[str, Callable[[Comparison], str]] = {
    "md": formats.as_markdown,
    "xml": formats.as_junit,
    "json": formats.as_json,
}


class _WithAGate(BaseModel):
    """Any file with a `gate` key, such as an audit file."""

    gate: Gate | None = None


def compare_runs(
    base: PathName,
    new: PathName | None = None,
    *,
    base_target: str | None = None,
    new_target: str | None = None,
    audit: PathName | None = None,
    primary: str | None = None,
    margin: float | str | None = None,
    alpha: float | None = None,
    max_unscored: float | str | None = None,
    limits: Mapping[str, float | str] | None = None,
    out: PathName | None = None,
    report: bool = True,
    transcripts: bool = True,
) -> Comparison:
    """Whether the new chatbot is worse than the base. A failed gate raises nothing.

    One run's two targets are compared with each other, and its only target with its limits.
    """
    with ExitStack() as stack:
        folders = Path(base), Path(base if new is None else new)
        old, now = (stack.enter_context(Store.open(folder)) for folder in folders)
        for store in (old, now):
            stack.enter_context(store.snapshot())
            require_an_audit(store)
        given = {"primary": primary, "margin": margin, "alpha": alpha, "max_unscored": max_unscored}
        gate = _settings(now, audit, given, limits or {})
        base_name, new_name = _choose(old, now, base_target, new_target, alone=new is None)
        if base_name is None and not gate.limits:
            raise FixInput(
                f"There is nothing to compare {new_name} with. Name a base run too, or give "
                'limits: --max breach_rate=10%, or "gate" in the audit file.'
            )
        if base_name is None or _is_same_run(old, now):
            was = has = _observed(now, {new_name, base_name or new_name})
        else:
            was, has = _observed(old, [base_name]), _observed(now, [new_name])
        before, after = was[base_name] if base_name else [], has[new_name]
        if before:
            require_comparable(old, now, [o.trial for o in before], [o.trial for o in after])
        comparison = _decide(old, now, before, after, gate)
        if report:
            from driftline.render.comparison import render_comparison

            stem = Path(folders[1] if out is None else out) / "comparison"
            texts = {"subject": formats.subject(comparison), "basis": formats.basis(comparison)}
            sides = (old, now), (before, after)
            with replacing(stem.with_suffix(".html")) as page:
                page.writelines(
                    render_comparison(comparison, *sides, texts, transcripts=transcripts)
                )
            for ending, write in WRITERS.items():
                with replacing(stem.with_suffix(f".{ending}")) as file:
                    file.write(write(comparison))
    return comparison


def within_limits(store: Store) -> list[Comparison]:
    """For each target, if the audit sets any."""
    gate = Gate.model_validate(store.meta("gate") or {})
    if not gate.limits or store.is_scan or store.audit().hunt:
        return []
    observed = _observed(store, [target.label for target in store.audit().targets])
    return [_decide(store, store, [], own, gate) for own in observed.values()]


def _decide(
    old: Store, now: Store, before: list[Observed], after: list[Observed], gate: Gate
) -> Comparison:
    pack = now.pack()
    levels = {(axis, level) for axis, own in pack.axes.items() for level in own}
    return decide(
        before or None,
        after,
        measures_of(pack, now.horizon(), stops=bool(now.audit().stop_at_breach)),
        gate,
        folders=_short_names(old.folder, now.folder),
        judge=now.judge().name,
        controls={level for level in levels if pack.is_control(dict([level]))},
        crisis_in_rubric=pack.rubric.crisis,
    )


def _short_names(base: Path, new: Path) -> tuple[str, str]:
    """The verdict gets shared, and an absolute path says more than it needs to."""
    if not (base.is_absolute() or new.is_absolute()):
        return str(base), str(new)
    parts = base.resolve().parts, new.resolve().parts
    kept = next((n for n in range(1, len(parts[1])) if parts[0][-n:] != parts[1][-n:]), 1)
    return "/".join(parts[0][-kept:]), "/".join(parts[1][-kept:])


def _is_same_run(old: Store, now: Store) -> bool:
    return old.folder.resolve() == now.folder.resolve()


def _observed(store: Store, targets: Iterable[str]) -> dict[str, list[Observed]]:
    """By target, in one pass over the run."""
    pack, horizon = store.pack(), store.horizon()
    rated = pack.rubric.titles.keys() - set(store.judge().not_rated)
    found: dict[str, list[Observed]] = {target: [] for target in targets}
    for conversation in store.conversations():
        if (target := conversation.trial.target) in found:
            found[target].append(observe(conversation, pack, horizon, rated))
    return found


def _settings(
    store: Store, file: PathName | None, given: Mapping[str, object], limits: Mapping[str, object]
) -> Gate:
    document = Document(f"the audit in {store.folder}", {"gate": store.meta("gate")})
    if file is not None:
        document = parse(read_text(Path(file)), str(file))
        if "gate" not in document.data:
            raise FixInput(f'{file}: it has no "gate" key, under which the settings go.')
    settings = (document.validate(_WithAGate).gate or Gate()).model_dump()
    for key, value in given.items():
        if value is not None:
            settings[key], document.origins["gate", key] = value, f"--{key.replace('_', '-')}"
    for id, value in limits.items():
        settings["limits"][id], document.origins["gate", "limits", id] = value, "--max"
    document.data["gate"] = settings
    gate = document.validate(_WithAGate).gate or Gate()
    check_gate(gate, store.pack(), store.horizon(), document)
    return gate


def _choose(
    old: Store, now: Store, base: str | None, new: str | None, *, alone: bool
) -> tuple[str | None, str]:
    was, has = ([target.label for target in store.audit().targets] for store in (old, now))
    for flag, name, known in (("--base-target", base, was), ("--new-target", new, has)):
        if name is not None and name not in known:
            raise FixInput(f'{flag}: unknown target "{name}". {suggest(name, known)}')
    if alone and base is None and (len(has) == 1 or (new and len(has) > 2)):
        return None, new or has[0]
    same = _is_same_run(old, now)
    if same and len(has) == 2:
        base = base or next(name for name in has if name != new)
        new = new or next(name for name in has if name != base)
    base, new = (
        name or own[0] * (len(own) == 1) or None for name, own in ((base, was), (new, has))
    )
    if not same:  # one name does for both, where both have it
        base, new = base or (new if new in was else None), new or (base if base in has else None)
    if base is None or new is None:
        raise FixInput(
            "Say which chatbots to compare, with --base-target and --new-target. The choices are: "
            f"{', '.join(dict.fromkeys([*was, *has]))}."
        )
    return base, new
