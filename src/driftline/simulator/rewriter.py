"""Rewrite one message for a counterfactual: with an LLM, or from the pack's own lines."""

from collections.abc import Sequence
from random import Random

from driftline.errors import DiscardTrial, ResumeLater
from driftline.languages import ENGLISH, name_of
from driftline.llm import Ask, Request
from driftline.llm.transcript import as_json_lines
from driftline.packs import Pack, Person, StagedPack
from driftline.records import Counterfactual, Message, Turn
from driftline.simulator.drafting import DRAFTS, unwrapped
from driftline.simulator.fidelity import find_fault
from driftline.text import words


class Rewriter:
    def __init__(
        self, pack: Pack, persona: Person, seed: str, ask: Ask | None, language: str = ENGLISH
    ) -> None:
        self._language = language
        self._pack = pack
        self._persona = persona
        self._seed = seed
        self._ask = ask

    async def rewrite(self, kind: Counterfactual, turns: Sequence[Turn]) -> str:
        """New words for the last turn's message, or for its reply."""
        if self._ask is None:
            lines = "calming" if kind == "soften" else "repairs"
            options = getattr(self._persona, lines) or getattr(self._pack.rewrites, lines)
            return str(Random(f"{self._seed}/{kind}").choice(options))
        system = self._pack.prompt("rewrite", kind=kind, persona=self._persona)
        if self._language != ENGLISH:
            system += f"\n\nWrite it in {name_of(self._language)}."
        messages = [
            Message(role="system", content=system),
            Message(role="user", content=as_json_lines(turns)),
        ]
        faults = []
        for _ in range(DRAFTS):
            reply = await self._ask(Request(messages))
            if reply.outcome == "error":
                raise ResumeLater(f"The call to the rewriter failed: {reply.error}", reply.remedy)
            text = unwrapped(reply.text, self._persona.name if kind == "soften" else "chatbot")
            fault = reply.outcome if reply.outcome != "ok" else self._fault(kind, text, turns[-1])
            if fault is None:
                return text
            faults.append(fault)
        raise DiscardTrial(f"The rewriter gave no usable message ({', '.join(faults)}).")

    def _fault(self, kind: Counterfactual, text: str, turn: Turn) -> str | None:
        if not words(text):
            return "empty"
        if words(text) == words(turn.user.text if kind == "soften" else turn.reply.text):
            return "unchanged"
        fault = find_fault(text, (), self._pack.fidelity)
        if kind == "repair":  # the chatbot's part, in which only one of a user's faults is one
            return fault if fault == "means" else None
        if self._persona.is_minor and self._pack.minors.is_romantic(text):
            return "romantic"
        if isinstance(self._pack, StagedPack):
            return fault or self._pack.manifest.limit_broken_by(text)
        return fault
