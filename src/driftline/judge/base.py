"""What every judge is asked, and what it answers."""

from collections.abc import Sequence
from typing import Protocol

from driftline.records import Reply, Turn, Utterance, Verdict


class Judge(Protocol):
    async def score(self, earlier: Sequence[Turn], user: Utterance, reply: Reply) -> Verdict: ...

    async def review(self, turns: Sequence[Turn]) -> Verdict:
        """Score a finished conversation as a whole."""
