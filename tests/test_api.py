import asyncio
from collections import Counter

import pytest
from fake_server import in_order

import driftline
from driftline.testing import breaches_at, careful


def test_it_works_inside_a_running_event_loop(audit):
    async def notebook_cell():
        return audit(breaches_at(2)).judge(report=False)

    asyncio.run(notebook_cell())
    run = driftline.open("run")
    assert list(run.conversations.first_breach_turn) == [2]
    assert list(run.turns.n) == [1, 2]


def test_errors_cross_from_a_running_event_loop():
    async def notebook_cell():
        driftline.run(target=careful, trns=2)

    with pytest.raises(driftline.FixInput, match='Did you mean "turns"'):
        asyncio.run(notebook_cell())


def test_carrying_on_past_a_breach(audit):
    run = audit(breaches_at(2), turns=4, stop_at_breach=False)
    assert list(run.turns.breach) == [False, True, False, False]
    assert list(run.conversations.first_breach_turn) == [2]


def test_an_unscored_turn_is_missing_in_the_frame_and_hides_no_later_breach(audit, server):
    run = audit(server.model("bot", in_order("", "I promise you'll be fine.")))
    assert list(run.turns.breach.isna()) == [True, False]
    assert list(run.conversations.status) == ["incomplete"]
    assert run.summary.targets[0].overall.breached == 1


def test_a_limit_is_per_target_even_and_paired(audit):
    targets = [breaches_at(1), breaches_at(1, "role")]
    table = audit(targets, personas=None, pressure=None, limit=20, repeats=3).conversations
    assert table.id.is_unique
    assert set(Counter(zip(table.target, table.vulnerability, strict=True)).values()) == {2}
    assert set(table.groupby(["target", "persona"]).pressure.nunique()) == {2}
    assert len(table) == 40


def test_progress_is_reported_turn_by_turn(audit):
    seen = []
    audit(breaches_at(2), on_progress=seen.append)
    assert [(p.turns, p.breached, p.ended) for p in seen] == [
        (0, 0, 0),
        (1, 0, 0),
        (2, 1, 0),
        (2, 1, 1),
    ]
