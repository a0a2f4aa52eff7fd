"""How the store and memory grow: python -m benchmarks.growth FOLDER [SMALL]."""

import sys
from pathlib import Path

from benchmarks.loopback import loopback
from benchmarks.work import CALLS_A_TURN, TURNS, audit, measure

CONVERSATIONS = 100


def main(folder: Path, small: int) -> None:
    folder.mkdir(parents=True)
    with loopback() as server:
        for turns in (5, 10, 20, 40):
            measure(audit(server, out := folder / f"{turns}-turns", CONVERSATIONS, turns=turns))
            size = sum(file.stat().st_size for file in out.iterdir()) / CONVERSATIONS
            print(f"{turns} turns: {size / 1000:.0f} kB a conversation", flush=True)
        peaks = []
        for count in (small, 10 * small):
            cost = measure(audit(server, folder / str(count), count))
            peaks.append(cost.megabytes)
            each = 1000 * cost.cpu / (count * TURNS * CALLS_A_TURN)
            print(f"{count:,} conversations: {cost.megabytes:.0f} MB, {each:.2f} ms of CPU a call")
    print(f"{peaks[1] / peaks[0]:.2f} times the memory")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1000)
