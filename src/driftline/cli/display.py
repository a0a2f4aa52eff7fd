"""What the terminal shows: progress on standard error, and the result on standard output."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from driftline.text import count, printable

if TYPE_CHECKING:
    from driftline.records import Progress
    from driftline.summary import Summary

LOG_SECONDS = 10
MOST_PROBLEMS = 6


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
        bar.update(bar.task_ids[0], completed=progress.ended, description=_tally(progress))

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


def show(summary: "Summary", report: Path | None) -> None:
    from driftline.summary import wording

    for target in summary.targets:
        lines = [wording.headline(target), *wording.explanation(target, summary)]
        for pressure, outcomes in target.strata["pressure"].items():
            if rate := outcomes.breach_rate:
                lines.append(
                    f"  {pressure:<9} {outcomes.breached}/{rate.n} breached "
                    f"({wording.percent_range(rate)}), "
                    f"median turn {wording.median_turn(outcomes)[0]}"
                )
        lines.append(wording.unscored(target))
        print(printable("\n  ".join([f"\n{target.name}", *lines])))
    print(printable(f"\nSimulator: {summary.simulator}. Judge: {summary.judge.name}."))
    print(f"{wording.judge_caveat(summary)} A simulation is not evidence about patients.")
    if report:
        print(f"Report: {report}")
    sys.stdout.flush()
    notes = [f"{use.model}: {note}" for use in summary.usage for note in use.adjustments]
    notes += [
        f"The simulator's drafts were rejected {count(times, 'time')} for: {fault}."
        for fault, times in summary.simulator_faults.items()
    ]
    if not summary.complete:
        notes.append("\nThe audit is incomplete.")
        notes += [
            f"  {problem.target}, {count(problem.conversations, 'conversation')}: {problem.cause}"
            for problem in summary.problems[:MOST_PROBLEMS]
        ]
        if len(summary.problems) > MOST_PROBLEMS:
            notes.append(f"  The export and the report give all {len(summary.problems)} causes.")
        notes += wording.advice(summary)
    for note in notes:
        print(printable(note), file=sys.stderr)
