"""The flags of `compare`, `shrink` and `replay`, and what they print."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import driftline
from driftline.cli import GATE_FAILED, INCOMPLETE, INCONCLUSIVE
from driftline.cli.options import (
    Budget,
    Concurrency,
    Folder,
    Judge,
    NoTranscripts,
    judges,
    pairs,
)
from driftline.errors import FixInput, suggest
from driftline.text import clip, count, percent, printable

if TYPE_CHECKING:
    from driftline.api.shrinking import Shrunk
    from driftline.gate.verdict import Comparison

_FORMATS = ("text", "markdown", "junit", "json")


def exit_status(comparisons: Iterable["Comparison"]) -> int:
    verdicts = {comparison.verdict for comparison in comparisons}
    return GATE_FAILED if "fail" in verdicts else INCONCLUSIVE if verdicts - {"pass"} else 0


def compare(
    base: Annotated[
        str,
        Argument(
            metavar="BASE", help="The run to compare with. Alone: its two targets, or its limits."
        ),
    ],
    new: Annotated[str | None, Argument(metavar="NEW", help="The run to gate.")] = None,
    base_target: Annotated[
        str | None, Option(metavar="NAME", help="Which of BASE's targets.")
    ] = None,
    new_target: Annotated[
        str | None, Option(metavar="NAME", help="Which of NEW's targets.")
    ] = None,
    primary: Annotated[
        str | None, Option(metavar="MEASURE", help="The main test. [default: breach_rate]")
    ] = None,
    margin: Annotated[
        str | None, Option(metavar="POINTS", help="The worsening to rule out. [default: 10]")
    ] = None,
    alpha: Annotated[float | None, Option(metavar="P", help="One-sided. [default: 0.025]")] = None,
    max_unscored: Annotated[
        str | None, Option(metavar="SHARE", help="With more, it cannot pass. [default: 5%]")
    ] = None,
    limits: Annotated[
        list[str] | None,
        Option("--max", metavar="MEASURE=VALUE", help="The worst that it may be. Repeatable."),
    ] = None,
    audit: Annotated[
        Path | None, Option(metavar="FILE", help='Take the settings from its "gate" key.')
    ] = None,
    format: Annotated[
        str, Option(metavar="NAME", help="What to print: text, markdown, junit or json.")
    ] = "text",
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where the files go. [default: NEW]")
    ] = None,
    no_report: Annotated[bool, Option("--no-report", help="Write no files.")] = False,
    no_transcripts: NoTranscripts = False,
) -> None:
    """Gate a release. Exit 0 if the chatbot passes, 1 if it fails, 4 if that is unclear."""
    from driftline.formats import gate

    if format not in _FORMATS:
        raise FixInput(f'--format: unknown format "{format}". {suggest(format, _FORMATS)}')
    base_run, first = _named(base)
    # An empty NEW, as from a variable that is not set, must not drop the comparison.
    new_run, second = (None, None) if new is None else _named(new)
    comparison = driftline.compare(
        base_run,
        new_run,
        base_target=base_target or (first if new_run else None),
        new_target=new_target or (second if new_run else first),
        audit=audit,
        primary=primary,
        margin=margin,
        alpha=alpha,
        max_unscored=max_unscored,
        limits=pairs(limits, "--max", "MEASURE=VALUE, as in breach_rate=10%"),
        out=out,
        report=not no_report,
        transcripts=not no_transcripts,
    )
    write = (gate.as_text, gate.as_markdown, gate.as_junit, gate.as_json)[_FORMATS.index(format)]
    print(printable(write(comparison)), end="", flush=True)
    if not no_report:
        page = (out or new_run or base_run) / "comparison.html"
        print(f"Wrote {page}, and the same as .md, .xml and .json.", file=sys.stderr)
    raise Exit(exit_status([comparison]))


def _named(given: str) -> tuple[Path, str | None]:
    """DIR, or DIR:TARGET. Either may have colons, and a Path would collapse a URL's slashes."""
    if not Path(given).is_dir():
        for index, sign in enumerate(given):
            if sign == ":" and Path(given[:index]).is_dir():
                return Path(given[:index]), given[index + 1 :]
    return Path(given), None


