"""The audit that the speed benchmarks run, and what it costs a process to run it."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from benchmarks.loopback import Served

TURNS = 10
AT_ONCE = 100
CALLS_A_TURN = 3
DRIFTLINE = [sys.executable, "-m", "driftline"]
# Without its bytecode, Python would compile every import at every start.
_AS_INSTALLED = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    megabytes: float  # resident, at the peak


def measure(command: Sequence[object]) -> Cost:
    """Of the whole process, from its start to its exit."""
    words, started = list(map(str, command)), time.perf_counter()
    with TemporaryFile("w+") as said:
        process = subprocess.Popen(words, stdout=said, stderr=said, env=_AS_INSTALLED)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            said.seek(0)
            sys.exit(f"{' '.join(words)} failed:\n{said.read()[-2000:]}")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - started, cpu, usage.ru_maxrss / 1024)


def audit(
    server: Served, out: Path, conversations: int = AT_ONCE, *flags: object, turns: int = TURNS
) -> list[object]:
    return [
        *(*DRIFTLINE, "run", "--no-report", "--out", out),
        *("--target", server.model("bot"), "--simulator", server.model("user")),
        *("--judge", server.model("judge"), "--turns", turns, "--concurrency", AT_ONCE),
        *("--limit", conversations, "--repeats", 1000, *flags),
    ]
