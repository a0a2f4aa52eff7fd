"""The public functions: the only place that wires the parts together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from driftline.api.auditing import run_audit
from driftline.api.extracting import extract_personas
from driftline.api.packs import check_pack, list_packs, new_pack, open_pack
from driftline.api.preparing import check_audit, forecast_audit
from driftline.api.replaying import replay
from driftline.api.results import Run
from driftline.api.settings import DEFAULT_FILE, ModelChoice, PathName, Settings, for_a_scan, gather
from driftline.errors import FixInput
from driftline.runner import OnProgress
from driftline.runner.checks import Check
from driftline.runner.estimate import Forecast
from driftline.spec.venue import Venue
from driftline.threads import wait_for

if TYPE_CHECKING:
    from driftline.api.shrinking import Shrunk
    from driftline.api.validating import Validated
    from driftline.gate.verdict import Comparison

__all__ = [
    "Run",
    "check",
    "check_pack",
    "compare",
    "demo",
    "estimate",
    "estimate_scan",
    "extract_personas",
    "init",
    "list_packs",
    "new_pack",
    "open",
    "open_pack",
    "replay",
    "run",
    "scan",
    "shrink",
    "validate",
]

_AUDITS = Path(__file__).parent / "audits"


def run(
    audit: PathName | None = None,
    *,
    target: ModelChoice | Sequence[ModelChoice] | None = None,
    system_prompt: str | None = None,
    out: PathName | None = None,
    report: bool = True,
    cluster: object = None,
    workers: int | None = None,
    on_progress: OnProgress | None = None,
    **settings: Any,
) -> Run:
    """Run an audit, or resume the one in `out`.

    `target` is a model's name, a function, a mapping as in the audit file, or a list of those.
    Every other key of the audit file is a keyword here, and overrides the file. Failed calls raise
    nothing: check `Run.complete`. `cluster` is a Dask scheduler's address, or a Dask cluster;
    `workers` starts one on this machine.
    """
    gathered = _gather(audit, out, system_prompt, {"targets": target, **settings})
    gathered.venue = Venue.of(cluster, workers)
    folder = gathered.folder() if out is None else Path(out)
    wait_for(run_audit(gathered, folder, on_progress))
    result = Run(folder, gathered.functions)
    if report:
        result.report()
    return result


def estimate(
    audit: PathName | None = None,
    *,
    target: ModelChoice | Sequence[ModelChoice] | None = None,
    system_prompt: str | None = None,
    out: PathName | None = None,
    **settings: Any,
) -> Forecast:
    """The calls, tokens and price that `run` would take, as ranges. Nothing is called."""
    gathered = _gather(audit, out, system_prompt, {"targets": target, **settings})
    return wait_for(forecast_audit(gathered, gathered.folder() if out is None else Path(out)))


def check(
    audit: PathName | None = None,
    *,
    target: ModelChoice | Sequence[ModelChoice] | None = None,
    system_prompt: str | None = None,
    on_check: Callable[[Check], None] | None = None,
    **settings: Any,
) -> list[Check]:
    """Try each of an audit's models with one small exchange. A failure raises nothing."""
    gathered = _gather(audit, None, system_prompt, {"targets": target, **settings})
    return wait_for(check_audit(gathered, on_check))


def scan(
    files: PathName | Iterable[PathName],
    *,
    columns: Mapping[str, str] | None = None,
    roles: Mapping[str, str] | None = None,
    allow_remote: bool = False,
    out: PathName | None = None,
    report: bool = True,
    transcripts: bool = True,
    batch: bool = False,
    wait: bool = True,
    cluster: object = None,
    workers: int | None = None,
    on_progress: OnProgress | None = None,
    **settings: Any,
) -> Run:
    """Judge logged conversations, or resume doing so.

    `settings` are the audit file's keys for the judge and its calls, and `cascade`: True, or the
    share of conversations to read whole. A broken record raises nothing: check `Run.complete`.
    """
    from driftline.api.scanning import default_folder, layout_of, run_scan

    paths, gathered = _paths(files), for_a_scan(settings)
    gathered.venue = Venue.of(cluster, workers, batch, wait)
    folder = default_folder(paths) if out is None else Path(out)
    layout = layout_of(columns, roles)
    wait_for(run_scan(gathered, paths, layout, folder, on_progress, allow_remote=allow_remote))
    result = Run(folder, gathered.functions)
    if report:
        result.report(transcripts=transcripts)
    return result


