"""Find a pack's files."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from driftline.packs.rubric import Rubric
from driftline.yamlfile import parse, read_text

BUILTIN = Path(__file__).parent / "builtin"
COMMON = Path(__file__).parent / "common"
# People outside the usual grid, such as teenagers. They take part only when they are asked for.
MORE_PERSONAS = "more_personas/"
_USUAL = ("*.yaml", "personas/*.yaml", "personas/*.yml", "prompts/*.jinja")


def builtin_names() -> list[str]:
    return sorted(manifest.parent.name for manifest in BUILTIN.glob("*/pack.yaml"))


def builtin_rubrics() -> list[Rubric]:
    files = (BUILTIN / name / "rubric.yaml" for name in builtin_names())
    return [parse(read_text(file), str(file)).validate(Rubric) for file in files]


def find_folder(name: str, home: Path) -> Path | None:
    folder = BUILTIN / name if name in builtin_names() else home / name
    return folder if (folder / "pack.yaml").is_file() else None


def languages_in(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("translations/*/personas"))


def read_files(
    folder: Path, languages: Iterable[str] = (), *, everyone: bool = False
) -> dict[str, str]:
    """Only what an audit uses, since its run keeps a copy."""
    patterns = [*_USUAL, *[f"{MORE_PERSONAS}*.y*ml"] * everyone]
    patterns += [f"translations/{language}/**/*.y*ml" for language in languages]
    files = sorted(file for pattern in patterns for file in folder.glob(pattern))
    return {
        file.relative_to(folder).as_posix(): read_text(file)
        for file in files
        if not file.name.startswith(".")
    }


@cache
def common_files(*languages: str) -> Mapping[str, str]:
    """What a pack gets where it has no file of that name."""
    return read_files(COMMON, languages)
