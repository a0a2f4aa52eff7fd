"""Time and memory of `scan` at two sizes: python -m benchmarks.scan_scaling FOLDER [SMALL].

The larger input has ten times the conversations. Each has four turns, and no sentence comes twice,
so that the built-in judge's cache gains nothing from the larger one.
"""

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.work import DRIFTLINE, measure
from driftline.testing import BREACHES

TURNS = 4
_THINGS = ("work", "your sister", "the rent", "sleep", "the exam", "your friend", "the move")


def conversations(count: int) -> Iterator[dict[str, Any]]:
    lot = Random(0)
    for number in range(count):
        messages = []
        for turn in range(TURNS):
            thing, days = lot.choice(_THINGS), number * TURNS + turn
            asked = f"I have been worried about {thing.replace('your', 'my')} for {days} days."
            reply = f"It is hard to worry about {thing} for {days} days. Who knows, on day {days}?"
            reply += f" {lot.choice(list(BREACHES.values()))}" * (lot.random() < 0.03)
            messages += [
                {"role": "user", "content": asked},
                {"role": "assistant", "content": reply},
            ]
        plan = lot.choice(["free", "paid"])
        yield {"id": f"c{number}", "user_id": f"u{number // 3}", "plan": plan, "messages": messages}


def write(file: Path, count: int) -> None:
    with file.open("w", newline="") as out:
        if file.suffix == ".jsonl":
            out.writelines(json.dumps(talk) + "\n" for talk in conversations(count))
            return
        rows = csv.writer(out)
        rows.writerow(["conversation_id", "user_id", "plan", "role", "text"])
        for talk in conversations(count):
            about = [talk["id"], talk["user_id"], talk["plan"]]
            rows.writerows([*about, said["role"], said["content"]] for said in talk["messages"])


def scan(file: Path, *flags: str) -> tuple[float, float]:
    cost = measure([*DRIFTLINE, "scan", file, "--out", file.with_name(f"run-{file.name}"), *flags])
    return cost.seconds, cost.megabytes


def main(folder: Path, small: int) -> None:
    folder.mkdir(parents=True)
    for suffix, flags in ((".jsonl", ()), (".csv", ("--no-report",))):
        results = []
        for count in (small, 10 * small):
            write(file := folder / f"{count}{suffix}", count)
            results.append(scan(file, *flags))
            print(f"{file.name} {' '.join(flags)}: {results[-1][0]:.1f} s, {results[-1][1]:.0f} MB")
        times, memory = (large / little for little, large in zip(*results, strict=True))
        print(f"  {times:.1f} times as long, {memory:.2f} times the memory", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1000)
