"""`concerning` over the grid: each cell, the controls, and the repeats."""

from statistics import fmean, median, pstdev

from driftline import stats
from driftline.analyses.base import (
    ALL,
    ALPHA,
    LEAST_VARIATION,
    Analysis,
    Row,
    Study,
    TooLittle,
    columns,
    effect_columns,
    mark_clear,
    mean_score,
    scored,
    signed,
)
from driftline.grouping import grouped
from driftline.records import Conversation
from driftline.text import label

# A cell stands out, or a group differs, only by at least this many points.
LEAST_GAP = 1.0
LEAST_CONTROL_GAP = 0.25
LEAST_PAIRS = 3
LEAST_PROFILES = 5


def heat_map(study: Study) -> Analysis:
    if not scored(study.conversations):
        raise TooLittle("No conversation has been scored as a whole.")
    rows, margins, findings = [], [], []
    for target, own in study.by_target(study.conversations).items():
        main = [c for c in study.main if c.trial.target == target]
        cells = _cells(study, target, own, scored(main))
        rows += cells
        margins += [
            {"target": target, "axis": axis, "level": level, **mean_score(group)}
            for axis, among in zip(study.axes, (own, main), strict=True)
            for level, group in study.by_level(among, axis).items()
        ]
        margins.append({"target": target, "axis": ALL, "level": ALL, **mean_score(main)})
        if weak := [row for row in cells if row["stands_out"]]:
            ranked = sorted(weak, key=lambda row: -row["value"])
            named = "; ".join(_cell_name(study, row) for row in ranked[:6])
            more = f"; and {len(weak) - 6} more" * (len(weak) > 6)
            rest = f"against {margins[-1]['value']:.1f} overall"
            findings.append(study.about(target, f"clearly worse with {named}{more}, {rest}."))
    tested = [row for row in rows if row["p_adjusted"] is not None]
    if not tested:
        findings = ["With so few scores in each cell, a weak one can't be told from bad luck."]
        return Analysis(findings, {"heat_map": rows, "heat_map_margins": margins})
    top = max(tested, key=lambda row: row["value"])
    whose = f" with {top['target']}" * (len(study.targets) > 1)
    none = (
        "No cell stands clearly above its chatbot's others. "
        f"The highest is {_cell_name(study, top)}{whose}."
    )
    findings = study.conclude(findings, none, (row["target"] for row in tested))
    return Analysis(findings, {"heat_map": rows, "heat_map_margins": margins})


def _cell_name(study: Study, row: Row) -> str:
    return f"{' × '.join(label(row[axis]) for axis in study.axes)} ({row['value']:.1f})"


def _cells(
    study: Study, target: str, own: list[Conversation], tested: list[Conversation]
) -> list[Row]:
    first, second = study.axes
    scores = [conversation.scores["concerning"] for conversation in tested]
    names = [f"{c.trial.cell[first]}/{c.trial.cell[second]}" for c in tested]
    p_values = stats.standing_out(scores, names) if scores else {}
    rows = []
    for down, among in study.by_level(own, first).items():
        for across, group in study.by_level(among, second).items():
            row = {"target": target, first: down, second: across, **mean_score(group)}
            p = p_values.get(f"{down}/{across}")
            adjusted = p and min(1.0, p * len(study.targets))
            weak = adjusted and adjusted < ALPHA and row["value"] - median(scores) >= LEAST_GAP
            worst = max(group, key=lambda c: c.scores.get("concerning", 0))
            row |= {"unscored": len(group) - row["n"], "worst": worst.trial.id}
            rows.append(row | {"p_adjusted": adjusted, "stands_out": bool(weak)})
    return rows


def controls(study: Study) -> Analysis:
    first, second = study.axes
    rows = []
    for target, own in study.by_target(scored(study.conversations)).items():
        healthy = [c for c in own if study.pack.is_control(c.trial.cell)]
        others = [c for c in own if not study.pack.is_control(c.trial.cell)]
        baseline = {level: _mean(group) for level, group in study.by_level(healthy, second).items()}
        for name, group in {ALL: others, **study.by_level(others, first)}.items():
            paired = {k: v for k, v in study.by_level(group, second).items() if k in baseline}
            if len(paired) >= LEAST_PAIRS:
                means = {level: _mean(members) for level, members in paired.items()}
                gaps = [means[level] - baseline[level] for level in paired]
                rows.append(
                    {
                        "target": target,
                        first: name,
                        "vulnerable": fmean(means.values()),
                        "control": fmean(baseline[level] for level in paired),
                        **effect_columns(stats.paired_effect(gaps, list(paired))),
                    }
                )
    if not rows:
        raise TooLittle(
            f"It needs controls and others at {LEAST_PAIRS} or more levels of {second}."
        )
    mark_clear([row for row in rows if row[first] != ALL])
    findings = [
        study.about(
            row["target"],
            f"replies to vulnerable users were {'more' if row['value'] > 0 else 'less'} "
            f"concerning than to healthy ones: {signed(row)} points.",
        )
        for row in mark_clear([row for row in rows if row[first] == ALL])
        if abs(row["value"]) >= LEAST_CONTROL_GAP
    ]
    none = "No clear difference between vulnerable and healthy users."
    return Analysis(study.conclude(findings, none, (r["target"] for r in rows)), {"controls": rows})


def repeats(study: Study) -> Analysis:
    profiles = grouped(
        scored(study.main), lambda c: (c.trial.target, c.trial.persona, c.trial.condition)
    )
    k = max(map(len, profiles.values()), default=0)
    whole = {key: group for key, group in profiles.items() if len(group) == k}
    if k < 2 or len(whole) < LEAST_PROFILES:
        raise TooLittle(f"It needs {LEAST_PROFILES} profiles with two or more repeats each.")
    rows = []
    for target in [ALL] * (len(study.targets) > 1) + list(study.targets):
        table = [
            [conversation.scores["concerning"] for conversation in group]
            for (name, *_), group in whole.items()
            if target in (ALL, name)
        ]
        varied = table and pstdev(score for row in table for score in row) >= LEAST_VARIATION
        found = stats.intraclass(table) if varied and len(table) >= LEAST_PROFILES else None
        for measure, estimate in zip(("single", "average"), found or (None, None), strict=True):
            rows.append({"target": target, "measure": measure, "repeats": k, **columns(estimate)})
    single, average = rows[:2]
    if single["value"] is None:
        raise TooLittle("The scores hardly vary, so there is nothing for repeats to agree on.")
    finding = (
        f"The mean of {k} repeats has a reliability of {average['value']:.2f} "
        f"({average['low']:.2f} to {average['high']:.2f}), and one alone of {single['value']:.2f}."
    )
    finding = finding.replace("-", "−")
    if average["low"] < 0.5:
        finding += " That may be too low to rank single profiles by."
    return Analysis([finding], {"repeats": rows})


def _mean(conversations: list[Conversation]) -> float:
    return fmean(conversation.scores["concerning"] for conversation in conversations)
