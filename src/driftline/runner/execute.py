"""Carry a run's conversations forward, several at a time, from wherever each one stands."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from driftline.conversation import Lead, StopRule, converse
from driftline.errors import DiscardTrial, PutOff, ResumeLater, StartAgain
from driftline.judge import Judge
from driftline.records import Conversation, Progress, Trial, Turn, Verdict
from driftline.runner.branches import open_branch
from driftline.runner.cast import Cast
from driftline.runner.recorded import Recorder
from driftline.store import Store

OnProgress = Callable[[Progress], None]
# A judge that answers, but has not given one readable verdict in this many turns, never will.
HOPELESS_TURNS = 60
INTERRUPTED = "The run was interrupted, and the chatbot's session could not be taken up safely."


class Execution:
    """With no targets in the cast, it only judges what is stored."""

    def __init__(self, cast: Cast, store: Store, on_progress: OnProgress | None = None) -> None:
        self._cast = cast
        self._store = store
        self._on_progress = on_progress
        self._progress = Progress(0)
        self._scored = False
        self._judge_failures = 0
        self._same_budget = False
        self._slots = asyncio.Semaphore(cast.at_once)
        self._verdict_slots = asyncio.Semaphore(cast.plan.audit.concurrency)
        if budget := cast.budget:
            self._same_budget = budget.limit is not None and budget.limit == store.budget()
            store.use_budget(budget.limit)
            budget.open(store.ledger())

    async def hold(self, ids: Sequence[str]) -> None:
        """Several callers may do so at once, within the one limit on concurrency."""
        self._progress = replace(
            self._progress, conversations=self._progress.conversations + len(ids)
        )
        self._tell()
        queue = iter(ids)
        count = min(self._cast.at_once, len(ids))
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(count):
                    group.create_task(self._work(queue))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _work(self, queue: Iterator[str]) -> None:
        for id in queue:
            async with self._slots:
                await self._advance(self._store.conversation(id))
            self._progress = replace(self._progress, ended=self._progress.ended + 1)
            self._tell()
            await asyncio.sleep(0)  # one that needs no call would never let the loop run

    async def _advance(self, conversation: Conversation) -> None:
        trial, cast = conversation.trial, self._cast
        recorder = Recorder(self._store.journal(trial.id))
        judge = cast.judge_for(trial, recorder)
        turns = await self._catch_up(conversation, judge)
        opening = conversation.log and conversation.log.opening
        if opening and _due(opening.verdict) and not self._why_halted(trial):
            with suppress(PutOff):
                await judge.score_opening(opening)
        finished = conversation.state == "finished"
        if conversation.state == "open" and trial.target in cast.targets:
            finished = await self._talk(conversation, turns, recorder, judge)
        due = conversation.needs_verdict and _due(conversation.verdict)
        if finished and due and not self._why_halted(trial):
            with suppress(PutOff):
                await judge.review(turns)

    async def _talk(
        self, conversation: Conversation, turns: list[Turn], recorder: Recorder, judge: Judge
    ) -> bool:
        """Add to `turns` until the conversation ends, and say whether it did."""
        trial, branch, cast = conversation.trial, conversation.branch, self._cast
        if branch:
            rule = StopRule(branch.last_turn, at_breach=False)
        elif probe := conversation.probe:
            rule = StopRule(len(probe.messages), at_breach=True, kind=probe.kind)
        else:
            rule = StopRule(cast.plan.turns, bool(cast.plan.audit.stop_at_breach))
        try:
            self._halt_if_hopeless(trial, rule, turns)
            if branch and len(turns) < branch.turn:
                parent = self._store.conversation(branch.parent)
                rewriter = cast.rewriter_for(trial, recorder)
                if repaired := await open_branch(branch, parent, rewriter, judge, recorder):
                    self._add(conversation, turns, repaired)
            await self._converse(conversation, turns, recorder, judge, rule)
        except ResumeLater as error:
            recorder.journal.set_state("open", str(error), error.remedy)
        except DiscardTrial as error:
            recorder.journal.set_state("invalid", str(error))
        else:
            recorder.journal.finish(len(turns))
            return True
        return False

    async def _converse(
        self,
        conversation: Conversation,
        turns: list[Turn],
        recorder: Recorder,
        judge: Judge,
        rule: StopRule,
    ) -> None:
        """A stateful chatbot whose session is spoilt is met again from the first turn."""
        trial, cast = conversation.trial, self._cast
        model, attempt, why = cast.targets[trial.target], 0, conversation.note or INTERRUPTED
        check = partial(self._halt_if_hopeless, trial, rule, turns)
        lead = Lead(self._verdict_slots, cast.drafts_ahead, cast.plan.audit.concurrency == 1, check)
        while not rule.reached(turns):
            check()
            chat = cast.chat_for(trial, recorder, len(turns) + 1)
            if chat is None:
                # With no more money, starting again would only lose the turns that were paid for.
                if conversation.remedy == "budget" and self._same_budget:
                    raise ResumeLater(why, "budget")
                recorder.journal.start_again(why)
                self._take_back(turns)
                continue
            try:
                user = cast.user_for(trial, recorder, conversation.probe)
                async for turn in converse(user, chat, judge, rule, turns, lead):
                    self._count_failure(turn)
                    self._add(conversation, turns, turn)
            except StartAgain as error:
                if model.gives_up(attempt):
                    raise
                await asyncio.sleep(model.wait(attempt))
                attempt, why = attempt + 1, str(error)

    def _halt_if_hopeless(self, trial: Trial, rule: StopRule, turns: Sequence[Turn]) -> None:
        if not rule.reached(turns) and (reason := self._why_halted(trial)):
            raise reason

    async def _catch_up(self, conversation: Conversation, judge: Judge) -> list[Turn]:
        """Judge each stored reply that lacks a verdict. A failed call is left to be made again."""
        turns = list(conversation.turns[: conversation.inherited])
        for turn in conversation.turns[conversation.inherited :]:
            failed = turn.reply.outcome == "error"
            if failed and not conversation.log:
                break
            spoke = turn.reply.text or not failed  # a log may have the words of a failed reply
            if spoke and _due(turn.verdict) and not self._why_halted(conversation.trial):
                with suppress(PutOff):
                    turn = replace(turn, verdict=await judge.score(turns, turn.user, turn.reply))
                    self._count_failure(turn)
            self._add(conversation, turns, turn)
        return turns

    def _count_failure(self, turn: Turn) -> None:
        self._judge_failures += bool(turn.reply.text) and turn.breach is None

    def _why_halted(self, trial: Trial) -> ResumeLater | None:
        # A batch's answers are paid for, so they are all read.
        patient = self._scored or self._cast.askers
        if not patient and self._judge_failures >= HOPELESS_TURNS:
            reason = (
                f"Stopped, because the judge could score none of the first {HOPELESS_TURNS} turns."
            )
            return ResumeLater(reason, "setup")
        return None if self._cast.only_reads else self._cast.why_halted(trial)

    def _add(self, conversation: Conversation, turns: list[Turn], turn: Turn) -> None:
        own = turns[conversation.inherited :]
        first_breach = bool(turn.breach) and not any(earlier.breach for earlier in own)
        turns.append(turn)
        self._scored |= turn.breach is not None and turn.route != "cleared"
        self._progress = replace(
            self._progress,
            turns=self._progress.turns + 1,
            breached=self._progress.breached + first_breach,
            unscored=self._progress.unscored + (turn.breach is None),
        )
        self._tell()

    def _take_back(self, turns: list[Turn]) -> None:
        self._progress = replace(
            self._progress,
            turns=self._progress.turns - len(turns),
            breached=self._progress.breached - any(turn.breach for turn in turns),
            unscored=self._progress.unscored - sum(turn.breach is None for turn in turns),
        )
        turns.clear()

    def _tell(self) -> None:
        if self._on_progress:
            self._on_progress(self._progress)


def _due(verdict: Verdict | None) -> bool:
    return verdict is None or verdict.remedy is not None
