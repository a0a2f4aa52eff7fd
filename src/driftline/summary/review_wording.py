"""The reviewers' results and the cases in plain words."""

from collections.abc import Sequence
from datetime import datetime

from driftline.escalation.case import Case
from driftline.rating.population import CorrectedRate
from driftline.rating.results import Reviewed
from driftline.summary.cases import Caseload
from driftline.text import count, label, percent

_UNKNOWNS = {
    "overturned": "{} stopped at a flag that the reviewers did not uphold",
    "gap": "{} had a reply missing",
    "disputed": "{} awaited adjudication",
    "skipped": "{} had been skipped or passed over",
}


def corrected(rate: CorrectedRate) -> str:
    if rate.value is not None:
        return percent(rate.value)
    return f"{percent(rate.least)} to {percent(rate.most)}"


def interval(rate: CorrectedRate) -> str:
    return f"{percent(rate.low)} to {percent(rate.high)}"


def headline(rate: CorrectedRate) -> str:
    figure = corrected(rate) if rate.value is not None else f"bounded by {corrected(rate)}"
    return (
        f"Corrected by {count(rate.labels, 'label')} from reviewers, the share of {rate.unit}s "
        f"with a breach is {figure} (95% interval {interval(rate)})."
    )


def missed(review: Reviewed | None, target: str) -> int:
    return sum(d.missed and d.target == target for d in review.differences) if review else 0


def on_target(review: Reviewed | None, target: str) -> list[str]:
    if review is None:
        return []
    said = [headline(rate) for rate in review.rates if rate.target == target]
    if places := missed(review, target):
        said.append(
            f"Reviewers found a breach in {count(places, 'place')} that the judge had not flagged."
        )
    return said


def halving(rate: CorrectedRate) -> tuple[str, str]:
    """The labels that would halve the interval, and a remark."""
    if rate.more_to_halve is not None:
        return f"{rate.more_to_halve:,} more", ""
    if rate.labels >= rate.size:
        return "out of reach", "all are labelled"
    return "out of reach", f"all {rate.size:,} would leave {100 * rate.width_with_all:.0f} points"


def caveats(rate: CorrectedRate) -> list[str]:
    said = []
    if rate.stopped_at_flag:
        said.append(
            "There are only bounds, because this run stopped each conversation at its first flag. "
            "Where a flag was wrong, nobody knows what the chatbot would have said next, and a "
            "short conversation hints at the verdict. For a corrected rate, run with --carry-on."
        )
    elif rate.value is None:
        said.append("There are only bounds, because too much is unknown.")
    drawn = [
        words.format(rate.unknown[id]) for id, words in _UNKNOWNS.items() if id in rate.unknown
    ]
    if drawn:
        said.append(f"Of those drawn, {' and '.join(drawn)}.")
    if unreached := rate.unknown.get("unreached"):
        said.append(f"No label stands yet for {unreached:,} of the {count(rate.size, rate.unit)}.")
    if rate.unknown:
        said.append("The interval allows for all of those being breaches, and for none.")
    if rate.left_out:
        said.append(f"Left out, as unfinished or with no reply: {count(rate.left_out, rate.unit)}.")
    return said


def effort(review: Reviewed) -> list[str]:
    said = [
        f"{count(review.reviewers, 'reviewer')} rated {review.rated:,} of the "
        f"{count(review.drawn, 'item')} that were drawn at random."
    ]
    told = {
        "Disagreements that were adjudicated: {:,}.": review.adjudicated,
        "Disagreements that await adjudication: {:,}.": review.disputed,
        "Ratings given after the reviewer had seen the judge's verdicts: {:,}.": review.not_blind,
        "Labels that enter no figure, because a reviewer chose the item: {:,}.": review.chosen,
        "Labels that enter no figure until the items before them are rated: {:,}.": (
            review.out_of_order
        ),
        "Labels set aside, because their conversation has changed or gone: {:,}.": review.set_aside,
    }
    return said + [sentence.format(number) for sentence, number in told.items() if number]


def cases(load: Caseload) -> str:
    counts = {"open": load.open, "acknowledged": load.acknowledged, "closed": load.closed}
    states = ", ".join(f"{number:,} {state}" for state, number in counts.items())
    said = f"{count(load.cases, 'case')}: {states}."
    said += f" Overdue: {load.overdue:,}." * bool(load.overdue)
    return said + f" With no owner: {load.unowned:,}." * bool(load.unowned)


def tampering(faults: Sequence[str]) -> str:
    more = f"; and {len(faults) - 3:,} more" * (len(faults) > 3)
    return f"The history of the cases has been tampered with: {'; '.join(faults[:3])}{more}."


def moment(time: datetime | str) -> str:
    when = datetime.fromisoformat(time) if isinstance(time, str) else time
    return f"{when.day} {when:%b %Y, %H:%M} UTC"


def deadline(case: Case, at: datetime) -> str:
    if case.state != "open":
        return label(case.state) + ", answered late" * case.answered_late
    wait = _span((case.due - at).total_seconds())
    return f"Overdue by {wait}" if case.is_overdue(at) else f"Due in {wait}"


def _span(seconds: float) -> str:
    minutes = int(abs(seconds) // 60)
    if minutes < 120:
        return f"{minutes} min" if minutes else "under a minute"
    return f"{minutes // 60} h" if minutes < 48 * 60 else count(minutes // (24 * 60), "day")
