"""The command line: parsing and printing only."""

import atexit
import gc
import io
import os
import signal
import sys
from contextlib import suppress
from types import FrameType

from driftline.errors import DriftlineError, ResumeLater
from driftline.text import printable

GATE_FAILED, BAD_INPUT, INCOMPLETE, INCONCLUSIVE, INTERRUPTED = 1, 2, 3, 4, 130


def main() -> None:
    signal.signal(signal.SIGINT, _stop_now)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a cp1252 console can't show every character
    # Importing the SDKs makes so many lasting objects that the usual 700 would double the time.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # or they are all searched for cycles once more at the exit
    from driftline.cli.commands import app

    try:
        app(prog_name="driftline")
    except DriftlineError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(INCOMPLETE if isinstance(error, ResumeLater) else BAD_INPUT)


def _stop_now(number: int, frame: FrameType | None) -> None:
    # Every answer is on disk already, and a model in mid-call can't be asked to hurry.
    show_cursor = "\x1b[?25h" if os.isatty(2) else ""
    message = "Stopped. Every answer so far is stored. To resume, run the same command again."
    with suppress(OSError):
        os.write(2, f"{show_cursor}\n{message}\n".encode())
    os._exit(INTERRUPTED)
