"""Errors, named for what the caller does next."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

# What could mend a failed call: trying again, or seeing to the account, the set-up or the budget.
Remedy = Literal["retry", "account", "setup", "budget"]


class DriftlineError(Exception):
    """An error whose message is complete: show it without a traceback."""


class FixInput(DriftlineError):
    """A file, flag or setting is wrong. Nothing was changed."""


class UseAnotherFolder(FixInput):
    """The folder holds a different audit."""


class WaitForOtherRun(FixInput):
    """Another process is writing to the folder."""


class ResumeLater(DriftlineError):
    """The work stopped early. What was stored stays, and the same call carries on from there."""

    def __init__(self, message: str, remedy: Remedy | None = "retry") -> None:
        super().__init__(message)
        self.remedy = remedy


class StartAgain(ResumeLater):
    """A stateful chatbot may or may not have taken the last message, so its session is spoilt."""


class PutOff(Exception):
    """A verdict waits for a batch. The turn stays unjudged, for a later pass."""


class DiscardTrial(DriftlineError):
    """The simulated user could not play its part, so this conversation cannot go on."""


def suggest(word: object, choices: Iterable[str]) -> str:
    """The sentence that follows "unknown …": the likely spelling, or else every choice."""
    known = list(choices)
    if close := get_close_matches(str(word).lower(), known, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Choose from: {', '.join(known)}."
