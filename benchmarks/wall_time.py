"""An audit's time at one second a call: python -m benchmarks.wall_time FOLDER [FLAG...].

The server counts from its first request to its last answer, which leaves start-up out. Flags go
to `run`.
"""

import sys
from pathlib import Path

from benchmarks.loopback import loopback
from benchmarks.work import AT_ONCE, TURNS, audit, measure

# Each message waits for the last reply, and each reply for its message. Then the last verdict.
CHAIN = 2 * TURNS + 1


def main(folder: Path, *flags: str) -> None:
    folder.mkdir(parents=True)
    with loopback(delay=1) as server:
        for rule in ("--carry-on", "--stop-at-breach"):
            whole = measure(audit(server, folder / rule[2:], AT_ONCE, rule, *flags)).seconds
            seconds = server.tally()["seconds"]
            print(
                f"{rule}: {seconds:.1f} s, {seconds / CHAIN:.2f} times the chain of {CHAIN} calls; "
                f"{whole:.1f} s with start-up and the summary"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
