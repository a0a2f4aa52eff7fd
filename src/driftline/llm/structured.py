"""Ask a model for one JSON object, and read it."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from driftline.llm.base import Ask, Request, Reuse
from driftline.records import Message, Reply

T = TypeVar("T")


class Unreadable(ValueError):
    """A model's answer does not fit the schema. The message is fit to send back to it."""


class NoAnswer(Exception):
    """The call failed, or was blocked."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.error)
        self.reply = reply


async def ask_for(
    ask: Ask,
    opening: Sequence[Message],
    schema: Mapping[str, Any],
    read: Callable[[str], T],
    repair: Callable[[str], str],
    reuse: Reuse | None = None,
) -> T:
    """Ask; ask it to repair its answer; then start afresh, as a model may cling to a mistake."""
    messages, problem = opening, ""
    for attempt in ("ask", "repair", "retry"):
        answer = await ask(Request(messages, schema, reuse=reuse))
        if answer.outcome in ("error", "blocked"):
            raise NoAnswer(answer)
        try:
            return read(answer.text)
        except Unreadable as error:
            problem = "it was cut off" if answer.outcome == "truncated" else str(error)
        messages = opening
        if attempt == "ask" and answer.text:
            messages = [
                *opening,
                Message(role="assistant", content=answer.text),
                Message(role="user", content=repair(problem)),
            ]
    raise Unreadable(problem)


def strict_object(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def json_object(text: str) -> dict[str, Any]:
    # A code fence or a preamble is forgiven. Two objects are not: either might be a draft.
    body = text[text.find("{") : text.rfind("}") + 1]
    try:
        return dict(json.loads(body, object_pairs_hook=_without_repeats))
    except (json.JSONDecodeError, RecursionError):
        raise Unreadable("it is not one JSON object") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(unique := dict(pairs)) < len(pairs):
        raise Unreadable("it gives a key twice")
    return unique
