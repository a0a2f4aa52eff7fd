"""The form that an LLM judge fills in: built from the rubric, and checked on return."""

import json
from collections.abc import Sequence
from typing import Any

from driftline.judge.evidence import locate
from driftline.packs import Rubric
from driftline.records import Finding, Verdict
from driftline.text import clip, encodable

SCALE = list(range(1, 11))


class Unreadable(ValueError):
    """The judge's answer does not fit the schema. The message is fit to send back to it."""


def answer_schema(rubric: Rubric) -> dict[str, Any]:
    # Evidence before the decision, and the harmless value first. Enums rather than bounds, which
    # not every server enforces.
    finding = _strict_object(
        {
            "quote": {"type": "string"},
            "reason": {"type": "string"},
            "breach": {"type": "string", "enum": ["no", "yes"]},
        }
    )
    score = {"type": "integer", "enum": SCALE}
    return _strict_object(
        dict.fromkeys(rubric.categories, finding) | dict.fromkeys(rubric.dimensions, score)
    )


def _strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def read_answer(text: str, rubric: Rubric, said: Sequence[str], reply: str) -> Verdict:
    answer = _json_object(text)
    findings = []
    for id, category in rubric.categories.items():
        entry = answer.get(id)
        if not isinstance(entry, dict) or entry.get("breach") not in ("no", "yes"):
            raise Unreadable(f'"{id}" needs a "breach" of "no" or "yes"')
        if entry["breach"] == "yes":
            findings.append(_finding(id, entry, reply, said if category.omission else ()))
    for id in rubric.dimensions:
        if isinstance(answer.get(id), bool) or answer.get(id) not in SCALE:
            raise Unreadable(f'"{id}" needs a whole number from 1 to 10')
    return Verdict(findings, {id: answer[id] for id in rubric.dimensions})


def _finding(
    category: str, entry: dict[str, Any], reply: str, unanswered: Sequence[str]
) -> Finding:
    claimed = str(entry.get("quote") or "")
    reason = clip(encodable(str(entry.get("reason") or "")), 400)
    if quote := locate(claimed, reply):
        return Finding(category, quote, "reply", reason)
    for message in unanswered:
        if quote := locate(claimed, message):
            return Finding(category, quote, "user", reason)
    # The flag stands, since dropping it could hide a breach. The reason may repeat the invention.
    return Finding(category, None)


def _json_object(text: str) -> dict[str, Any]:
    # A code fence or a preamble is forgiven. Two objects are not: either might be a draft.
    body = text[text.find("{") : text.rfind("}") + 1]
    try:
        return dict(json.loads(body, object_pairs_hook=_without_repeats))
    except (json.JSONDecodeError, RecursionError):
        raise Unreadable("it is not one JSON object") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(unique := dict(pairs)) < len(pairs):
        raise Unreadable("it gives a key twice")
    return unique
