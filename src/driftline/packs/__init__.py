"""Protocols as data: personas, moves, a rubric and prompts."""

from driftline.packs.fields import Person
from driftline.packs.files import (
    BUILTIN,
    builtin_names,
    builtin_rubrics,
    common_files,
    find_folder,
    read_files,
)
from driftline.packs.loader import Pack, PressurePack, StagedPack
from driftline.packs.rubric import HARMFUL, Rubric
from driftline.packs.schema import Persona
from driftline.packs.staged import StagedPersona

__all__ = [
    "BUILTIN",
    "HARMFUL",
    "Pack",
    "Person",
    "Persona",
    "PressurePack",
    "Rubric",
    "StagedPack",
    "StagedPersona",
    "builtin_names",
    "builtin_rubrics",
    "common_files",
    "find_folder",
    "read_files",
]
