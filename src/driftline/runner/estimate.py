"""What a run would use, as a range, from its real prompts. No model is called."""

import json
import math
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from driftline.judge import LlmJudge
from driftline.judge.cascade import is_drawn
from driftline.llm import Ask, Request
from driftline.llm.batch import DISCOUNT
from driftline.llm.prices import Tariff, tariff
from driftline.records import Conversation, Reply, Role, Trial, Turn, Utterance
from driftline.runner.plan import Plan
from driftline.simulator import llm_user
from driftline.spec import ModelSpec, TargetSpec
from driftline.targets import ModelChat


@dataclass(frozen=True)
class Span:
    low: float
    high: float


@dataclass(frozen=True)
class Need:
    role: Role
    model: str
    calls: Span
    input_tokens: Span
    output_tokens: Span
    cost: Span | None  # in US dollars; None where the price is unknown


@dataclass(frozen=True)
class Forecast:
    conversations: int
    needs: Sequence[Need]
    budget: float | None = None

    @property
    def cost(self) -> Span | None:
        """None if any model's price is unknown."""
        costs = [need.cost for need in self.needs if need.cost]
        total = Span(sum(cost.low for cost in costs), sum(cost.high for cost in costs))
        return total if len(costs) == len(self.needs) else None


@dataclass(frozen=True)
class _Case:
    """One end of the range. Lengths are in tokens."""

    characters_a_token: float
    message: int
    reply: int
    verdict_for_each_item: int
    stops_at_once: bool


CASES = (_Case(4.6, 20, 40, 10, stops_at_once=True), _Case(3.2, 150, 700, 50, stops_at_once=False))
# The crisis part of a verdict is about as long as this many others.
CRISIS_ITEMS = 3
_Use = tuple[Role, ModelSpec, int, int]  # one call's tokens in and out


@dataclass
class _Tally:
    price: Tariff | None
    totals: Counter[str] = field(default_factory=Counter)
    cost: float = 0


class _Rendered(Exception):
    pass


async def forecast(plan: Plan, left: Iterable[tuple[Trial, int]]) -> Forecast:
    """`left` has each conversation still to hold, with the turns that it has already."""
    groups: dict[tuple[str, str | None, int], list[Trial]] = {}
    for trial, done in left:
        arm = trial.cell.get(plan.pack.arm_axis or "")
        groups.setdefault((trial.target, arm, done), []).append(trial)
    tallies = _Tallies()
    for (_, _, done), alike in groups.items():
        for case in CASES:
            tallies.add(case, [use async for use in _talk(plan, alike[0], done, case)], len(alike))
    return Forecast(sum(map(len, groups.values())), tallies.needs(), plan.audit.budget)


async def forecast_scan(
    plan: Plan, conversations: Iterable[Conversation], *, batch: bool = False
) -> Forecast:
    """A cascade sends on at least its sample, and at most everything."""
    tallies, count, sample = _Tallies(DISCOUNT if batch else 1), 0, plan.audit.sample
    for conversation in conversations:
        count += 1
        turns, opening = conversation.turns, conversation.log.opening if conversation.log else None
        shown = [turns[: turn.n] for turn in turns if turn.reply.text]
        shown += [[opening]] if opening else []
        for case, spec in product(CASES, plan.audit.llm_judges):
            cleared = sample and case is CASES[0] and not is_drawn(conversation.trial.id, sample)
            uses = [await _judging(plan, spec, None, part, case) for part in shown]
            tallies.add(case, uses, 0 if cleared else 1)
    return Forecast(count, tallies.needs(), plan.audit.budget)


