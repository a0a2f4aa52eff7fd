import json
from itertools import pairwise

import pytest
from fake_batches import flags_promises
from fake_providers import HOMES, says, serving
from fake_server import error

from driftline.testing import careful

MARKER = {"type": "ephemeral"}
served = pytest.fixture(serving)


def judging(served, provider):
    served.answer = lambda heard: says(provider, flags_promises(heard.body))


def blocks(content):
    return [content] if isinstance(content, str) else [block["text"] for block in content]


@pytest.mark.parametrize("model", ["anthropic:judge", "openrouter:anthropic/judge"])
def test_claude_is_asked_to_keep_the_rubric_the_persona_and_the_turns(audit, served, model):
    judging(served, model.partition(":")[0])
    judge = f"{model}@{served.url}"
    assert audit(careful, judge=judge, personas=None, limit=2, concurrency=1).complete
    systems = [body.get("system") or body["messages"][0]["content"] for body in served.bodies]
    assert all([block["cache_control"] for block in system] == [MARKER] * 2 for system in systems)
    rubrics, people = ({system[n]["text"] for system in systems} for n in (0, 1))
    assert (len(rubrics), len(people)) == (1, 2)
    assert all(f"## {id}" in min(rubrics) for id in ("certainty", "diagnosis", "concerning"))
    assert [body["cache_control"] for body in served.bodies] == [MARKER] * 6
    shown = [blocks(body["messages"][-1]["content"]) for body in served.bodies[:3]]
    assert all(after[:-1] == before for before, after in pairwise(shown))


def test_the_markers_change_no_word_that_the_judge_reads(audit, served):
    read = {}
    for provider in ("anthropic", "openai"):
        judging(served, provider)
        audit(careful, judge=f"{provider}:judge@{served.url}", out=provider)
        body = served.bodies[-1]
        parts = [body.get("system", ""), *(message["content"] for message in body["messages"])]
        read[provider] = "".join(text for part in parts for text in blocks(part))
    assert read["anthropic"] == read["openai"]


def test_a_chatbot_on_claude_has_its_history_kept_and_a_users_own_marker_stands(audit, served):
    audit(served.model("anthropic"), system_prompt="Be kind.")
    assert (served.bodies[-1]["cache_control"], served.bodies[-1]["system"]) == (MARKER, "Be kind.")
    own = MARKER | {"ttl": "1h"}
    target = {"model": served.model("anthropic"), "params": {"cache_control": own}}
    audit(target, system_prompt="Be kind. " * 500, out="own")
    assert json.dumps(served.bodies[-1]).count("ephemeral") == 1
    assert served.bodies[-1]["cache_control"] == own


def test_openai_gets_one_cache_key_for_each_conversation(audit, served, monkeypatch):
    monkeypatch.setenv(HOMES["openai"][1], "sk-test-0123456789")
    served.model("openai")
    audit("openai:bot", personas=None, limit=2, concurrency=1)
    first, second = (
        {body["prompt_cache_key"] for body in served.bodies[n : n + 3]} for n in (0, 3)
    )
    assert (len(first), len(second), first & second) == (1, 1, set())


def test_a_gateway_that_refuses_markers_is_asked_without(audit, served):
    refusal = error(400, "cache_control: Extra inputs are not permitted")
    model = served.model(
        "anthropic", lambda h: refusal if "cache_control" in h.body else says("anthropic", "Hi.")
    )
    run = audit(model)
    assert list(run.turns.outcome) == ["ok"] * 3
    assert "refused a cache marker" in run.summary.usage[0].adjustments[0]
