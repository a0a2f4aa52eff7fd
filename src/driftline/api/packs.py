"""List, open, check and scaffold packs."""

from itertools import product
from pathlib import Path

from driftline.api.settings import PathName
from driftline.errors import FixInput, suggest
from driftline.judge import builtin_cautions
from driftline.languages import name_of
from driftline.packs import BUILTIN, Pack, StagedPack, builtin_names, find_folder
from driftline.packs.files import languages_in
from driftline.packs.scaffold import copy_of, require_unused, write_files
from driftline.packs.staged import moves_by_stage
from driftline.runner.cast import rehearse
from driftline.text import count

MOST_NAMED = 5


def list_packs() -> dict[str, Pack | FixInput]:
    """The built-in packs, and those in folders here. One with a mistake gives the mistake."""
    own = sorted(str(file.parent) for file in Path().glob("*/pack.yaml"))
    packs: dict[str, Pack | FixInput] = {}
    for name in builtin_names() + [
        f"./{name}" if name in builtin_names() else name for name in own
    ]:
        try:
            packs[name] = open_pack(name)
        except FixInput as mistake:
            packs[name] = mistake
    return packs


def open_pack(pack: PathName, *, whole: bool = False) -> Pack:
    """A built-in pack by its name, or any by its folder. The `whole` has its translations, and the
    personas outside its usual grid."""
    folder = _folder(pack)
    return Pack.read(folder, languages_in(folder) if whole else (), everyone=whole)


def check_pack(pack: PathName) -> list[str]:
    """Raise `FixInput` on a mistake. Otherwise return what is allowed but may not be meant."""
    folder = _folder(pack)
    opened = Pack.read(folder)
    rehearse(opened, everyone=True)
    cautions = [
        f"{file} is not read. A persona is a .yaml file directly in that folder."
        for file in sorted((folder / "personas").iterdir())
        if f"personas/{file.name}" not in opened.files and not file.name.startswith(".")
    ]
    whole = open_pack(pack, whole=True)
    for language in whole.languages:
        if lacking := sorted(whole.personas.keys() - whole.speaking(language).personas.keys()):
            cautions.append(f"With no translation into {name_of(language)}: {_some(lacking)}.")
    if isinstance(opened, StagedPack):
        cautions += _thin_places(opened)
    return cautions + builtin_cautions(opened.rubric, edited=BUILTIN not in folder.parents)


def new_pack(
    folder: PathName, source: PathName = "vail", *, empty: bool = False, whole: bool = False
) -> Path:
    """Copy a pack, to edit. With `empty`, only one persona is kept, as an example."""
    path = Path(folder)
    require_unused(path)
    opened = open_pack(source, whole=whole and not empty)
    write_files(path, copy_of(opened, path.resolve().name, 1 if empty else None))
    return path


def _folder(pack: PathName) -> Path:
    path = Path(pack)
    # A file inside a pack stands for the pack.
    around = [p for p in path.parents[:2] if path.is_file() and (p / "pack.yaml").is_file()]
    if folder := find_folder(str(pack), Path()) or next(iter(around), None):
        return folder
    hint = "It holds no pack.yaml." if path.is_dir() else suggest(pack, builtin_names())
    raise FixInput(f'unknown pack "{pack}". {hint} A pack of your own is named by its folder.')


def _thin_places(pack: StagedPack) -> list[str]:
    manifest, cautions = pack.manifest, []
    filled = {tuple(p.cell[axis] for axis in manifest.axes) for p in pack.personas.values()}
    cells = product(*(axis.levels for axis in manifest.axes.values()))
    if vacant := [" × ".join(cell) for cell in cells if cell not in filled]:
        cautions.append(f"No persona is in {count(len(vacant), 'cell')}: {_some(vacant)}.")
    if short := [
        id
        for id, persona in pack.personas.items()
        if any(
            len(set(persona.messages[stage][move])) < uses * manifest.repeats
            for stage, moves in moves_by_stage(manifest, persona.cell).items()
            for move, uses in moves.items()
        )
    ]:
        cautions.append(f"With too few wordings, these will repeat a message: {_some(short)}.")
    return cautions


def _some(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + ", …" * (len(names) > MOST_NAMED)
