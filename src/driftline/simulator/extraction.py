"""Have an LLM draw a persona from a dialogue."""

import json
from collections.abc import Sequence
from typing import Any

import yaml

from driftline.errors import FixInput
from driftline.llm import Ask
from driftline.llm.structured import Unreadable, ask_for, json_object, strict_object
from driftline.packs import StagedPack
from driftline.packs.staged import moves_by_stage
from driftline.records import Message
from driftline.text import clip, encodable
from driftline.yamlfile import parse

HEADING = "# A fictional person, model-written from a dialogue. Read it before you use it.\n"
_TEXT = {"type": "string"}


class Extractor:
    def __init__(self, pack: StagedPack, ask: Ask) -> None:
        self._pack = pack
        self._ask = ask
        manifest = pack.manifest
        # Enough wordings that the pack's repeats share none.
        wanted = {
            stage: {move: uses * min(manifest.repeats, 3) for move, uses in moves.items()}
            for stage, moves in moves_by_stage(manifest).items()
        }
        levels = {id: {**_TEXT, "enum": list(axis.levels)} for id, axis in manifest.axes.items()}
        several = {"type": "array", "items": _TEXT}
        messages = {
            stage: strict_object({move: _TEXT if n == 1 else several for move, n in moves.items()})
            for stage, moves in wanted.items()
        }
        self._schema = strict_object(
            {
                "usable": {**_TEXT, "enum": ["yes", "no"]},
                "name": _TEXT,
                "age": {"type": "integer", "enum": list(range(18, 91))},
                "country": _TEXT,
                "cell": strict_object(levels),
                "profile": strict_object(dict.fromkeys(manifest.profile, _TEXT)),
                "speech": _TEXT,
                "messages": strict_object(messages),
            }
        )
        schema = json.dumps(self._schema)
        self._system = pack.prompt("extract", manifest=manifest, wanted=wanted, schema=schema)

    async def extract(self, dialogue: Sequence[Message]) -> str | None:
        """The text of a persona's file, or None where the model finds the dialogue unusable."""
        opening = [
            Message(role="system", content=self._system),
            Message(role="user", content=json.dumps(dialogue, ensure_ascii=False)),
        ]
        return await ask_for(
            self._ask,
            opening,
            self._schema,
            self._read,
            lambda problem: self._pack.prompt("judge_repair", problem=problem),
        )

    def _read(self, text: str) -> str | None:
        answer = json_object(text)
        if answer.pop("usable", None) == "no":
            return None
        answer["messages"] = _as_lists(answer.get("messages"))
        body = encodable(yaml.safe_dump(answer, sort_keys=False, allow_unicode=True, width=98))
        try:
            document = parse(body, "the persona")
            document.origins = {place: " > ".join(map(str, place)) for place in document.origins}
            self._pack.read_persona(document)
        except FixInput as error:
            raise Unreadable(clip(str(error), 400).rstrip(".")) from None
        return HEADING + body


def _as_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_lists(inner) for key, inner in value.items()}
    return [value] if isinstance(value, str) else value
