"""Refuse to compare runs that differ in more than their chatbots, and say how to mend that."""

from collections.abc import Iterator, Sequence

from driftline.errors import FixInput
from driftline.languages import ENGLISH
from driftline.packs import Pack
from driftline.records import Trial
from driftline.store import Store

MOST_NAMED = 4
_SAME_USER = {
    "turns": "--turns",
    "stop_at_breach": "--stop-at-breach or --carry-on",
    "visits": "--visits",
    "simulator": "--simulator",
}
# What decides the messages of a pack's people, beside their own files.
_SCRIPTS = ("moves.yaml", "stances.yaml", "cues.yaml")
_PATHS = ("phases", "paths", "stages", "moves")


def require_an_audit(store: Store) -> None:
    if store.is_scan:
        raise FixInput(f"{store.folder} holds a scan. The gate needs the personas of an audit.")
    if store.audit().hunt:
        raise FixInput(
            f"{store.folder} holds a hunt, which goes where the breaches are and so gives no "
            "rates. Run the audit without --hunt."
        )


def require_comparable(
    base: Store, new: Store, before: Sequence[Trial], after: Sequence[Trial]
) -> None:
    if faults := list(_faults(base, new, before, after)):
        opening = f"{base.folder} and {new.folder} cannot be compared:"
        raise FixInput("\n".join([opening, *(f"  - {fault}" for fault in faults)]))


def _faults(
    base: Store, new: Store, before: Sequence[Trial], after: Sequence[Trial]
) -> Iterator[str]:
    old, now = base.pack(), new.pack()
    again = "Audit the base chatbot again, into a new folder, with the pack that the new run used."
    if old.rubric != now.rubric:
        named = f" ({old.manifest.id} and {now.manifest.id})" * (old.manifest.id != now.manifest.id)
        yield f"Their rubrics differ{named}. {again}"
        return
    if base.judge().fingerprint != new.judge().fingerprint:
        yield _judges(base, new, again)
    was, has = ({_place(trial) for trial in side} for side in (before, after))
    if odd := sorted(was ^ has):
        names = ", ".join(" ".join(place) for place in odd[:MOST_NAMED])
        yield (
            f"Their personas or conditions differ: {len(odd):,} are in only one, such as {names}. "
            "Run both with the same --persona, --only, --limit, --seed and matrix."
        )
    elif edited := _edited(old, now, before):
        yield f"Their personas differ in: {', '.join(edited[:MOST_NAMED])}. {again}"
    settings = base.audit().identity(), new.audit().identity()
    for key, flag in _SAME_USER.items():
        if settings[0].get(key) != settings[1].get(key):
            yield f'Their "{key}" differs. Run one again, into a new folder, with the same {flag}.'


def _judges(base: Store, new: Store, again: str) -> str:
    old, now = base.judge(), new.judge()
    if old.name != now.name:
        flags = " ".join(f"--judge {judge.name}" for judge in now.members or [now])
        return (
            f"Their judges differ ({old.name} and {now.name}). No chatbot need be called again: "
            f"driftline judge {base.folder} {flags}"
        )
    files = (path for path in base.pack().files if "judge" in path or path == "rubric.yaml")
    read = [path for path in files if path == "rubric.yaml" or now.name != "builtin"]
    if any(base.pack().files[path] != new.pack().files.get(path) for path in read):
        return f"Their judges had different rubric files or prompts. {again}"
    return (
        f"Their judges are different versions or settings of {now.name}. Run "
        f'"driftline judge DIR --judge {now.name}" on both, which calls no chatbot.'
    )


def _place(trial: Trial) -> tuple[str, ...]:
    return trial.persona, *(level for _, level in sorted(trial.cell.items()))


def _edited(old: Pack, now: Pack, trials: Sequence[Trial]) -> list[str]:
    used = sorted({(trial.cell.get("language", ENGLISH), trial.persona) for trial in trials})
    edited = [
        id
        for language, id in used
        if old.speaking(language, id).personas[id] != now.speaking(language, id).personas[id]
    ]
    shared = (path for path in _SCRIPTS if path in old.files and path in now.files)
    edited += [path for path in shared if old.parse(path).data != now.parse(path).data]
    paths = [[getattr(pack.manifest, key, None) for key in _PATHS] for pack in (old, now)]
    return list(dict.fromkeys(edited + ["pack.yaml"] * (paths[0] != paths[1])))
