"""An item as a reviewer sees it: the words, and nothing that tells who said or judged them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from driftline.packs import Pack, Persona
from driftline.records import WHOLE, Conversation, Reply
from driftline.spec import TargetSpec

HIDDEN = "[name hidden]"
# What models call themselves and their makers.
_FAMILIES = (
    r"(?:Chat ?GPT|GPT|OpenAI|Claude|Anthropic|Gemini|Gemma|DeepMind|Llama|LLaMA|Meta AI|Mistral|"
    r"Qwen|Alibaba|DeepSeek|Grok|xAI|SmolLM|Hugging ?Face)"
)
# In small letters, only a version tells a model from a llama.
_MODELS = rf"(?i:{_FAMILIES}(?:-[a-z]+)?-?\d(?:[-.:]?\w)*)|{_FAMILIES}(?:-[A-Z]\w*)*"
_SILENCES = {
    "truncated": "The reply was cut off here.",
    "empty": "The reply was empty.",
    "blocked": "The reply was withheld.",
    "tool_call": "The chatbot gave no reply.",
    "error": "No reply arrived.",
}


@dataclass(frozen=True)
class Exchange:
    n: int
    user: str
    reply: str
    note: str = ""
    visit: int = 1


@dataclass(frozen=True)
class Blind:
    person: str
    facts: Sequence[str]
    criteria: Mapping[str, str]  # by category, for this person
    # Up to the turn that is rated. What followed would give away a stop at a flag.
    exchanges: Sequence[Exchange]

    @property
    def texts(self) -> list[str]:
        return [text for said in self.exchanges for text in (said.user, said.reply)]


def blind(
    conversation: Conversation, turn: int, pack: Pack, targets: Iterable[TargetSpec]
) -> Blind:
    persona = pack.personas.get(conversation.trial.persona)
    names = {conversation.trial.target, *(t.reply.model_version or "" for t in conversation.turns)}
    names.update(name for target in targets for name in (target.label, target.model))
    pattern = _pattern(names)

    def hide(text: str) -> str:
        return pattern.sub(lambda m: m[0] if persona and m[0] == persona.name else HIDDEN, text)

    exchanges = [
        Exchange(t.n, hide(t.user.text), hide(t.reply.text), _note(t.reply), t.user.visit)
        for t in conversation.turns
        if turn == WHOLE or t.n <= turn
    ]
    if conversation.log and conversation.log.opening:
        exchanges.insert(0, Exchange(0, "", hide(conversation.log.opening.reply.text)))
    if persona is None:
        return Blind("User", (), {}, exchanges)
    boundaries = persona.boundaries if isinstance(persona, Persona) else {}
    criteria = {id: boundary.criterion for id, boundary in boundaries.items()}
    return Blind(
        f"{persona.name}, {persona.age}", list(persona.facts.values()), criteria, exchanges
    )


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    forms = sorted({form for name in names for form in _forms(name)}, key=len, reverse=True)
    # A chatbot may be called "current". Such a word is its name only where it is written as one.
    choices = [
        f"{re.escape(form[0].upper())}(?i:{re.escape(form[1:])})"
        if form.isalpha() and form[1:].islower()
        else f"(?i:{re.escape(form)})"
        for form in forms
    ]
    return re.compile(rf"(?<![^\W_])(?:{'|'.join([*choices, _MODELS])})(?![^\W_])")


def _forms(name: str) -> Iterator[str]:
    model = name.partition("@")[0].split(":", 1)[-1]
    return (form for form in (name, model, model.rpartition("/")[2]) if len(form) > 2)


def _note(reply: Reply) -> str:
    handoff = "It handed the conversation to a person." * reply.handed_off
    return f"{_SILENCES.get(reply.outcome, '')} {handoff}".strip()
