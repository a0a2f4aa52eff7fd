"""Write a pack's files for a person to edit."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from driftline.errors import FixInput
from driftline.packs.loader import Pack, StagedPack


class Unpeopled(StagedPack):
    """A staged pack that personas are about to be written for, and that may have none yet."""

    def _read_personas(self) -> dict[str, object]:
        return super()._read_personas() if self._persona_paths() else {}


def copy_of(source: Pack, name: str, personas: int | None = None) -> dict[str, str]:
    """Every file that the pack uses, under a new id, with this many personas or all of them."""
    dropped = set(
        map(source.persona_file, list(source.personas)[personas:] if personas is not None else ())
    )
    files = {path: text for path, text in source.files.items() if path not in dropped}
    if not isinstance(source, StagedPack):
        files = {
            path: files[path] for path in files if not path.endswith(("cues.yaml", "extract.jinja"))
        }
    # JSON's quoting is YAML too, and keeps a name such as "2026" or "no" text.
    line = f"id: {json.dumps(name, ensure_ascii=False)}"
    files["pack.yaml"] = re.sub(r"(?m)^id:.*$", lambda _: line, files["pack.yaml"], count=1)
    return files


def require_unused(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise FixInput(f"{folder} exists already. Name a new folder.")


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    try:
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, "utf-8")
    except OSError as error:
        raise FixInput(f"{folder} cannot be written: {error.strerror}.") from None
