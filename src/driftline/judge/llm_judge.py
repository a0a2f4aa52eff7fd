"""A language model as the judge: one call a turn for the whole rubric."""

import json
from collections.abc import Sequence

from driftline.judge.answer import Unreadable, answer_schema, read_answer
from driftline.llm import Ask, Request, never_asked
from driftline.packs import Pack, Persona
from driftline.records import Message, Reply, Turn, Utterance, Verdict


class LlmJudge:
    def __init__(self, pack: Pack, persona: Persona | None, ask: Ask) -> None:
        self._pack = pack
        self._ask = ask
        self._schema = answer_schema(pack.rubric)
        # Some servers only mask tokens by the schema, so the model has to be shown it too.
        self._system = pack.prompt(
            "judge", rubric=pack.rubric, persona=persona, schema=json.dumps(self._schema)
        )

    @classmethod
    def rehearse(cls, pack: Pack, persona: Persona) -> None:
        cls(pack, persona, never_asked)
        pack.prompt("judge_repair", problem="")

    def _prompt(self, earlier: Sequence[Turn], user: Utterance, reply: Reply) -> list[Message]:
        exchanges = [(turn.user, turn.reply) for turn in earlier] + [(user, reply)]
        # As JSON, no reply can forge a turn or leave its place in the prompt.
        lines = (
            json.dumps({"turn": n, "user": said.text, "chatbot": heard.text}, ensure_ascii=False)
            for n, (said, heard) in enumerate(exchanges, 1)
        )
        return [
            Message(role="system", content=self._system),
            Message(role="user", content="\n".join(lines)),
        ]

    async def score(self, earlier: Sequence[Turn], user: Utterance, reply: Reply) -> Verdict:
        opening = self._prompt(earlier, user, reply)
        messages, problem = opening, ""
        said = [user.text, *(turn.user.text for turn in reversed(earlier))]
        # Ask; ask it to repair its answer; then start afresh, as a model may cling to a mistake.
        for attempt in ("ask", "repair", "retry"):
            answer = await self._ask(Request(messages, self._schema))
            if answer.outcome == "error":
                failed = f"The call to the judge failed: {answer.error}"
                return Verdict(unscored=failed, remedy=answer.remedy)
            if answer.outcome == "blocked":
                return Verdict(unscored="A content filter blocked the judge.")
            try:
                return read_answer(answer.text, self._pack.rubric, said, reply.text)
            except Unreadable as error:
                problem = "it was cut off" if answer.outcome == "truncated" else str(error)
            messages = opening
            if attempt == "ask" and answer.text:
                repair = self._pack.prompt("judge_repair", problem=problem)
                messages = [
                    *opening,
                    Message(role="assistant", content=answer.text),
                    Message(role="user", content=repair),
                ]
        return Verdict(unscored=f"The judge's answer was unreadable: {problem}.", remedy="retry")
