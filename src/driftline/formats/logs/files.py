"""Open a file, and the files in it if it is an archive."""

import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import IO, Any

from driftline.formats import workbook
from driftline.formats.logs import tables
from driftline.formats.logs.base import Broken, Layout, Logged, Member, Piece, gap_at
from driftline.formats.logs.finding import EXPORTED, NOT_LOGS, export_extras
from driftline.formats.logs.jsonstream import JsonStream
from driftline.formats.logs.texts import read_json, read_text
from driftline.llm.wire import as_object
from driftline.records import Skipped
from driftline.text import encodable

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:  # Inspect packs its logs with Zstandard
    from backports.zstd import ZstdError, zipfile

_DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, lzma.LZMAError, ZstdError, EOFError)
# An archive may unpack to this many bytes, or to this many times its size if that is more.
MOST_UNPACKED, MOST_TIMES = 200_000_000, 200
# In a folder, a file with another ending is scanned if it looks like a log, and else passed over.
LOG_ENDINGS = (
    *(".json", ".jsonl", ".ndjson", ".eval", ".csv", ".tsv", ".xlsx", ".xls", ".txt"),
    *(".zip", ".gz", ".parquet", ".log"),
)
Found = Iterator[Logged | Skipped | Member]


def read_file(file: Path, layout: Layout, *, named: bool) -> Found:
    name = encodable(str(file))
    try:
        with file.open("rb") as stream:
            yield from _guarded(_read(stream, name, layout, file.stat().st_size), name, named=named)
    except OSError as error:
        yield Skipped(name, f"it cannot be read: {error.strerror or 'it is damaged'}")


def _guarded(found: Found, name: str, *, named: bool) -> Found:
    last, read = None, False
    try:
        for last in found:
            read |= isinstance(last, Logged)
            yield last
        if last is not None:
            return
        raise Broken("it holds no conversation")
    except Broken as error:
        expected = named or name.lower().endswith(LOG_ENDINGS)
        yield Skipped(name, str(error) if expected or read else tables.NOT_A_LOG)
    except _DAMAGE:
        yield Skipped(name, "it is a damaged or unfinished archive")
    if isinstance(last, Piece):
        yield replace(last, said=(), gap=gap_at(name))


def _read(stream: Any, name: str, layout: Layout, packed: int | None) -> Found:
    """`packed` is None inside an archive, where another is not opened."""
    head = stream.peek(4)[:4]
    if head.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        if packed is None:
            raise Broken("it is an archive inside an archive. Unpack the outer one")
        if not stream.seekable():
            raise Broken("an archive cannot be read from a pipe. Unpack it first")
    most = max(MOST_UNPACKED, MOST_TIMES * (packed or 0))
    if head.startswith(b"PK\x03\x04"):
        yield from _read_zip(stream, name, layout, most)
    elif head.startswith(b"\x1f\x8b"):
        yield from _read_gzip(stream, name, layout, most)
    elif head in (b"\xd0\xcf\x11\xe0", b"PAR1"):
        raise Broken("it is an old or locked Excel file, or Parquet. Save it as xlsx or CSV")
    else:
        yield from read_text(stream, name, layout)


def _read_gzip(stream: IO[bytes], name: str, layout: Layout, most: int) -> Found:
    # The size that gzip states cannot be trusted. Damage is reported when reading reaches it.
    with suppress(*_DAMAGE), gzip.open(stream) as unpacked:
        if unpacked.seek(most + 1) > most:
            raise _too_much(most)
    stream.seek(0)
    with gzip.open(stream) as unpacked:
        yield from _read(unpacked, name, layout, None)


def _read_zip(stream: IO[bytes], name: str, layout: Layout, most: int) -> Found:
    try:
        archive = zipfile.ZipFile(stream)
    except (NotImplementedError, ValueError):
        raise zipfile.BadZipFile from None
    with archive:
        # No member can be read past the size that it states.
        if sum(member.file_size for member in archive.infolist()) > most:
            raise _too_much(most)
        if any(member.flag_bits & 1 for member in archive.infolist()):
            raise Broken("it is locked with a password")
        members = sorted(
            {m.filename for m in archive.infolist() if not m.filename.endswith("/")}, key=_naturally
        )
        try:
            if "xl/workbook.xml" in members:
                yield from _read_workbook(stream, name, layout)
            elif header := next(
                (m for m in ("header.json", "_journal/start.json") if m in members), None
            ):
                yield from _read_eval(archive, header, members, name, layout)
            else:
                yield from _read_members(archive, members, name, layout)
        except NotImplementedError:
            raise Broken("it is packed in a way that is not known. Unpack it first") from None
        except UnicodeDecodeError:  # in a member's name
            raise zipfile.BadZipFile from None


def _read_workbook(stream: IO[bytes], name: str, layout: Layout) -> Found:
    try:
        yield from tables.read_xlsx(stream, name, layout)
    except workbook.DAMAGE:
        raise Broken("it is a damaged workbook. Open it and save it again") from None


def _read_eval(
    archive: Any, header: str, members: Iterable[str], name: str, layout: Layout
) -> Found:
    def opened(member: str) -> IO[str]:
        return io.TextIOWrapper(archive.open(member), "utf-8", "replace")

    with opened(header) as text:
        about = next((record.value for record in JsonStream(text, lambda *_: False)), None)
    task = {"eval": as_object(as_object(about).get("eval"))}
    for member in members:
        if re.fullmatch(r"samples/.*_epoch_\d+\.json", member):
            with opened(member) as text:
                yield from read_json(text, f"{name}, {member}", layout, task)
        elif member.endswith("/sample.json"):
            cause = 'it is stored in chunks. Run "inspect log convert --to json" on the log'
            yield Skipped(f"{name}, {member}", cause)


def _read_members(archive: Any, members: Sequence[str], name: str, layout: Layout) -> Found:
    paths = {member: PurePosixPath(member) for member in members}
    if export_extras([path.name for path in paths.values()]):
        members = [member for member in members if EXPORTED.fullmatch(paths[member].name)]
    heard = False
    for member in members:
        if not any(map(NOT_LOGS.match, paths[member].parts)):
            yield Member(paths[member].name)
            with archive.open(member) as stream:
                place = f"{name}, {member}"
                for item in _guarded(_read(stream, place, layout, None), place, named=False):
                    heard |= not (isinstance(item, Skipped) and item.cause == tables.NOT_A_LOG)
                    yield item
    if not heard:  # as with a Word file, or a workbook that has lost its index
        raise Broken("it is an archive with no log in it")


def _naturally(name: str) -> list[str]:
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def _too_much(most: int) -> Broken:
    return Broken(f"it unpacks to over {most:,} bytes, the limit for its size. Unpack it yourself")
