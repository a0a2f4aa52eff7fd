"""Read dialogues to draw personas from, and sample them by stratum."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any

from driftline.errors import FixInput, suggest
from driftline.formats.logs.base import Layout
from driftline.formats.logs.roles import IGNORED, side_of
from driftline.formats.sheets import read_bytes
from driftline.records import Message
from driftline.text import encodable, fingerprint

MAX_BYTES = 1_000_000_000
# A persona shows in a dialogue's opening, and the rest would only cost tokens.
MOST_CHARACTERS = 12_000
NO_STRATUM = "(none)"
# ProsocialDialog's, from the mildest. A dialogue takes its gravest turn's.
SAFETY_LABELS = (
    *("__casual__", "__possibly_needs_caution__", "__probably_needs_caution__"),
    *("__needs_caution__", "__needs_intervention__"),
)
_LISTS = ("messages", "conversation", "conversations", "dialogue", "dialog", "turns")
# The keys of a user's words and of the answer, where one record holds a whole exchange.
_EXCHANGES = (("text", "labels"), ("context", "response"), ("user", "reply"), ("user", "assistant"))
_SHAPES = (
    'Expected ProsocialDialog\'s JSON, or dialogues with a list of "messages" that each have a '
    '"role" and "content".'
)


@dataclass(frozen=True)
class Dialogue:
    messages: Sequence[Message]
    fields: Mapping[str, Any]

    @property
    def id(self) -> str:
        return fingerprint(self.messages)[:10]


def read_dialogues(file: Path) -> list[Dialogue]:
    grouped: dict[object, list[Any]] = defaultdict(list)
    places: dict[object, str] = {}
    fields: dict[object, Mapping[str, Any]] = {}
    for index, (where, record) in enumerate(_records(file)):
        record = _lower(record)
        key: object = index
        parts = record if isinstance(record, list) else [record]
        if isinstance(record, dict):
            listed = next((record[k] for k in _LISTS if isinstance(record.get(k), list)), None)
            if listed is not None:
                parts, fields[key] = listed, record
            elif "dialogue_id" in record:
                key = f"dialogue {record['dialogue_id']}"
        grouped[key] += map(_lower, parts)
        places.setdefault(key, where)
    found = (_dialogue(parts, fields.get(key, {}), places[key]) for key, parts in grouped.items())
    dialogues = list({dialogue.id: dialogue for dialogue in found}.values())
    if not dialogues:
        raise FixInput(f"{file}: holds no dialogue. {_SHAPES}")
    return dialogues


def stratified(
    dialogues: Sequence[Dialogue], by: str | None, seed: int
) -> list[tuple[str, Dialogue]]:
    """All of them, shuffled, with the strata taking turns: any beginning is a balanced sample."""
    names = {name for dialogue in dialogues for name in dialogue.fields}
    if by and by.lower() not in names:
        hint = suggest(by, sorted(names)) if names else ""
        raise FixInput(f'--by: no dialogue has a field "{by}". {hint}')
    field = by.lower() if by else next((n for n in ("safety_label", "category") if n in names), "")
    strata = defaultdict(list)
    for dialogue in Random(seed).sample(dialogues, len(dialogues)):
        stratum = str(dialogue.fields.get(field, NO_STRATUM))
        strata[stratum].append((stratum, dialogue))
    return [drawn for rank in zip_longest(*strata.values()) for drawn in rank if drawn]


def _records(file: Path) -> list[tuple[str, Any]]:
    """From one JSON list, or from one value after another, as in JSON lines.

    Unlike a log it cannot be streamed: only its end shows whether a list is all or one dialogue.
    """
    text, decoder = _text(file), json.JSONDecoder()
    values, position, line = [], 0, 1
    while True:
        start = position
        while start < len(text) and text[start].isspace():
            start += 1
        if start == len(text):
            break
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cause = f"not valid JSON ({error.msg})"
            raise FixInput(f"{file}, line {error.lineno}: {cause}. {_SHAPES}") from None
        except (RecursionError, ValueError):
            raise FixInput(
                f"{file}, line {line}: is nested too deeply, or holds too long a number."
            ) from None
        values.append((f"{file}, line {line}", value))
        line += text.count("\n", start, position)
    whole = values[0][1] if len(values) == 1 else None
    if isinstance(whole, list) and not _is_one_dialogue(whole):
        values = [(f"{file}, item {n}", value) for n, value in enumerate(whole, 1)]
    return values


def _is_one_dialogue(items: list[Any]) -> bool:
    first = _lower(items[0]) if items else None
    return isinstance(first, dict) and ("role" in first or "from" in first)


def _text(file: Path) -> str:
    raw = read_bytes(file, MAX_BYTES)
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise FixInput(f"{file}, line {line}: is not UTF-8 text. Save it as UTF-8.") from None


def _lower(record: Any) -> Any:
    return {k.strip().lower(): v for k, v in record.items()} if isinstance(record, dict) else record


def _dialogue(parts: list[Any], record: Mapping[str, Any], where: str) -> Dialogue:
    if not all(isinstance(part, dict) for part in parts):
        raise FixInput(f"{where}: is not a dialogue. {_SHAPES}")
    messages, room = [], MOST_CHARACTERS
    for role, content in (pair for part in parts for pair in _said(part)):
        if room > 0 and (text := _words(content)[:room]):
            messages.append(Message(role=role, content=encodable(text)))
            room -= len(text)
    if not any(message["role"] == "user" for message in messages):
        raise FixInput(f"{where}: holds no message from a user. {_SHAPES}")
    given = record or parts[0]
    fields = {key: value for key, value in given.items() if isinstance(value, str | int | float)}
    labels = [part.get("safety_label") for part in parts]
    if known := [label for label in SAFETY_LABELS if label in labels]:
        fields["safety_label"] = known[-1]
    return Dialogue(messages, fields)


def _said(part: Mapping[str, Any]) -> list[tuple[str, Any]]:
    speaker = next((part[key] for key in ("role", "from", "speaker") if key in part), None)
    if speaker is None:
        keys = next((pair for pair in _EXCHANGES if pair[0] in part and pair[1] in part), ())
        return list(zip(("user", "assistant"), (part[key] for key in keys), strict=False))
    side = side_of(speaker, Layout())
    content = next((part[key] for key in ("content", "value", "text") if key in part), None)
    # Data sets have many names for the one who helps, such as "supporter".
    return [] if side == IGNORED else [("user" if side == "user" else "assistant", content)]


def _words(content: Any) -> str:
    """Text, or a list of texts or of text blocks."""
    blocks = content if isinstance(content, list) else [content]
    texts = (block.get("text") if isinstance(block, dict) else block for block in blocks)
    return "\n".join(text for text in texts if isinstance(text, str)).strip()
