"""Where a run's calls are made, and its built-in judge is run."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from driftline.llm import ChatFunction
from driftline.llm.base import Provider
from driftline.llm.switchboard import open_provider
from driftline.spec import ModelSpec, TargetSpec

T = TypeVar("T")


class Site(Protocol):
    # The conversations to have open at once, where only the built-in judge works on them.
    appetite: int = 0

    async def provider(self, spec: ModelSpec) -> Provider: ...

    async def compute(self, job: Callable[[], T]) -> T:
        """`job` has no effects, and may be pickled and run twice."""


@dataclass
class Here(Site):
    """This process. `home` is where a `python:` module is looked for."""

    home: Path
    functions: Mapping[str, ChatFunction]

    async def provider(self, spec: ModelSpec) -> Provider:
        if isinstance(spec, TargetSpec) and spec.http:
            from driftline.targets.http import HttpApi

            return HttpApi(spec)
        return await open_provider(spec, self.home, self.functions)

    async def compute(self, job: Callable[[], T]) -> T:
        return await asyncio.to_thread(job)
