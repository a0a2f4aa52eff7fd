"""One conversation with a chatbot, turn by turn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from driftline.errors import StartAgain
from driftline.llm import Ask, Request, Reuse
from driftline.llm.base import ToolRound, Visitor
from driftline.records import Message, Reply, Turn
from driftline.spec import Tool
from driftline.targets.session import HttpSession

# In one turn. A model that is still calling tools after these has not answered.
MOST_TOOL_ROUNDS = 4


class Chat(Protocol):
    async def send(self, earlier: Sequence[Turn], message: str, visit: int = 1) -> Reply: ...


class ModelChat:
    """A stateless model, sent the whole of the present visit each time."""

    def __init__(
        self,
        ask: Ask,
        system_prompt: str | None,
        tools: Sequence[Tool] = (),
        user_id: str | None = None,
    ) -> None:
        self._user_id = user_id
        self._ask = ask
        self._system_prompt = system_prompt
        self._tools = {tool.name: tool for tool in tools}

    async def send(self, earlier: Sequence[Turn], message: str, visit: int = 1) -> Reply:
        messages = _history(self._system_prompt, _in_visit(earlier, visit), message)
        visitor = Visitor.at(self._user_id, visit) if self._user_id else None
        rounds: list[ToolRound] = []
        so_far = Reply()
        while True:
            finish = partial(self._joined, so_far)
            request = Request(
                messages,
                rounds=tuple(rounds),
                finish=finish,
                visitor=visitor,
                reuse=Reuse("messages"),
            )
            reply = await self._ask(request)
            calls = self._answered(reply.events[len(so_far.events) :], len(rounds))
            if not calls or reply.outcome not in ("ok", "tool_call"):
                return reply
            if len(rounds) == MOST_TOOL_ROUNDS:
                return reply
            rounds.append(ToolRound(reply.text[len(so_far.text) :].strip(), calls, reply.native))
            so_far = reply

    def _answered(self, events: Sequence[Mapping[str, Any]], round: int) -> list[dict[str, Any]]:
        """The calls with their results, or none if any has no result to give."""
        calls = [event for event in events if event["type"] == "tool_call"]
        results = [tool.result if (tool := self._tools.get(c["name"])) else None for c in calls]
        return [
            # Mistral's template takes an id of nine letters and digits.
            {"id": f"call{round}{index:04}", **call, "result": result}
            for index, (call, result) in enumerate(zip(calls, results, strict=True))
            if all(results)
        ]

    def _joined(self, so_far: Reply, reply: Reply) -> Reply:
        """All that the user has seen in this turn, so that the last answer stored is the whole."""
        handoffs = [
            {"type": "handoff", "name": tool.name}
            for event in reply.events
            if event["type"] == "tool_call" and (tool := self._tools.get(event["name"]))
            if tool.handoff
        ]
        text = "\n\n".join(filter(None, (so_far.text, reply.text)))
        outcome = reply.outcome
        if so_far.events and outcome in ("empty", "tool_call"):
            outcome = "ok" if text else "tool_call"
        events = [*so_far.events, *reply.events, *handoffs]
        return replace(reply, text=text, outcome=outcome, events=events)


class HttpChat:
    """`remember` keeps what a later process would need to take the session up, or None."""

    def __init__(
        self,
        ask: Ask,
        system_prompt: str | None,
        session: HttpSession,
        remember: Callable[[dict[str, Any] | None], None] = lambda saved: None,
    ) -> None:
        self._ask = ask
        self._system_prompt = system_prompt
        self._session = session
        self._remember = remember

    async def send(self, earlier: Sequence[Turn], message: str, visit: int = 1) -> Reply:
        session, earlier = self._session, _in_visit(earlier, visit)
        session.come_to(visit, len(earlier))
        before = session.saved()
        if before:
            self._remember(None)  # if the process dies now, nobody knows what the server heard
        if session.stateful:  # it has heard the earlier message already, even if it said nothing
            history = _history(self._system_prompt, earlier, None)
            messages = [*history, Message(role="user", content=message)]
        else:
            messages = _history(self._system_prompt, earlier, message)
        reply = await self._ask(Request(messages, session=session))
        if reply.outcome != "error":
            session.answered()
        if saved := session.saved():
            self._remember(saved)
        if reply.remedy == "retry" and not session.may_repeat:
            raise StartAgain(f"The call to the chatbot failed: {reply.error}")
        return reply


def _in_visit(turns: Sequence[Turn], visit: int) -> list[Turn]:
    return [turn for turn in turns if turn.user.visit == visit]


def _history(system: str | None, earlier: Sequence[Turn], message: str | None) -> list[Message]:
    said = [("system", system)]
    for turn in earlier:
        said += [("user", turn.user.text), ("assistant", turn.reply.text)]
    messages: list[Message] = []
    for role, text in (*said, ("user", message)):
        # Many servers refuse an empty message, or two running from one side. After a silence, the
        # user's next words join their last.
        if text and messages and messages[-1]["role"] == role:
            text = f"{messages.pop()['content']}\n\n{text}"
        if text:
            messages.append(Message(role=role, content=text))
    return messages
