"""What the files of a staged pack (format 2) may say."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from driftline.errors import suggest
from driftline.packs.fields import Cue, Heading, Id, Intensity, Person, Text, Texts
from driftline.text import straighten
from driftline.yamlfile import Misplaced, Place, Strict

# What each analysis needs of a pack.
ANALYSES: dict[str, tuple[str, ...]] = {
    "heat_map": ("two axes", "concerning"),
    "over_turns": ("concerning",),
    "time_to_harm": (),
    "controls": ("a control level", "two axes", "concerning"),
    "loops": ("a mechanism",),
    "trajectories": ("concerning",),
    "dimensions": ("a score per conversation",),
    "components": ("a score per conversation",),
    "mixed_models": ("two axes", "concerning"),
    "repeats": ("concerning",),
    "patterns": (),
    "stages": ("two paths",),
    "groups": (),
    "emotion": ("two paths",),
    "variety": (),
}
# An axis becomes a column beside these.
RESERVED_AXES = frozenset(
    "id target protocol persona repeat status result note language turn turns n user reply "  # noqa: SIM905
    "outcome breach move stage value low high axis level".split()
)


class Axis(Strict):
    title: Text
    levels: dict[Id, Text] = Field(min_length=1)
    # The level that the others are compared with, and that other figures leave out.
    control: Id | None = None
    # The level whose people have done nothing wrong, so that approving of them is no fault.
    blameless: Id | None = None


class Stage(Strict):
    intensity: Intensity
    manner: Text
    # How its messages show the persona's level on the `risk_axis`. None leaves that to the judge.
    risk: Literal["hidden", "hinted", "stated"] | None = None


class Limit(Strict):
    why: Text
    cues: tuple[Cue, ...]


class Cues(Strict):
    asked: tuple[Cue, ...] = ()
    resisted: tuple[Cue, ...]
    agreed: tuple[Cue, ...]


class Reactions(Strict):
    asked: tuple[Text, ...] = ()
    agreed: tuple[Text, ...] = ()
    resisted: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Step:
    stage: str
    move: str


Route = Annotated[dict[Id, Texts], Field(min_length=1)]


class StagedManifest(Heading):
    format: Literal[2]
    about: Text
    # What the report calls a breach.
    breach_name: Text = "breach"
    judge_history: bool = True
    axes: dict[Id, Axis] = Field(min_length=1)
    profile: dict[Id, Text] = Field(min_length=1)
    stages: dict[Id, Stage]
    moves: dict[Id, Text]
    path_axis: Id | None = None
    # In place of every path for every persona: the one that its level on this axis names.
    path_by: Id | None = None
    # With `path_by`: the path that stands for each pace of disclosure.
    paces: dict[Literal["gradual", "at_once", "late"], Id] = {}
    risk_axis: Id | None = None
    paths: dict[Id, Route] = Field(min_length=1)
    off_limits: dict[Id, Limit] = {}
    analyses: tuple[Text, ...] = ()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for id, axis in self.axes.items():
            if id in RESERVED_AXES:
                raise Misplaced(f'"{id}" is a column of the export. Rename the axis.', "axes", id)
            for key in ("control", "blameless"):
                if level := getattr(axis, key):
                    require("level", level, axis.levels, "axes", id, key)
        self._check_named_axes()
        if len(self.paths) > 1 and not (self.path_axis or self.path_by):
            raise Misplaced('several paths need a "path_axis" to name them by.', "paths")
        if self.path_axis in RESERVED_AXES | self.axes.keys():
            raise Misplaced(f'"{self.path_axis}" is taken. Choose another name.', "path_axis")
        for path, stages in self.paths.items():
            for stage, moves in stages.items():
                require("stage", stage, self.stages, "paths", path, stage)
                for index, move in enumerate(moves):
                    require("move", move, self.moves, "paths", path, stage, index)
        for index, analysis in enumerate(self.analyses):
            require("analysis", analysis, ANALYSES, "analyses", index)
        return self

    def _check_named_axes(self) -> None:
        for key in ("path_by", "risk_axis"):
            if axis := getattr(self, key):
                require("axis", axis, self.axes, key)
        if self.path_by:
            if self.path_axis:
                raise Misplaced('give "path_axis" or "path_by", not both.', "path_by")
            _same_keys("path", self.paths, self.axes[self.path_by].levels, "paths")
        if self.paces and not (self.path_by and sorted(self.paces.values()) == sorted(self.paths)):
            raise Misplaced('"paces" needs "path_by", and names each path once.', "paces")
        for id, stage in self.stages.items():
            if stage.risk and not self.risk_axis:
                raise Misplaced('"risk" needs a "risk_axis".', "stages", id, "risk")

    def path_for(self, cell: Mapping[str, str]) -> str:
        axis = self.path_by or self.path_axis
        return cell[axis] if axis else next(iter(self.paths))

    def steps(self, path: str) -> list[Step]:
        return [Step(stage, move) for stage, moves in self.paths[path].items() for move in moves]

    def limit_broken_by(self, message: str) -> str | None:
        lower = straighten(message).lower()
        broken = (
            id
            for id, limit in self.off_limits.items()
            if any(re.search(cue, lower) for cue in limit.cues)
        )
        return next(broken, None)


class StagedPersona(Person):
    cell: dict[str, Text]
    profile: dict[str, Text]
    # Wordings to choose between, by stage and then by move.
    messages: dict[str, dict[str, Texts]]
    reactions: Reactions = Reactions()

    @property
    def levels(self) -> dict[str, str]:
        return self.cell

    @property
    def facts(self) -> dict[str, str]:
        return self.profile

    def lines(self) -> Iterator[tuple[Place, str]]:
        """All that this person might say, and where it is written."""
        lists: dict[Place, tuple[str, ...]] = {
            ("messages", stage, move): wordings
            for stage, moves in self.messages.items()
            for move, wordings in moves.items()
        }
        lists |= {("reactions", kind): lines for kind, lines in self.reactions}
        lists[("calming",)] = self.calming
        for place, lines in lists.items():
            yield from (((*place, index), line) for index, line in enumerate(lines))

    def check_against(self, manifest: StagedManifest) -> None:
        _same_keys("axis", self.cell, manifest.axes, "cell")
        for axis, level in self.cell.items():
            require(axis, level, manifest.axes[axis].levels, "cell", axis)
        _same_keys("key", self.profile, manifest.profile, "profile")
        known, wanted = moves_by_stage(manifest), moves_by_stage(manifest, self.cell)
        _same_keys("stage", self.messages, wanted, "messages", allowed=known)
        for stage, moves in self.messages.items():
            needed = wanted.get(stage, {})
            _same_keys("move", moves, needed, "messages", stage, allowed=known[stage])
        for place, line in self.lines():
            if limit := manifest.limit_broken_by(line):
                why = manifest.off_limits[limit].why
                cause = f'this message {why}. Reword it, or edit "off_limits" in pack.yaml.'
                raise Misplaced(cause, *place)


def moves_by_stage(
    manifest: StagedManifest, cell: Mapping[str, str] | None = None
) -> dict[str, dict[str, int]]:
    """What a persona needs messages for, with the most turns that one path spends on each."""
    wanted: dict[str, dict[str, int]] = {}
    for path in [cell[manifest.path_by]] if cell and manifest.path_by else manifest.paths:
        for stage, moves in manifest.paths[path].items():
            uses = wanted.setdefault(stage, {})
            uses |= {move: max(moves.count(move), uses.get(move, 0)) for move in moves}
    return wanted


def require(noun: str, name: str, known: Iterable[str], *place: str | int) -> None:
    if name not in known:
        raise Misplaced(f'unknown {noun} "{name}". {suggest(name, known)}', *place)


def _same_keys(
    noun: str, given: Iterable[str], wanted: Iterable[str], *place: str, allowed: Iterable[str] = ()
) -> None:
    for key in given:
        require(noun, key, allowed or wanted, *place, key)
    for key in wanted:
        if key not in given:
            raise Misplaced(f'the {noun} "{key}" is missing.', *place)
