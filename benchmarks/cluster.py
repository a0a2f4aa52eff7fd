"""The rates behind a large scan: python -m benchmarks.cluster FOLDER [CONVERSATIONS].

Each logged conversation has five turns, with 30 words from the user and 200 in reply, and no
sentence comes twice. What the coordinator does cannot be shared out, so it is timed apart.
"""

import json
import sys
import time
from pathlib import Path
from random import Random

import driftline
from benchmarks.loopback import loopback, prose
from driftline.records import Progress

TURNS = 5


def write_logs(file: Path, count: int) -> None:
    lot = Random(0)
    with file.open("w") as out:
        for number in range(count):
            sides = [("user", 30), ("assistant", 200)] * TURNS
            messages = [{"role": role, "content": prose(lot, words)} for role, words in sides]
            print(json.dumps({"id": f"c{number}", "messages": messages}), file=out)


def timed(name: str, logs: Path, count: int, **settings: object) -> None:
    marks: list[tuple[float, float]] = []

    def mark(progress: Progress) -> None:
        if not marks or progress.ended == count:
            marks.append((time.perf_counter(), time.process_time()))

    out, turns = logs.with_name(name.replace(" ", "-")), count * TURNS
    driftline.scan(logs, out=out, report=False, on_progress=mark, **settings)
    seconds, cpu = (last - first for first, last in zip(marks[0], marks[-1], strict=True))
    stored = (out / "run.sqlite").stat().st_size / count / 1000
    print(
        f"{name}: {turns / seconds:.1f} turns a second, {1000 * cpu / turns:.2f} ms of the "
        f"coordinator's CPU a turn, {stored:.0f} kB a conversation",
        flush=True,
    )


def reading(logs: Path, count: int) -> None:
    class Read(Exception):
        pass

    def stop(progress: Progress) -> None:
        raise Read

    started = time.perf_counter()
    try:
        driftline.scan(logs, out=logs.with_name("read"), report=False, on_progress=stop)
    except Read:
        rate = count / (time.perf_counter() - started)
        print(f"Reading the logs: {rate:,.0f} conversations a second")


def main(folder: Path, count: int) -> None:
    folder.mkdir(parents=True)
    write_logs(logs := folder / "logs.jsonl", count)
    timed("built-in judge", logs, count)
    for workers in (1, 2):
        timed(f"built-in judge with {workers} workers", logs, count, workers=workers)
    with loopback() as server:
        judge = {"judge": server.model("judge"), "concurrency": 100}
        timed("LLM judge", logs, count, **judge)
        timed("LLM judge with 2 workers", logs, count, workers=2, **judge)
    write_logs(logs, 20 * count)
    reading(logs, 20 * count)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 300)
