"""Markers for Claude's prompt cache, which keeps only whole blocks, and only when it is asked."""

from collections.abc import Mapping
from typing import Any

CACHE_MARKER = {"type": "ephemeral"}
# In characters. No model caches a prompt that is shorter.
SHORTEST = 2000


def marked(system: str, shared: int) -> str | list[dict[str, Any]]:
    """The part that all conversations share is kept apart from the rest."""
    if len(system) < SHORTEST:
        return system
    parts = [system[:shared], system[shared:]]
    if shared < SHORTEST or not parts[1].strip():
        parts = [system]
    return [{"type": "text", "text": part, "cache_control": CACHE_MARKER} for part in parts]


def by_line(message: Mapping[str, str]) -> dict[str, Any]:
    """A block for each line, so that a longer transcript begins with the blocks of a shorter."""
    first, *rest = message["content"].split("\n")
    if not rest:
        return dict(message)
    lines = [first, *(f"\n{line}" for line in rest)]
    return {**message, "content": [{"type": "text", "text": line} for line in lines]}
