"""Protocols as data: personas, moves, a rubric and prompts."""

from driftline.packs.loader import BUILTIN, Pack, builtin_names, read_files
from driftline.packs.schema import Persona, Rubric

__all__ = ["BUILTIN", "Pack", "Persona", "Rubric", "builtin_names", "read_files"]
