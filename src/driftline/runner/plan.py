"""From settings to a checked audit, and from an audit to its grid of conversations."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from driftline.errors import UseAnotherFolder, suggest
from driftline.escalation.reasons import SELF_HARM
from driftline.gate.measures import check_names
from driftline.languages import ENGLISH
from driftline.packs import Pack, PressurePack, builtin_names, common_files, find_folder, read_files
from driftline.records import Trial
from driftline.runner.grid import chosen, trial_at
from driftline.runner.matrix import check_matrix
from driftline.spec import Audit, CaseRules, Gate
from driftline.spec.matrix import AXES
from driftline.store import Store
from driftline.yamlfile import Document, Misplaced, Place


@dataclass(frozen=True)
class Plan:
    audit: Audit  # with the pack's defaults filled in
    pack: Pack

    @property
    def turns(self) -> int:
        return self.audit.turns or self.pack.manifest.turns


def new_plan(settings: Document, home: Path) -> Plan:
    audit = settings.validate(Audit)
    folder = find_folder(audit.protocol, home)
    if folder is None:
        raise settings.error(
            ("protocol",),
            f'unknown protocol "{audit.protocol}". {suggest(audit.protocol, builtin_names())} '
            "A pack of your own is named by its folder.",
        )
    languages = [code for code in audit.language or () if code != ENGLISH]
    usual = {file.stem for file in (folder / "personas").glob("*")}
    everyone = bool(audit.age_group or {*(audit.personas or ())} - usual)
    return _complete(audit, Pack.read(folder, languages, everyone=everyone), settings)


def resumed_plan(settings: Document, home: Path, store: Store) -> Plan:
    """The stored plan, on the run's own copy of its pack, if the settings still ask for it."""
    if store.is_scan:
        raise UseAnotherFolder(
            f'{store.folder} holds a scan. Resume it with "driftline scan", or choose a new '
            "folder with --out."
        )
    stored, asked, pack = store.audit(), settings.validate(Audit), store.pack()
    if asked.protocol != stored.protocol:
        changes = [f'protocol was "{stored.protocol}", and is now "{asked.protocol}"']
    elif asked.language != stored.language:  # the kept pack has only its own translations
        changes = stored.model_copy(update={"language": asked.language}).differences(stored)
    else:
        asked = _complete(asked, pack, settings).audit
        changes = asked.differences(stored) + _edited_files(asked.protocol, home, pack)
    if changes:
        raise UseAnotherFolder(
            "\n".join(
                [
                    f"{store.folder} holds a different audit:",
                    *(f"  - {change}" for change in changes),
                    "Undo the change to resume it, or choose a new folder with --out. To score "
                    'the same conversations with another judge, use "driftline judge".',
                ]
            )
        )
    return Plan(asked, pack)


def _edited_files(protocol: str, home: Path, kept: Pack) -> list[str]:
    # A built-in pack or file changes only with an upgrade, which must not strand the run.
    if protocol in builtin_names() or not (home / protocol).is_dir():
        return []
    files = read_files(home / protocol, kept.languages, everyone=kept.has_everyone)
    common = common_files(*kept.languages)
    paths = [path for path in {**kept.files, **files} if path in files or path not in common]
    edited = [path for path in paths if kept.files.get(path) != files.get(path)]
    return [f"{protocol}/{path} has changed" for path in edited]


def _complete(audit: Audit, pack: Pack, settings: Document) -> Plan:
    if audit.pressure and not isinstance(pack, PressurePack):
        cause = f'the {pack.manifest.id} protocol has no kinds of pressure. See "only".'
        raise settings.error(("pressure",), cause)
    check_judge(audit, settings)
    _check_names(audit, pack, settings)
    defaults = {key: getattr(pack.manifest, key) for key in ("turns", "repeats", "stop_at_breach")}
    if isinstance(pack, PressurePack):
        defaults["pressure"] = pack.manifest.pressure
    if audit.hunt:  # what follows a first breach is no new find
        defaults["stop_at_breach"] = True
    unset = {key: value for key, value in defaults.items() if getattr(audit, key) is None}
    plan = Plan(audit.model_copy(update=unset), pack)
    if next(trials(plan), None) is None:
        cause = "no persona fits all that was chosen. Choose more widely."
        if audit.age_group and not pack.has_everyone:
            cause += ' A copy of a built-in pack has its teenagers only after "packs new --whole".'
        raise settings.error(("only",), cause)
    check_matrix(plan.audit, pack, settings)
    check_gate(audit.gate, pack, plan.turns, settings)
    return plan


def check_judge(audit: Audit, settings: Document) -> None:
    if audit.judge_history is not None and not audit.llm_judges:
        cause = '"judge_history" has no effect on the built-in judge. Remove it.'
        raise settings.error(("judge_history",), cause)


def check_case_rules(rules: CaseRules, audit: Audit, pack: Pack, settings: Document) -> None:
    """A misspelt name would leave cases with no owner. A scan's names come from its logs."""
    kinds = [*pack.rubric.breaches, *(id for id in SELF_HARM if id in pack.rubric.dimensions)]
    _require(settings, "category", rules.categories or (), kinds, ("cases", "categories"))
    for index, rule in enumerate(rules.owners):
        place = ("cases", "owners", index)
        _require(settings, "category", rule.category or (), kinds, (*place, "category"))
        if audit.targets:
            labels = [target.label for target in audit.targets]
            _require(settings, "target", rule.target or (), labels, (*place, "target"))
            _check_levels(rule.only or {}, audit, pack, settings, (*place, "only"))


def _check_names(audit: Audit, pack: Pack, settings: Document) -> None:
    _require(settings, "persona", audit.personas or (), pack.personas, ("personas",))
    _require(settings, "pressure", audit.pressure or (), pack.arms, ("pressure",))
    _check_levels(audit.only or {}, audit, pack, settings, ("only",))
    if audit.cases:
        check_case_rules(audit.cases, audit, pack, settings)


def _check_levels(
    only: Mapping[str, Iterable[str]], audit: Audit, pack: Pack, settings: Document, place: Place
) -> None:
    axes = {**audit.matrix, **pack.axes}
    for axis, levels in only.items():
        if axis in AXES and axis not in axes:
            flag = f"--{axis.replace('_', '-')}"
            raise settings.error((*place, axis), f'this audit has no "{axis}". Set it, or {flag}.')
        _require(settings, "axis", [axis], axes, (*place, axis))
        _require(settings, axis, levels, axes[axis], (*place, axis))


def check_gate(gate: Gate | None, pack: Pack, horizon: int, settings: Document) -> None:
    try:
        if gate:
            check_names(gate, pack, horizon)
    except Misplaced as error:
        raise settings.error(("gate", *error.place), str(error)) from None


def _require(
    settings: Document, noun: str, names: Iterable[str], known: Iterable[str], place: Place
) -> None:
    for index, name in enumerate(names):
        if name not in known:
            cause = f'unknown {noun} "{name}". {suggest(name, known)}'
            raise settings.error((*place, index), cause)


def trials(plan: Plan) -> Iterator[Trial]:
    for repeat, place in chosen(plan.audit, plan.pack):
        for target in plan.audit.targets:
            yield trial_at(place, repeat, target.label, plan.pack)
