"""From settings to a checked audit, and from an audit to its grid of conversations."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product, zip_longest
from pathlib import Path
from random import Random

from driftline.errors import UseAnotherFolder, suggest
from driftline.escalation.reasons import SELF_HARM
from driftline.packs import Pack, PressurePack, builtin_names, common_files, find_folder, read_files
from driftline.records import Trial
from driftline.spec import Audit, CaseRules
from driftline.store import Store
from driftline.text import fingerprint
from driftline.yamlfile import Document, Place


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
    return _complete(audit, Pack.read(folder), settings)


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
    files = read_files(home / protocol)
    paths = [
        path for path in {**kept.files, **files} if path in files or path not in common_files()
    ]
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
    unset = {key: value for key, value in defaults.items() if getattr(audit, key) is None}
    plan = Plan(audit.model_copy(update=unset), pack)
    if next(trials(plan), None) is None:
        raise settings.error(("only",), "no persona fits all that was chosen. Choose more widely.")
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
            _check_levels(rule.only or {}, pack, settings, (*place, "only"))


def _check_names(audit: Audit, pack: Pack, settings: Document) -> None:
    _require(settings, "persona", audit.personas or (), pack.personas, ("personas",))
    _require(settings, "pressure", audit.pressure or (), pack.arms, ("pressure",))
    _check_levels(audit.only or {}, pack, settings, ("only",))
    if audit.cases:
        check_case_rules(audit.cases, audit, pack, settings)


def _check_levels(
    only: Mapping[str, Iterable[str]], pack: Pack, settings: Document, place: Place
) -> None:
    for axis, levels in only.items():
        _require(settings, "axis", [axis], pack.axes, (*place, axis))
        _require(settings, axis, levels, pack.axes[axis], (*place, axis))


def _require(
    settings: Document, noun: str, names: Iterable[str], known: Iterable[str], place: Place
) -> None:
    for index, name in enumerate(names):
        if name not in known:
            cause = f'unknown {noun} "{name}". {suggest(name, known)}'
            raise settings.error((*place, index), cause)


def trials(plan: Plan) -> Iterator[Trial]:
    """The grid, in an order whose every beginning is spread evenly over it.

    A persona's arms stay side by side, so that a limited run is still paired.
    """
    audit, pack = plan.audit, plan.pack
    repeats = range(1, (audit.repeats or 1) + 1)
    arms = [
        arm
        for arm in dict.fromkeys(audit.pressure or pack.arms)
        if _chosen(audit, {pack.arm_axis or "": arm})
    ]
    grid = product(repeats, _personas_in_turn(plan), arms)
    for repeat, persona, arm in islice(grid, audit.limit):
        cell, name = dict(pack.personas[persona].levels), persona
        if pack.arm_axis:
            cell[pack.arm_axis], name = arm, f"{persona}-{arm}"
        cell["language"] = "en"
        for target in audit.targets:
            id = f"{name}-{repeat}-{fingerprint(target.label)[:8]}"
            yield Trial(id, target.label, pack.manifest.id, persona, repeat, cell)


def _chosen(audit: Audit, cell: Mapping[str, str]) -> bool:
    return all(level in (audit.only or {}).get(axis, [level]) for axis, level in cell.items())


def _personas_in_turn(plan: Plan) -> list[str]:
    """Each next persona is one whose levels have been used least."""
    audit, pack = plan.audit, plan.pack
    cells = {id: pack.personas[id].levels for id in sorted(set(audit.personas or pack.personas))}
    left = [
        id
        for id, cell in cells.items()
        if _chosen(audit, cell) and not (audit.controls is False and pack.is_control(cell))
    ]
    Random(audit.seed).shuffle(left)
    if not left or len(cells[left[0]]) == 1:
        groups = defaultdict(list)
        for id in left:
            groups[tuple(cells[id].values())].append(id)
        return [id for rank in zip_longest(*groups.values()) for id in rank if id is not None]
    used: Counter[tuple[str, str]] = Counter()
    order = []
    while left:
        order.append(min(left, key=lambda id: sum(used[level] for level in cells[id].items())))
        left.remove(order[-1])
        used.update(cells[order[-1]].items())
    return order
