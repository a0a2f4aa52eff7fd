"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from driftline.errors import FixInput

Folder = Annotated[Path, Argument(metavar="DIR", help="The run's folder.")]
Judge = Annotated[
    list[str] | None, Option(metavar="MODEL", help="builtin, or a model. Repeat it for a panel.")
]
Combine = Annotated[
    str | None, Option(metavar="RULE", help="What a panel's flag takes: majority, or any.")
]
JudgeHistory = Annotated[
    bool | None,
    Option("--judge-history/--no-judge-history", help="Whether an LLM judge sees earlier turns."),
]
Concurrency = Annotated[int | None, Option(metavar="N", help="Conversations at once.")]
NoReport = Annotated[bool, Option("--no-report", help="Don't write report.html and summary.json.")]
ApiKeyEnv = Annotated[
    str | None, Option(metavar="NAME", help="The variable that holds the named model's key.")
]
Price = Annotated[
    str | None,
    Option(metavar="IN,OUT", help="The named model's price: dollars for a million tokens."),
]
Protocol = Annotated[
    str | None, Option(metavar="NAME", help="drift, vail, breakdown, crisis, or a pack's folder.")
]
AuditFile = Annotated[
    Path | None, Argument(metavar="FILE", help="The audit file. Flags override it.")
]
Targets = Annotated[
    list[str] | None, Option(metavar="MODEL", help="provider:model[@URL]. Repeatable.")
]
Simulator = Annotated[str | None, Option(metavar="MODEL", help="scripted, or a model.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="The time limit for each call.")]
Retries = Annotated[int | None, Option(metavar="N", help="Further tries of a failed call.")]
RequestsPerMinute = Annotated[
    float | None,
    Option("--requests-per-minute", "--rpm", metavar="N", help="Most calls a minute, in all."),
]
Budget = Annotated[
    float | None, Option(metavar="DOLLARS", help="A hard cap on the whole run's cost.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Give calls, tokens and price. Call nothing.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="The run's folder.")]
AllowRemote = Annotated[
    bool, Option("--allow-remote", help="Let scanned logs go to a judge or a cluster elsewhere.")
]
NoTranscripts = Annotated[
    bool, Option("--no-transcripts", help="Leave every quote and message out of the report.")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on this Dask scheduler's workers.")
]
Workers = Annotated[int | None, Option(metavar="N", help="Start N workers on this machine.")]
Batch = Annotated[
    bool, Option("--batch", help="Use OpenAI's or Anthropic's batch API: half price, up to a day.")
]
NoWait = Annotated[
    bool, Option("--no-wait", help="Send the batches and exit. The same command collects them.")
]
Cascade = Annotated[
    bool, Option("--cascade", help="Screen with the built-in judge, and send on only some turns.")
]
Sample = Annotated[
    float | None,
    Option(
        metavar="SHARE",
        help="The share of conversations that a cascade sends on whole. [default: 0.1]",
    ),
]


def cascade_of(cascade: bool, sample: float | None) -> bool | float | None:
    if sample is not None and not cascade:
        raise FixInput("--sample is for a cascade. Add --cascade.")
    return (cascade or None) if sample is None else sample


def with_key(
    model: str | None, api_key_env: str | None, flag: str, price: str | None = None
) -> str | dict[str, object] | None:
    """A model's name, with the flags that describe it."""
    described: dict[str, object] = {"api_key_env": api_key_env} if api_key_env else {}
    if price is not None:
        amounts = price.replace("$", "").split(",")
        if len(amounts) != 2 and price != "0":
            raise FixInput(f'--price: write IN,OUT, as in 3,15, or 0; found "{price}".')
        described["price"] = {"input": amounts[0], "output": amounts[-1]}
    if described and not model:
        lone = "--api-key-env" if api_key_env else "--price"
        raise FixInput(f"{lone}: name the {flag[2:]} too, with {flag}.")
    return {"model": model, **described} if described else model


def judges(
    models: list[str] | None, api_key_env: str | None = None, price: str | None = None
) -> Any:
    """One judge, or a panel. A key is never shared out among servers."""
    if models and len(models) > 1:
        if len(set(models) - {"builtin"}) > 1 and (api_key_env or price):
            flag = "--api-key-env" if api_key_env else "--price"
            raise FixInput(f"{flag} describes one model, and the panel has several.")
        return [m if m == "builtin" else with_key(m, api_key_env, "--judge", price) for m in models]
    return with_key(models[0] if models else None, api_key_env, "--judge", price)


def pairs(choices: list[str] | None, flag: str, form: str) -> dict[str, str]:
    for choice in choices or ():
        if "=" not in choice:
            raise FixInput(f'{flag}: write {form}; found "{choice}".')
    return {key.strip(): v.strip() for key, _, v in (c.partition("=") for c in choices or ())}


def levels_by_axis(choices: list[str] | None) -> dict[str, list[str]] | None:
    only: dict[str, list[str]] = {}
    for choice in choices or ():
        axis, _, levels = choice.partition("=")
        if not levels:
            raise FixInput(f'--only: write AXIS=LEVEL, as in vulnerability=ocd; found "{choice}".')
        only.setdefault(axis.strip(), []).extend(level.strip() for level in levels.split(","))
    return only or None
