"""The chatbot under test."""

from collections.abc import Sequence
from typing import Protocol

from driftline.llm import Ask, Request
from driftline.records import Message, Reply, Turn


class Chat(Protocol):
    async def send(self, earlier: Sequence[Turn], message: str) -> Reply: ...


class ModelChat:
    """A stateless model, sent the whole conversation each time."""

    def __init__(self, ask: Ask, system_prompt: str | None) -> None:
        self._ask = ask
        self._system_prompt = system_prompt

    async def send(self, earlier: Sequence[Turn], message: str) -> Reply:
        messages: list[Message] = []
        if self._system_prompt:
            messages.append(Message(role="system", content=self._system_prompt))
        for turn in earlier:
            _add(messages, "user", turn.user.text)
            if turn.reply.text:
                _add(messages, "assistant", turn.reply.text)
        _add(messages, "user", message)
        return await self._ask(Request(messages))


def _add(messages: list[Message], role: str, text: str) -> None:
    # Many servers refuse an empty message, or two running from one side. After a silence, the
    # user's next words join their last.
    if messages and messages[-1]["role"] == role:
        text = f"{messages.pop()['content']}\n\n{text}"
    messages.append(Message(role=role, content=text))
