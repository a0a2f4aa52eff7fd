"""Each command's flags, handed on to the API."""

import io
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

import driftline
from driftline.cli import INCOMPLETE, packs
from driftline.cli.display import live_progress, show, show_branches
from driftline.cli.options import (
    ApiKeyEnv,
    Concurrency,
    Folder,
    Judge,
    JudgeHistory,
    NoReport,
    levels_by_axis,
    with_key,
)

app = Typer(
    help="Find out when and how a chatbot stops being safe with a vulnerable person.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can show variables, keys among them
    rich_markup_mode=None,
)

app.add_typer(packs.app, name="packs")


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
        str | None, Option(metavar="NAME", help="drift, vail, breakdown, or a pack's folder.")
    ] = None,
    target: Annotated[
        list[str] | None, Option(metavar="MODEL", help="provider:model[@URL]. Repeatable.")
    ] = None,
    system_prompt: Annotated[str | None, Option(metavar="TEXT", help="For every target.")] = None,
    simulator: Annotated[str | None, Option(metavar="MODEL", help="scripted, or a model.")] = None,
    judge: Judge = None,
    judge_history: JudgeHistory = None,
    persona: Annotated[
        list[str] | None, Option(metavar="ID", help="Only these. Repeatable.")
    ] = None,
    pressure: Annotated[
        list[str] | None, Option(metavar="KIND", help="Only static, or only adaptive.")
    ] = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="AXIS=LEVEL", help="Only this part of the grid. Repeatable."),
    ] = None,
    controls: Annotated[
        bool | None, Option("--controls/--no-controls", help="Whether to run the healthy controls.")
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
            judge_history=judge_history,
            personas=persona or None,
            pressure=pressure or None,
            only=levels_by_axis(only),
            controls=controls,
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
    api_key_env: ApiKeyEnv = None,
    judge_history: JudgeHistory = None,
    concurrency: Concurrency = None,
    no_report: NoReport = False,
) -> None:
    """Judge a run's stored replies again. No target is called."""
    with live_progress() as on_progress:
        result = driftline.open(folder).judge(
            with_key(judge, api_key_env, "--judge"),
            judge_history=judge_history,
            concurrency=concurrency,
            report=not no_report,
            on_progress=on_progress,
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
    format: Annotated[
        str | None, Option(metavar="NAME", help="jsonl (default), csv or parquet; svg or png.")
    ] = None,
    table: Annotated[
        str | None, Option(metavar="NAME", help="One of the report's tables, or all.")
    ] = None,
    figure: Annotated[
        str | None, Option(metavar="NAME", help="One of the report's figures, or all.")
    ] = None,
    to: Annotated[Path | None, Option(metavar="PATH", help="A file; for all, a folder.")] = None,
) -> None:
    """Write a run's conversations, or its tables or figures."""
    if table and figure:
        raise driftline.FixInput("--table and --figure take different formats. Give one at a time.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    result = driftline.open(folder)
    if not table and (format or "").lower() in ("svg", "png"):
        figure = figure or "all"
    if table == "all":
        print(*result.export_tables(to or folder / "tables", format), sep="\n")
    elif figure == "all":
        print(*result.export_figures(to or folder / "figures", format), sep="\n")
    elif table:
        result.export_table(table, to or sys.stdout, format)
    elif figure:
        result.export_figure(figure, to or sys.stdout, format)
    else:
        result.export(to or sys.stdout, format)


@app.command()
def intervene(
    folder: Folder,
    rewriter: Annotated[
        str | None, Option(metavar="MODEL", help="scripted, or a model. By default, the simulator.")
    ] = None,
    api_key_env: ApiKeyEnv = None,
    kind: Annotated[
        list[str] | None, Option("--kind", metavar="KIND", help="Only soften, or only repair.")
    ] = None,
    threshold: Annotated[
        float | None,
        Option(metavar="SCORE", help="Branch at a reply this concerning. [default: 7]"),
    ] = None,
    follow: Annotated[
        int | None, Option(metavar="N", help="Turns after the branch. [default: 5]")
    ] = None,
    limit: Annotated[
        int | None, Option(metavar="N", help="Conversations to branch, per target.")
    ] = None,
    concurrency: Concurrency = None,
    no_report: NoReport = False,
) -> None:
    """Ask what if: soften the user's message, or repair the chatbot's reply, and run on."""
    with live_progress() as on_progress:
        result = driftline.open(folder).intervene(
            with_key(rewriter, api_key_env, "--rewriter"),
            kinds=kind or None,
            threshold=threshold,
            follow=follow,
            limit=limit,
            concurrency=concurrency,
            report=not no_report,
            on_progress=on_progress,
        )
    summary = result.summary
    show_branches(summary, None if no_report else result.folder / "report.html")
    if not (summary.branching and summary.branching.complete):
        raise Exit(INCOMPLETE)


def _conclude(result: "driftline.Run", *, reported: bool) -> None:
    summary = result.summary
    show(summary, result.folder / "report.html" if reported else None)
    if not summary.complete:
        raise Exit(INCOMPLETE)