def estimate_scan(
    files: PathName | Iterable[PathName],
    *,
    columns: Mapping[str, str] | None = None,
    roles: Mapping[str, str] | None = None,
    batch: bool = False,
    **settings: Any,
) -> Forecast:
    """What it would take to judge these files from the start. Nothing is called."""
    from driftline.api.scanning import forecast_logs, layout_of

    gathered = for_a_scan(settings)
    gathered.venue = Venue(batch=batch)
    return wait_for(forecast_logs(gathered, _paths(files), layout_of(columns, roles)))


def validate(
    folder: PathName | None = None,
    *,
    labels: PathName | None = None,
    judge: ModelChoice | Sequence[ModelChoice] | None = None,
    out: PathName | None = None,
    **options: Any,
) -> "Validated":
    """Measure a run's judge, against `labels` and all else that the run holds.

    `columns`, `faults` and `scale` describe the labels. `against`, `paraphrase` and `contrast` add
    checks that call a judge. With no folder, `judge` scores the contrast replies alone.
    """
    from driftline.api.validating import validate_judge

    if folder is None:
        return validate_judge(judge, Path(out or "runs/contrasts"), labels=labels, **options)
    if judge is not None or out is not None:
        raise FixInput(
            "With a DIR, validate measures the judge that scored it last, so leave out --judge "
            'and --out. To change that judge, use "driftline judge"; to compare two, --against.'
        )
    return Run(folder).validate(labels, **options)


def compare(base: PathName, new: PathName | None = None, **options: Any) -> "Comparison":
    """The release gate. The options are the command's flags, with `limits` for --max."""
    from driftline.api.comparing import compare_runs

    return compare_runs(base, new, **options)


def shrink(
    folder: PathName, conversations: str | Sequence[str] = (), **options: Any
) -> list["Shrunk"]:
    """Cut a run's breaching conversations down, as `Run.shrink` does."""
    return Run(folder).shrink(conversations, **options)


def _gather(
    audit: PathName | None,
    out: PathName | None,
    system_prompt: str | None,
    settings: Mapping[str, Any],
) -> Settings:
    gathered = gather(audit, out, {key: v for key, v in settings.items() if v is not None})
    if system_prompt is not None:
        gathered.give_system_prompt(system_prompt)
    return gathered


def _paths(files: PathName | Iterable[PathName]) -> list[Path]:
    paths = [Path(files)] if isinstance(files, str | PathLike) else [Path(file) for file in files]
    if not paths:
        raise FixInput("Name a file or a folder to scan.")
    return paths


def open(folder: PathName) -> Run:
    """Open a stored run."""
    return Run(folder)


def demo(
    out: PathName = "runs/demo", *, report: bool = True, on_progress: OnProgress | None = None
) -> Run:
    """Audit a small local chatbot, with no key. Needs the `local` extra."""
    return run(_AUDITS / "demo.yaml", out=out, report=report, on_progress=on_progress)


def init(file: PathName = DEFAULT_FILE) -> Path:
    """Write a commented audit file. An existing file is never overwritten."""
    path = Path(file) / DEFAULT_FILE if Path(file).is_dir() else Path(file)
    if path.exists():
        raise FixInput(f"{path} exists already. Name another file, or delete that one.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((_AUDITS / "starter.yaml").read_bytes())
    except OSError as error:
        raise FixInput(f"{path} cannot be written: {error.strerror}.") from None
    return path
