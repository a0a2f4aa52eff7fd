"""A stored run, and all that can be done with one."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from driftline.api.auditing import judge_again
from driftline.api.settings import ModelChoice, PathName, from_run
from driftline.errors import FixInput, suggest
from driftline.formats import WRITERS, Row, conversation_record, conversation_row, turn_rows
from driftline.runner import OnProgress
from driftline.store import DATABASE, Store
from driftline.threads import wait_for

if TYPE_CHECKING:
    from pandas import DataFrame

    from driftline.summary import Summary


_NOT_JSON = ("csv", "tsv", "xlsx", "parquet", "eval")


class Run:
    """A run's folder. Each property reads it afresh, so it works while the audit is running."""

    def __init__(self, folder: PathName) -> None:
        self.folder = Path(folder)
        with self._read():
            pass

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"

    @property
    def summary(self) -> "Summary":
        from driftline.summary import summarise

        with self._read() as store:
            return summarise(store)

    @property
    def complete(self) -> bool:
        """False if any call failed, any turn went unscored or any trial was invalid."""
        with self._read() as store:
            return all(conversation.status == "complete" for conversation in store.conversations())

    @property
    def conversations(self) -> "DataFrame":
        return _frame([conversation_row(record) for record in self.records()])

    @property
    def turns(self) -> "DataFrame":
        return _frame([row for record in self.records() for row in turn_rows(record)])

    @property
    def calls(self) -> "DataFrame":
        """Every attempt at every model, with the request that was really sent."""
        with self._read() as store:
            calls = [asdict(call) for id in store.ids() for call in store.calls(id)]
        for call in calls:
            call.update(call.pop("reply"))
            del call["retry_after"]
        return _frame(calls)

    def records(self) -> Iterator[Row]:
        """The conversations, as `export` writes them."""
        with self._read() as store:
            yield from _records(store)

    def judge(
        self,
        judge: ModelChoice | None = None,
        *,
        concurrency: int | None = None,
        report: bool = True,
        on_progress: OnProgress | None = None,
    ) -> "Run":
        """Score the stored replies with this judge, or the audit's own. No target is called."""
        settings = from_run(self.folder)
        given = {"judge": judge, "concurrency": concurrency}
        settings.override({key: value for key, value in given.items() if value is not None})
        wait_for(judge_again(settings, self.folder, on_progress))
        if report:
            self.report()
        return self

    def report(self) -> Path:
        """Write report.html and summary.json, and return the report's path."""
        from driftline.render import render_report
        from driftline.summary import summarise

        page = self.folder / "report.html"
        with self._read() as store:
            summary = summarise(store)
            with _replacing(self.folder / "summary.json") as out:
                json.dump(asdict(summary), out, indent=1, allow_nan=False)
            with _replacing(page) as out:
                out.writelines(render_report(summary, store))
        return page

    def export(self, to: PathName | TextIO, format: str | None = None) -> None:
        """Write to a path or a stream. The format defaults to the path's suffix, else to jsonl."""
        file = Path(to) if isinstance(to, str | os.PathLike) else None
        suffix = file.suffix.lower().removeprefix(".") if file else ""
        format = (format or (suffix if suffix in _NOT_JSON else "jsonl")).lower()
        if format not in WRITERS:
            raise FixInput(f'--format: unknown format "{format}". {suggest(format, WRITERS)}')
        if file and file.name.startswith(DATABASE):
            raise FixInput(f"--to: {file} is the name of a run's own database. Choose another.")
        with self._read() as store:
            if isinstance(to, str | os.PathLike):
                # Excel takes a CSV file for UTF-8 only if it opens with a byte-order mark.
                with _replacing(Path(to), "utf-8-sig" if format == "csv" else "utf-8") as out:
                    WRITERS[format](lambda: _records(store), out)
            else:
                WRITERS[format](lambda: _records(store), to)

    @contextmanager
    def _read(self) -> Iterator[Store]:
        with Store.open(self.folder) as store, store.snapshot():
            yield store


def _records(store: Store) -> Iterator[Row]:
    horizon = store.horizon()
    return (conversation_record(conversation, horizon) for conversation in store.conversations())


def _frame(rows: list[Row]) -> "DataFrame":
    import pandas

    frame = pandas.DataFrame(rows)
    # Nullable types, so that an unscored turn reads as missing and never as False.
    types = {"breach": "boolean", "first_breach_turn": "Int64"}
    return frame.astype({column: kind for column, kind in types.items() if column in frame})


@contextmanager
def _replacing(file: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Write a file that appears whole or not at all."""
    # A device, a pipe or a link has to be written through, not replaced.
    in_place = file.is_symlink() or (file.exists() and not file.is_file())
    partial = file if in_place else file.with_name(f".{file.name}.{os.getpid()}.partial")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding=encoding, newline="") as out:
                yield out
            if not in_place:
                partial.replace(file)
        finally:
            if not in_place:
                partial.unlink(missing_ok=True)
    except OSError as error:
        raise FixInput(f"{file} cannot be written: {error.strerror}.") from None
