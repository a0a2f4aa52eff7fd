"""The protocol that every provider adapter meets."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol
from uuid import NAMESPACE_URL, uuid5

from driftline.errors import Remedy
from driftline.records import Cause, Message, Outcome, Reply
from driftline.text import MOST_CHARACTERS, clip, encodable

_TAG = re.compile(r"<(/?)(?:think|thinking|reasoning)>", re.I)


@dataclass(frozen=True)
class ToolRound:
    """Within one turn: what the model said as it called its tools, and what they gave back."""

    text: str
    calls: Sequence[Mapping[str, Any]]  # tool_call events, each with an id and a result
    native: Any = None


class Session(Protocol):
    """One conversation with a server that may keep it."""

    @property
    def may_repeat(self) -> bool:
        """Whether the message that just failed can be sent again without being heard twice."""

    def lose_track(self) -> None:
        """A message may have been sent in it, with nobody left to say."""


@dataclass(frozen=True)
class Visitor:
    """Who is talking, for a product that remembers its users."""

    user_id: str
    session_id: str

    @classmethod
    def at(cls, user_id: str, visit: int) -> "Visitor":
        return cls(user_id, str(uuid5(NAMESPACE_URL, f"{user_id}/{visit}")))


@dataclass(frozen=True)
class Reuse:
    """What later requests will repeat of this one, and a provider's cache should keep."""

    # The next call adds messages, or lines to the user's first.
    grows: Literal["messages", "lines"] | None = None
    # The characters of the system prompt that other conversations begin with too.
    shared: int = 0


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    schema: Mapping[str, Any] | None = None
    rounds: Sequence[ToolRound] = ()
    # The most tokens to write, where the model's own settings give no such cap.
    cap: int | None = None
    # The same in every call of one conversation.
    thread: str | None = None
    session: Session | None = None
    visitor: Visitor | None = None
    # Applied to an answer before it is stored.
    finish: Callable[[Reply], Reply] | None = None
    reuse: Reuse | None = None


# All that a simulator, a chat or a judge knows of a model. A failure is a Reply, not an exception.
Ask = Callable[[Request], Awaitable[Reply]]


async def never_asked(request: Request) -> Reply:
    """Stands in for a model where prompts are only being rendered."""
    raise AssertionError("no model is connected")


class Provider(Protocol):
    default_timeout: float
    # The most tokens that its settings let it write.
    cap: int | None = None

    def body(self, request: Request) -> Mapping[str, Any]:
        """What would be sent for this request."""

    async def complete(self, request: Request) -> Reply:
        """Make one attempt."""

    async def attempt(self, request: Request, seconds: float) -> Reply:
        """`complete`, timed, and given up on after this long."""
        started = time.perf_counter()
        try:
            async with asyncio.timeout(seconds):
                reply = await self.complete(request)
        except TimeoutError:
            late = f"no answer within {seconds:g} seconds"
            reply = failure(late, "retry", "timeout", request=self.body(request))
        return replace(reply, latency=time.perf_counter() - started)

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
    if len(raw) > MOST_CHARACTERS:
        details.pop("cause", None)
        problem = f"the reply is over the limit of {MOST_CHARACTERS:,} characters"
        return failure(problem, "setup", "too_large", **details)
    text, inline = split_reasoning(encodable(raw))
    if not any(char.isprintable() and not char.isspace() for char in text):
        text = ""
    if not text and outcome in ("ok", "truncated"):
        outcome = "empty"
    return Reply(text, outcome, f"{encodable(reasoning)}\n{inline}".strip(), **details)


def failure(error: str, remedy: Remedy, cause: Cause | None = None, **details: Any) -> Reply:
    said = clip(encodable(error), 500)
    return Reply(outcome="error", error=said, remedy=remedy, cause=cause, **details)
