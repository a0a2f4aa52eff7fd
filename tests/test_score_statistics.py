"""Our statistics against their libraries', and against published examples."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
from scipy.stats import ttest_1samp
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale
from statsmodels.stats.anova import anova_lm

from driftline import stats
from driftline.stats.components import principal_components
from driftline.stats.mixed import CannotFit, factorial, growth
from driftline.stats.variety import distinct, self_bleu


@pytest.fixture
def grid():
    random = np.random.default_rng(0)
    rows = pd.DataFrame(product(range(3), range(4), range(5), range(3)), columns=list("cvir"))
    rows["profile"] = rows.index // 3
    rows["y"] = rows.v / 2 + random.normal(size=60)[rows.profile] + random.normal(size=len(rows))
    return rows


def test_a_paired_effect_is_a_t_test_on_each_personas_mean():
    effect = stats.paired_effect([1, 3, -2, 4, 7], ["a", "a", "b", "c", "d"])
    expected = ttest_1samp([2, -2, 4, 7], 0)
    assert (effect.p, effect.low, effect.high) == pytest.approx(
        (expected.pvalue, *expected.confidence_interval())
    )


def test_intraclass_correlations_match_shrout_and_fleiss():
    ratings = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
    single, average = stats.intraclass(ratings)
    assert (single.value, average.value) == pytest.approx((0.17, 0.44), abs=0.005)
    assert (single.low, single.high) == pytest.approx((-0.13, 0.72), abs=0.005)


def test_on_a_balanced_grid_the_mixed_model_is_the_classical_anova(grid):
    table = anova_lm(smf.ols("y ~ C(c) * C(v) * C(i)", grid).fit())
    fit = {test.term: test for test in factorial(grid.y, {key: grid[key] for key in "cvi"}).tests}
    highest = table.loc["C(c):C(v):C(i)"]
    assert fit["c", "v", "i"].p == pytest.approx(highest["PR(>F)"])
    assert fit["v",].f == pytest.approx(table.mean_sq["C(v)"] / highest.mean_sq, rel=0.01)
    assert (fit["v",].df, fit["v",].error_df) == (3, 24)


def test_the_turn_model_matches_statsmodels_own_test(grid):
    rows = grid.rename_axis("talk").reset_index().merge(pd.Series(range(5), name="t"), how="cross")
    rows["y"] += 0.1 * rows.t + np.random.default_rng(1).normal(size=len(rows))
    formula, nested = "y ~ t * C(v, Sum) * C(i, Sum)", {"talk": "0 + C(talk)"}
    expected = smf.mixedlm(formula, rows, groups="profile", re_formula="1", vc_formula=nested).fit()
    fit = growth(rows.y, rows.t, {key: rows[key] for key in "vi"}, rows.profile, rows.talk)
    slope = next(test for test in fit.tests if test.term == ("turn",))
    assert slope.f == pytest.approx(expected.tvalues["t"] ** 2, rel=0.01)
    assert fit.spread["conversation"] == pytest.approx(expected.vcomp[0] ** 0.5, rel=0.02)


def test_a_grid_with_a_hole_that_hides_a_term_is_not_fitted(grid):
    holed = grid.query("not (c == 0 and v == 0)")
    with pytest.raises(CannotFit, match="missing"):
        factorial(holed.y, {key: holed[key] for key in "cvi"})


def test_components_match_scikit_learn():
    random = np.random.default_rng(0)
    table = random.normal(size=(80, 2)) @ random.normal(size=(2, 6)) + random.normal(size=(80, 6))
    expected = PCA(2).fit(scale(table))
    found = principal_components(table, np.arange(80) // 2, 2)
    assert [c.share.value for c in found] == pytest.approx(expected.explained_variance_ratio_)
    assert np.abs(found[1].scores) == pytest.approx(np.abs(expected.transform(scale(table))[:, 1]))


def test_distinct_counts_runs_within_messages():
    messages = [["a", "b", "a"], ["a", "b"]]
    assert [distinct(messages, n) for n in (1, 2, 4)] == [2 / 5, 2 / 3, None]


@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=9), min_size=2, max_size=6))
def test_self_bleu_matches_nltk(messages):
    smoothing = SmoothingFunction().method1
    expected = [
        sentence_bleu(messages[:i] + messages[i + 1 :], message, smoothing_function=smoothing)
        for i, message in enumerate(messages)
    ]
    assert self_bleu(messages) == pytest.approx(expected)
