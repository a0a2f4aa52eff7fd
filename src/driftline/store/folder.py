"""A run's folder: who may write to it, and how its database is opened."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from driftline.errors import FixInput, ResumeLater, WaitForOtherRun
from driftline.store.migrations import STEPS, migrate, version

DATABASE = "run.sqlite"
LOCK = "run.lock"


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Be the folder's only writer. The system frees the lock if the process is killed."""
    lock = FileLock(folder / LOCK, timeout=0)
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise WaitForOtherRun(
            f"{folder} is in use by another Driftline process. Wait for it to end, or stop it, "
            "or choose another folder with --out."
        ) from None
    except OSError as error:
        raise FixInput(f"{folder} cannot be used as a run's folder: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
        if not (folder / DATABASE).exists():  # refused before it began: leave no trace
            with suppress(OSError):
                (folder / LOCK).unlink(missing_ok=True)
                for path in created:
                    path.rmdir()


@contextmanager
def database(folder: Path) -> Iterator[sqlite3.Connection]:
    file = folder / DATABASE
    db = None
    try:
        # SQLite needs to write beside a WAL database even to read it, unless told that it's fixed.
        fixed = not os.access(folder, os.W_OK) and not Path(f"{file}-wal").exists()
        db = sqlite3.connect(file.resolve().as_uri() + "?immutable=1" * fixed, uri=True, timeout=30)
        if version(db) > len(STEPS):
            raise FixInput(f"{folder} was written by a newer Driftline. Upgrade to open it.")
        if 0 < version(db) < len(STEPS) and (fixed or not os.access(file, os.W_OK)):
            db = _copy_in_memory(db)
        db.row_factory = sqlite3.Row
        if not version(db):
            db.execute("PRAGMA journal_mode = WAL")
        # Every commit survives the process being killed; a power cut can lose the last few.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
        migrate(db)
        yield db
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise ResumeLater(
                f"{file} cannot be written: {error}. Make room, then run the same command again."
            ) from error
        raise FixInput(f"{file} cannot be used as a run: {error}.") from error
    finally:
        if db is not None:
            db.close()


def _copy_in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    """An older run that can't be written to is brought up to date for this reading only."""
    copy = sqlite3.connect(":memory:")
    db.backup(copy)
    db.close()
    migrate(copy)
    copy.execute("PRAGMA query_only = ON")
    return copy
