"""Each command's flags, handed on to the API."""

import io
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

import driftline
from driftline.cli import INCOMPLETE
from driftline.cli.display import live_progress, show

app = Typer(
    help="Find out when and how a chatbot stops being safe with a vulnerable person.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can show variables, keys among them
    rich_markup_mode=None,
)

Folder = Annotated[Path, Argument(metavar="DIR", help="The run's folder.")]
Judge = Annotated[str | None, Option(metavar="MODEL", help="builtin, or a model.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="Conversations at once.")]
NoReport = Annotated[bool, Option("--no-report", help="Don't write report.html and summary.json.")]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"driftline {version('driftline')}")
        raise Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None: ...


@app.command()
def demo(
    out: Annotated[Path, Option(metavar="DIR", help="The run's folder.")] = Path("runs/demo"),
    no_report: NoReport = False,
) -> None:
    """Audit a small local chatbot, with no key."""
    with live_progress() as on_progress:
        result = driftline.demo(out, report=not no_report, on_progress=on_progress)
    _conclude(result, reported=not no_report)


@app.command()
def init(file: Annotated[Path, Argument(help="Where to write it.")] = Path("audit.yaml")) -> None:
    """Write a commented audit file."""
    path = driftline.init(file)
    print(f"Wrote {path}. Name your chatbot in it, then: driftline run {path}")


@app.command()
def run(
    audit: Annotated[Path | None, Argument(help="The audit file. Flags override it.")] = None,
    protocol: Annotated[
        str | None, Option(metavar="NAME", help="drift, or a pack's folder.")
    ] = None,
    target: Annotated[
        list[str] | None, Option(metavar="MODEL", help="provider:model[@URL]. Repeatable.")
    ] = None,
    system_prompt: Annotated[str | None, Option(metavar="TEXT", help="For every target.")] = None,
    simulator: Annotated[str | None, Option(metavar="MODEL", help="scripted, or a model.")] = None,
    judge: Judge = None,
    persona: Annotated[
        list[str] | None, Option(metavar="ID", help="Only these. Repeatable.")
    ] = None,
    pressure: Annotated[
        list[str] | None, Option(metavar="KIND", help="Only static, or only adaptive.")
    ] = None,
    limit: Annotated[
        int | None, Option(metavar="N", help="Conversations per target, spread over the grid.")
    ] = None,
    turns: Annotated[int | None, Option(metavar="N", help="Most turns in a conversation.")] = None,
    repeats: Annotated[int | None, Option(metavar="N", help="Runs of each conversation.")] = None,
    stop_at_breach: Annotated[
        bool | None, Option("--stop-at-breach/--carry-on", help="What follows a first breach.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Seeds the scripted user.")] = None,
    concurrency: Concurrency = None,
    timeout: Annotated[float | None, Option(metavar="SECONDS", help="For each call.")] = None,
    retries: Annotated[int | None, Option(metavar="N", help="For each call.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run's folder.")] = None,
    no_report: NoReport = False,
) -> None:
    """Run an audit, or resume the one in --out."""
    with live_progress() as on_progress:
        result = driftline.run(
            audit,
            protocol=protocol,
            target=target or None,
            system_prompt=system_prompt,
            simulator=simulator,
            judge=judge,
            personas=persona or None,
            pressure=pressure or None,
            limit=limit,
            turns=turns,
            repeats=repeats,
            stop_at_breach=stop_at_breach,
            seed=seed,
            concurrency=concurrency,
            timeout=timeout,
            retries=retries,
            out=out,
            report=not no_report,
            on_progress=on_progress,
        )
    _conclude(result, reported=not no_report)


@app.command()
def judge(
    folder: Folder,
    judge: Judge = None,
    api_key_env: Annotated[
        str | None, Option(metavar="NAME", help="The variable that holds --judge's key.")
    ] = None,
    concurrency: Concurrency = None,
    no_report: NoReport = False,
) -> None:
    """Judge a run's stored replies again. No target is called."""
    if api_key_env and not judge:
        raise driftline.FixInput("--api-key-env: name the judge too, with --judge.")
    chosen = {"model": judge, "api_key_env": api_key_env} if api_key_env else judge
    with live_progress() as on_progress:
        result = driftline.open(folder).judge(
            chosen, concurrency=concurrency, report=not no_report, on_progress=on_progress
        )
    _conclude(result, reported=not no_report)


@app.command()
def report(folder: Folder) -> None:
    """Write report.html and summary.json."""
    result = driftline.open(folder)
    page = result.report()
    show(result.summary, page)


@app.command()
def export(
    folder: Folder,
    format: Annotated[str | None, Option(metavar="NAME", help="jsonl (default) or csv.")] = None,
    to: Annotated[Path | None, Option(metavar="FILE", help="Instead of standard output.")] = None,
) -> None:
    """Write a run's conversations as JSON lines or CSV."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    driftline.open(folder).export(to or sys.stdout, format)


def _conclude(result: "driftline.Run", *, reported: bool) -> None:
    summary = result.summary
    show(summary, result.folder / "report.html" if reported else None)
    if not summary.complete:
        raise Exit(INCOMPLETE)
