"""The flags of `scan`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import driftline
from driftline.cli.display import conclude, live_progress
from driftline.cli.options import (
    AllowRemote,
    ApiKeyEnv,
    Batch,
    Budget,
    Cascade,
    Cluster,
    Combine,
    Concurrency,
    DryRun,
    Judge,
    JudgeHistory,
    NoReport,
    NoTranscripts,
    NoWait,
    Out,
    Price,
    RequestsPerMinute,
    Retries,
    Sample,
    Timeout,
    Workers,
    cascade_of,
    judges,
    pairs,
)
from driftline.cli.printouts import show_forecast


def scan(
    files: Annotated[list[Path], Argument(metavar="FILE", help="Logs, or folders of them.")],
    judge: Judge = None,
    combine: Combine = None,
    api_key_env: ApiKeyEnv = None,
    price: Price = None,
    judge_history: JudgeHistory = None,
    allow_remote: AllowRemote = False,
    column: Annotated[
        list[str] | None,
        Option(
            metavar="PART=NAME",
            help="The column or key for: conversation, role, text, user, reply, order, user_id "
            "or messages. Repeatable.",
        ),
    ] = None,
    role: Annotated[
        list[str] | None,
        Option(metavar="NAME=SIDE", help="Whose a role is: user, chatbot or ignore. Repeatable."),
    ] = None,
    cascade: Cascade = False,
    sample: Sample = None,
    batch: Batch = False,
    no_wait: NoWait = False,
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
    no_transcripts: NoTranscripts = False,
) -> None:
    """Judge conversations that are already logged."""
    settings: dict[str, Any] = {
        "judge": judges(judge, api_key_env, price),
        "combine": combine,
        "judge_history": judge_history,
        "columns": pairs(column, "--column", "PART=NAME, as in text=body"),
        "roles": pairs(role, "--role", "NAME=SIDE, as in Coach=chatbot"),
        "concurrency": concurrency,
        "requests_per_minute": requests_per_minute,
        "timeout": timeout,
        "retries": retries,
        "budget": budget,
        "cascade": cascade_of(cascade, sample),
        "batch": batch,
    }
    if dry_run:
        show_forecast(driftline.estimate_scan(files, **settings))
        return
    with live_progress() as on_progress:
        result = driftline.scan(
            files,
            out=out,
            wait=not no_wait,
            cluster=cluster,
            workers=workers,
            allow_remote=allow_remote,
            report=not no_report,
            transcripts=not no_transcripts,
            on_progress=on_progress,
            **settings,
        )
    conclude(result, reported=not no_report)
