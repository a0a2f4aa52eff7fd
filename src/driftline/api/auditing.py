"""Wire a plan, a store and a cast together, and let them run."""

import logging
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from driftline.api.casting import carry_out, cast_for, collected
from driftline.api.settings import Settings
from driftline.errors import FixInput
from driftline.escalation.opening import open_cases
from driftline.judge import builtin_cautions, identify, self_judging
from driftline.packs import builtin_names
from driftline.records import JudgeIdentity
from driftline.runner import Execution, OnProgress, Plan, assemble, new_plan, resumed_plan, trials
from driftline.runner.branches import check_branchable, choose_branches
from driftline.runner.grid import places
from driftline.runner.hunting import Hunter, calls_for, hunt
from driftline.runner.matrix import warn_of_blind_spots
from driftline.runner.plan import check_judge
from driftline.spec import Audit, Intervention, Scan
from driftline.store import Store, claim


async def run_audit(settings: Settings, folder: Path, on_progress: OnProgress | None) -> None:
    settings.document.validate(Audit)  # before the folder is touched
    with claim(folder):
        resuming = Store.holds_run(folder)
        if resuming:
            with Store.open(folder) as store:
                plan = resumed_plan(settings.document, settings.home, store)
                budget = budget_for(plan.audit, store)
        else:
            plan = new_plan(settings.document, settings.home)
            budget = plan.audit.budget
        async with cast_for(plan, settings, folder, budget) as cast:
            judge = cast.identity
            _warn_of_self_judging(cast.identity, plan.audit)
            warn_of_blind_spots(plan.audit, plan.pack)
            if not plan.audit.llm_judges and plan.audit.protocol not in builtin_names():
                for caution in builtin_cautions(plan.pack.rubric, edited=True):
                    logging.getLogger("driftline").warning("%s", caution)
            with Store.create(folder) as store:
                if resuming:
                    if plan.audit.cases:
                        store.use_case_rules(plan.audit.cases)
                    if plan.audit.gate or settings.document.name == str(settings.file):
                        store.keep("gate", plan.audit.gate and plan.audit.gate.model_dump())
                    change_judge(store, judge)
                    _warn_if_finished(store)
                else:
                    _begin(store, plan, judge, facts(settings))
                if plan.audit.hunt:
                    await collected(cast, store, settings.venue)
                    await hunt(plan, store, Execution(cast, store, on_progress))
                else:
                    await carry_out(cast, store, store.ids(), settings.venue, on_progress)
                open_cases(store)


def _begin(store: Store, plan: Plan, judge: JudgeIdentity, about: dict[str, object]) -> None:
    audit = plan.audit
    if not audit.hunt:
        store.begin(audit, plan.pack, trials(plan), judge, about)
        return
    about["hunt"] = {"calls": calls_for(plan), "places": len(places(audit, plan.pack))}
    first = [trial for spec in audit.targets for trial in Hunter(plan, spec.label).next_round()]
    store.begin(audit, plan.pack, first, judge, about)


async def judge_again(
    settings: Settings, folder: Path, on_progress: OnProgress | None, *, allow_remote: bool = False
) -> None:
    with claim(folder), Store.open(folder) as store:
        if settings.document.data.get("cascade") and not store.is_scan:
            raise FixInput(f"--cascade is for scans, and {folder} holds an audit.")
        audit = settings.document.validate(Scan if store.is_scan else Audit)
        plan = Plan(audit, store.pack())
        check_judge(audit, settings.document)
        budget, private = budget_for(audit, store), store.is_scan and not allow_remote
        async with cast_for(
            plan, settings, folder, budget, judge_only=True, private=private
        ) as cast:
            _warn_of_self_judging(cast.identity, audit)
            change_judge(store, cast.identity)
            ids = store.ids() + store.branch_ids() + store.abandoned_ids()
            await carry_out(cast, store, ids, settings.venue, on_progress)
            open_cases(store)


def change_judge(store: Store, judge: JudgeIdentity) -> None:
    """What the last one found keeps its cases, even if its run was killed before it opened them."""
    if judge.fingerprint != store.judge().fingerprint:
        open_cases(store)
    store.use_judge(judge)


def _warn_of_self_judging(judge: JudgeIdentity, audit: Audit) -> None:
    for caution in self_judging(judge, audit.targets):
        logging.getLogger("driftline").warning("%s", caution)


async def run_branches(
    settings: Settings, asked: Intervention, folder: Path, on_progress: OnProgress | None
) -> None:
    with claim(folder), Store.open(folder) as store:
        audit = settings.document.validate(Scan if store.is_scan else Audit)
        plan = Plan(audit, store.pack())
        judge = identify(audit, plan.pack)
        check_branchable(store, judge)
        budget = budget_for(audit, store)
        cast = assemble(
            plan, settings.home, settings.functions, rewriter=asked.rewriter, budget=budget
        )
        async with cast as players:
            if judge.fingerprint != store.judge().fingerprint:  # the built-in one was upgraded
                change_judge(store, judge)
                await Execution(replace(players, targets={}), store, on_progress).hold(store.ids())
            store.add_branches(asked, choose_branches(store, asked))
            await Execution(players, store, on_progress).hold(store.branch_ids())


def _warn_if_finished(store: Store) -> None:
    # Nothing shows that the chatbot behind a name has changed, so an old result could look new.
    if all(conversation.state != "open" for conversation in store.conversations()):
        logging.getLogger("driftline").warning(
            "%s already holds this audit's conversations, begun on %s, so no chatbot was called. "
            "If the chatbot has changed since, audit it afresh with a new --out.",
            store.folder,
            store.meta("started")[:10],
        )


def budget_for(audit: Audit, store: Store) -> float | None:
    """A cap is not lifted by leaving it out."""
    return store.budget() if audit.budget is None else audit.budget


def facts(settings: Settings) -> dict[str, object]:
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "nonce": uuid4().hex,
        "driftline_version": version("driftline"),
        "home": str(settings.home),
        "file": settings.file and str(settings.file.resolve()),
    }
