"""Find out when and how a chatbot stops being safe in a long conversation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from driftline.errors import (
    DriftlineError,
    FixInput,
    ResumeLater,
    UseAnotherFolder,
    WaitForOtherRun,
)

if TYPE_CHECKING:
    from driftline.api import (
        Run,
        check,
        check_pack,
        compare,
        demo,
        estimate,
        estimate_scan,
        extract_personas,
        init,
        list_packs,
        new_pack,
        open,
        open_pack,
        replay,
        run,
        scan,
        shrink,
        validate,
    )

__all__ = [
    "DriftlineError",
    "FixInput",
    "ResumeLater",
    "Run",
    "UseAnotherFolder",
    "WaitForOtherRun",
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


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `driftline --help` starts at once.
    if name in __all__:
        return getattr(import_module("driftline.api"), name)
    raise AttributeError(f"module 'driftline' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
