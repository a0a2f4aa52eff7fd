"""How long `driftline --help` takes: python -m benchmarks.startup."""

import sys
from pathlib import Path
from statistics import median

from benchmarks.work import measure

RUNS = 20

if __name__ == "__main__":
    command = [Path(sys.executable).with_name("driftline"), "--help"]
    _, *times = (measure(command).seconds for _ in range(RUNS + 1))
    print(f"{median(times):.3f} s, the median of {RUNS}; the slowest took {max(times):.3f} s")
