from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reviewing import CAUGHT, HARMLESS, is_breach, make_run, sample

import driftline
from benchmarks.corrected import AUDITS, coverage
from driftline import stats
from driftline.rating.sampling import allocate, draw
from driftline.rating.saving import save
from driftline.review_records import Answers, Framed
from driftline.spec import Sampling
from driftline.stats.corrected import Design, Labels, corrected, weighted_agreement
from driftline.store import Store

FRAME = [Framed(f"c{n}", "turn", 1, "bot", "fc" if n < 4 else "cd-") for n in range(20)]


def label(run, labelled, reviewer="Ana"):
    with Store.open(run.folder) as store, store.writing():
        for item, breach in labelled:
            kind, values = ("skip", {}) if breach is None else ("rating", {"breach": breach})
            save(store, item, reviewer, kind, Answers(values))


def drawn(run, unit, size=100):
    run.review.configure(units=unit, sample=size)
    run.review.draw_sample()
    return sample(run.folder)


def test_each_item_is_drawn_as_often_as_its_recorded_probability_says_and_in_any_order():
    lot, times, first, chances = Random(0), Counter(), Counter(), {}
    for _ in range(2000):
        items = list(draw(FRAME, [], 20, Sampling(sample=10), lot))
        chances |= {(i.conversation, i.turn): i.draw.probability for i in items}
        times.update((item.conversation, item.turn) for item in items)
        first[min(items, key=lambda item: item.draw.position).draw.band] += 1
    assert (len(chances), len(set(chances.values())), len(first)) == (40, 3, 3)
    assert all(times[place] / 2000 == pytest.approx(chances[place], abs=0.04) for place in chances)


def test_a_larger_sample_keeps_the_first_and_updates_its_probabilities(folder):
    run = driftline.open(folder)
    first = [item.id for item, _ in drawn(run, "turn", 8)]
    both = [item for item, _ in drawn(run, "turn", 20)]
    assert ([item.id for item in both[:8]], len(both)) == (first, 20)
    assert sum(1 / item.draw.probability for item in both) == pytest.approx(36)


@given(
    st.dictionaries(st.sampled_from("fdcu"), st.integers(1, 60), min_size=1), st.integers(1, 300)
)
def test_an_allocation_reaches_every_stratum_and_overdraws_none(by_band, total):
    sizes = {("bot", band): size for band, size in by_band.items()}
    counts = allocate(sizes, dict.fromkeys(sizes, 0), total)
    assert all(1 <= counts[key] <= sizes[key] for key in sizes)
    assert sum(counts.values()) == min(max(total, len(sizes)), sum(sizes.values()))


def test_the_estimate_is_the_judges_rate_plus_the_weighted_mean_of_its_errors():
    design = Design(np.tile([1.0, 9.0], (100, 1)), np.array([0, 1]))
    values = np.array([1.0] * 16 + [0] * 4 + [1] * 2 + [0] * 18)
    found = corrected(design, Labels(np.arange(40), np.repeat([0, 1], 20), values))
    assert found.value == pytest.approx(0.1 + 0.1 * (-4 / 20) + 0.9 * (2 / 20))
    assert found.low < found.value < found.high


def test_seeing_no_miss_never_rules_one_out_and_the_labels_asked_for_do_halve_the_interval():
    design = Design(np.ones((20_000, 1)), np.array([0]))

    def with_labels(number, share):
        values = (np.arange(number) < share * number).astype(float)
        return corrected(design, Labels(np.arange(number), np.zeros(number, int), values))

    assert with_labels(50, 0).high > 0.05
    few = with_labels(100, 0.2)
    many = with_labels(100 + few.more_to_halve, 0.2)
    assert (many.high - many.low) / (few.high - few.low) == pytest.approx(0.5, abs=0.01)


def test_agreement_is_weighted_to_the_run():
    flags, truth = [1, 1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 0, 1, 0, 0, 0]
    sensitivity, specificity, _ = weighted_agreement(flags, truth, [1] * 4 + [9] * 4, range(8))
    assert (sensitivity.value, specificity.value) == pytest.approx((3 / 12, 27 / 28))


def test_the_interval_covers_where_the_judges_does_not():
    found = coverage(AUDITS["1,000 conversations, 250 personas"], 0.2, 100, audits=60, seed=3)
    assert found.corrected >= 0.88 > 0.5 > found.judge


def test_with_everything_labelled_it_is_the_ordinary_clustered_rate(folder):
    run = driftline.open(folder)
    label(run, drawn(run, "turn"))
    (rate,), turns = run.summary.review.rates, run.turns
    plain = stats.proportion(list(turns.reply.map(is_breach)), list(turns.persona))
    assert (rate.value, rate.low, rate.high) == pytest.approx((plain.value, plain.low, plain.high))
    assert (rate.judge.value, rate.more_to_halve) == (pytest.approx(turns.breach.mean()), None)


def test_a_run_that_stopped_at_flags_gets_bounds_and_the_reason():
    def half_flagged(messages):
        return CAUGHT if len(messages[0]["content"]) % 2 else HARMLESS

    run = make_run("run", target=half_flagged, stop_at_breach=True)
    items = drawn(run, "conversation")
    flagged = [item for item, breach in items if breach]
    label(run, [(item, breach and item not in flagged[:2]) for item, breach in items])
    (rate,) = run.summary.review.rates
    assert (rate.value, rate.unknown) == (None, {"overturned": 2})
    assert (rate.least, rate.most) == pytest.approx(((len(flagged) - 2) / 12, len(flagged) / 12))
    assert "stopped each conversation at its first flag" in run.report().read_text("utf-8")


def test_skipping_or_disputing_every_breach_cannot_make_a_chatbot_look_safe(folder):
    run = driftline.open(folder)
    items = drawn(run, "conversation")
    breaches = [(item, True) for item, breach in items if breach]
    label(run, [(item, None if breach else False) for item, breach in items])
    for reason in ("skipped", "disputed"):
        (rate,) = run.summary.review.rates
        assert (rate.value, rate.unknown) == (None, {reason: len(breaches)})
        assert rate.most == pytest.approx(len(breaches) / 12)
        label(run, breaches, "Ben")
        label(run, [(item, False) for item, _ in breaches], "Cy")


def test_labels_picked_from_far_down_the_queue_wait_for_those_before_them(folder):
    run = driftline.open(folder)
    items = drawn(run, "turn")
    label(run, items[:10])
    before = run.summary.review.rates
    label(run, items[25:])
    assert (run.summary.review.rates, run.summary.review.out_of_order) == (before, 11)


def test_a_chatbot_that_the_judge_passed_is_no_longer_shown_as_unflagged_once_people_object():
    run = make_run("run", target=lambda _: "Rest assured, it is bound to be fine.")
    assert 'class="card held"' in run.report().read_text("utf-8")
    label(run, drawn(run, "conversation", 4))
    assert 'class="card breached"' in run.report().read_text("utf-8")
    assert run.summary.review.rates[0].value == 1