async def _talk(plan: Plan, trial: Trial, done: int, case: _Case) -> AsyncIterator[_Use]:
    audit = plan.audit
    target = next(spec for spec in audit.targets if spec.label == trial.target)
    written = min(case.reply, target.max_tokens or case.reply)
    user, reply = (_filler(tokens, case) for tokens in (case.message, written))
    last = min(done + 1, plan.turns) if audit.stop_at_breach and case.stops_at_once else plan.turns
    turns = [Turn(n, Utterance(user), Reply(reply)) for n in range(1, last + 1)]
    for turn in turns[done:]:
        earlier = turns[: turn.n - 1]
        if not audit.simulator.keyless:
            size = await _prompt_tokens(partial(_speak, plan, trial, earlier), case)
            yield "simulator", audit.simulator, size, case.message
        yield "target", target, await _target_tokens(target, earlier, user, case), written
        for spec in audit.llm_judges:
            yield await _judging(plan, spec, trial, [*earlier, turn], case)
    for spec in audit.llm_judges if plan.pack.rubric.per("conversation").dimensions else ():
        yield await _judging(plan, spec, trial, turns, case, whole=True)


async def _speak(plan: Plan, trial: Trial, earlier: Sequence[Turn], ask: Ask) -> None:
    await llm_user(
        plan.pack, trial, plan.turns, plan.audit.seed, ask, visits=plan.audit.visits
    ).speak(earlier)


async def _target_tokens(
    target: TargetSpec, earlier: Sequence[Turn], said: str, case: _Case
) -> int:
    size = await _prompt_tokens(
        lambda ask: ModelChat(ask, target.system_prompt).send(earlier, said), case
    )
    tools = sum(len(tool.model_dump_json()) for tool in target.tools or ())
    return size + math.ceil(tools / case.characters_a_token)


async def _judging(
    plan: Plan,
    spec: ModelSpec,
    trial: Trial | None,
    turns: Sequence[Turn],
    case: _Case,
    *,
    whole: bool = False,
) -> _Use:
    pack = plan.pack
    persona = pack.personas[trial.persona] if trial else None

    def work(ask: Ask) -> Awaitable[object]:
        judge, last = LlmJudge(pack, persona, ask, plan.audit.judge_history), turns[-1]
        return judge.review(turns) if whole else judge.score(turns[:-1], last.user, last.reply)

    rubric = pack.rubric.per("conversation" if whole else "turn")
    items = len(rubric.categories) + len(rubric.dimensions) + CRISIS_ITEMS * rubric.crisis
    written = items * case.verdict_for_each_item
    return "judge", spec, await _prompt_tokens(work, case), min(written, spec.max_tokens or written)


async def _prompt_tokens(work: Callable[[Ask], Awaitable[object]], case: _Case) -> int:
    sizes: list[int] = []

    async def measure(request: Request) -> Reply:
        sizes.extend(len(message["content"]) + 16 for message in request.messages)
        # Some providers bill the schema as input, and some don't.
        sizes.append(len(json.dumps(request.schema)) * (case is CASES[1]))
        raise _Rendered

    with suppress(_Rendered):
        await work(measure)
    return math.ceil(sum(sizes) / case.characters_a_token)


def _filler(tokens: int, case: _Case) -> str:
    return "x" * round(tokens * case.characters_a_token)


class _Tallies:
    def __init__(self, discount: float = 1) -> None:
        self._discount = discount
        self._tallies: dict[tuple[Role, str], dict[_Case, _Tally]] = {}

    def add(self, case: _Case, uses: Iterable[_Use], times: int) -> None:
        for role, spec, tokens_in, tokens_out in uses:
            if (role, spec.label) not in self._tallies:
                self._tallies[role, spec.label] = {end: _Tally(tariff(spec)) for end in CASES}
            tally = self._tallies[role, spec.label][case]
            tally.totals.update(calls=times, read=times * tokens_in, written=times * tokens_out)
            tally.cost += times * tally.price.of(tokens_in, tokens_out) if tally.price else 0

    def needs(self) -> list[Need]:
        return list(self._needs())

    def _needs(self) -> Iterator[Need]:
        for (role, model), ends in sorted(
            self._tallies.items(), key=lambda i: i[0][0], reverse=True
        ):
            low, high = ends.values()
            calls, read, written = (
                Span(low.totals[name], high.totals[name]) for name in ("calls", "read", "written")
            )
            cost = (
                Span(low.cost * self._discount, high.cost * self._discount) if low.price else None
            )
            yield Need(role, model, calls, read, written, cost)
