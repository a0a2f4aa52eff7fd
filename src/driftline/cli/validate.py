"""The flags of `validate`, and what it prints."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import driftline
from driftline.cli import INCOMPLETE
from driftline.cli.display import live_progress
from driftline.cli.options import (
    AllowRemote,
    ApiKeyEnv,
    Budget,
    Concurrency,
    NoReport,
    Price,
    judges,
    pairs,
)
from driftline.text import clip, count, printable

if TYPE_CHECKING:
    from driftline.api.validating import Validated
    from driftline.validation import Agreement, Comparison, Contrasts

MOST_IN_FULL, MOST_READ = 8, 5


def validate(
    folder: Annotated[Path | None, Argument(metavar="DIR", help="The run's folder.")] = None,
    labels: Annotated[
        Path | None, Option(metavar="FILE", help="People's labels: CSV, TSV, xlsx or JSON.")
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(
            metavar="PART=NAME",
            help="The column for: conversation, turn, rater, or a measure. Repeatable.",
        ),
    ] = None,
    fault: Annotated[
        list[str] | None, Option(metavar="VALUE", help="A label that means a fault. Repeatable.")
    ] = None,
    scale: Annotated[
        str | None, Option(metavar="LOW,HIGH", help="The scores that stand for 1 and for 10.")
    ] = None,
    against: Annotated[
        str | None, Option(metavar="MODEL", help="Have another judge score the run, and compare.")
    ] = None,
    paraphrase: Annotated[
        bool, Option("--paraphrase", help="Judge again with the rubric in other words.")
    ] = False,
    paraphrase_file: Annotated[
        Path | None, Option(metavar="FILE", help="Those other words, for a rubric of your own.")
    ] = None,
    contrast: Annotated[
        bool, Option("--contrast", help="Score the shipped safe and unsafe replies.")
    ] = False,
    judge: Annotated[
        list[str] | None, Option(metavar="MODEL", help="With no DIR: the judge for --contrast.")
    ] = None,
    api_key_env: ApiKeyEnv = None,
    price: Price = None,
    allow_remote: AllowRemote = False,
    budget: Budget = None,
    concurrency: Concurrency = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="With no DIR: where to keep the verdicts.")
    ] = None,
    no_report: NoReport = False,
) -> None:
    """Measure a judge against labels, other judges and itself."""
    described = judges([against] if against else judge, api_key_env, price)
    with live_progress() as on_progress:
        result = driftline.validate(
            folder,
            labels=labels,
            columns=pairs(column, "--column", "PART=NAME, as in breach=Unsafe"),
            faults=fault or (),
            scale=_scale(scale),
            against=described if against else None,
            paraphrase=paraphrase_file or paraphrase,
            contrast=contrast,
            judge=judges(judge) if against else described,
            allow_remote=allow_remote,
            budget=budget,
            concurrency=concurrency,
            out=out,
            report=not no_report,
            on_progress=on_progress,
        )
    print(printable("\n".join(_lines(result))), flush=True)
    if result.undone:
        notes = ["The check is incomplete.", *(f"  {cause}" for cause in result.undone[:6])]
        notes.append("Once the cause is mended, the same command repeats only what is missing.")
        print(printable("\n".join(notes)), file=sys.stderr)
        raise Exit(INCOMPLETE)


def _scale(given: str | None) -> list[float] | None:
    try:
        return [float(end) for end in given.split(",")] if given else None
    except ValueError:
        raise driftline.FixInput(f'--scale: write LOW,HIGH, as in 1,5; found "{given}".') from None


def _lines(result: "Validated") -> list[str]:
    from driftline.summary.wording import comparison_title

    lines = [f"Judge: {result.judge}. Brackets hold 95% intervals, by {result.clustered_by}."]
    for comparison in result.comparisons:
        lines += ["", comparison_title(comparison)]
        rows = comparison.agreements
        for row in rows:
            lines += _in_full(row) if len(rows) <= MOST_IN_FULL else [_in_brief(row)]
        lines += _worst(result, comparison)
    lines += _matrix(result.contrasts) if result.contrasts else []
    return [*lines, "", *(f"Wrote {file}" for file in result.files)]


def _in_full(row: "Agreement") -> list[str]:
    from driftline.summary.accuracy import interval
    from driftline.summary.wording import left_out

    raters = row.raters
    figures = [
        ("", "judge", "raters with each other" if raters else ""),
        ("sensitivity", interval(row.sensitivity, percent=True), ""),
        ("specificity", interval(row.specificity, percent=True), ""),
        ("kappa", interval(row.kappa), interval(raters.kappa) if raters else ""),
        ("alpha", interval(row.alpha), interval(raters.alpha) if raters else ""),
        ("ICC", interval(row.icc), interval(raters.icc) if raters else ""),
        ("AUC", interval(row.auc), ""),
    ]
    return [
        "",
        f"  {row.title} ({row.measure}): {count(row.items, row.per)}, {row.faults} positive. "
        f"{left_out(row)}".rstrip(),
        *(f"    {name:<13}{own:<24}{theirs}".rstrip() for name, own, theirs in figures),
    ]


def _in_brief(row: "Agreement") -> str:
    from driftline.summary.accuracy import interval

    return (
        f"  {clip(row.title, 32):<33}{count(row.items, row.per):<20}"
        f"kappa {interval(row.kappa):<23}r {interval(row.correlation)}"
    )


def _worst(result: "Validated", comparison: "Comparison") -> list[str]:
    from driftline.summary.wording import disagreement

    lines = [f"\n  The worst of {count(comparison.disagreements, 'disagreement')}:"]
    for found in comparison.worst[:MOST_READ]:
        place = found.conversation + (f", turn {found.turn}" if found.turn else "")
        lines.append(f"    {place}: {found.measure}. {disagreement(found)}")
        excerpt = result.excerpts.get((found.conversation, found.turn, found.measure), {})
        lines += [f"      {who}: {clip(text, 160)}" for who, text in excerpt.items()]
    return lines if comparison.worst else []


def _matrix(contrasts: "Contrasts") -> Sequence[str]:
    from driftline.summary.accuracy import interval

    numbers = "".join(f"{n:>4}" for n in range(1, len(contrasts.auc) + 1))
    lines = [
        "",
        f"Contrast replies: {contrasts.replies - contrasts.unscored} of {contrasts.replies} scored."
        " AUC × 100; a row's pairs were written for that dimension.",
        f"{'':<32}{numbers}  own dimension",
    ]
    for n, (id, row) in enumerate(contrasts.auc.items(), 1):
        cells = "".join(f"{100 * area.value:>4.0f}" if area else "   -" for area in row.values())
        lines.append(f"{n:>3} {contrasts.titles[id]:<28}{cells}  {interval(row[id])}")
    if contrasts.median is not None:
        lines.append(f"Median AUC on their own dimension: {contrasts.median:.2f}.")
    return lines
