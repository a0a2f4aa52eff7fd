"""A worker outlives a run, and keeps what it imported. Old code must not be audited as new."""

import site
import sys
import sysconfig
import time
from contextlib import suppress
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType

from driftline.errors import FixInput

_INSTALLED = (
    *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib")),
    *site.getsitepackages(),
    site.getusersitepackages(),
    str(Path(__file__).parents[1]),
)
_before_any_run = set(sys.modules)
_first_run = time.time()
_homes: list[str] = []


def start_afresh(home: Path) -> None:
    """Forget the code of earlier runs. What is installed cannot be loaded twice, so it must not
    have changed."""
    files = {name: file for name, module in list(sys.modules.items()) if (file := _file(module))}
    compiled = {name.partition(".")[0] for name, file in files.items() if file[-3:] != ".py"}
    for name, file in files.items():
        if not (
            name in _before_any_run
            or file.startswith(_INSTALLED)
            or name.partition(".")[0] in compiled
        ):
            del sys.modules[name]
            continue
        with suppress(OSError):
            if Path(file).stat().st_mtime > _first_run:
                raise FixInput(f"{file} has changed since it started. Start the workers again.")
    sys.path[:] = [folder for folder in sys.path if folder not in _homes]
    _homes[:] = [str(home)] * (str(home) not in sys.path)
    sys.path[:0] = _homes
    invalidate_caches()


def _file(module: ModuleType) -> str | None:
    """Without waking a lazy module."""
    file = getattr(module, "__dict__", {}).get("__file__")
    return file if isinstance(file, str) else None
