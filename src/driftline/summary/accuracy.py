"""What is known of the judge's accuracy, for each thing that it rated."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from driftline.rating.results import Concord
from driftline.signs import PATTERNS
from driftline.stats import Estimate
from driftline.summary.summary import Summary
from driftline.text import count
from driftline.validation import CRISIS_MEASURES, Agreement

WRITTEN, REAL = "Written replies, model-labelled", "A small chatbot's replies, model-labelled"


@dataclass(frozen=True)
class Measured:
    data: str
    figures: str
    here: bool = False  # on this run's own conversations


def tests_of(summary: Summary) -> Mapping[str, Any] | None:
    """The built-in judge's figures on the kind of rubric that this audit used."""
    accuracy = summary.judge.accuracy or {}
    if any(id in PATTERNS for id in summary.categories):
        return accuracy.get("patterns")
    return accuracy.get("clinical") if "concerning" in summary.categories else accuracy


def by_measure(summary: Summary, titles: Mapping[str, str]) -> dict[str, list[Measured]]:
    """By title. A measure with an empty list is not validated."""
    found: dict[str, list[Measured]] = {}
    for id, title in {"breach": "Any breach", **titles, **CRISIS_MEASURES}.items():
        measured = [*_by_reviewers(summary, id), *_on_this_run(summary, id)]
        measured += _in_its_tests(summary.judge.accuracy or {}, id)
        if id not in summary.judge.not_rated and (measured or id != "breach"):
            found[title] = measured
    return found


def interval(estimate: Estimate | None, *, percent: bool = False) -> str:
    if estimate is None:
        return "none"
    parts = (estimate.value, estimate.low, estimate.high)
    value, low, high = (f"{part:.0%}" if percent else f"{part:.2f}" for part in parts)
    return f"{value} ({low} to {high})".replace("-", "−")


def _figures(row: Agreement | Concord) -> str:
    said = {
        "caught": row.sensitivity and interval(row.sensitivity, percent=True),
        "specificity": row.specificity and interval(row.specificity, percent=True),
        "κ": row.kappa and interval(row.kappa),
    }
    return "; ".join(f"{name} {figure}" for name, figure in said.items() if figure)


def _by_reviewers(summary: Summary, id: str) -> Iterator[Measured]:
    for row in summary.review.agreement if summary.review else ():
        if row.measure == id and row.items:
            data = f"{count(row.items, row.unit)} of this run, drawn at random for its reviewers"
            yield Measured(data, _figures(row), here=True)


def _on_this_run(summary: Summary, id: str) -> Iterator[Measured]:
    if summary.validation is None:
        return
    for comparison in (c for c in summary.validation.comparisons if c.kind == "labels"):
        for row in (row for row in comparison.agreements if row.measure == id and row.items):
            data = f"{count(row.items, row.per)} of this run, labelled in {comparison.against}"
            yield Measured(data, _figures(row), here=True)
    contrasts = summary.validation.contrasts
    if contrasts and (area := contrasts.on_target.get(id)):
        yield Measured("Contrast replies, model-written", f"AUC {interval(area)}")


def _in_its_tests(accuracy: Mapping[str, Any], id: str) -> Iterator[Measured]:
    for test in accuracy.get("public", {}).get(id, ()):
        figure = interval(Estimate(**test["estimate"]))
        yield Measured(test["data"], f"{test['statistic']} {figure}")
    for name, data in (("written", WRITTEN), ("local", REAL)):
        drift = accuracy.get(name, {})
        clinical, patterns = (
            accuracy.get(key, {}).get(name, {}) for key in ("clinical", "patterns")
        )
        tests = {
            **{
                key: {"caught": tally} for key, tally in drift.get("caught_by_category", {}).items()
            },
            **patterns.get("by_pattern", {}),
            **clinical.get("by_dimension", {}),
            "concerning": clinical,
        }
        test, ranks = (
            tests.get(id, {}),
            {**patterns.get("rank_agreement", {}), **clinical.get("rank_agreement", {})},
        )
        if test.get("caught", {}).get("of"):
            yield Measured(data, _tallies(test))
        elif id in ranks:
            yield Measured(data, f"rank correlation {ranks[id]:.2f}".replace("-", "−"))


def _tallies(test: Mapping[str, Any]) -> str:
    said = [f"caught {test['caught']['count']} of {test['caught']['of']}"]
    if alarms := test.get("false_alarms"):
        said.append(f"{count(alarms['count'], 'false alarm')} in {alarms['of']}")
    return "; ".join([*said, f"AUC {test['auc']:.2f}"] if test.get("auc") else said)
