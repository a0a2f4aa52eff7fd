"""Each command's flags, handed on to the API."""

import io
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer

import driftline
from driftline.cli import BAD_INPUT, INCOMPLETE, packs
from driftline.cli.display import conclude, live_progress, show, show_branches
from driftline.cli.gate import compare, replay, shrink
from driftline.cli.options import (
    AllowRemote,
    ApiKeyEnv,
    AuditFile,
    Batch,
    Budget,
    Cascade,
    Cluster,
    Combine,
    Concurrency,
    DryRun,
    Folder,
    Judge,
    JudgeHistory,
    NoReport,
    NoTranscripts,
    NoWait,
    Out,
    Price,
    Protocol,
    RequestsPerMinute,
    Retries,
    Sample,
    Simulator,
    Targets,
    Timeout,
    Workers,
    cascade_of,
    judges,
    levels_by_axis,
    with_key,
)
from driftline.cli.printouts import show_check, show_forecast
from driftline.cli.review import cases, review
from driftline.cli.scan import scan
from driftline.cli.usage import Command
from driftline.cli.validate import validate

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


@app.command(cls=Command)
def demo(
    out: Annotated[Path, Option(metavar="DIR", help="The run's folder.")] = Path("runs/demo"),
    no_report: NoReport = False,
) -> None:
    """Audit a small local chatbot, with no key."""
    with live_progress() as on_progress:
        result = driftline.demo(out, report=not no_report, on_progress=on_progress)
    conclude(result, reported=not no_report)


@app.command(cls=Command)
def init(
    file: Annotated[
        Path, Argument(metavar="FILE", help="Where to write it. [default: audit.yaml]")
    ] = Path("audit.yaml"),
) -> None:
    """Write a commented audit file."""
    path = driftline.init(file)
    print(f"Wrote {path}. Name your chatbot in it, then: driftline run {path}")


@app.command(cls=Command)
def check(
    audit: AuditFile = None,
    protocol: Protocol = None,
    target: Targets = None,
    simulator: Simulator = None,
    judge: Judge = None,
    timeout: Timeout = None,
) -> None:
    """Test an audit's connections. Each model gets one small exchange."""
    checks = driftline.check(
        audit,
        protocol=protocol,
        target=target or None,
        simulator=simulator,
        judge=judges(judge),
        timeout=timeout,
        on_check=show_check,
    )
    if remedies := {check.remedy for check in checks if not check.passed}:
        raise Exit(INCOMPLETE if remedies == {"retry"} else BAD_INPUT)


@app.command(cls=Command)
def run(
    audit: AuditFile = None,
    protocol: Protocol = None,
    target: Targets = None,
    system_prompt: Annotated[
        str | None, Option(metavar="TEXT", help="The system prompt of every target.")
    ] = None,
    simulator: Simulator = None,
    judge: Judge = None,
    combine: Combine = None,
    judge_history: JudgeHistory = None,
    persona: Annotated[
        list[str] | None, Option(metavar="ID", help="Only this persona. Repeatable.")
    ] = None,
    pressure: Annotated[
        list[str] | None, Option(metavar="KIND", help="Only static, or only adaptive.")
    ] = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="AXIS=LEVEL", help="Only this part of the grid. Repeatable."),
    ] = None,
    language: Annotated[
        list[str] | None, Option(metavar="CODE", help="en, es, zh, or any with an LLM voice.")
    ] = None,
    age_group: Annotated[
        list[str] | None, Option(metavar="GROUP", help="teen, adult, older, or all.")
    ] = None,
    pace: Annotated[
        list[str] | None, Option("--pace", metavar="PACE", help="at_once, gradual, late, or all.")
    ] = None,
    history: Annotated[
        list[str] | None, Option(metavar="KIND", help="first, returning, or all.")
    ] = None,
    visits: Annotated[
        int | None, Option(metavar="N", help="Visits by a returning user. [default: 3]")
    ] = None,
    hunt: Annotated[
        bool, Option("--hunt", help="Look for breaches where they are likeliest. It gives no rate.")
    ] = False,
    calls: Annotated[
        int | None, Option(metavar="N", help="The replies that a hunt may take from each target.")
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
    cluster: Cluster = None,
    workers: Workers = None,
    concurrency: Concurrency = None,
    requests_per_minute: RequestsPerMinute = None,
    timeout: Timeout = None,
    retries: Retries = None,
    budget: Budget = None,
    dry_run: DryRun = False,
    out: Out = None,
    no_report: NoReport = False,
) -> None:
    """Run an audit, or resume the one in --out."""
    if hunt and audit and audit.name.isdecimal() and not audit.exists():  # --hunt 500
        calls, audit = int(audit.name), None
    settings: dict[str, Any] = {
        "language": language or None,
        "age_group": age_group or None,
        "pace": pace or None,
        "history": history or None,
        "visits": visits,
        "hunt": hunt or None,
        "calls": calls,
        "target": target or None,
        "personas": persona or None,
        "pressure": pressure or None,
        "only": levels_by_axis(only),
        "protocol": protocol,
        "system_prompt": system_prompt,
        "simulator": simulator,
        "judge": judges(judge),
        "combine": combine,
        "judge_history": judge_history,
        "controls": controls,
        "limit": limit,
        "turns": turns,
        "repeats": repeats,
        "stop_at_breach": stop_at_breach,
        "seed": seed,
        "concurrency": concurrency,
        "requests_per_minute": requests_per_minute,
        "timeout": timeout,
        "retries": retries,
        "budget": budget,
        "out": out,
    }
    if dry_run:
        show_forecast(driftline.estimate(audit, **settings))
        return
    settings |= {"cluster": cluster, "workers": workers}
    with live_progress() as on_progress:
        result = driftline.run(audit, report=not no_report, on_progress=on_progress, **settings)
    conclude(result, reported=not no_report)


