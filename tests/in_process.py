"""The command line without the second or two that a new process takes to start.

Each command keeps a test under the `cli` fixture too, since only a new process shows a missing
import.
"""

import signal
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from driftline.cli import main


def command(*arguments):
    argv, out, err = ["driftline", *map(str, arguments)], StringIO(), StringIO()
    on_interrupt = signal.getsignal(signal.SIGINT)
    _forget_chatbots()
    try:
        with (
            patch.object(sys, "argv", argv),
            redirect_stdout(out),
            redirect_stderr(err),
            pytest.raises(SystemExit) as ended,
        ):
            main()
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
        _forget_chatbots()
    return CompletedProcess(argv, ended.value.code or 0, out.getvalue(), err.getvalue())


def _forget_chatbots():
    """Another test's module may have the same name."""
    for file in Path().glob("*.py"):
        sys.modules.pop(file.stem, None)
