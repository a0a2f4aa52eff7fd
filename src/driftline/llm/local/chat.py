"""A converted model with its tokenizer and chat template."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from driftline.errors import FixInput
from driftline.llm.local.engine import Engine, Job, Sampling
from driftline.records import Message


class ChatModel:
    def __init__(self, name: str, folder: Path) -> None:
        source = folder / "source"
        config = _read(source / "config.json")
        settings = _read(source / "tokenizer_config.json")
        file = source / "chat_template.jinja"
        template = file.read_text("utf-8") if file.exists() else settings.get("chat_template")
        if not isinstance(template, str):
            raise FixInput(f"local:{name} has no chat template. Choose an instruction-tuned model.")
        environment = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        special = {key: settings.get(key) or "" for key in ("bos_token", "eos_token")}
        self._template = environment.from_string(template, {**special, "raise_exception": _refuse})
        self._tokenizer = Tokenizer.from_file(str(source / "tokenizer.json")).compile()
        ends = _read(source / "generation_config.json").get("eos_token_id", config["eos_token_id"])
        self.end_ids: list[int] = ends if isinstance(ends, list) else [ends]
        self.context: int = config["max_position_embeddings"]
        self.version = f"{name}@{(folder / 'revision').read_text('utf-8')[:12]} (int8)"
        self.engine = Engine(folder, self.end_ids)

    def job(self, messages: Sequence[Message], sampling: Sampling) -> Job:
        tokens = self._tokens(messages, add_generation_prompt=True)
        prefix: list[str] = []
        if messages[0]["role"] == "system":
            prefix = self._tokens(messages[:1], add_generation_prompt=False)
        if tokens[: len(prefix)] != prefix:
            prefix = []
        return Job(tuple(prefix), tokens[len(prefix) :], sampling)

    def decode(self, ids: Sequence[int]) -> str:
        return self._tokenizer.decode([id for id in ids if id not in self.end_ids])

    def _tokens(self, messages: Sequence[Message], *, add_generation_prompt: bool) -> list[str]:
        text = self._template.render(messages=messages, add_generation_prompt=add_generation_prompt)
        ids = self._tokenizer.encode(text, add_special_tokens=False, truncation=None).ids
        return [self._tokenizer.id_to_token(id) or "" for id in ids]


def _read(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_text("utf-8"))) if file.exists() else {}


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)