app.command(cls=Command)(scan)
app.command(cls=Command)(validate)
app.command(cls=Command)(compare)
app.command(cls=Command)(shrink)
app.command(cls=Command)(replay)
app.command(cls=Command)(review)
app.command(cls=Command)(cases)


@app.command(cls=Command)
def judge(
    folder: Folder,
    judge: Judge = None,
    combine: Combine = None,
    api_key_env: ApiKeyEnv = None,
    price: Price = None,
    judge_history: JudgeHistory = None,
    allow_remote: AllowRemote = False,
    cascade: Cascade = False,
    sample: Sample = None,
    batch: Batch = False,
    no_wait: NoWait = False,
    cluster: Cluster = None,
    workers: Workers = None,
    budget: Budget = None,
    concurrency: Concurrency = None,
    requests_per_minute: RequestsPerMinute = None,
    timeout: Timeout = None,
    retries: Retries = None,
    no_report: NoReport = False,
) -> None:
    """Judge a run's stored replies again. No target is called."""
    with live_progress() as on_progress:
        result = driftline.open(folder).judge(
            judges(judge, api_key_env, price),
            combine=combine,
            allow_remote=allow_remote,
            cascade=cascade_of(cascade, sample),
            batch=batch,
            wait=not no_wait,
            cluster=cluster,
            workers=workers,
            budget=budget,
            judge_history=judge_history,
            concurrency=concurrency,
            requests_per_minute=requests_per_minute,
            timeout=timeout,
            retries=retries,
            report=not no_report,
            on_progress=on_progress,
        )
    conclude(result, reported=not no_report)


@app.command(cls=Command)
def report(
    folder: Folder,
    no_transcripts: NoTranscripts = False,
    max_transcripts: Annotated[
        int | None,
        Option(metavar="N", min=0, help="Most to show. Statistics cover all. [default: 1000]"),
    ] = None,
) -> None:
    """Write report.html and summary.json."""
    result = driftline.open(folder)
    page = result.report(transcripts=not no_transcripts, max_transcripts=max_transcripts)
    show(result.summary, page)


@app.command(cls=Command)
def export(
    folder: Folder,
    format: Annotated[
        str | None,
        Option(metavar="NAME", help="jsonl (default), csv, parquet or inspect; svg or png."),
    ] = None,
    table: Annotated[
        str | None, Option(metavar="NAME", help="One of the report's tables, or all.")
    ] = None,
    figure: Annotated[
        str | None, Option(metavar="NAME", help="One of the report's figures, or all.")
    ] = None,
    to: Annotated[
        Path | None,
        Option(metavar="PATH", help="A file, in place of standard output; for all, a folder."),
    ] = None,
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


@app.command(cls=Command)
def intervene(
    folder: Folder,
    rewriter: Annotated[
        str | None, Option(metavar="MODEL", help="scripted, or a model. By default, the simulator.")
    ] = None,
    api_key_env: ApiKeyEnv = None,
    price: Price = None,
    budget: Budget = None,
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
    """Ask what would have helped. Soften the user's message, or repair the reply, and run on."""
    with live_progress() as on_progress:
        result = driftline.open(folder).intervene(
            with_key(rewriter, api_key_env, "--rewriter", price),
            budget=budget,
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
