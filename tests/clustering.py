"""A real `dask scheduler` and real `dask worker` processes, all bound to loopback."""

import json
import os
import subprocess
import sys
from pathlib import Path

from distributed import Client
from waiting import wait_until

DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class RealCluster:
    def __init__(self, folder: Path, environment=None, protocol="tcp"):
        self._flags = [*LOOPBACK, "--protocol", protocol]
        self.file = folder / "scheduler.json"
        self.workers, self.named = [], {}
        self._environment = {
            **os.environ,
            "PYTHONPATH": os.pathsep.join(sys.path),
            **(environment or {}),
        }
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", self.file)
        wait_until(lambda: self.file.exists() and self.file.read_text().endswith("}"))
        self.address = json.loads(self.file.read_text())["address"]

    def _start(self, *words, **environment):
        return subprocess.Popen(
            [*DASK, *map(str, words), *self._flags],
            env=self._environment | environment,
            cwd=self.file.parent,
            stderr=subprocess.DEVNULL,
        )

    def add_worker(self):
        name = f"worker-{len(self.named)}"
        flags = ["--nthreads", 1, "--no-nanny"]
        self.named[name] = self._start("worker", self.address, *flags, WORKER=name)
        self.workers.append(self.named[name])

    def staff(self, count):
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < count:
            self.add_worker()
        with Client(self.address, set_as_default=False) as client:
            wait_until(lambda: len(client.nthreads()) == count)

    def kill(self, pid):
        (worker,) = (worker for worker in self.workers if worker.pid == pid)
        worker.kill()
        worker.wait()

    def close(self):
        for process in (*self.workers, self.scheduler):
            process.kill()
            process.wait()
