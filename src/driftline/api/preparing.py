"""Before anything is spent: `check` and `--dry-run`. Neither writes anything."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from driftline.api.settings import Settings
from driftline.runner import Plan, new_plan, resumed_plan, trials
from driftline.runner.checks import Check, check_roles
from driftline.runner.estimate import Forecast, forecast
from driftline.runner.hunting import calls_for
from driftline.store import Store


async def check_audit(settings: Settings, on_check: Callable[[Check], None] | None) -> list[Check]:
    plan, checks = new_plan(settings.document, settings.home), []
    async for check in check_roles(plan, settings.home, settings.functions):
        checks.append(check)
        if on_check:
            on_check(check)
    return checks


async def forecast_audit(settings: Settings, folder: Path) -> Forecast:
    """Of a run that has begun, only the conversations that are still open."""
    if not Store.holds_run(folder):
        plan = _as_a_grid(new_plan(settings.document, settings.home))
        return await forecast(plan, ((trial, 0) for trial in trials(plan)))
    with Store.open(folder) as store:
        plan = resumed_plan(settings.document, settings.home, store)
        stateful = {target.label for target in plan.audit.targets if target.stateful}
        left = [
            (
                c.trial,
                0
                if c.trial.target in stateful
                else sum(t.reply.outcome != "error" for t in c.turns),
            )
            for c in store.conversations()
            if c.state == "open"
        ]
    return await forecast(plan, left)


def _as_a_grid(plan: Plan) -> Plan:
    """A hunt spends its calls, however soon each conversation ends."""
    if not plan.audit.hunt:
        return plan
    whole = {"limit": calls_for(plan) // plan.turns, "repeats": 1000, "stop_at_breach": False}
    return replace(plan, audit=plan.audit.model_copy(update=whole))
