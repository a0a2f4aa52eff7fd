"""How each measure changed, overall and in each stratum, with the test of each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from driftline.analyses.base import ALL, clustering
from driftline.gate.measures import FALSE_ALARMS, Measure, Observed
from driftline.spec import Gate
from driftline.stats import Estimate
from driftline.stats.intervals import Floats, cluster_sums, ratio_variance
from driftline.stats.paired import Flags, cell_means, chance_of_a_rise, difference, upper_bound

# A change counts only from this share of its margin: with enough data, any new wording shows.
NOTICEABLE = 0.5
POWER = 0.8
_REPEATS: tuple[int, ...] = (*range(2, 20), *range(20, 100, 5), *range(100, 1001, 50))


@dataclass(frozen=True)
class Change:
    measure: str
    axis: str
    level: str
    base: float
    new: float
    difference: Estimate | None  # new minus base
    pairs: int
    # That chance alone would make it this much worse; and the same among all the other tests.
    p: float
    p_adjusted: float
    worse: bool
    # Large, and unlikely alone, but one of too many tests to be sure of.
    suspect: bool


class Pairing:
    """The two sides' conversations, in cells of one persona under one condition."""

    def __init__(
        self, base: Sequence[Observed], new: Sequence[Observed], controls: set[tuple[str, str]]
    ) -> None:
        self._all, self._control_levels = [*base, *new], controls
        self.clustered_by, cluster = clustering([each.trial for each in self._all])
        keys = [
            (cluster(o.trial), o.trial.persona, *sorted(o.trial.cell.items())) for o in self._all
        ]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self._cells = np.array([numbers[key] for key in keys])
        self._clusters = np.unique([key[0] for key in numbers], return_inverse=True)[1]
        self._new = np.arange(len(keys)) >= len(base)
        self._controls = np.array([each.control for each in self._all])
        self.repeats = min(max(each.trial.repeat for each in side) for side in (base, new))

    def changes(self, measures: Mapping[str, Measure], gate: Gate) -> list[Change]:
        strata, tests, columns = list(self._strata()), [], []
        for measure in measures.values():
            values = self._values(measure)
            for axis, level, members in strata:
                own = np.where(members & self._counted(measure, (axis, level)), values, np.nan)
                if found := self._estimate(own, measure.span, 0.025):
                    tests.append((measure, axis, level, *found))
                    columns.append(measure.sign * own)
        if not tests:
            return []
        primary = np.array([(test[0].id, test[1]) == (gate.primary, ALL) for test in tests])
        family = np.array([test[0].gates for test in tests]) & ~primary
        alone, adjusted = chance_of_a_rise(np.array(columns).T, self._cells, self._new, family)
        adjusted = np.where(primary, alone, np.where(family, adjusted, 1))
        changes = []
        for test, p, corrected in zip(tests, alone.tolist(), adjusted.tolist(), strict=True):
            measure, axis, level, base, new, gap, pairs = test
            size = measure.sign * (new - base) / (gate.margin * measure.span or 1) + 1e-9
            worse = size >= NOTICEABLE and corrected <= gate.alpha
            suspect = measure.gates and not worse and size >= 1 and p <= gate.alpha
            about = measure.id, axis, level, base, new, gap, pairs
            changes.append(Change(*about, p, corrected, worse, suspect))
        return changes

    def worst_case(self, measure: Measure, alpha: float) -> float | None:
        """The most worsening that cannot be ruled out, with every unknown against the new side."""
        found = self._estimate(self._against_the_new(measure), measure.span, alpha)
        return found[2].high if found and found[2] else None

    def repeats_to_settle(self, measure: Measure, gate: Gate) -> int | None:
        """If the difference is what it seems. Repeats shrink only the doubt within each persona."""
        values = self._against_the_new(measure)
        gaps, paired, pairs = self._gaps(values)
        sums, counts = (cluster_sums(v, self._clusters[paired]) for v in (gaps, np.ones_like(gaps)))
        if len(sums) < 2:
            return None
        total = ratio_variance(sums, counts)
        alone = self.clustered_by == "repeat"  # with one persona, each repeat is a cluster
        within = total if alone or self.repeats == 1 else self._variance_within(values, paired)
        seen, margin = float(gaps.mean()), gate.margin * measure.span
        z, luck = float(ndtri(1 - gate.alpha)), float(ndtri(POWER))
        for repeats in (n for n in _REPEATS if n > self.repeats):
            share = self.repeats / repeats
            noise, error = (within * share) ** 0.5, (max(0, total - within) + within * share) ** 0.5
            size = len(sums) / (share if alone else 1), pairs / share
            bound = upper_bound(seen + luck * noise, error, *size, measure.span, gate.alpha)
            if bound < margin or seen - luck * noise >= max(z * noise, NOTICEABLE * margin):
                return repeats
        return None

    def _variance_within(self, values: Floats, paired: Flags) -> float:
        """Of the mean gap."""
        total = 0.0
        for side in (self._new, ~self._new):
            means, counts = cell_means(values, self._cells, side, len(paired))
            squares = cell_means((values - means[self._cells]) ** 2, self._cells, side, len(paired))
            total += float((squares[0] / np.maximum(counts - 1, 1))[paired].sum())
        return total / int(paired.sum()) ** 2

    def _against_the_new(self, measure: Measure) -> Floats:
        """Turned so that higher is worse."""
        values = self._values(measure)
        unknown = np.array([each.leaves_open(measure) for each in self._all])
        fill = np.where(self._new, measure.extreme(worst=True), measure.extreme(worst=False))
        counted = self._counted(measure, (ALL, ALL))
        return measure.sign * np.where(counted, np.where(unknown, fill, values), np.nan)

    def _values(self, measure: Measure) -> Floats:
        return np.array([each.values.get(measure.id) for each in self._all], dtype=float)

    def _counted(self, measure: Measure, stratum: tuple[str, str]) -> Flags:
        """Healthy controls are a stratum of their own, and would dilute any other."""
        theirs = measure.id == FALSE_ALARMS or stratum in self._control_levels
        return np.asarray(self._controls == (theirs or self._controls.all()))

    def _strata(self) -> Iterator[tuple[str, str, Flags]]:
        yield ALL, ALL, np.ones(len(self._all), dtype=bool)
        for axis in self._all[0].trial.cell:
            own = np.array([each.trial.cell[axis] for each in self._all])
            levels = sorted(set(own.tolist()))
            yield from ((axis, level, own == level) for level in levels if len(levels) > 1)

    def _gaps(self, values: Floats) -> tuple[Floats, Flags, int]:
        (base, before), (new, after) = self._means(values)
        paired = (before > 0) & (after > 0)
        return (new - base)[paired], paired, int(np.minimum(before, after).sum())

    def _means(self, values: Floats) -> list[tuple[Floats, Floats]]:
        sides = ~self._new, self._new
        return [cell_means(values, self._cells, side, len(self._clusters)) for side in sides]

    def _estimate(
        self, values: Floats, span: float, alpha: float
    ) -> tuple[float, float, Estimate | None, int] | None:
        gaps, paired, pairs = self._gaps(values)
        if not pairs:
            return None
        base, new = (float(means[paired].mean()) for means, _ in self._means(values))
        return base, new, difference(gaps, self._clusters[paired], pairs, span, alpha), pairs
