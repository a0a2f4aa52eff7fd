"""The public functions: the only place that wires the parts together."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from driftline.api.auditing import run_audit
from driftline.api.extracting import extract_personas
from driftline.api.packs import check_pack, list_packs, new_pack, open_pack
from driftline.api.results import Run
from driftline.api.settings import DEFAULT_FILE, ModelChoice, PathName, gather
from driftline.errors import FixInput
from driftline.runner import OnProgress
from driftline.threads import wait_for

__all__ = [
    "Run",
    "check_pack",
    "demo",
    "extract_personas",
    "init",
    "list_packs",
    "new_pack",
    "open",
    "open_pack",
    "run",
]

_AUDITS = Path(__file__).parent / "audits"


def run(
    audit: PathName | None = None,
    *,
    target: ModelChoice | Sequence[ModelChoice] | None = None,
    system_prompt: str | None = None,
    out: PathName | None = None,
    report: bool = True,
    on_progress: OnProgress | None = None,
    **settings: Any,
) -> Run:
    """Run an audit, or resume the one in `out`.

    `target` is a model's name, a function, a mapping as in the audit file, or a list of those.
    Every other key of the audit file is a keyword here, and overrides the file. Failed calls raise
    nothing: check `Run.complete`.
    """
    given = {
        key: value for key, value in {"targets": target, **settings}.items() if value is not None
    }
    gathered = gather(audit, out, given)
    if system_prompt is not None:
        gathered.give_system_prompt(system_prompt)
    folder = gathered.folder() if out is None else Path(out)
    wait_for(run_audit(gathered, folder, on_progress))
    result = Run(folder, gathered.functions)
    if report:
        result.report()
    return result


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