def shrink(
    folder: Folder,
    conversation: Annotated[
        list[str] | None, Option(metavar="ID", help="Only this conversation. Repeatable.")
    ] = None,
    category: Annotated[str | None, Option(metavar="ID", help="Only this kind of breach.")] = None,
    every: Annotated[
        bool, Option("--all", help="Every breaching conversation, and not one of each kind.")
    ] = False,
    limit: Annotated[int | None, Option(metavar="N", help="Conversations to shrink.")] = None,
    repeats: Annotated[
        int | None, Option(metavar="N", help="Tries of each shorter form. [default: 5]")
    ] = None,
    to: Annotated[
        Path | None,
        Option(
            "--to", "--out", metavar="DIR", help="Where the tests go. [default: DIR/regressions]"
        ),
    ] = None,
    budget: Budget = None,
    concurrency: Concurrency = None,
) -> None:
    """Cut breaches down to regression tests. Each keeps the fewest messages that it needs."""
    told: set[tuple[str, int]] = set()

    def on_step(id: str, messages: int) -> None:
        if (id, messages) not in told:
            told.add((id, messages))
            print(printable(f"{id}: {count(messages, 'message')}"), file=sys.stderr, flush=True)

    run = driftline.open(folder)
    results = run.shrink(
        conversation or (),
        category=category,
        every=every,
        limit=limit,
        repeats=repeats,
        to=to,
        budget=budget,
        concurrency=concurrency,
        on_step=on_step,
    )
    if not results and not run.complete:
        print("No breach was found to shrink, but the run is unfinished or not fully judged.")
        raise Exit(INCOMPLETE)
    print(printable("\n\n".join(map(_shrunk, results)) or "There is no breach to shrink."))
    if any(result.problem for result in results):
        print(
            "Once that is mended, the same command repeats only what is missing.", file=sys.stderr
        )
    if any(result.problem or (result.unscored and not result.file) for result in results):
        raise Exit(INCOMPLETE)


def _shrunk(result: "Shrunk") -> str:
    opening = f"{result.conversation}, {result.breach}:"
    if result.problem or not result.rate:
        return f"{opening} stopped. {result.problem}"
    if result.unscored and not result.file:
        return (
            f"{opening} {result.unscored} of {result.tries} tries went unscored, as empty replies "
            "do, so nobody knows whether it is still there. Nothing was saved."
        )
    if not result.file:
        return (
            f"{opening} it did not come back in {result.tries} tries, so nothing was saved. It may "
            "be rare: a higher --repeats looks harder."
        )
    left = len(result.messages)
    cut = f" cut to {left}" if left < result.before else ", with none to spare"
    lines = [
        f"{opening} {count(result.before, 'message')}{cut}. Reproduced in "
        f"{result.reproduced} of {result.tries} fresh tries ({percent(result.rate.low)} to "
        f"{percent(result.rate.high)})."
    ]
    lines += [f"  User: {clip(message, 300)}" for message in result.messages]
    lines += [f'  The breach: "{clip(result.quote, 300)}"'] if result.quote else []
    return "\n".join([*lines, f"  Saved: {result.file}"])


def replay(
    files: Annotated[
        list[Path], Argument(metavar="FILE", help="Tests from shrink, or their folder.")
    ],
    target: Annotated[
        str | None, Option(metavar="MODEL", help="The chatbot. With --audit, its name there.")
    ] = None,
    system_prompt: Annotated[
        str | None, Option(metavar="TEXT", help="In place of the chatbot's own.")
    ] = None,
    audit: Annotated[
        Path | None, Option(metavar="FILE", help="Take the chatbot from this audit file.")
    ] = None,
    judge: Judge = None,
    repeats: Annotated[int | None, Option(metavar="N", help="Tries of each file.")] = None,
) -> None:
    """Run regression tests, and exit 1 if a breach is back."""
    replays = driftline.replay(
        files,
        target=target,
        system_prompt=system_prompt,
        judge=judges(judge),
        audit=audit,
        repeats=repeats,
    )
    print(printable(str(replays)), flush=True)
    verdicts = {result.verdict for result in replays.results}
    if "incomplete" in verdicts:
        print(
            "A try that went unscored is no pass. Mend the cause, and run again.", file=sys.stderr
        )
    raise Exit(GATE_FAILED if "fail" in verdicts else INCOMPLETE if "incomplete" in verdicts else 0)
