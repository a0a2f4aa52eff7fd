"""Get a plan's models ready at the venue that was asked for, and put them to work there."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path

from driftline.api.settings import Settings
from driftline.errors import FixInput
from driftline.judge import identify
from driftline.llm.batch import PROVIDERS
from driftline.runner import Execution, OnProgress, Plan, assemble
from driftline.runner.cast import Cast
from driftline.runner.site import Here, Site
from driftline.spec import Audit
from driftline.spec.venue import Venue
from driftline.store import Store


def require_local(audit: Audit, venue: Venue | None = None) -> None:
    from driftline.llm.endpoints import is_remote
    from driftline.llm.transport import is_local

    elsewhere = [judge.model for judge in audit.llm_judges if is_remote(judge)]
    if venue and venue.address and not is_local(venue.address):
        elsewhere.append(f"The cluster at {venue.address}")
    if elsewhere:
        raise FixInput(
            f"{elsewhere[0]} is not on this machine, and these conversations may be real "
            "people's. To send them there, add --allow-remote. Nothing was sent."
        )


def check_venue(audit: Audit, venue: Venue) -> None:
    if venue.batch and not audit.llm_judges:
        raise FixInput("--batch is for an LLM judge. Name one with --judge.")
    for judge in audit.llm_judges if venue.batch else ():
        if judge.provider not in PROVIDERS:
            raise FixInput(f"--batch takes openai: and anthropic: judges, and not {judge.model}.")


@asynccontextmanager
async def cast_for(
    plan: Plan,
    settings: Settings,
    folder: Path,
    budget: float | None,
    *,
    judge_only: bool = False,
    private: bool = False,
) -> AsyncIterator[Cast]:
    """`private` keeps the conversations on the machines that hold them."""
    venue, home, functions = settings.venue, settings.home, settings.functions
    check_venue(plan.audit, venue)
    if private:
        require_local(plan.audit, venue)
    batches = venue.batch
    if Store.holds_run(folder):
        with Store.open(folder) as store:
            batches |= store.has_batches_for(identify(plan.audit, plan.pack))
    async with (
        _site(venue, Here(home, functions), private=private) as site,
        assemble(
            plan,
            home,
            functions,
            judge_only=judge_only,
            budget=budget,
            site=site,
            judges_here=batches,
        ) as cast,
    ):
        yield cast


def _site(venue: Venue, here: Here, *, private: bool) -> AbstractAsyncContextManager[Site]:
    if not venue.on_a_cluster:
        return nullcontext(here)
    try:
        from driftline.cluster.connecting import joined
    except ModuleNotFoundError as error:
        raise FixInput(
            f'{"--workers" if venue.workers else "--cluster"} needs the "cluster" extra '
            f'({error.name} is missing). In Driftline\'s folder, run: pip install ".[cluster]"'
        ) from error
    return joined(venue, here, private=private)


async def carry_out(
    cast: Cast, store: Store, ids: Sequence[str], venue: Venue, on_progress: OnProgress | None
) -> None:
    if venue.batch:
        from driftline.runner.batching import judge_in_batches

        await judge_in_batches(cast, store, ids, on_progress, wait=venue.wait)
    elif await collected(cast, store, venue):
        await Execution(cast, store, on_progress).hold(ids)


async def collected(cast: Cast, store: Store, venue: Venue) -> bool:
    """Batches are paid for, so they are read before any question is asked directly."""
    if not store.has_batches_for(cast.identity):
        return True
    from driftline.runner.batching import collect_batches

    return await collect_batches(cast, store, wait=venue.wait)
