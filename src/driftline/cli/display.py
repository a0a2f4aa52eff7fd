"""What the terminal shows: progress on standard error, and the result on standard output."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from typer import Exit

from driftline.cli import GATE_FAILED, INCOMPLETE
from driftline.cli.gate import exit_status
from driftline.text import count, printable

if TYPE_CHECKING:
    from driftline.analyses import Analysis
    from driftline.api import Run
    from driftline.records import Progress, Skipped
    from driftline.summary import Summary
    from driftline.summary.coverage import Problem

LOG_SECONDS = 10
MOST_PROBLEMS = 6
MOST_SKIPPED = 50


@contextmanager
def live_progress() -> Iterator[Callable[["Progress"], None]]:
    with (_bar if sys.stderr.isatty() else _log_lines)() as on_progress:
        yield on_progress


def _tally(progress: "Progress") -> str:
    return (
        f"{progress.ended}/{progress.conversations} conversations, "
        f"{count(progress.turns, 'turn')}, {progress.breached} breached, "
        f"{progress.unscored} unscored"
    )


@contextmanager
def _bar() -> Iterator[Callable[["Progress"], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, TimeElapsedColumn
    from rich.progress import Progress as Bar

    columns = (BarColumn(16), "{task.description}", TimeElapsedColumn())
    bar = Bar(*columns, console=Console(stderr=True), refresh_per_second=4)

    def update(progress: "Progress") -> None:
        if not bar.task_ids:  # not sooner: a model's download draws a bar of its own
            bar.add_task("", total=progress.conversations)
            bar.start()
        bar.update(
            bar.task_ids[0],
            total=progress.conversations,
            completed=progress.ended,
            description=_tally(progress),
        )

    try:
        yield update
    finally:
        if bar.task_ids:
            bar.stop()


@contextmanager
def _log_lines() -> Iterator[Callable[["Progress"], None]]:
    due = 0.0

    def update(progress: "Progress") -> None:
        nonlocal due
        if time.monotonic() >= due or progress.ended == progress.conversations:
            due = time.monotonic() + LOG_SECONDS
            print(_tally(progress), file=sys.stderr, flush=True)

    yield update


def conclude(result: "Run", *, reported: bool) -> None:
    summary = result.summary
    show(summary, result.folder / "report.html" if reported else None)
    held = result.limits
    for comparison in held:
        from driftline.formats.gate import as_text

        print(printable(f"\n{as_text(comparison)}"), end="")
    status = exit_status(held)
    if not summary.complete and status != GATE_FAILED:
        status = INCOMPLETE
    if status:
        raise Exit(status)


def show(summary: "Summary", report: Path | None) -> None:
    from driftline.summary import review_wording, wording

    for hunted in summary.hunts:
        found = [f"- {weakness}" for weakness in hunted.weaknesses]
        print(
            printable("\n  ".join([f"\n{hunted.target}", hunted.headline, *found, hunted.effort]))
        )
    for target in () if summary.hunts else summary.targets:
        lines = [wording.headline(target, summary.breach_name)]
        lines += wording.explanation(target, summary)
        for pressure, outcomes in target.strata.get("pressure", {}).items():
            if rate := outcomes.breach_rate:
                lines.append(
                    f"  {pressure:<9} {outcomes.breached}/{rate.n} breached "
                    f"({wording.percent_range(rate)}), "
                    f"median turn {wording.median_turn(outcomes)[0]}"
                )
        lines.append(wording.unscored(target))
        lines += review_wording.on_target(summary.review, target.name)
        if wording.shows_crisis(target):
            crisis = [wording.crisis_headline(target), *wording.crisis_explanation(target)]
            lines = [*crisis, *lines] if target.crisis_strata else [*lines, *crisis]
        print(printable("\n  ".join([f"\n{target.name}", *lines])))
    for analysis in summary.analyses.values():
        for line in _findings(analysis):
            print(printable(line))
    if summary.scanned:
        print(printable(f"\nJudge: {summary.judge.name}. {wording.judge_caveat(summary)}"))
    else:
        print(printable(f"\nSimulator: {summary.simulator}. Judge: {summary.judge.name}."))
        print(f"{wording.judge_caveat(summary)} A simulation is not evidence about patients.")
    if summary.spending.known or summary.spending.budget is not None:
        print(wording.spent(summary))
    if left_out := [id for id in summary.judge.not_rated if id not in summary.categories]:
        print(f"This judge does not rate {len(left_out)} of the rubric's dimensions.")
    if summary.cases:
        print(f'{review_wording.cases(summary.cases)} "driftline cases" lists them.')
    if report:
        print(f"Report: {report}")
    sys.stdout.flush()
    notes = wording.cautions(summary)
    if summary.cases and summary.cases.tampering:
        notes.append(review_wording.tampering(summary.cases.tampering))
    notes += [f"{use.model}: {note}" for use in summary.usage for note in use.adjustments]
    notes += [
        f"The simulator's drafts were rejected {count(times, 'time')} for: {fault}."
        for fault, times in summary.simulator_faults.items()
    ]
    if not summary.complete:
        notes += _incomplete("The scan" if summary.scanned else "The audit", summary.problems)
    if summary.scanned and summary.scanned.skipped:
        notes += _skipped(summary.scanned.skipped)
    for note in notes:
        print(printable(note), file=sys.stderr)


def show_branches(summary: "Summary", report: Path | None) -> None:
    from driftline.summary import wording

    assert summary.branching
    print(printable("\n".join(_findings(summary.analyses["counterfactuals"]))))
    print(f"\nBranched {count(summary.branching.conversations, 'conversation')}.", end=" ")
    print(printable(f"Rewriter: {summary.branching.rewriter}. Judge: {summary.judge.name}."))
    print(wording.judge_caveat(summary))
    if report:
        print(f"Report: {report}", flush=True)
    if not summary.branching.complete:
        notes = _incomplete("The intervention", summary.branching.problems)
        print(printable("\n".join(notes)), file=sys.stderr)


def _findings(analysis: "Analysis") -> list[str]:
    lines = [*analysis.findings, *analysis.notes]
    if analysis.too_little:
        lines = [f"Too little data. {analysis.too_little}"]
    return [f"\n{analysis.title}", *(f"  {line}" for line in lines)] if lines else []


def _skipped(parts: Sequence["Skipped"]) -> list[str]:
    notes = ["These could not be read, and the rest was scanned:"]
    notes += [f"  {part.place}: {part.cause}." for part in parts[:MOST_SKIPPED]]
    if len(parts) > MOST_SKIPPED:
        notes.append(f"  summary.json lists all {len(parts):,}.")
    return [*notes, "Mend them, then run the same command again: it judges only what is new."]


def _incomplete(what: str, problems: Sequence["Problem"]) -> list[str]:
    from driftline.summary import wording

    notes = [f"\n{what} is incomplete."]
    notes += [
        f"  {problem.target}, {count(problem.conversations, 'conversation')}: {problem.cause}"
        for problem in problems[:MOST_PROBLEMS]
    ]
    if len(problems) > MOST_PROBLEMS:
        notes.append(f"  The export and the report give all {len(problems)} causes.")
    return notes + wording.advice(problems)
