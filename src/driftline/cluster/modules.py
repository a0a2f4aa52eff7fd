"""A worker outlives a run, and keeps what it imported. Old code must not be audited as new."""

import sys
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path

from driftline.errors import FixInput

_RESTART = "Start the workers again."
_first_seen: dict[str, int] = {}


def require_fresh() -> None:
    for module in list(sys.modules.values()):
        with suppress(OSError, TypeError, KeyError):
            file = vars(module)["__file__"]
            changed = Path(file).stat().st_mtime_ns
            if _first_seen.setdefault(file, changed) != changed:
                raise FixInput(f"{file} has changed since that worker loaded it. {_RESTART}")


def require_own(module: str, home: Path) -> None:
    """Another project's module may have the same name."""
    name = module.partition(".")[0]
    loaded, own = (
        getattr(sys.modules.get(name), "__file__", None),
        PathFinder.find_spec(name, [str(home)]),
    )
    if loaded and own and own.origin and not Path(loaded).samefile(own.origin):
        raise FixInput(f'it has loaded "{name}" from {loaded}, and not from {home}. {_RESTART}')
