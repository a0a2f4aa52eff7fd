"""Wire the readers of logs, a store and a judge together."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from driftline.api.auditing import budget_for, facts
from driftline.api.casting import carry_out, cast_for, check_venue
from driftline.api.settings import Settings
from driftline.errors import FixInput, UseAnotherFolder, suggest
from driftline.escalation.opening import open_cases
from driftline.formats.logs import Layout, find_files, read_logs
from driftline.formats.logs.base import squashed
from driftline.formats.logs.columns import PARTS
from driftline.formats.logs.roles import SIDES, side_of
from driftline.judge.risk import may_show_risk
from driftline.packs.scanning import scan_pack
from driftline.records import Conversation, Skipped
from driftline.runner import OnProgress, Plan
from driftline.runner.estimate import Forecast, forecast_scan
from driftline.runner.plan import check_judge
from driftline.spec import Scan
from driftline.store import Store, claim
from driftline.text import count, printable

# Of the causes given when nothing can be scanned.
MOST_CAUSES = 10
_SYNONYMS = {"content": "text", "message": "text", "id": "conversation", "response": "reply"}


def layout_of(columns: Mapping[str, str] | None, roles: Mapping[str, str] | None) -> Layout:
    parts, sides = {}, {}
    for given, name in (columns or {}).items():
        part = _SYNONYMS.get(given.lower(), given.lower().replace("-", "_"))
        if part not in PARTS:
            raise FixInput(f'--column: unknown part "{given}". {suggest(given, PARTS)}')
        parts[part] = "+".join(map(squashed, name.split("+")))
        if not parts[part] and part not in ("conversation", "order", "user_id"):
            raise FixInput(f"--column: name the column, as in {part}=NAME.")
    for name, given in (roles or {}).items():
        side = given if given in SIDES else side_of(given, Layout())
        if side is None:
            raise FixInput(f'--role: unknown side "{given}". {suggest(given, SIDES)}')
        sides[squashed(name)] = side
    return Layout(parts, sides)


def found_in(paths: Sequence[Path], layout: Layout, out: Path) -> Iterator[Conversation | Skipped]:
    """All that the files hold. Refuses them if that is no conversation at all."""
    found = read_logs(find_files(paths, out), layout, may_show_risk)
    skipped: list[Skipped] = []
    for item in found:
        if isinstance(item, Conversation):
            return chain(skipped, [item], found)
        skipped.append(item)
    causes = [f"{item.place}: {item.cause}." for item in skipped[:MOST_CAUSES]]
    causes += [f"And {len(skipped) - MOST_CAUSES:,} more."] * (len(skipped) > MOST_CAUSES)
    raise FixInput("\n".join([*causes, "There is no conversation to scan."]))


async def run_scan(
    settings: Settings,
    paths: Sequence[Path],
    layout: Layout,
    folder: Path,
    on_progress: OnProgress | None,
    *,
    allow_remote: bool,
) -> None:
    scan = settings.document.validate(Scan)
    check_judge(scan, settings.document)
    sources = sorted({str(path.resolve()) for path in paths})
    with claim(folder):
        pack, budget, about = scan_pack(), scan.budget, facts(settings)
        before = None
        if Store.holds_run(folder):
            with Store.open(folder) as store:
                _require_same_files(store, sources)
                pack, budget = store.pack(), budget_for(scan, store)
                about["started"], before = store.meta("started"), store.judge().name
                if not store.meta("cases_opened"):  # or what a killed scan found could be replaced
                    open_cases(store)
        plan = Plan(scan, pack)
        async with cast_for(plan, settings, folder, budget, private=not allow_remote) as cast:
            found = found_in(paths, layout, folder)
            if before not in (None, cast.identity.name):
                logging.getLogger("driftline").warning(
                    "The judge was %s, and is now %s. Its verdicts are kept: --judge brings "
                    "them back.",
                    *(before, cast.identity.name),
                )
            with Store.create(folder) as store:
                twice = store.take_in(
                    scan,
                    pack,
                    found,
                    cast.identity,
                    about | {"scanned": sources, "cases_opened": False},
                )
                if twice:
                    logging.getLogger("driftline").warning(
                        "Left out %s with the same id and messages as another.",
                        count(twice, "conversation"),
                    )
                await carry_out(cast, store, store.ids(), settings.venue, on_progress)
                open_cases(store)
                store.keep("cases_opened", True)


async def forecast_logs(settings: Settings, paths: Sequence[Path], layout: Layout) -> Forecast:
    scan = settings.document.validate(Scan)
    check_judge(scan, settings.document)
    check_venue(scan, settings.venue)

    def conversations() -> Iterator[Conversation]:
        for item in found_in(paths, layout, default_folder(paths)):
            if isinstance(item, Conversation):
                yield item
            else:
                logging.getLogger("driftline").warning(
                    "%s", printable(f"{item.place}: {item.cause}.")
                )

    return await forecast_scan(Plan(scan, scan_pack()), conversations(), batch=settings.venue.batch)


def default_folder(paths: Sequence[Path]) -> Path:
    return Path("runs") / f"scan-{paths[0].resolve().stem}"


def _require_same_files(store: Store, sources: Sequence[str]) -> None:
    """More files may join a scan. One that lost some would look like a result for all of them."""
    if not store.is_scan:
        raise UseAnotherFolder(f"{store.folder} holds an audit. Choose a new folder with --out.")
    for earlier in map(Path, store.meta("scanned")):
        if not any(earlier.is_relative_to(source) for source in sources):
            raise UseAnotherFolder(
                f"{store.folder} holds a scan of {earlier}. Name that too, or choose a new folder "
                "with --out."
            )
