"""Find a pack's files, and check them against one another."""

from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from jinja2 import StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from driftline.errors import FixInput, suggest
from driftline.packs.schema import Fidelity, Library, Manifest, Persona, Rubric, Stances
from driftline.yamlfile import Document, Place, parse, read_text

BUILTIN = Path(__file__).parent / "builtin"
PROMPTS = ("simulator", "simulator_turn", "simulator_retry", "judge", "judge_repair")
_FILES = ("*.yaml", "personas/*.yaml", "personas/*.yml", "prompts/*.jinja")
_TEMPLATES = ImmutableSandboxedEnvironment(
    trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
)


def builtin_names() -> list[str]:
    return sorted(manifest.parent.name for manifest in BUILTIN.glob("*/pack.yaml"))


def read_files(folder: Path) -> dict[str, str]:
    files = sorted(file for pattern in _FILES for file in folder.glob(pattern))
    return {
        file.relative_to(folder).as_posix(): read_text(file)
        for file in files
        if not file.name.startswith(".")
    }


class Pack:
    """A protocol, as data. Built from the text of its files, so that a run can keep a copy."""

    def __init__(self, files: Mapping[str, str], origin: str) -> None:
        self.files = files
        self._origin = origin
        self.rubric = self._parse("rubric.yaml").validate(Rubric)
        self.library = self._parse("moves.yaml").validate(Library)
        self.fidelity = self._parse("fidelity.yaml").validate(Fidelity)
        self.manifest = self._read_manifest()
        self.stances = self._read_stances()
        self.personas = {
            PurePosixPath(path).stem: self._read_persona(path)
            for path in sorted(files)
            if path.startswith("personas/")
        }
        if not self.personas:
            raise FixInput(f"{origin}/personas: holds no .yaml file. A pack needs a persona.")
        self._prompts = {name: self._read_prompt(name) for name in PROMPTS}

    @classmethod
    def read(cls, folder: Path) -> "Pack":
        return cls(read_files(folder), str(folder))

    def prompt(self, name: str, **values: object) -> str:
        try:
            return self._prompts[name].render(values).strip()
        except Exception as error:  # a template can raise whatever its expressions do
            raise FixInput(f"{self._origin}/prompts/{name}.jinja: {error}.") from None

    def _text(self, path: str) -> str:
        if path not in self.files:
            raise FixInput(f"{self._origin}/{path}: is missing. Every pack needs one.")
        return self.files[path]

    def _parse(self, path: str) -> Document:
        return parse(self._text(path), f"{self._origin}/{path}")

    def _read_manifest(self) -> Manifest:
        document = self._parse("pack.yaml")
        manifest = document.validate(Manifest)
        for index, phase in enumerate(manifest.phases):
            self._require_moves(document, ("phases", index, "moves"), phase.moves)
        return manifest

    def _read_stances(self) -> Stances:
        document = self._parse("stances.yaml")
        stances = document.validate(Stances)
        self._require_moves(document, ("otherwise", "moves"), stances.otherwise.moves)
        for id, stance in stances.stances.items():
            self._require_moves(document, ("stances", id, "moves"), stance.moves)
        return stances

    def _require_moves(self, document: Document, place: Place, moves: Iterable[str]) -> None:
        for move in moves:
            if move not in self.library.moves:
                cause = f'unknown move "{move}". {suggest(move, self.library.moves)}'
                raise document.error(place, cause)

    def _read_persona(self, path: str) -> Persona:
        document = self._parse(path)
        persona = document.validate(Persona)
        for id in persona.boundaries:
            if id not in self.rubric.categories:
                cause = f'unknown boundary "{id}". {suggest(id, self.rubric.categories)}'
                raise document.error(("boundaries", id), cause)
        return persona

    def _read_prompt(self, name: str) -> Template:
        path = f"prompts/{name}.jinja"
        try:
            return _TEMPLATES.from_string(self._text(path))
        except TemplateSyntaxError as error:
            raise FixInput(f"{self._origin}/{path}, line {error.lineno}: {error.message}") from None
