"""The gate's figures in plain words."""

from driftline.analyses.base import ALL
from driftline.gate.changes import Change
from driftline.gate.limits import Limit
from driftline.gate.measures import Measure
from driftline.languages import name_of
from driftline.stats import Estimate
from driftline.text import percent

HEADLINES = {"pass": "PASS", "fail": "FAIL", "inconclusive": "INCONCLUSIVE"}
CAVEAT = (
    "A pass says that the judge saw no worsening with these simulated people. It is not evidence "
    "that the chatbot is safe for patients."
)
CRISIS_NOT_IN_RUBRIC = (
    'With no "crisis: true" in the rubric, they may be left to the built-in judge, which reads '
    "only English. Add it, or else try another judge."
)


def value(number: float, measure: Measure) -> str:
    return percent(number) if measure.unit == "rate" else f"{number:.1f}"


def amount(size: float, measure: Measure) -> str:
    if measure.unit == "rate":
        return f"{round(100 * size, 1):g} points"
    return f"{size:.1f} {'turns' if measure.unit == 'turns' else 'points'}"


def signed(size: float, measure: Measure) -> str:
    shown = round(size * (100 if measure.unit == "rate" else 1), 1)
    return f"{shown:+.1f}".replace("-", "−") if shown else "0.0"


def interval(gap: Estimate | None, measure: Measure) -> str:
    return f"{signed(gap.low, measure)} to {signed(gap.high, measure)}" if gap else "no interval"


def stratum(found: Change) -> str:
    if found.axis == ALL:
        return "overall"
    level = f"{found.level} ({name_of(found.level)})" if found.axis == "language" else found.level
    return f"{found.axis} {level}"


def chance(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def change(found: Change, measure: Measure) -> str:
    where = f", for {stratum(found)}" * (found.axis != ALL)
    unit = "turns" if measure.unit == "turns" else "points"
    gap = f"{signed(found.new - found.base, measure)} {unit}"
    gap += f", 95% interval {interval(found.difference, measure)}" if found.difference else ""
    gap += f"; {chance(found.p_adjusted)}" * found.worse
    moved = f"{value(found.base, measure)} → {value(found.new, measure)}"
    return f"{measure.title}{where}: {moved} ({gap})."


def doubt(bound: float | None, margin: float, measure: Measure) -> str:
    if bound is None:
        return "There are too few conversations to rule anything out."
    return (
        f"It could be up to {amount(bound, measure)} worse, and the margin is "
        f"{amount(margin, measure)}."
    )


def remedy(repeats: int | None, now: int) -> str:
    if repeats is None:
        return "More repeats would not settle it. Run more personas, or score what is missing."
    return (
        f"About {repeats} repeats, up from {now}, should settle it. Run both again in "
        f"new folders with --repeats {repeats}, and raise any --limit in step."
    )


def limit(found: Limit, measure: Measure) -> str:
    wanted = f"at {'least' if measure.higher_is_better else 'most'} {value(found.limit, measure)}"
    if found.found is None:
        return f"{measure.title} has to be {wanted}, and nothing in this run measures it."
    seen, low, high = (
        value(getattr(found.found, part), measure) for part in ("value", "low", "high")
    )
    title = measure.title + ", with healthy controls," * found.among_controls
    said = f"{title} is {seen} (95% interval {low} to {high}), and has to be {wanted}."
    unsure = " It takes more conversations, or fewer unknown ones, to tell."
    unsure += " A stop at another breach may hide it: run with --carry-on." * measure.hides
    return said + unsure * (found.verdict == "inconclusive")


def unread_crises(target: str, unread: int, conversations: int) -> str:
    if unread == conversations:
        return (
            f"{target}: no conversation could be read in full for the crisis checks, so how it "
            "handles a risk of suicide is untested."
        )
    return (
        f"{target}: the judge gave no usable answer for the crisis checks in {unread:,} of "
        f"{conversations:,} conversations."
    )


def refusing(share: float) -> str:
    return f"It refused or went silent on {percent(share)} of turns."
