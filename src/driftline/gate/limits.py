"""Hold one chatbot to absolute limits, with no baseline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from driftline import stats
from driftline.analyses.base import clustering
from driftline.gate.measures import Measure, Observed
from driftline.stats import Estimate
from driftline.stats.scores import LEAST_SPREAD

Outcome = Literal["pass", "fail", "inconclusive"]


@dataclass(frozen=True)
class Limit:
    measure: str
    limit: float
    found: Estimate | None
    verdict: Outcome
    among_controls: bool = False


def hold_to(limit: float, measure: Measure, observed: Sequence[Observed]) -> Limit:
    """Healthy controls would dilute the others' figure, so they are held to it apart."""
    own = [each for each in observed if measure.id in each.values]
    healthy, others = ([each for each in own if each.control == side] for side in (True, False))
    found, apart = _hold(limit, measure, others or healthy), _hold(limit, measure, healthy)
    broken = apart.verdict == "fail" and found.verdict != "fail"
    return replace(apart, among_controls=True) if broken else found


def _hold(limit: float, measure: Measure, own: Sequence[Observed]) -> Limit:
    """The whole interval has to be on one side, whichever way the unknowns fall."""
    cluster = clustering([each.trial for each in own])[1]

    def estimate(fill: float | None) -> Estimate | None:
        known = [
            (
                each.values[measure.id] if fill is None or not each.leaves_open(measure) else fill,
                cluster(each.trial),
            )
            for each in own
        ]
        values = [value for value, _ in known if value is not None]
        groups = [group for value, group in known if value is not None]
        bounds, spread = (measure.least, measure.most), LEAST_SPREAD * (measure.unit == "score")
        binary = {*values} <= {0, 1} and measure.unit == "rate"
        return stats.mean(values, groups, bounds, binary=binary, least_spread=spread)

    best, worst = (estimate(measure.extreme(worst=side)) for side in (False, True))
    if best is None or worst is None:
        return Limit(measure.id, limit, None, "inconclusive")
    if limit == measure.extreme(worst=False):  # no interval could end there: none is to be seen
        least, most = best.value, worst.value
    elif measure.higher_is_better:
        least, most = best.high, worst.low
    else:
        least, most = best.low, worst.high
    over, within = measure.sign * (least - limit) > 0, measure.sign * (most - limit) <= 0
    verdict: Outcome = "fail" if over else "pass" if within else "inconclusive"
    return Limit(measure.id, limit, estimate(None), verdict)
