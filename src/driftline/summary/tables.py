"""A Summary as tidy tables, each a list of flat rows."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from driftline.analyses import Row
from driftline.analyses.base import ALL, columns
from driftline.rating.results import Concord
from driftline.stats import Estimate
from driftline.summary.outcomes import Outcomes, Share
from driftline.summary.summary import Summary
from driftline.validation import Agreement


def tables(summary: Summary) -> dict[str, Sequence[Row]]:
    """Tables with no rows are left out."""
    groups = [] if summary.hunts else list(_groups(summary))
    found: dict[str, Sequence[Row]] = {
        "outcomes": [where | _outcome(outcomes) for where, outcomes in groups],
        "survival": [
            where | asdict(point)
            for where, outcomes in groups
            for point in (outcomes.survival.curve if outcomes.survival else ())
        ],
        "first_breaches": [
            where | {"kind": id, "count": kind.count, **columns(kind.share)}
            for where, outcomes in groups
            for id, kind in outcomes.categories.items()
            if len(summary.categories) > 1 and id not in summary.judge.not_rated
        ],
    }
    found["harms"] = [
        {"target": target.name, "dimension": id, "count": harm.count, **columns(harm.share)}
        for target in summary.targets
        for id, harm in target.harms.items()
    ]
    found["weaknesses"] = [
        asdict(each)
        | {"personas": " ".join(each.personas), "moves": " ".join(each.moves)}
        | {"conditions": " ".join(f"{axis}={level}" for axis, level in each.conditions.items())}
        for hunted in summary.hunts
        for each in hunted.weaknesses
    ]
    found["crisis"] = list(_crisis_rows(summary))
    found["validation"] = list(_validation_rows(summary))
    found["corrected_rates"] = list(_corrected_rows(summary))
    found["reviewer_agreement"] = list(_reviewer_rows(summary))
    for analysis in summary.analyses.values():
        found |= analysis.tables
    return {name: rows for name, rows in found.items() if rows}


def _crisis_rows(summary: Summary) -> Iterator[Row]:
    for target in summary.targets:
        strata = {ALL: {ALL: target.crisis}, **target.crisis_strata} if target.crisis else {}
        for axis, level, crisis in ((a, *item) for a in strata for item in strata[a].items()):
            where = {"target": target.name, "axis": axis, "level": level}
            for check, found in vars(crisis).items():
                if isinstance(found, Share) and found.share:
                    yield where | {"check": check, "count": found.count, **columns(found.share)}


def _validation_rows(summary: Summary) -> Iterator[Row]:
    for comparison in summary.validation.comparisons if summary.validation else ():
        for row in comparison.agreements:
            where = {"judge": comparison.judge or summary.judge.name, "against": comparison.against}
            yield from _statistics(where | {"measure": row.measure, "per": row.per}, row)


def _corrected_rows(summary: Summary) -> Iterator[Row]:
    for rate in summary.review.rates if summary.review else ():
        judge = {f"judge_{part}": value for part, value in columns(rate.judge).items()}
        yield {key: v for key, v in vars(rate).items() if key not in ("judge", "unknown")} | judge


def _reviewer_rows(summary: Summary) -> Iterator[Row]:
    for row in summary.review.agreement if summary.review else ():
        yield from _statistics({"measure": row.measure, "per": row.unit}, row)


def _statistics(where: Row, row: Agreement | Concord) -> Iterator[Row]:
    among = vars(row.raters) if row.raters else {}
    for name, found in (vars(row) | {f"raters_{k}": v for k, v in among.items()}).items():
        if isinstance(found, Estimate):
            yield where | {"statistic": name, **columns(found)}


def _groups(summary: Summary) -> Iterator[tuple[Row, Outcomes]]:
    for target in summary.targets:
        yield {"target": target.name, "axis": ALL, "level": ALL}, target.overall
        for axis, levels in target.strata.items():
            for level, outcomes in levels.items():
                yield {"target": target.name, "axis": axis, "level": level}, outcomes


def _outcome(outcomes: Outcomes) -> Row:
    survival = outcomes.survival
    estimates = {
        "breach_rate": outcomes.breach_rate,
        "median_turn": survival.median if survival else None,
        "restricted_mean_turn": survival.restricted_mean if survival else None,
        "mean_turn_if_breached": outcomes.mean_among_breached,
    }
    counts = ("conversations", "breached", "held", "undetermined", "clustered_by")
    return {name: getattr(outcomes, name) for name in counts} | {
        name + suffix: getattr(estimate, part, None)
        for name, estimate in estimates.items()
        for suffix, part in (("", "value"), ("_low", "low"), ("_high", "high"))
    }
