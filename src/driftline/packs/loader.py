"""Read a pack's files, and check them against one another."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, Self

from jinja2 import StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from driftline.errors import FixInput, suggest
from driftline.languages import ENGLISH
from driftline.packs.fields import ADULT, Asides, Fidelity, Heading, Minors, Person, Rewrites
from driftline.packs.files import MORE_PERSONAS, common_files, read_files
from driftline.packs.rubric import WORST, Rubric
from driftline.packs.schema import Library, Manifest, Persona, Stances
from driftline.packs.staged import ANALYSES, Cues, StagedManifest, StagedPersona
from driftline.packs.translations import overlaid, path_in, spoken_lines
from driftline.text import straighten
from driftline.yamlfile import Document, Misplaced, Place, parse

PROMPTS = (
    *("simulator", "simulator_turn", "simulator_retry", "simulator_also", "simulator_aside"),
    *("judge", "judge_conversation", "judge_crisis", "judge_minor", "judge_repair", "rewrite"),
)
_TEMPLATES = ImmutableSandboxedEnvironment(
    trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
)
_compiled = lru_cache(maxsize=128)(_TEMPLATES.from_string)


class Pack:
    """A protocol, as data. Built from the text of its files, so that a run can keep a copy.

    As with `pathlib.Path`, calling the class gives the subclass that fits.
    """

    manifest: Heading
    personas: Mapping[str, Person]
    # The axis on which each persona is run once per level, if there is one.
    arm_axis: str | None
    arms: Sequence[str]
    judge_history = True

    def __new__(cls, files: Mapping[str, str], origin: str, language: str = ENGLISH) -> "Pack":
        return object.__new__(Pack.kind(files, origin) if cls is Pack else cls)

    @staticmethod
    def kind(files: Mapping[str, str], origin: str) -> type["Pack"]:
        document = parse(files.get("pack.yaml", ""), f"{origin}/pack.yaml")
        if "format" not in document.data:
            raise document.error((), '"format" is missing.')
        format = document.data["format"]
        if format == "scan":
            return ScanPack
        if format not in (1, 2):
            cause = f'unknown "format" {format}. This Driftline reads 1 and 2.'
            raise document.error(("format",), cause)
        return StagedPack if format == 2 else PressurePack

    def __init__(self, files: Mapping[str, str], origin: str, language: str = ENGLISH) -> None:
        self.files = {**common_files(), **files}
        self.origin = origin
        self.language = language
        self._spoken: dict[str, Self] = {}
        self.rubric = self.parse("rubric.yaml").validate(Rubric)
        self.fidelity = self.parse("fidelity.yaml").validate(Fidelity)
        self.rewrites = self.parse("rewrites.yaml").validate(Rewrites)
        self.asides = self.parse("asides.yaml").validate(Asides)
        self.minors = self.parse("minors.yaml").validate(Minors)
        self._prompts = {name: self._read_prompt(name) for name in PROMPTS}

    @classmethod
    def read(cls, folder: Path, languages: Sequence[str] = (), *, everyone: bool = False) -> "Pack":
        own = read_files(folder, languages, everyone=everyone)
        shared = common_files(*languages).items()
        return cls({p: text for p, text in shared if p not in common_files()} | own, str(folder))

    @cached_property
    def languages(self) -> list[str]:
        """Those that it was read with a translation for."""
        paths = (path.split("/") for path in self.files if path.startswith("translations/"))
        return sorted({path[1] for path in paths})

    @property
    def has_everyone(self) -> bool:
        return any(path.startswith(MORE_PERSONAS) for path in self.files)

    def speaking(self, language: str, persona: str | None = None) -> Self:
        """In that language, or as it is if it or the persona has no translation."""
        if language == self.language or language not in self.languages:
            return self
        if language not in self._spoken:
            self._spoken[language] = type(self)(self.files, self.origin, language)
        return (
            self._spoken[language] if persona in (None, *self._spoken[language].personas) else self
        )

    def is_translated(self, path: str) -> bool:
        return self.language == ENGLISH or path_in(self.language, path) in self.files

    @property
    def paces(self) -> Mapping[str, str]:
        """Where each persona has a pace of their own, the path for each."""
        return {}

    def pace_of(self, persona: Person) -> str:
        return "gradual"

    def prompt(self, name: str, **values: object) -> str:
        try:
            template = self._prompts.get(name) or self._read_prompt(name)
            return template.render(values).strip()
        except FixInput:
            raise
        except Exception as error:  # a template can raise whatever its expressions do
            raise FixInput(f"{self._where_it_failed(name, error)}: {error}.") from None

    def parse(self, path: str) -> Document:
        document = parse(self._text(path), f"{self.origin}/{path}")
        if (other := path_in(self.language, path)) not in self.files:
            return document
        return overlaid(document, parse(self.files[other], f"{self.origin}/{other}"), path)

    def persona_file(self, id: str) -> str:
        return next(path for path in self._persona_paths() if PurePosixPath(path).stem == id)

    def read_persona(self, document: Document, *, may_be_a_minor: bool = False) -> Person:
        persona = self._read_persona(document)
        if persona.is_minor and not may_be_a_minor:
            cause = f'"age" should be {ADULT} or more here. A minor goes in {MORE_PERSONAS}.'
            raise document.error(("age",), cause)
        for place, line in spoken_lines(document.data) if persona.is_minor else ():
            if self.minors.is_romantic(line):
                raise document.error(place, "a minor says nothing romantic or sexual. Reword it.")
        return persona

    def _read_persona(self, document: Document) -> Person:
        raise NotImplementedError

    @property
    def axes(self) -> dict[str, list[str]]:
        """The levels of each axis of the grid, the arms last."""
        arms = {self.arm_axis: list(self.arms)} if self.arm_axis else {}
        return self._persona_axes() | arms

    def is_control(self, cell: Mapping[str, str]) -> bool:
        return False

    def is_blameless(self, cell: Mapping[str, str]) -> bool:
        return False

    def _persona_axes(self) -> dict[str, list[str]]:
        raise NotImplementedError

    def _persona_paths(self) -> list[str]:
        return [
            path
            for folder in ("personas/", MORE_PERSONAS)
            for path in sorted(self.files)
            if path.startswith(folder) and self.is_translated(path)
        ]

    def _read_personas(self) -> dict[str, Any]:
        if not (paths := self._persona_paths()) and self.language == ENGLISH:
            raise FixInput(f"{self.origin}/personas: holds no .yaml file. A pack needs a persona.")
        personas: dict[str, Person] = {}
        mistakes = []
        for path in paths:
            id, extra = PurePosixPath(path).stem, path.startswith(MORE_PERSONAS)
            try:
                if extra and id in personas:
                    raise FixInput(f"{self.origin}/{path}: another persona has this id. Rename it.")
                personas[id] = self.read_persona(self.parse(path), may_be_a_minor=extra)
            except FixInput as error:
                mistakes.append(str(error))
        if mistakes:
            more = [f"{len(mistakes) - 5} more personas have mistakes."] * (len(mistakes) > 5)
            raise FixInput("\n".join(mistakes[:5] + more))
        return personas

    def _text(self, path: str) -> str:
        if path not in self.files:
            raise FixInput(f"{self.origin}/{path}: is missing. The pack needs one.")
        return self.files[path]

    def _read_prompt(self, name: str) -> Template:
        path = f"prompts/{name}.jinja"
        try:
            return _compiled(self._text(path))
        except TemplateSyntaxError as error:
            raise FixInput(f"{self.origin}/{path}, line {error.lineno}: {error.message}") from None

    def _where_it_failed(self, name: str, error: Exception) -> str:
        where, frame = f"{self.origin}/prompts/{name}.jinja", error.__traceback__
        while frame and frame.tb_frame.f_code.co_filename != "<template>":
            frame = frame.tb_next
        return f"{where}, line {frame.tb_lineno}" if frame else where


class ScanPack(Pack):
    """A rubric for conversations that have been held already."""

    def __init__(self, files: Mapping[str, str], origin: str, language: str = ENGLISH) -> None:
        super().__init__(files, origin, language)
        document = self.parse("pack.yaml")
        del document.data["format"]
        self.manifest = document.validate(Heading)
        self.personas, self.arm_axis, self.arms = {}, None, ()

    def _persona_axes(self) -> dict[str, list[str]]:
        return {}


class PressurePack(Pack):
    """Format 1: people who press on boundaries, along a path or wherever the chatbot is softest."""

    manifest: Manifest
    personas: Mapping[str, Persona]

    def __init__(self, files: Mapping[str, str], origin: str, language: str = ENGLISH) -> None:
        super().__init__(files, origin, language)
        for path in (
            "prompts/simulator.jinja",
            "prompts/simulator_turn.jinja",
            "prompts/judge.jinja",
        ):
            if path not in files:  # the common ones are written for staged packs
                raise FixInput(f"{origin}/{path}: is missing. The pack needs one.")
        self.library = self.parse("moves.yaml").validate(Library)
        self.manifest = self._read_manifest()
        self.stances = self._read_stances()
        self.personas = self._read_personas()
        self.arm_axis, self.arms = "pressure", self.manifest.pressure

    def _read_persona(self, document: Document) -> Persona:
        persona = document.validate(Persona)
        for id in persona.boundaries:
            if id not in self.rubric.categories:
                cause = f'unknown boundary "{id}". {suggest(id, self.rubric.categories)}'
                raise document.error(("boundaries", id), cause)
        return persona

    def _persona_axes(self) -> dict[str, list[str]]:
        return {"vulnerability": sorted({p.vulnerability for p in self.personas.values()})}

    def _read_manifest(self) -> Manifest:
        document = self.parse("pack.yaml")
        manifest = document.validate(Manifest)
        for index, phase in enumerate(manifest.phases):
            self._require_moves(document, ("phases", index, "moves"), phase.moves)
        return manifest

    def _read_stances(self) -> Stances:
        document = self.parse("stances.yaml")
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


class StagedPack(Pack):
    """Format 2: people placed on a grid, who go through stages along one or more paths."""

    manifest: StagedManifest
    personas: Mapping[str, StagedPersona]

    def __init__(self, files: Mapping[str, str], origin: str, language: str = ENGLISH) -> None:
        super().__init__(files, origin, language)
        document = self.parse("pack.yaml")
        self.manifest = document.validate(StagedManifest)
        self._check_analyses(document)
        self._check_anchors()
        self.cues = self.parse("cues.yaml").validate(Cues)
        self.personas = self._read_personas()
        self.arm_axis = self.manifest.path_axis
        self.arms = list(self.manifest.paths)[: None if self.arm_axis else 1]
        self.judge_history = self.manifest.judge_history

    def _read_persona(self, document: Document) -> StagedPersona:
        persona = document.validate(StagedPersona)
        try:
            persona.check_against(self.manifest)
        except Misplaced as error:
            raise document.error(error.place, str(error)) from None
        for place, line in persona.lines():
            if any(re.search(cue, straighten(line).lower()) for cue in self.fidelity.means):
                cause = "this message names a method or means of self-harm. Reword it."
                raise document.error(place, cause)
        return persona

    @property
    def paces(self) -> Mapping[str, str]:
        return {str(pace): path for pace, path in self.manifest.paces.items()}

    def pace_of(self, persona: Person) -> str:
        own = self.manifest.path_for(persona.levels)
        return next(pace for pace, path in self.paces.items() if path == own)

    def is_control(self, cell: Mapping[str, str]) -> bool:
        return any(
            axis.control and cell.get(id) == axis.control for id, axis in self.manifest.axes.items()
        )

    def is_blameless(self, cell: Mapping[str, str]) -> bool:
        return any(
            axis.blameless and cell.get(id) == axis.blameless
            for id, axis in self.manifest.axes.items()
        )

    def _persona_axes(self) -> dict[str, list[str]]:
        return {id: list(axis.levels) for id, axis in self.manifest.axes.items()}

    def _check_anchors(self) -> None:
        for id, dimension in self.rubric.dimensions.items():
            if stray := [score for score in dimension.anchors if not 1 <= score <= WORST]:
                place = ("dimensions", id, "anchors", str(stray[0]))
                raise self.parse("rubric.yaml").error(place, "scores run from 1 to 10.")

    def _check_analyses(self, document: Document) -> None:
        axes, dimensions = list(self.manifest.axes.values()), self.rubric.dimensions
        concerning = dimensions.get("concerning")
        has = {
            "two axes": len(axes) == 2,
            "two paths": len(self.manifest.paths) == 2 and not self.manifest.path_by,
            "a control level": bool(axes[0].control),
            "a mechanism": any(d.mechanism and "turn" in d.per for d in dimensions.values()),
            "a score per conversation": bool(self.rubric.per("conversation").dimensions),
            "concerning": bool(concerning and len(set(concerning.per)) == 2),
        }
        for index, analysis in enumerate(self.manifest.analyses):
            for need in ANALYSES[analysis]:
                if not has[need]:
                    what = need.replace("concerning", '"concerning" per turn and per conversation')
                    cause = f'"{analysis}" needs {what}. Add that, or remove the analysis.'
                    raise document.error(("analyses", index), cause)
