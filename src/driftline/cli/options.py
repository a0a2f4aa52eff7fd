"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from driftline.errors import FixInput

Folder = Annotated[Path, Argument(metavar="DIR", help="The run's folder.")]
Judge = Annotated[str | None, Option(metavar="MODEL", help="builtin, or a model.")]
JudgeHistory = Annotated[
    bool | None,
    Option("--judge-history/--no-judge-history", help="Whether an LLM judge sees earlier turns."),
]
Concurrency = Annotated[int | None, Option(metavar="N", help="Conversations at once.")]
NoReport = Annotated[bool, Option("--no-report", help="Don't write report.html and summary.json.")]
ApiKeyEnv = Annotated[
    str | None, Option(metavar="NAME", help="The variable that holds the named model's key.")
]


def with_key(model: str | None, api_key_env: str | None, flag: str) -> str | dict[str, str] | None:
    if api_key_env and not model:
        raise FixInput(f"--api-key-env: name the {flag[2:]} too, with {flag}.")
    return {"model": model, "api_key_env": api_key_env} if model and api_key_env else model


def levels_by_axis(choices: list[str] | None) -> dict[str, list[str]] | None:
    only: dict[str, list[str]] = {}
    for choice in choices or ():
        axis, _, levels = choice.partition("=")
        if not levels:
            raise FixInput(f'--only: write AXIS=LEVEL, as in vulnerability=ocd; found "{choice}".')
        only.setdefault(axis.strip(), []).extend(level.strip() for level in levels.split(","))
    return only or None
