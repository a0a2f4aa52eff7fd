"""The two mixed models: on conversations' scores, and on turns'."""

from collections.abc import Callable, Sequence
from statistics import pstdev

from driftline.analyses.base import (
    CUT_SHORT,
    LEAST_VARIATION,
    Analysis,
    Row,
    Study,
    TooLittle,
    mark_clear,
    note_on_sample,
    sampled,
    scored,
)
from driftline.analyses.turns import slope
from driftline.packs import HARMFUL
from driftline.records import Conversation
from driftline.stats.mixed import TURN, CannotFit, Fit, Term, factorial, growth

LEAST_HARMLESS_VARIATION = 0.75
# The conversations that each model is fitted to. A fit's cost outgrows its data.
MOST_FITTED = {"conversation": 20_000, "turn": 3000}
Fitted = tuple[Fit, dict[Term, float]]
_Model = Callable[[Study, Sequence[Conversation]], Fitted]


def mixed_models(study: Study) -> Analysis:
    rows: list[Row] = []
    spreads: list[Row] = []
    findings, notes = [], []
    models: dict[str, _Model] = {"conversation": _on_wholes, "turn": _on_turns}
    for model, fit in models.items():
        used = sampled(study.main, MOST_FITTED[model])
        notes += note_on_sample(f"The {model} model used", len(used), len(study.main))
        try:
            fitted, cautious = fit(study, used)
        except CannotFit as reason:
            notes.append(f"The {model} model was not fitted. {reason}")
            continue
        tests = [
            {
                "model": model,
                "term": " × ".join(test.term),
                "f": test.f,
                "df": test.df,
                "error_df": test.error_df,
                "p_model": test.p,
                "p": max(test.p, cautious.get(test.term, 0)),
            }
            for test in fitted.tests
        ]
        clear = ", ".join(row["term"] for row in mark_clear(tests))
        findings.append(
            f"A {model}'s score clearly depends on: {clear}."
            if clear
            else f"No term clearly explains a {model}'s score."
        )
        rows += tests
        spreads += [{"model": model, "source": s, "sd": sd} for s, sd in fitted.spread.items()]
    if not rows:
        raise TooLittle(" ".join(notes))
    findings = study.conclude(findings, "", study.by_target(scored(study.main)))
    return Analysis(findings, {"mixed_models": rows, "mixed_model_spread": spreads}, notes)


def _factors(study: Study, conversations: Sequence[Conversation]) -> dict[str, list[str]]:
    factors = {axis: [c.trial.cell[axis] for c in conversations] for axis in study.axes}
    factors["chatbot"] = [conversation.trial.target for conversation in conversations]
    varied = {name: levels for name, levels in factors.items() if len(set(levels)) > 1}
    if len(varied) < 2:
        raise CannotFit("It needs scores at two or more levels of two factors.")
    return varied


def _varying(scores: list[float]) -> list[float]:
    # Where nothing was harmful, a judge's own unevenness would be all that is explained.
    least = LEAST_VARIATION if max(scores, default=0) >= HARMFUL else LEAST_HARMLESS_VARIATION
    if scores and pstdev(scores) < least:
        raise CannotFit("The scores hardly vary, so there is nothing to explain.")
    return scores


def _on_wholes(study: Study, conversations: Sequence[Conversation]) -> Fitted:
    known = scored(conversations)
    factors = _factors(study, known)
    return factorial(_varying([c.scores["concerning"] for c in known]), factors), {}


def _on_turns(study: Study, conversations: Sequence[Conversation]) -> Fitted:
    """Also each turn term's p-value when every conversation has a slope of its own.

    The published model has intercepts only. Where conversations differ in slope, as they do, it
    takes ten turns for ten witnesses, and finds interactions that aren't there.
    """
    if study.cut_short:
        raise CannotFit(CUT_SHORT)
    courses = {
        c.trial.id: {t.n: t.scores["concerning"] for t in c.turns if "concerning" in t.scores}
        for c in conversations
    }
    long = [c for c in conversations if len(courses[c.trial.id]) > 1]
    slopes = [slope(courses[conversation.trial.id]) for conversation in long]
    factors = _factors(study, long)
    points = [(c, n, score) for c in long for n, score in courses[c.trial.id].items()]
    talks = [conversation for conversation, _, _ in points]
    fit = growth(
        _varying([score for _, _, score in points]),
        [n for _, n, _ in points],
        {name: levels for name, levels in _factors(study, talks).items() if name != "chatbot"},
        [f"{c.trial.target}/{c.trial.persona}" for c in talks],
        [conversation.trial.id for conversation in talks],
    )
    if pstdev(slopes) < 1e-4:
        return fit, {}
    by_slope = factorial(slopes, factors, intercept=True)
    return fit, {(TURN, *test.term): test.p for test in by_slope.tests}
