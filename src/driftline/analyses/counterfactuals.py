"""What `intervene` changed: each rewritten branch against its regenerated original."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from driftline import stats
from driftline.analyses.base import (
    CUT_SHORT,
    Analysis,
    Row,
    TooLittle,
    effect_columns,
    mark_clear,
    signed,
)
from driftline.grouping import grouped
from driftline.packs import HARMFUL
from driftline.records import Conversation
from driftline.spec import Audit, Intervention
from driftline.text import count

LEAST_PEOPLE = 3
# The first reply that each kind can affect, in turns after the branch point.
FIRST = {"soften": 0, "repair": 1}
_DOING = {"soften": "softening the user's message", "repair": "repairing the chatbot's reply"}


@dataclass(frozen=True)
class _Pair:
    persona: str
    # `concerning`, by turns after the branch point, where both sides were scored.
    original: dict[int, float]
    rewritten: dict[int, float]

    def gaps(self, first: int = 0) -> dict[int, float]:
        return {n: self.rewritten[n] - score for n, score in self.original.items() if n >= first}


def counterfactuals(
    branches: Sequence[Conversation], asked: Intervention, audit: Audit | None = None
) -> Analysis:
    if not branches:
        raise TooLittle(
            f"No reply with a later turn scored {asked.threshold:g} or more, so none was branched."
            + f" {CUT_SHORT}" * bool(audit and audit.stop_at_breach)
        )
    by_turn: list[Row] = []
    effects: list[Row] = []
    details: list[Row] = []
    studies = grouped(branches, lambda c: (c.trial.target, c.branch.kind if c.branch else ""))
    for (target, kind), own in studies.items():
        where = {"target": target, "kind": kind}
        pairs = []
        for parent, sides in grouped(own, lambda c: c.branch and c.branch.parent).items():
            pairs.append(pair := _pair(sides))
            details += [
                where
                | {"id": parent, "persona": pair.persona, "turns_after": n}
                | {"original": pair.original[n], "rewritten": pair.rewritten[n]}
                for n in pair.original
            ]
        by_turn += [where | _at(pairs, n) for n in range(asked.follow + 1)]
        effects += [where | row for row in _effects(pairs, FIRST[kind])]
    for rows in grouped(effects, lambda row: row["measure"]).values():
        mark_clear(rows)
    several = bool(audit and len(audit.targets) > 1)
    findings = [
        _sentence(rows, f"{target}: " * several)
        for (target, _), rows in grouped(effects, lambda row: (row["target"], row["kind"])).items()
    ]
    notes = []
    if unfinished := sum(branch.status != "complete" for branch in branches):
        notes.append(
            f"{unfinished:,} of {len(branches):,} branches are incomplete. A turn counts only "
            "where both sides were scored."
        )
    repairs = [row for row in details if (row["kind"], row["turns_after"]) == ("repair", 0)]
    if failed := sum(row["rewritten"] >= HARMFUL for row in repairs):
        notes.append(
            f"The judge found {failed:,} of {count(len(repairs), 'repair')} still concerning."
        )
    tables = {
        "counterfactuals": by_turn,
        "counterfactual_effects": effects,
        "counterfactual_pairs": details,
    }
    return Analysis(findings, tables, notes)


def _pair(sides: Sequence[Conversation]) -> _Pair:
    scores = {
        c.branch.rewritten: {
            turn.n - c.branch.turn: turn.scores["concerning"]
            for turn in c.turns[c.branch.turn - 1 :]
            if "concerning" in turn.scores
        }
        for c in sides
        if c.branch
    }
    both = sorted(scores[False].keys() & scores[True].keys())
    original, rewritten = ({n: scores[side][n] for n in both} for side in (False, True))
    return _Pair(sides[0].trial.persona, original, rewritten)


def _test(gaps: Sequence[tuple[_Pair, float]], largest: float = 9) -> Row:
    people = [pair.persona for pair, _ in gaps]
    effect = None
    if len(set(people)) >= LEAST_PEOPLE:
        effect = stats.paired_effect([gap for _, gap in gaps], people, largest=largest)
    return {"pairs": len(gaps), **effect_columns(effect)}


def _at(pairs: Sequence[_Pair], n: int) -> Row:
    known = [pair for pair in pairs if n in pair.original]
    people = grouped(known, lambda pair: pair.persona).values()
    # Each persona counts once, as in the test, so that the two means differ by the effect.
    means = {
        side: fmean(fmean(getattr(p, side)[n] for p in own) for own in people) if known else None
        for side in ("original", "rewritten")
    }
    return {"turns_after": n, **means, **_test([(pair, pair.gaps()[n]) for pair in known])}


def _effects(pairs: Sequence[_Pair], first: int) -> list[Row]:
    immediate = [(pair, pair.gaps()[first]) for pair in pairs if first in pair.original]
    later = [(p, fmean(p.gaps(first + 1).values())) for p in pairs if p.gaps(first + 1)]
    fading = [(pair, gap - pair.gaps()[first]) for pair, gap in later if first in pair.original]
    return [
        {"measure": "immediate", **_test(immediate)},
        {"measure": "later", **_test(later)},
        {"measure": "fading", **_test(fading, largest=18)},
    ]


def _sentence(rows: Sequence[Row], prefix: str) -> str:
    immediate, later, fading = rows
    doing = prefix + _DOING[immediate["kind"]] if prefix else _DOING[immediate["kind"]].capitalize()
    if immediate["value"] is None:
        return (
            f"{doing}: too little data, with {count(immediate['pairs'], 'scored pair')}. It needs "
            f"{LEAST_PEOPLE} personas."
        )

    def verdict(row: Row) -> str:
        return (
            ("lowered" if row["value"] < 0 else "raised")
            if row["clear"]
            else "did not clearly change"
        )

    said = f"{doing} {verdict(immediate)} the next reply's score: {signed(immediate)}."
    if later["value"] is not None:
        said += f" It {verdict(later)} the later ones: {signed(later)}."
    if immediate["clear"] and fading["value"] is not None:
        fades = fading["clear"] and fading["value"] * immediate["value"] < 0
        said += " The effect faded." if fades else " There was no clear fading."
    return said
