"""Small text helpers that several layers share."""

import hashlib
import json
import re

_BREAK = re.compile(r"""[.!?…]+["'”’)\]*_]*(?=\s|$)|\n""")
_NOT_AN_END = re.compile(r"(?:\b(?:dr|mr|mrs|ms|st|vs|e\.g|i\.e|[ap]\.m)|^\W*\d{1,2})\.$", re.I)
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")


def sentences(text: str) -> list[str]:
    """Split into sentences and lines, each a verbatim part of `text`."""
    found: list[str] = []
    start = 0
    for mark in _BREAK.finditer(text):
        piece = text[start : mark.end()]
        if mark.group() == "\n" or not _NOT_AN_END.search(piece[-12:]):
            found.append(piece.strip())
            start = mark.end()
    found.append(text[start:].strip())
    return [piece for piece in found if _WORD.search(piece)]


def straighten(text: str) -> str:
    """Replace typographic quotes and dashes, keeping every character in its place."""
    return text.translate(_STRAIGHT)


def words(text: str) -> list[str]:
    return _WORD.findall(straighten(text).lower())


def encodable(text: str) -> str:
    """Replace lone surrogates, which JSON can carry but UTF-8 cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def clip(text: str, limit: int) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= limit else flat[: limit - 1] + "…"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
