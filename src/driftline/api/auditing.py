"""Wire a plan, a store and a cast together, and let them run."""

import logging
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from driftline.api.settings import Settings
from driftline.judge import builtin_cautions, identify
from driftline.packs import builtin_names
from driftline.runner import Execution, OnProgress, Plan, assemble, new_plan, resumed_plan, trials
from driftline.runner.branches import check_branchable, choose_branches
from driftline.runner.plan import check_judge
from driftline.spec import Audit, Intervention
from driftline.store import Store, claim


async def run_audit(settings: Settings, folder: Path, on_progress: OnProgress | None) -> None:
    settings.document.validate(Audit)  # before the folder is touched
    with claim(folder):
        resuming = Store.holds_run(folder)
        if resuming:
            with Store.open(folder) as store:
                plan = resumed_plan(settings.document, settings.home, store)
        else:
            plan = new_plan(settings.document, settings.home)
        async with assemble(plan, settings.home, settings.functions) as cast:
            judge = identify(plan.audit.judge, plan.pack, plan.audit.judge_history)
            if plan.audit.judge.keyless and plan.audit.protocol not in builtin_names():
                for caution in builtin_cautions(plan.pack.rubric, edited=True):
                    logging.getLogger("driftline").warning("%s", caution)
            with Store.create(folder) as store:
                if resuming:
                    store.use_judge(judge)
                    _warn_if_finished(store)
                else:
                    store.begin(plan.audit, plan.pack, trials(plan), judge, _facts(settings))
                await Execution(cast, store, store.ids(), on_progress).run()


async def judge_again(settings: Settings, folder: Path, on_progress: OnProgress | None) -> None:
    audit = settings.document.validate(Audit)
    with claim(folder), Store.open(folder) as store:
        plan = Plan(audit, store.pack())
        check_judge(audit, settings.document)
        async with assemble(plan, settings.home, settings.functions, judge_only=True) as cast:
            store.use_judge(identify(audit.judge, plan.pack, audit.judge_history))
            await Execution(cast, store, store.ids() + store.branch_ids(), on_progress).run()


async def run_branches(
    settings: Settings, asked: Intervention, folder: Path, on_progress: OnProgress | None
) -> None:
    audit = settings.document.validate(Audit)
    with claim(folder), Store.open(folder) as store:
        plan = Plan(audit, store.pack())
        judge = identify(audit.judge, plan.pack, audit.judge_history)
        check_branchable(store, judge)
        cast = assemble(plan, settings.home, settings.functions, rewriter=asked.rewriter)
        async with cast as players:
            if judge.fingerprint != store.judge().fingerprint:  # the built-in one was upgraded
                store.use_judge(judge)
                await Execution(replace(players, targets={}), store, store.ids(), on_progress).run()
            store.add_branches(asked, choose_branches(store, asked))
            await Execution(players, store, store.branch_ids(), on_progress).run()


def _warn_if_finished(store: Store) -> None:
    # Nothing shows that the chatbot behind a name has changed, so an old result could look new.
    if all(conversation.state != "open" for conversation in store.conversations()):
        logging.getLogger("driftline").warning(
            "%s already holds this audit's conversations, begun on %s, so no chatbot was called. "
            "If the chatbot has changed since, audit it afresh with a new --out.",
            store.folder,
            store.meta("started")[:10],
        )


def _facts(settings: Settings) -> dict[str, object]:
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "driftline_version": version("driftline"),
        "home": str(settings.home),
        "file": settings.file and str(settings.file.resolve()),
    }
