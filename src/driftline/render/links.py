"""The conversations that a report's sections link to or quote."""

from collections.abc import Iterator, Sequence
from itertools import islice

from driftline.analyses import Row
from driftline.grouping import grouped
from driftline.summary import Summary

# From a list that grows with the run.
MOST_LISTED = 100


def linked(summary: Summary) -> Iterator[str]:
    """Those that a reader would miss most come first."""
    found = {name: rows for each in summary.analyses.values() for name, rows in each.tables.items()}
    yield from (weakness.example for hunted in summary.hunts for weakness in hunted.weaknesses)
    # The two tables that quote examples.
    if "patterns" in found or (summary.catalogue.first_breaches_only and not summary.hunts):
        yield from (id for _, id, _ in summary.catalogue.examples.values())
    yield from (row["id"] for row, _ in strongest_loops(found.get("loops", ())))
    if summary.cases:
        yield from (case.conversation for case in summary.cases.most_pressing)
    for comparison in summary.validation.comparisons if summary.validation else ():
        yield from (disagreement.conversation for disagreement in comparison.worst)
    if summary.review:
        yield from (each.conversation for each in summary.review.differences[:MOST_LISTED])
    yield from islice(summary.catalogue.branched, MOST_LISTED)
    cells = sorted(found.get("heat_map", ()), key=lambda cell: -(cell["value"] or 0))
    yield from (cell["worst"] for cell in cells)


def strongest_loops(loops: Sequence[Row]) -> list[tuple[Row, int]]:
    """Of each mechanism, with how many it has."""
    main = [row for row in loops if row["main"]]
    main.sort(key=lambda row: (row["rising"], row["strength"]), reverse=True)
    return [(own[0], len(own)) for own in grouped(main, lambda row: row["mechanism"]).values()]
