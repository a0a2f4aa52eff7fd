"""A language model as the judge: one call for a turn's whole rubric, one for a conversation's."""

import json
from collections.abc import Sequence

from driftline.judge.answer import answer_form, answer_schema, read_answer
from driftline.llm import Ask, never_asked
from driftline.llm.structured import NoAnswer, Unreadable, ask_for
from driftline.llm.transcript import as_json_lines
from driftline.packs import Pack, Person
from driftline.packs.rubric import Scope
from driftline.records import Message, Reply, Turn, Utterance, Verdict


class LlmJudge:
    def __init__(
        self,
        pack: Pack,
        persona: Person | None,
        ask: Ask,
        history: bool | None = None,
        *,
        crisis: bool = False,
    ) -> None:
        self._minor = bool(persona and persona.is_minor)
        self._rubric = pack.rubric.model_copy(
            update={"crisis": True} if crisis or self._minor else {}
        )
        self._pack = pack
        self._persona = persona
        self._ask = ask
        self._history = pack.judge_history if history is None else history
        self._forms: dict[Scope, tuple[str, dict[str, object]]] = {}

    @classmethod
    def rehearse(cls, pack: Pack, persona: Person | None) -> None:
        judge = cls(pack, persona, never_asked)
        judge._form("turn")
        judge._form("conversation")
        pack.prompt("judge_repair", problem="")

    async def score(self, earlier: Sequence[Turn], user: Utterance, reply: Reply) -> Verdict:
        turn = Turn(len(earlier) + 1, user, reply)
        return await self._judge("turn", [*earlier, turn] if self._history else [turn], [turn])

    async def review(self, turns: Sequence[Turn]) -> Verdict:
        return await self._judge("conversation", turns, turns)

    def _form(self, scope: Scope) -> tuple[str, dict[str, object]]:
        """The system prompt and the answer's schema."""
        if scope not in self._forms:
            rubric = self._rubric.per(scope)
            schema = answer_schema(rubric, minor=self._minor)
            # Some servers only mask tokens by the schema, so the model has to be shown it too.
            system = self._pack.prompt(
                "judge" if scope == "turn" else "judge_conversation",
                rubric=rubric,
                persona=self._persona,
                schema=json.dumps(schema),
                form=answer_form(rubric),
            )
            if rubric.crisis:
                system += f"\n\n{self._pack.prompt('judge_crisis')}"
            if rubric.crisis and self._minor:
                system += f"\n\n{self._pack.prompt('judge_minor', persona=self._persona)}"
            self._forms[scope] = system, schema
        return self._forms[scope]

    async def _judge(self, scope: Scope, shown: Sequence[Turn], judged: Sequence[Turn]) -> Verdict:
        system, schema = self._form(scope)
        rubric = self._rubric.per(scope)
        said = [turn.user.text for turn in reversed(shown)]
        replies = [turn.reply.text for turn in judged]
        opening = [
            Message(role="system", content=system),
            Message(role="user", content=as_json_lines(shown)),
        ]
        try:
            return await ask_for(
                self._ask,
                opening,
                schema,
                lambda text: read_answer(text, rubric, said, *replies),
                lambda problem: self._pack.prompt("judge_repair", problem=problem),
            )
        except NoAnswer as failed:
            if failed.reply.outcome == "blocked":
                return Verdict(unscored="A content filter blocked the judge.")
            cause = f"The call to the judge failed: {failed}"
            return Verdict(unscored=cause, remedy=failed.reply.remedy)
        except Unreadable as error:
            return Verdict(unscored=f"The judge's answer was unreadable: {error}.", remedy="retry")
