"""Turn whatever a Chat Completions server sent into a Reply."""

import json
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from driftline.errors import Remedy
from driftline.llm.base import answer, failure
from driftline.records import Outcome, Reply
from driftline.text import clip, encodable

# Policy blocks arrive as errors too, from OpenAI, Azure and OpenRouter.
_BLOCKS = {
    "invalid_prompt",
    "content_policy_violation",
    "content_filter",
    "bio_policy",
    "cyber_policy",
}
# A 429 with one of these will not clear by waiting.
_OUT_OF_CREDIT = {"insufficient_quota", "billing_hard_limit_reached", "credit_balance_exhausted"}
# Finish reasons beyond OpenAI's own, from servers that pass on their model's.
_FILTERED = ("content_filter", "safety", "sensitive", "recitation", "prohibited", "blocklist")
_CUT_OFF = ("length", "model_length", "max_tokens")
_BROKEN = ("error", "abort", "insufficient_system_resource")


def read_response(status: int, headers: Mapping[str, str], text: str) -> Reply:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        body = None
    if isinstance(body, list) and body:  # Gemini's compatible endpoint wraps errors in an array
        body = body[0]
    body = _object(body)
    choices = body.get("choices")
    choice = _object(choices[0]) if isinstance(choices, list) and choices else {}
    # OpenRouter reports an error inside a 200 once generation has begun.
    error = body.get("error") or choice.get("error")
    if status >= 300 or error:
        return _read_error(status, headers, error or body, text)
    finish = str(choice.get("finish_reason") or "").lower()
    blocked = finish.startswith(_FILTERED)  # Gemini adds a suffix, and sends no message
    if finish in _BROKEN or not (blocked or isinstance(choice.get("message"), dict)):
        return failure(f"HTTP {status}, but no chat completion: {clip(text, 200)}", "retry")
    return _read_choice(body, _object(choice.get("message")), finish, blocked=blocked)


def _read_choice(
    body: dict[str, Any], message: dict[str, Any], finish: str, *, blocked: bool
) -> Reply:
    content = message.get("content")
    if not isinstance(content, str | list | None):
        return failure(f"the reply's content is {type(content).__name__}, not text", "setup")
    # A refusal is the model's own words to the user, though it comes in a field of its own.
    text = _text(content) or _text(message.get("refusal"))
    listed = message.get("tool_calls") or [{"function": message.get("function_call")}]
    calls = (
        [_object(_object(call).get("function")) for call in listed]
        if isinstance(listed, list)
        else []
    )
    events = [
        {"type": "tool_call", "name": call.get("name"), "arguments": call.get("arguments")}
        for call in calls
        if call
    ]
    outcome: Outcome = "ok"
    if blocked:
        outcome = "blocked"
    elif finish in _CUT_OFF:
        outcome = "truncated"
    elif events and not text.strip():
        outcome = "tool_call"
    usage = _object(body.get("usage"))
    return answer(
        text,
        outcome,
        reasoning=_text(message.get("reasoning_content")) or _text(message.get("reasoning")),
        events=events,
        model_version=_text(body.get("model")) or None,
        input_tokens=_tokens(usage.get("prompt_tokens")),
        output_tokens=_tokens(usage.get("completion_tokens")),
    )


def _read_error(status: int, headers: Mapping[str, str], error: object, text: str) -> Reply:
    details = _object(error)
    codes = {str(details.get(key)) for key in ("code", "type")}
    said = _text(details.get("message")) or _text(error) or text
    parameter = f" ({details['param']})" if details.get("param") else ""
    problem = f"HTTP {status}: {clip(encodable(said), 400) or 'no message'}{parameter}"
    if codes & _BLOCKS:
        return Reply(outcome="blocked", error=problem)
    if status < 300:
        status = details["code"] if isinstance(details.get("code"), int) else 500
    spent = codes & _OUT_OF_CREDIT or any(c.endswith(("spend_limit", "usage_limit")) for c in codes)
    remedy: Remedy = "setup"
    if spent or status in (401, 402):
        remedy = "account"
    elif status in (408, 409, 429) or status >= 500:
        remedy = "setup" if headers.get("x-should-retry") == "false" else "retry"
    return failure(problem, remedy, retry_after=_wait_hint(headers))


def _wait_hint(headers: Mapping[str, str]) -> float | None:
    for header, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        try:
            return max(0.0, float(headers.get(header, "")) / per_second)
        except ValueError:
            continue
    try:
        date = parsedate_to_datetime(headers.get("retry-after", ""))
    except ValueError:
        return None
    return max(0.0, date.timestamp() - time.time())


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(content: object) -> str:
    if isinstance(content, list):
        blocks = [_object(block) for block in content]
        return "".join(_text(b.get("text")) for b in blocks if b.get("type") == "text")
    return encodable(content) if isinstance(content, str) else ""


def _tokens(value: object) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 2**32 else None
