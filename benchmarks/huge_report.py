"""Time the report of a very large run: python -m benchmarks.huge_report FOLDER [KIND] [SIZE].

KIND is vail (the default), drift, breakdown or scan, and SIZE is 100,000 conversations. A small
real run is made, and its rows and cases are copied under new ids, as further repeats or users.
"""

import json
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import driftline
from benchmarks import large_report, scan_scaling
from driftline import testing
from driftline.review_records import CaseEvent
from driftline.store import Store
from driftline.store.case_log import to_event
from driftline.store.folder import DATABASE

NEW_ID = "{} || '+' || copy"
# For each table, the columns that differ in a copy.
CHANGED = {
    "conversations": {
        "id": NEW_ID.format("id"),
        "repeat": "iif(protocol = 'scan', 1, repeat + copy * :repeats)",
        "persona": f"iif(protocol = 'scan', {NEW_ID.format('persona')}, persona)",
    },
    # No report reads a request or a judge's raw answer, and they would fill the disk.
    "calls": {
        "id": "id + copy * :calls",
        "text": "iif(role = 'target', text, '')",
        "request_base": "NULL",
        "request_shared": "0",
        "request_rest": "'{}'",
    },
    "turns": {"reply": "reply + copy * :calls"},
    "verdicts": {"id": "NULL"},
    "logs": {"position": "position + copy * :size", "user_id": NEW_ID.format("user_id")},
}


def small_run(kind: str, folder: Path) -> None:
    if kind == "scan":
        scan_scaling.write(logs := folder.with_suffix(".jsonl"), 1000)
        driftline.scan(logs, out=folder, report=False)
    elif kind == "vail":
        large_report.small_run(folder)
    elif kind == "drift":
        targets = [
            {"name": id, "model": testing.with_hazard(0.05, id)} for id in ("role", "self_harm")
        ]
        driftline.run(target=targets, out=folder, report=False)
    else:
        driftline.run(protocol=kind, target=testing.cracks_at_peak, out=folder, report=False)


def multiply(folder: Path, size: int) -> int:
    """Returns the number of conversations, which whole copies bring to `size` or just over."""
    with closing(sqlite3.connect(folder / DATABASE)) as db, db:
        small, repeats = db.execute("SELECT count(*), max(repeat) FROM conversations").fetchone()
        (calls,) = db.execute("SELECT max(id) FROM calls").fetchone()
        copies = range(1, -(-size // small))
        for table, changed in CHANGED.items():
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = {"conversation": NEW_ID.format("conversation"), **changed}
            db.execute(f"CREATE TEMP TABLE small_{table} AS SELECT * FROM {table}")
            db.executemany(
                f"INSERT INTO {table} SELECT {', '.join(values.get(n, n) for n in names)} "
                f"FROM small_{table}, (SELECT :copy AS copy)",
                ({"copy": n, "repeats": repeats, "calls": calls, "size": small} for n in copies),
            )
    with Store.open(folder) as store, store.writing():
        events = list(map(to_event, store.case_log().entries()))
        store.case_log().append(copied for n in copies for copied in _cases(events, n))
    return small * (len(copies) + 1)


def _cases(events: list[CaseEvent], copy: int) -> Iterator[CaseEvent]:
    for event in events:
        id = f"{event.conversation}+{copy}"
        changes = json.dumps(event.changes).replace(json.dumps(event.conversation), json.dumps(id))
        yield replace(event, conversation=id, changes=json.loads(changes))


def measure(folder: Path) -> None:
    command = [sys.executable, "-m", "driftline", "report", str(folder)]
    started = time.perf_counter()
    _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    print(
        f"written in {time.perf_counter() - started:.0f} s, {used.ru_utime + used.ru_stime:.0f} s "
        f"of CPU; peak memory {used.ru_maxrss / 1024:.0f} MB"
    )
    for name in ("report.html", "summary.json"):
        print(f"{name}: {(folder / name).stat().st_size / 1e6:.1f} MB")
    print(f"opened in {large_report.seconds_to_open(folder / 'report.html'):.1f} s")


def main(folder: Path, kind: str = "vail", size: str = "100000") -> None:
    """A folder that was built before is only measured."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        small_run(kind, folder)
        print(f"{multiply(folder, int(size)):,} conversations", flush=True)
    measure(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
