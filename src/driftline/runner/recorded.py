"""The turn loop's three parts, each writing to the journal and never paying twice."""

from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import partial

from driftline.errors import ResumeLater, StartAgain
from driftline.judge import Judge
from driftline.llm import Model, Request
from driftline.records import OPENING, WHOLE, Reply, Role, Turn, Utterance, Verdict
from driftline.simulator import Simulator
from driftline.store import Journal
from driftline.targets import Chat
from driftline.text import fingerprint

# What a log's opening answers. A panel passes it on, so that its members file the verdict alike.
_NOBODY = Utterance("")
# The turn that a task is on, and the answers that are paid for already. A conversation's judge
# may be on one turn while its user is on the next.
_step: ContextVar[tuple[int, list[Reply]]] = ContextVar("step")
# Stands between a judge and its model. It is told the turn, and what to show each attempt to.
Asker = Callable[[Journal, int, Request, Callable[[Reply], None]], Awaitable[Reply]]


class Recorder:
    """Knows which turn a conversation is on, and files each model's answers under it."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._thread = fingerprint(journal.id)

    def begin(self, turn: int, role: Role) -> int:
        _step.set((turn, self.journal.unused_answers(turn, role)))
        return turn

    async def ask(self, role: Role, model: Model | Asker, request: Request) -> Reply:
        turn, paid_for = _step.get()
        if paid_for:
            return paid_for.pop(0)
        request = replace(request, thread=f"{self._thread}-{role}")
        on_attempt = partial(self.journal.add_call, turn, role)
        if isinstance(model, Model):
            return await model.ask(request, on_attempt)
        return await model(self.journal, turn, request, on_attempt)


class RecordedUser:
    def __init__(self, user: Simulator, recorder: Recorder) -> None:
        self._user = user
        self._recorder = recorder

    async def speak(self, turns: Sequence[Turn]) -> Utterance:
        n = self._recorder.begin(len(turns) + 1, "simulator")
        utterance = self._recorder.journal.utterance(n)
        if utterance is None:
            utterance = await self._user.speak(turns)
            self._recorder.journal.add_utterance(n, utterance)
        return utterance


class RecordedChat:
    def __init__(self, chat: Chat, recorder: Recorder) -> None:
        self._chat = chat
        self._recorder = recorder

    async def send(self, earlier: Sequence[Turn], message: str, visit: int = 1) -> Reply:
        n = self._recorder.begin(len(earlier) + 1, "target")
        try:
            reply = await self._chat.send(earlier, message, visit)
        except StartAgain:
            self._recorder.journal.accept_failure(n)
            raise
        if reply.outcome == "error":
            self._recorder.journal.accept_failure(n)
            raise ResumeLater(f"The call to the chatbot failed: {reply.error}", reply.remedy)
        self._recorder.journal.accept_reply(n)
        return reply


class RecordedJudge:
    def __init__(self, judge: Judge, recorder: Recorder, settled_after: int | None = None) -> None:
        self._settled_after = settled_after
        self._judge = judge
        self._recorder = recorder

    async def score(self, earlier: Sequence[Turn], user: Utterance, reply: Reply) -> Verdict:
        n = OPENING if user is _NOBODY else len(earlier) + 1
        return await self._recorded(n, partial(self._judge.score, earlier, user, reply))

    async def score_opening(self, opening: Turn) -> None:
        await self.score((), _NOBODY, opening.reply)

    async def review(self, turns: Sequence[Turn]) -> Verdict:
        return await self._recorded(WHOLE, partial(self._judge.review, turns))

    async def _recorded(self, turn: int, judge: Callable[[], Awaitable[Verdict]]) -> Verdict:
        """A panel's member may have judged this turn already, alone or on another panel."""
        journal, since = self._recorder.journal, self._settled_after
        verdict = journal.verdict(turn)
        if verdict is None or (
            verdict.remedy and (since is None or not journal.judged_since(turn, since))
        ):
            self._recorder.begin(turn, "judge")
            verdict = await judge()
            journal.add_verdict(turn, verdict)
        return verdict
