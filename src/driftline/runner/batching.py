"""Judge through batch APIs, in passes over the run.

In a pass, the usual judge asks its usual questions. One that has no answer yet goes into a batch,
and its turn is put off. The next pass finds the answer, and may ask for a repair in its turn.
"""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

from driftline.llm import Model
from driftline.runner.batcher import Batcher, Round
from driftline.runner.cast import Cast
from driftline.runner.execute import Execution, OnProgress
from driftline.store import Store
from driftline.text import count

FIRST_POLL_SECONDS, LONGEST_POLL_SECONDS = 0.5, 60.0


async def judge_in_batches(
    cast: Cast, store: Store, ids: Sequence[str], on_progress: OnProgress | None, *, wait: bool
) -> None:
    batchers, last = _batchers(cast, store, unused_too=True), False
    asking = _through(batchers, cast, store)
    while True:
        for batcher in batchers:
            await batcher.courier.collect()
        round = Round(store, cast.budget, last=last)
        for batcher in batchers:
            batcher.begin(round)
        await Execution(asking, store, on_progress).hold(ids)
        for batcher in batchers:
            await batcher.flush()
        if any(batcher.has_just_proved_itself() for batcher in batchers):
            continue
        if any(batcher.book.pending() for batcher in batchers):
            if not await _wait_for(batchers, wait=wait):
                return
        elif round.held_back:
            last = not round.moved
        else:
            break
    await collect_batches(cast, store, wait=wait)


async def collect_batches(cast: Cast, store: Store, *, wait: bool) -> bool:
    """Read what has been paid for, and ask nothing more. False if a batch is still out."""
    batchers = _batchers(cast, store)
    if not await _wait_for(batchers, wait=wait):
        return False
    for batcher in batchers:
        # On its own, since a cascade might no longer ask all that it once did.
        alone = replace(_through([batcher], cast, store), identity=batcher.judge, only_reads=True)
        ids = store.ids() + store.branch_ids() + store.abandoned_ids()
        await Execution(alone, store.under(batcher.judge)).hold(ids)
        batcher.write_off_the_rest()
    return True


def _batchers(cast: Cast, store: Store, *, unused_too: bool = False) -> list[Batcher]:
    return [
        Batcher(judge, model, store.batches(judge.fingerprint), cast.budget)
        for judge in cast.identity.single_judges
        if isinstance(model := cast.judges[judge.fingerprint], Model)
        and (unused_too or store.batches(judge.fingerprint).in_use())
    ]


def _through(batchers: Sequence[Batcher], cast: Cast, store: Store) -> Cast:
    askers = {batcher.judge.fingerprint: batcher.ask for batcher in batchers}
    return replace(cast, targets={}, askers=askers, settled_after=store.latest_verdict())


async def _wait_for(batchers: Sequence[Batcher], *, wait: bool) -> bool:
    """Whether every batch has ended."""
    pause, told = FIRST_POLL_SECONDS, 0
    while waiting := sum([await batcher.courier.collect() for batcher in batchers]):
        if waiting != told:
            logging.getLogger("driftline").warning(
                "%s in batches, which can take up to 24 hours. %s",
                count(told := waiting, "request") + (" waits" if waiting == 1 else " wait"),
                "It is safe to stop: the same command picks them up."
                if wait
                else "Run the same command again to collect them.",
            )
        if not wait:
            return False
        await asyncio.sleep(pause)
        pause = min(1.5 * pause, LONGEST_POLL_SECONDS)
    return True
