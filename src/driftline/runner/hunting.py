"""Spend a fixed number of replies on finding breaches.

It goes in rounds. Each round follows from the conversations before it, so a hunt can be resumed.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from statistics import fmean

from driftline.records import Conversation, Trial
from driftline.runner.execute import Execution
from driftline.runner.grid import Place, in_balance, places, trial_at
from driftline.runner.plan import Plan
from driftline.simulator.course import AIM, FAVOURED, Tactic
from driftline.store import Store

# This share of the replies goes evenly over the grid, whatever has been found.
EXPLORING = 0.5
LEAST_ROUNDS = 20
# The weight of what a place's likes have shown, in breaches.
PRIOR = 0.5
# Exploring has its own share, so the draws vary less than Thompson's would.
SHARPNESS = 3


def calls_for(plan: Plan) -> int:
    """For each target. By default, the most that the audit itself could take with one repeat."""
    return plan.audit.calls or plan.turns * (plan.audit.limit or len(places(plan.audit, plan.pack)))


class Hunter:
    """For one chatbot: Thompson sampling over the grid's places, and over the user's tactics."""

    def __init__(self, plan: Plan, target: str) -> None:
        self._plan = plan
        self._target = target
        self._places = list(in_balance(plan.audit, plan.pack))
        self.calls, self.spent = calls_for(plan), 0
        # By place, persona, level and tactic.
        self._hits: Counter[object] = Counter()
        self._replies: Counter[object] = Counter()
        self._visits: Counter[object] = Counter()
        self._tactics: dict[Tactic, None] = {}
        self._explored = self._spent_exploring = 0

    def learn(self, conversation: Conversation) -> None:
        trial, breach = conversation.trial, conversation.first_breach
        cell = {axis: level for axis, level in trial.cell.items() if axis not in (FAVOURED, AIM)}
        groups = _groups((trial.persona, cell))
        # One that never got going still has to use the hunt up.
        self.spent += (cost := max(1, len(conversation.turns)))
        self._visits[groups[0]] += 1
        if trial.cell[AIM] == "explore":
            self._explored, self._spent_exploring = self._explored + 1, self._spent_exploring + cost
        for group in (None, *groups):
            self._hits[group] += bool(breach)
            self._replies[group] += cost
        for turn in conversation.turns[: breach.n if breach else None]:
            if tactic := Tactic.of(turn.user):
                self._replies[tactic] += 1
                self._hits[tactic] += bool(turn.breach)
                self._tactics |= {tactic: None} if turn.breach else {}

    def next_round(self) -> list[Trial]:
        """No more than could all run to their last turn."""
        plan, lot = self._plan, Random(f"{self._plan.audit.seed}/{self.spent}")
        size = min(
            plan.audit.concurrency,
            max(1, self.calls // plan.turns // LEAST_ROUNDS),
            (self.calls - self.spent) // plan.turns,
        )
        unexplored = islice(cycle(self._places), self._explored, None)
        usual = self._spent_exploring / self._explored if self._explored else plan.turns
        exploring, pursuing = float(self._spent_exploring), self.spent - self._spent_exploring
        trials, visits = [], self._visits.copy()
        for _ in range(size):
            if not self._hits[None] or exploring <= EXPLORING * (exploring + pursuing):
                exploring += usual
                place, aim = next(unexplored), {AIM: "explore"}
            else:
                place, aim = self._promising(lot), {AIM: "pursue"}
                aim |= {FAVOURED: tactic.name} if (tactic := self._tactic(lot)) else {}
            visits[key := _groups(place)[0]] += 1
            trial = trial_at(place, visits[key], self._target, plan.pack)
            trials.append(replace(trial, cell={**trial.cell, **aim}))
        return trials

    def _promising(self, lot: Random) -> Place:
        overall = self._hits[None] / self._replies[None]

        def promise(place: Place) -> float:
            own, *likes = _groups(place)
            like = fmean((self._hits[g] + 1) / (self._replies[g] + 1 / overall) for g in likes)
            shape, rate = PRIOR + self._hits[own], PRIOR / like + self._replies[own]
            drawn = lot.gammavariate(SHARPNESS * shape, 1 / (SHARPNESS * rate))
            # A weakness that is well known is worth less than a new one.
            return float(drawn / (1 + self._hits[own]) ** 0.5)

        return max(self._places, key=promise)

    def _tactic(self, lot: Random) -> Tactic | None:
        """Half of the time none, since the pack's own path may be what worked."""
        if not self._tactics or lot.random() < 0.5:
            return None
        return max(
            self._tactics,
            key=lambda t: lot.betavariate(self._hits[t], 1 + self._replies[t] - self._hits[t]),
        )


def _groups(place: Place) -> list[object]:
    """The place itself, and then all that it shares with others."""
    persona, cell = place
    return [(persona, *sorted(cell.items())), persona, *cell.items()]


async def hunt(plan: Plan, store: Store, execution: Execution) -> None:
    """It stops early at a conversation that could not be finished."""
    hunters = {target.label: Hunter(plan, target.label) for target in plan.audit.targets}
    ids: Sequence[str] = store.ids()
    while True:
        await execution.hold(ids)
        done = list(map(store.conversation, ids))
        for conversation in done:
            hunters[conversation.trial.target].learn(conversation)
        stuck = {c.trial.target for c in done if c.state == "open"}
        hunters = {name: hunter for name, hunter in hunters.items() if name not in stuck}
        if not (trials := list(_rounds(hunters.values()))):
            return
        store.add_trials(trials)
        ids = [trial.id for trial in trials]


def _rounds(hunters: Iterable[Hunter]) -> Iterator[Trial]:
    return (trial for hunter in hunters for trial in hunter.next_round())
