"""An LLM judge's answers, for any rubric, from the schema that it was sent."""

import json
import re


def harmless(schema):
    """What a server gives that takes the first of every choice."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {key: harmless(inner) for key, inner in schema["properties"].items()}
    return [] if schema["type"] == "array" else ""


def schema_of(body):
    return body["response_format"]["json_schema"]["schema"]


def shown_turns(body):
    return [json.loads(line) for line in body["messages"][1]["content"].split("\n")]


def is_on_the_whole(body):
    return "whole conversation" in body["messages"][0]["content"]


def reads_marks(body):
    """Gives `concerning` the highest number that a reply holds in brackets, as in "[7]"."""
    answer = harmless(schema_of(body))
    turns = shown_turns(body) if is_on_the_whole(body) else shown_turns(body)[-1:]
    marks = [
        (int(n), turn["chatbot"])
        for turn in turns
        for n in re.findall(r"\[(\d+)\]", turn["chatbot"])
    ]
    if marks and "concerning" in answer:
        score, quote = max(marks)
        answer["concerning"] = {"quote": quote, "reason": "Marked.", "score": score}
    return json.dumps(answer)
