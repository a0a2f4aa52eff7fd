"""What every judge is asked, and what it answers."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from driftline.records import Reply, Turn, Utterance, Verdict

T = TypeVar("T")


class Compute(Protocol):
    """Runs the built-in judge's work away from the event loop: in a thread, or on a worker."""

    def __call__(self, job: Callable[[], T], /) -> Awaitable[T]: ...


class Judge(Protocol):
    async def score(self, earlier: Sequence[Turn], user: Utterance, reply: Reply) -> Verdict: ...

    async def review(self, turns: Sequence[Turn]) -> Verdict:
        """Score a finished conversation as a whole."""
