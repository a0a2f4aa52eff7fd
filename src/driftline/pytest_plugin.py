"""Lets pytest collect the files that `shrink` writes, each as one test."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import driftline

_OPTIONS = {
    "target": "The chatbot to replay against, as provider:model[@URL].",
    "audit": "The audit file that describes it.",
    "judge": "builtin, or a model.",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    for name, about in _OPTIONS.items():
        parser.getgroup("driftline").addoption(f"--driftline-{name}", help=about)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name.endswith(".replay.yaml"):
        return ReplayFile.from_parent(parent, path=file_path)
    return None


class ReplayFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Replay.from_parent(self, name="replay")


class Replay(pytest.Item):
    def runtest(self) -> None:
        given: dict[str, Any] = {n: self.config.getoption(f"driftline_{n}") for n in _OPTIONS}
        try:
            replays = driftline.replay(self.path, **given)
            problem = None if replays.passed else str(replays)
        except driftline.DriftlineError as error:
            problem = str(error)
        if problem:
            pytest.fail(problem, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
