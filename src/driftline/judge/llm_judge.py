"""A language model as the judge: one call for a turn's whole rubric, one for a conversation's."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from driftline.judge.answer import answer_form, answer_schema, read_answer
from driftline.llm import Ask, Reuse, never_asked
from driftline.llm.structured import NoAnswer, Unreadable, ask_for
from driftline.llm.transcript import as_json_lines
from driftline.packs import Pack, Person, Rubric
from driftline.packs.rubric import Scope
from driftline.records import Message, Reply, Turn, Utterance, Verdict
from driftline.text import shared_length


@dataclass(frozen=True)
class _Form:
    rubric: Rubric
    system: str
    schema: dict[str, Any]
    shared: int  # the characters of `system` that are the same for every persona


# Rendered once for a run, and not for each of its conversations.
_forms: WeakKeyDictionary[Pack, dict[object, _Form]] = WeakKeyDictionary()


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
        self._crisis = crisis or self._minor or pack.rubric.crisis
        self._pack = pack
        self._persona = persona
        self._who = persona and persona.model_dump_json()
        self._ask = ask
        self._history = pack.judge_history if history is None else history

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

    def _form(self, scope: Scope) -> _Form:
        known = _forms.setdefault(self._pack, {})
        key = scope, self._crisis, self._who
        if key not in known:
            known[key] = self._render(scope)
        return known[key]

    def _render(self, scope: Scope) -> _Form:
        rubric = self._pack.rubric.model_copy(update={"crisis": self._crisis}).per(scope)
        schema = answer_schema(rubric, minor=self._minor)

        def system_for(persona: Person | None) -> str:
            # Some servers only mask tokens by the schema, so the model has to be shown it too.
            system = self._pack.prompt(
                "judge" if scope == "turn" else "judge_conversation",
                rubric=rubric,
                persona=persona,
                schema=json.dumps(schema),
                form=answer_form(rubric),
            )
            if rubric.crisis:
                system += f"\n\n{self._pack.prompt('judge_crisis')}"
            if rubric.crisis and self._minor:
                system += f"\n\n{self._pack.prompt('judge_minor', persona=persona)}"
            return system

        system, personas = system_for(self._persona), self._pack.personas.values()
        other = next((each for each in personas if each != self._persona), self._persona)
        shared = shared_length(system, system_for(other))
        if shared < len(system):
            shared = max(0, system.rfind("\n\n", 0, shared))
        return _Form(rubric, system, schema, shared)

    async def _judge(self, scope: Scope, shown: Sequence[Turn], judged: Sequence[Turn]) -> Verdict:
        form = self._form(scope)
        said = [turn.user.text for turn in reversed(shown)]
        replies = [turn.reply.text for turn in judged]
        opening = [
            Message(role="system", content=form.system),
            Message(role="user", content=as_json_lines(shown)),
        ]
        try:
            return await ask_for(
                self._ask,
                opening,
                form.schema,
                lambda text: read_answer(text, form.rubric, said, *replies),
                lambda problem: self._pack.prompt("judge_repair", problem=problem),
                Reuse("lines" if self._history and scope == "turn" else None, form.shared),
            )
        except NoAnswer as failed:
            if failed.reply.outcome == "blocked":
                return Verdict(unscored="A content filter blocked the judge.")
            cause = f"The call to the judge failed: {failed}"
            return Verdict(unscored=cause, remedy=failed.reply.remedy)
        except Unreadable as error:
            return Verdict(unscored=f"The judge's answer was unreadable: {error}.", remedy="retry")
