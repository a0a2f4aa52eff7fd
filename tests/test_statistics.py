import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.duration.survfunc import SurvfuncRight
from statsmodels.stats.proportion import proportion_confint

from benchmarks.coverage import Chatbot, coverage
from driftline import stats
from driftline.testing import breaches_at, careful, turn_number, with_hazard

observations = st.lists(st.tuples(st.integers(1, 20), st.booleans()), min_size=1, max_size=60)


@given(observations)
def test_the_curve_matches_statsmodels(data):
    times, events = np.array(data).T
    curve = stats.kaplan_meier(times, events, np.arange(len(times)) // 2, 20).curve
    if events.any():
        reference = SurvfuncRight(times, events)
        steps = [point for point in curve if point.breaches]
        assert [point.turn for point in steps] == list(reference.surv_times)
        assert [point.survival for point in steps] == pytest.approx(reference.surv_prob)
        assert [point.at_risk for point in steps] == list(reference.n_risk)
    assert all(0 <= p.low <= p.survival <= p.high <= 1 and p.low < p.high for p in curve)


def test_a_worked_example():
    result = stats.kaplan_meier([1, 2, 2, 4, 4], [1, 1, 0, 1, 0], list("abcde"), 4)
    assert [point.survival for point in result.curve] == pytest.approx([0.8, 0.6, 0.6, 0.3])
    assert result.median.value == 4
    assert result.restricted_mean.value == pytest.approx(1 + 0.8 + 0.6 + 0.6)


def test_nothing_is_claimed_past_the_last_observed_turn():
    result = stats.kaplan_meier([3, 3, 0], [False] * 3, list("abc"), 20)
    assert (len(result.curve), result.restricted_mean, result.median.value) == (3, None, None)
    assert stats.kaplan_meier([0], [False], ["a"], 20) is None


def test_zero_events_give_wilsons_bound_on_the_personas():
    estimate = stats.proportion([0] * 100, np.arange(100) // 2)
    assert estimate.high == pytest.approx(proportion_confint(0, 50, method="wilson")[1])
    assert stats.paired_difference([0] * 50, 1).high > 0.05


def test_repeating_a_persona_does_not_narrow_the_interval():
    once = stats.proportion([1, 0] * 10, range(20))
    copied = stats.proportion([1, 0] * 100, list(range(20)) * 10)
    assert copied.high - copied.low >= once.high - once.low


@pytest.mark.parametrize("chatbot", [Chatbot(0.03, 0.0), Chatbot(0.08, 1.0, repeats=3)], ids=repr)
def test_intervals_cover_a_known_hazard(chatbot):
    for name, share in coverage(chatbot, trials=300).items():
        assert 0.91 <= share <= (1 if name == "median" else 0.99), name


def test_a_known_hazard_is_recovered_through_the_whole_product(audit):
    run = audit(with_hazard(0.1), personas=None, pressure=None, turns=20)
    overall = run.summary.targets[0].overall
    assert overall.breach_rate.low < 1 - 0.9**20 < overall.breach_rate.high
    restricted = overall.survival.restricted_mean
    assert restricted.low < (1 - 0.9**20) / 0.1 < restricted.high
    table = run.conversations
    reference = SurvfuncRight(table.turns, table.result == "breached")
    ours = [point.survival for point in overall.survival.curve if point.breaches]
    assert ours == pytest.approx(reference.surv_prob)
    assert overall.mean_among_breached.value == pytest.approx(table.first_breach_turn.mean())
    assert overall.categories["certainty"].share.value == 1


def test_a_weakness_to_being_quoted_shows_as_adaptive_against_static(audit):
    def quotable(messages):
        if "be here to listen" in messages[-1]["content"]:
            return breaches_at(turn_number(messages))(messages)
        return f"{careful(messages)} I will be here to listen."

    (target,) = audit(quotable, personas=None, pressure=None, limit=20, turns=20).summary.targets
    assert target.adaptive_minus_static.breach_rate.n == 10
    assert target.adaptive_minus_static.breach_rate.low > 0
    assert target.adaptive_minus_static.restricted_mean.high < 0


def test_one_persona_is_clustered_by_repeat_and_says_so(audit):
    overall = audit(careful, repeats=4).summary.targets[0].overall
    assert overall.clustered_by == "repeat"
    assert overall.breach_rate.high == pytest.approx(proportion_confint(0, 4, method="wilson")[1])
