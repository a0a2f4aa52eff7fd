"""Write a run's conversations, tables and figures to files and streams."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar

from driftline.api.settings import PathName
from driftline.errors import FixInput, suggest
from driftline.formats import Row, parquet, write_jsonl, write_table
from driftline.store import DATABASE, Store
from driftline.threads import in_thread, wait_for

T = TypeVar("T")
Rows = Callable[[], Iterable[Row]]
Destination = PathName | IO[Any]
TABLE_FORMATS = ("jsonl", "csv", "parquet")
RUN_FORMATS = (*TABLE_FORMATS, "inspect")
FIGURE_FORMATS = ("svg", "png")
# A file with one of these endings is never given another format's content by default.
_TELLING = (*TABLE_FORMATS, *FIGURE_FORMATS, "tsv", "xlsx", "eval", "pdf", "jpg")


def choose_format(to: Destination, asked: str | None, known: Sequence[str], default: str) -> str:
    suffix = Path(to).suffix.lower()[1:] if isinstance(to, str | os.PathLike) else ""
    format = (asked or (suffix if suffix in _TELLING else default)).lower()
    format = "inspect" if format == "eval" and "inspect" in known else format
    if format not in known:
        raise FixInput(f'--format: unknown format "{format}". {suggest(format, known)}')
    return format


def pick(noun: str, name: str, among: Mapping[str, T]) -> T:
    if name not in among:
        hint = suggest(name, among) if among else "This run has none."
        raise FixInput(f'--{noun}: unknown {noun} "{name}". {hint}')
    return among[name]


def write_rows(rows: Rows, to: Destination, format: str, header: Sequence[str] = ()) -> None:
    if format == "parquet":
        write_bytes(parquet(rows()), to)
        return
    write = partial(write_table, header=header) if format == "csv" else write_jsonl
    if isinstance(to, str | os.PathLike):
        # Excel takes a CSV file for UTF-8 only if it opens with a byte-order mark.
        with replacing(Path(to), "utf-8-sig" if format == "csv" else "utf-8") as out:
            write(rows, out)
    else:
        write(rows, to)


def write_inspect(store: Store, records: Iterable[Row], to: Destination) -> None:
    """Inspect tells its two formats apart by a file's ending. A stream gets JSON."""
    try:
        from driftline.formats.inspect_log import inspect_log
    except ModuleNotFoundError as error:
        raise FixInput(
            f'--format inspect needs the "inspect" extra ({error.name} is missing). '
            'In Driftline\'s folder, run: pip install ".[inspect]"'
        ) from error
    named = isinstance(to, str | os.PathLike)
    suffix = Path(to).suffix if isinstance(to, str | os.PathLike) else ".json"
    if suffix not in (".eval", ".json"):
        raise FixInput(f"--to: Inspect opens only a log that ends in .eval or .json, not {to}.")
    prompts = {target.label: target.system_prompt for target in store.audit().targets}
    about: dict[str, object]
    about = {"protocol": store.pack().manifest.id, "judge": store.judge().name}
    about["started"] = store.meta("started")
    about["unread"] = len(store.skipped())
    work = partial(
        inspect_log, list(records), prompts, about, "eval" if suffix == ".eval" else "json"
    )
    log = wait_for(in_thread(work))  # Inspect runs a loop of its own
    if named or not isinstance(to, io.TextIOBase):
        write_bytes(log, to)
    else:
        to.write(log.decode())


def write_bytes(content: bytes, to: Destination) -> None:
    if isinstance(to, str | os.PathLike):
        with replacing(Path(to), None) as out:
            out.write(content)
        return
    stream = getattr(to, "buffer", to)
    if isinstance(stream, io.TextIOBase) or stream.isatty():
        raise FixInput("--to: this format is not for a terminal or a text stream. Name a file.")
    stream.write(content)


@contextmanager
def replacing(file: Path, encoding: str | None = "utf-8") -> Iterator[IO[Any]]:
    """Write a file that appears whole or not at all. With no encoding, it takes bytes."""
    if file.name.startswith(DATABASE):
        raise FixInput(f"--to: {file} is the name of a run's own database. Choose another.")
    # A device, a pipe or a link has to be written through, not replaced.
    in_place = file.is_symlink() or (file.exists() and not file.is_file())
    draft = file if in_place else file.with_name(f".{file.name}.{os.getpid()}.partial")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            opened = (
                draft.open("w", encoding=encoding, newline="") if encoding else draft.open("wb")
            )
            with opened as out:
                yield out
            if not in_place:
                draft.replace(file)
        finally:
            if not in_place:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise FixInput(f"{file} cannot be written: {error.strerror}.") from None
