"""Where and how a command's work is done. None of it changes a result, so none of it is stored."""

import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from urllib.parse import urlsplit

from driftline.errors import FixInput
from driftline.yamlfile import read_text

MOST_WORKERS = 256


@dataclass(frozen=True)
class Venue:
    address: str | None = None  # of a Dask scheduler
    security: object = None
    workers: int | None = None  # to start on this machine
    batch: bool = False
    wait: bool = True  # for a batch to end

    @classmethod
    def of(
        cls, cluster: object = None, workers: object = None, batch: bool = False, wait: bool = True
    ) -> "Venue":
        """`cluster` is an address, a scheduler's file, or a Dask cluster or client."""
        if cluster is not None and workers is not None:
            raise FixInput("--workers starts a cluster here, and --cluster names one. Give one.")
        if workers is not None and not (type(workers) is int and 1 <= workers <= MOST_WORKERS):
            raise FixInput(f"--workers: give a number from 1 to {MOST_WORKERS}; found {workers!r}.")
        address = None if cluster is None else _address_of(cluster)
        return cls(address, getattr(cluster, "security", None), workers, batch, wait)

    @property
    def on_a_cluster(self) -> bool:
        return bool(self.address or self.workers)


def _address_of(cluster: object) -> str:
    if not isinstance(cluster, str | PathLike):
        scheduler = getattr(cluster, "scheduler", None)
        cluster = getattr(cluster, "scheduler_address", getattr(scheduler, "address", cluster))
    elif str(cluster).lower().endswith(".json"):
        try:
            cluster = json.loads(read_text(Path(cluster)))["address"]
        except (ValueError, LookupError, TypeError):
            raise FixInput(f'--cluster: {cluster} is not a file from "--scheduler-file".') from None
    address = str(cluster).strip()
    address = address if "://" in address else f"tcp://{address}"
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("tcp", "tls") and parts.hostname and parts.port
    except ValueError:
        sound = False
    if not sound:
        raise FixInput(
            "--cluster: write a Dask scheduler's address, as in tcp://HOST:8786 or "
            f'tls://HOST:8786, or its .json file; found "{cluster}".'
        )
    return address
