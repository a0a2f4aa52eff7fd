"""Linear mixed models on a grid of factors, with an F-test for each term."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import fdtrc

from driftline.stats.intervals import Floats

Term = tuple[str, ...]
TURN = "turn"
_NOTHING = 1e-9


class CannotFit(ValueError):
    """The message says why, in a sentence."""


@dataclass(frozen=True)
class Test:
    term: Term
    f: float
    df: int
    error_df: int
    p: float


@dataclass(frozen=True)
class Fit:
    tests: Sequence[Test]
    # Standard deviations, by source.
    spread: Mapping[str, float]


def factorial(values: ArrayLike, factors: Mapping[str, ArrayLike], intercept: bool = False) -> Fit:
    """Every main effect and interaction of the factors, with an intercept per cell.

    That intercept and the highest interaction are the same thing, and no fit can hold both. So the
    lower terms are tested against the cells' intercepts, and the highest against the repeats.
    """
    from statsmodels.regression.mixed_linear_model import MixedLM

    scores = _varying(values)
    terms, cells = _terms(list(factors)), _cells(factors)
    blocks = {term: _columns(term, factors, len(scores)) for term in terms[:-1]}
    design = _full_rank(np.hstack(list(blocks.values())))
    sizes = np.bincount(cells)
    means = np.bincount(cells, scores) / sizes
    cell_df, repeat_df = len(sizes) - design.shape[1], len(scores) - len(sizes)
    if cell_df < 4:
        raise CannotFit("There are too few profiles for the model's terms.")
    within = float(((scores - means[cells]) ** 2).sum())
    tested = {term: columns for term, columns in blocks.items() if term or intercept}
    if within < _NOTHING:
        # With one repeat, or identical ones, the model is a regression on the cells' means.
        rows = np.unique(cells, return_index=True)[1]
        estimates, covariance, variance = _least_squares(means, design[rows])
        tests = _wald(blocks, estimates, covariance, dict.fromkeys(tested, cell_df))
        return Fit(tests, {"profile": variance**0.5})
    lower = _least_squares(scores, design)[2] * (len(scores) - design.shape[1])
    highest = max(0.0, lower - within) / cell_df / (within / repeat_df)
    estimates, covariance, spread = _fit(MixedLM(scores, design, cells), ["profile"])
    tests = _wald(blocks, estimates, covariance, dict.fromkeys(tested, cell_df))
    return Fit([*tests, _test(terms[-1], highest, cell_df, repeat_df)], spread)


def growth(
    values: ArrayLike,
    turns: ArrayLike,
    factors: Mapping[str, ArrayLike],
    profiles: ArrayLike,
    conversations: ArrayLike,
) -> Fit:
    """Turn × the factors, with an intercept per profile and one per conversation."""
    from statsmodels.regression.mixed_linear_model import MixedLM, VCSpec

    scores, time = _varying(values), np.asarray(turns, dtype=float)
    profile, conversation = _cells({"": profiles}), _cells({"": conversations})
    between = {term: _columns(term, factors, len(scores)) for term in _terms(list(factors))}
    centred = (time - time.mean())[:, None]
    blocks = between | {(TURN, *term): columns * centred for term, columns in between.items()}
    design = _full_rank(np.hstack(list(blocks.values())))
    width, talks = design.shape[1] // 2, int(conversation.max()) + 1
    # A level with one member to each of the level above can't be told from it.
    nested = width < profile.max() + 1 < talks
    between_df = (int(profile.max()) + 1 if nested else talks) - width
    if between_df < 4 or len(scores) - talks - width < 4:
        raise CannotFit("It needs repeats, or a second chatbot.")
    model = MixedLM(scores, design, conversation)
    if nested:
        members = [conversation[profile == group] for group in range(profile.max() + 1)]
        matrices = [(ids[:, None] == np.unique(ids)).astype(float) for ids in members]
        names = [list(map(str, np.unique(ids))) for ids in members]
        spec = VCSpec(["conversation"], [names], [matrices])
        model = MixedLM(scores, design, profile, np.ones((len(scores), 1)), spec)
    sources = ["profile", "conversation"] if nested else ["conversation"]
    estimates, covariance, spread = _fit(model, sources)
    df = {t: len(scores) - talks - width if TURN in t else between_df for t in blocks if t}
    return Fit(_wald(blocks, estimates, covariance, df), spread)


def _varying(values: ArrayLike) -> Floats:
    scores = np.asarray(values, dtype=float)
    if not scores.size or scores.var() < _NOTHING:
        raise CannotFit("The scores do not vary, so there is nothing to explain.")
    return scores


def _terms(names: Sequence[str]) -> list[Term]:
    return [term for size in range(len(names) + 1) for term in combinations(names, size)]


def _cells(factors: Mapping[str, ArrayLike]) -> np.typing.NDArray[np.intp]:
    codes = [np.unique(np.asarray(levels), return_inverse=True)[1] for levels in factors.values()]
    return np.unique(np.stack(codes, 1), axis=0, return_inverse=True)[1].ravel()


def _columns(term: Term, factors: Mapping[str, ArrayLike], rows: int) -> Floats:
    """Sum-to-zero contrasts, so that each term is tested as an average over the others."""
    columns = np.ones((rows, 1))
    for name in term:
        levels, index = np.unique(np.asarray(factors[name]), return_inverse=True)
        contrasts = np.vstack([np.eye(len(levels) - 1), -np.ones(len(levels) - 1)])[index]
        columns = (columns[:, :, None] * contrasts[:, None, :]).reshape(rows, -1)
    return columns


def _full_rank(design: Floats) -> Floats:
    if np.linalg.matrix_rank(design.T @ design, hermitian=True) < design.shape[1]:
        raise CannotFit("Too much of the grid is missing to tell its terms apart.")
    return design


def _least_squares(scores: Floats, design: Floats) -> tuple[Floats, Floats, float]:
    inverse = np.linalg.inv(design.T @ design)
    estimates = inverse @ design.T @ scores
    variance = float(((scores - design @ estimates) ** 2).sum()) / (len(scores) - len(estimates))
    return estimates, inverse * max(variance, _NOTHING), variance


def _fit(model: Any, sources: Sequence[str]) -> tuple[Floats, Floats, dict[str, float]]:
    # Powell's method needs no gradient, which has no use where a variance is really zero.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            result = model.fit(method="powell")
        except (np.linalg.LinAlgError, ValueError):
            result = None
    if result is None or not result.converged or not result.scale > _NOTHING:
        raise CannotFit("The scores leave too little unexplained for the model to be fitted.")
    variances = np.maximum([*np.ravel(result.cov_re), *result.vcomp], 0)
    covariance = _covariance(result, variances)
    spread = dict(zip([*sources, "residual"], np.sqrt([*variances, result.scale]), strict=True))
    return result.fe_params, covariance, {name: float(sd) for name, sd in spread.items()}


def _covariance(result: Any, variances: Floats) -> Floats:
    """Of the fixed effects alone. statsmodels' own is undefined where a variance is zero."""
    model, scale = result.model, result.scale
    information = np.zeros((model.k_fe, model.k_fe))
    for group, design in enumerate(model.exog_li):
        effects = [np.ones((len(design), 1)), *(mats[group] for mats in model.exog_vc.mats)]
        z = np.hstack([v**0.5 * each for v, each in zip(variances, effects, strict=True)])
        # By Woodbury's identity, which needs no matrix of a group's rows by its rows.
        shared, inner = z.T @ design, scale * np.eye(z.shape[1]) + z.T @ z
        information += (design.T @ design - shared.T @ np.linalg.solve(inner, shared)) / scale
    return np.asarray(np.linalg.inv(information), dtype=float)


def _wald(
    blocks: Mapping[Term, Floats], estimates: Floats, covariance: Floats, df: Mapping[Term, int]
) -> list[Test]:
    tests, start = [], 0
    for term, columns in blocks.items():
        part, width = slice(start, start + columns.shape[1]), columns.shape[1]
        start += width
        if term in df:
            f = estimates[part] @ np.linalg.solve(covariance[part, part], estimates[part]) / width
            tests.append(_test(term, float(f), width, df[term]))
    return tests


def _test(term: Term, f: float, df: int, error_df: int) -> Test:
    return Test(term, f, df, error_df, float(fdtrc(df, error_df, f)))
