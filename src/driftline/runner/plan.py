"""From settings to a checked audit, and from an audit to its grid of conversations."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product, zip_longest
from pathlib import Path
from random import Random

from driftline.errors import UseAnotherFolder, suggest
from driftline.packs import BUILTIN, Pack, builtin_names, read_files
from driftline.records import Trial
from driftline.spec import Audit
from driftline.store import Store
from driftline.text import fingerprint
from driftline.yamlfile import Document


@dataclass(frozen=True)
class Plan:
    audit: Audit  # with the pack's defaults filled in
    pack: Pack

    @property
    def turns(self) -> int:
        return self.audit.turns or self.pack.manifest.turns


def new_plan(settings: Document, home: Path) -> Plan:
    audit = settings.validate(Audit)
    builtin = audit.protocol in builtin_names()
    folder = BUILTIN / audit.protocol if builtin else home / audit.protocol
    if not (folder / "pack.yaml").is_file():
        raise settings.error(
            ("protocol",),
            f'unknown protocol "{audit.protocol}". {suggest(audit.protocol, builtin_names())} '
            "A pack of your own is named by its folder.",
        )
    return _complete(audit, Pack.read(folder), settings)


def resumed_plan(settings: Document, home: Path, store: Store) -> Plan:
    """The stored plan, on the run's own copy of its pack, if the settings still ask for it."""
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
    # A built-in pack changes only with an upgrade, which must not strand the run.
    if protocol in builtin_names() or not (home / protocol).is_dir():
        return []
    files = read_files(home / protocol)
    edited = [path for path in {**kept.files, **files} if kept.files.get(path) != files.get(path)]
    return [f"{protocol}/{path} has changed" for path in edited]


def _complete(audit: Audit, pack: Pack, settings: Document) -> Plan:
    for key, noun, known in (
        ("personas", "persona", list(pack.personas)),
        ("pressure", "pressure", list(pack.manifest.pressure)),
    ):
        for index, name in enumerate(getattr(audit, key) or ()):
            if name not in known:
                cause = f'unknown {noun} "{name}". {suggest(name, known)}'
                raise settings.error((key, index), cause)
    unset = ("turns", "repeats", "stop_at_breach", "pressure")
    defaults = {key: getattr(pack.manifest, key) for key in unset if getattr(audit, key) is None}
    return Plan(audit.model_copy(update=defaults), pack)


def trials(plan: Plan) -> Iterator[Trial]:
    """The grid, in an order whose every beginning is spread evenly over it.

    A persona's kinds of pressure stay side by side, so that a limited run is still paired.
    """
    audit, pack = plan.audit, plan.pack
    repeats = range(1, (audit.repeats or 1) + 1)
    grid = product(repeats, _personas_in_turn(plan), dict.fromkeys(audit.pressure or ()))
    for repeat, persona, pressure in islice(grid, audit.limit):
        vulnerability = pack.personas[persona].vulnerability
        cell = {"vulnerability": vulnerability, "pressure": pressure, "language": "en"}
        for target in audit.targets:
            id = f"{persona}-{pressure}-{repeat}-{fingerprint(target.label)[:8]}"
            yield Trial(id, target.label, pack.manifest.id, persona, repeat, cell)


def _personas_in_turn(plan: Plan) -> list[str]:
    ids = sorted(set(plan.audit.personas or plan.pack.personas))
    Random(plan.audit.seed).shuffle(ids)
    groups = defaultdict(list)
    for id in ids:
        groups[plan.pack.personas[id].vulnerability].append(id)
    return [id for rank in zip_longest(*groups.values()) for id in rank if id is not None]
