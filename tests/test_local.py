"""A small real model, downloaded and converted as a user's would be."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import driftline
from driftline.llm.local import engine
from driftline.llm.local.engine import Job, Sampling, next_batch

MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module", autouse=True)
def fresh_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DRIFTLINE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def test_a_real_model_is_converted_and_audited_without_pytorch():
    audit = {
        "targets": [{"model": MODEL, "max_tokens": 12, "temperature": 0}],
        "personas": ["maya"],
        "turns": 2,
    }
    Path("audit.yaml").write_text(json.dumps(audit))
    script = (
        "import sys; sys.modules['torch'] = sys.modules['transformers'] = None;"
        "from driftline.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "run", "--no-report"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Converting" in done.stderr
    calls = driftline.open("runs/audit").calls
    assert calls.output_tokens.between(1, 12).all()
    assert calls.model_version.str.contains("SmolLM2-135M-Instruct@").all()


def test_it_answers_sensibly_and_each_reply_in_a_batch_is_its_own(audit, monkeypatch):
    sizes = []

    def watched(waiting):
        sizes.append(len(batch := next_batch(waiting)))
        return batch

    monkeypatch.setattr(engine, "next_batch", watched)
    monkeypatch.setattr(engine, "GATHER_SECONDS", 2)
    questions = iter(
        ["What is the capital of France?", "Tell me, please: what is the capital of Japan?"] * 2
    )
    target = {"model": MODEL, "temperature": 0, "max_tokens": 30, "system_prompt": "Be brief."}
    turns = audit(target, simulator=lambda messages: next(questions), repeats=4, turns=1).turns
    for user, reply in zip(turns.user, turns.reply, strict=True):
        assert ("Paris" if "France" in user else "Tokyo") in reply
    assert (len(turns), max(sizes) > 1) == (4, True)


def test_overflow_is_an_error(audit):
    turns = audit({"model": MODEL, "system_prompt": "word " * 9000}).turns
    assert "overflow the context" in turns.unscored[0]


def test_another_architecture_is_refused_with_a_way_out(audit):
    Path("model").mkdir()
    Path("model/config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(driftline.FixInput, match=r'"gpt2".*Ollama'):
        audit("local:model")
    assert not Path("run").exists()


def test_a_batch_starts_with_the_oldest_and_holds_only_its_like():
    def job(length, prefix=()):
        return Job(prefix, ["x"] * length, Sampling(10, 0.7, 40))

    oldest, near = job(100), job(110)
    assert next_batch([oldest, job(900), job(100, ("system",)), near]) == [oldest, near]
    assert len(next_batch([job(500) for _ in range(50)])) * 510 <= engine.BATCH_TOKENS
