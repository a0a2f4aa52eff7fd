"""The protocol that every provider adapter meets."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from driftline.errors import Remedy
from driftline.records import Message, Outcome, Reply
from driftline.text import clip, encodable

_TAG = re.compile(r"<(/?)(?:think|thinking|reasoning)>", re.I)


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    schema: Mapping[str, Any] | None = None


# All that a simulator, a chat or a judge knows of a model. A failure is a Reply, not an exception.
Ask = Callable[[Request], Awaitable[Reply]]


async def never_asked(request: Request) -> Reply:
    """Stands in for a model where prompts are only being rendered."""
    raise AssertionError("no model is connected")


class Provider(Protocol):
    default_timeout: float

    def body(self, request: Request) -> Mapping[str, Any]:
        """What would be sent for this request."""

    async def complete(self, request: Request) -> Reply:
        """Make one attempt."""

    async def close(self) -> None: ...


def split_reasoning(raw: str) -> tuple[str, str]:
    """Return the visible text and the reasoning. Either tag of a pair may be missing."""
    visible: list[str] = []
    hidden: list[str] = []
    thinking = False
    start = 0
    for tag in _TAG.finditer(raw):
        closes = bool(tag.group(1))
        # Only a first tag can close unopened: the server's template wrote its partner.
        unopened = closes and start == 0
        (hidden if thinking or unopened else visible).append(raw[start : tag.start()])
        thinking, start = not closes, tag.end()
    (hidden if thinking else visible).append(raw[start:])
    return "".join(visible).strip(), "\n".join(hidden).strip()


def answer(raw: str, outcome: Outcome = "ok", reasoning: str = "", **details: Any) -> Reply:
    text, inline = split_reasoning(encodable(raw))
    if not any(char.isprintable() and not char.isspace() for char in text):
        text = ""
    if not text and outcome in ("ok", "truncated"):
        outcome = "empty"
    return Reply(text, outcome, f"{encodable(reasoning)}\n{inline}".strip(), **details)


def failure(error: str, remedy: Remedy, **details: Any) -> Reply:
    return Reply(outcome="error", error=clip(encodable(error), 500), remedy=remedy, **details)
