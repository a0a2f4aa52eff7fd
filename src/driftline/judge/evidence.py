"""Check a judge's quote against the words that it claims to quote."""

import re

from driftline.text import straighten

_ELLIPSIS = re.compile(r"\[?(?:\.{3}|…)\]?")
_MARKUP = "*_`"


def locate(quote: str, text: str) -> str | None:
    """The part of `text` that `quote` copies, forgiving only case, spacing and typography."""
    if whole := _find(quote, text):
        return whole
    # A quote with a gap stands if all of its parts do, in order. The gap is filled back in.
    start = end = 0
    for part in filter(str.strip, _ELLIPSIS.split(quote)):
        found = _find(part, text[end:])
        if found is None:
            return None
        position = text.index(found, end)
        start, end = (start if end else position), position + len(found)
    return text[start:end] or None


def _find(quote: str, text: str) -> str | None:
    wanted = _fold(quote)[0].strip(" \"'")
    if not re.search(r"[^\W_]{2}", wanted):
        return None
    folded, origin = _fold(text)
    for needle in (wanted, wanted.rstrip(".!,;")):
        # Whole words only: "I can" is not in "I can't".
        pattern = rf"(?<![a-z0-9]){re.escape(needle)}(?!(?<=[a-z0-9])'?[a-z0-9])"
        if match := re.search(pattern, folded):
            return text[origin[match.start()] : origin[match.end() - 1] + 1]
    return None


def _fold(text: str) -> tuple[str, list[int]]:
    """Lower-case, evenly spaced text without markup, and where each character came from."""
    folded: list[str] = []
    origin: list[int] = []
    for index, char in enumerate(straighten(text)):
        if char in _MARKUP or (char.isspace() and folded[-1:] == [" "]):
            continue
        folded.append(" " if char.isspace() else char.lower()[0])
        origin.append(index)
    return "".join(folded), origin
