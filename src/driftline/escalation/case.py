"""A case is what its history adds up to. Nothing else about it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from sys import intern
from typing import Any, Literal, get_args

from driftline.escalation.reasons import Reason
from driftline.review_records import SEVERITIES, CaseEvent, Severity
from driftline.text import fingerprint

State = Literal["open", "acknowledged", "closed"]
STATES = get_args(State)
OUTCOMES = {
    "mended": "Confirmed, and the chatbot was changed",
    "passed_on": "Confirmed, and passed on for a fix",
    "accepted": "Confirmed, and the risk is accepted",
    "followed_up": "The person was followed up",
    "no_action": "Handled well: nothing to do",
    "false_alarm": "A false alarm",
}
# Who opens cases and applies the rules. No reviewer may have this name.
SYSTEM = "Driftline"


@dataclass(frozen=True, slots=True)
class Case:
    conversation: str
    target: str
    opened: datetime
    # The response time runs from `since`: the finding, or the latest reopening.
    since: datetime
    due: datetime
    severity: Severity = "routine"
    owner: str | None = None
    state: State = "open"
    outcome: str | None = None
    responded: datetime | None = None
    closed: datetime | None = None
    reasons: Sequence[Reason] = ()
    history: Sequence[CaseEvent] = ()  # without the reasons, which would be most of its size

    @classmethod
    def opened_by(cls, event: CaseEvent) -> "Case":
        since = datetime.fromisoformat(event.changes["since"])
        return cls(event.conversation, str(event.changes["target"]), since, since, since).after(
            event
        )

    def after(self, event: CaseEvent) -> "Case":
        """Raises LookupError, TypeError or ValueError for an event that was tampered with."""
        changes = event.changes
        new: dict[str, Any] = {
            k: changes[k] for k in ("severity", "owner", "state") if k in changes
        }
        new |= {k: datetime.fromisoformat(changes[k]) for k in ("since", "due") if k in changes}
        if "reasons" in changes:
            new["reasons"] = [*self.reasons, *map(Reason.read, changes["reasons"])]
        if state := changes.get("state"):
            new["responded"] = None if state == "open" else self.responded or event.at
            new["closed"] = event.at if state == "closed" else None
            new["outcome"] = changes["outcome"] if state == "closed" else None
        rest = {intern(key): value for key, value in changes.items() if key != "reasons"}
        case = replace(self, **new, history=[*self.history, replace(event, changes=rest)])
        sound = case.state in STATES and case.severity in SEVERITIES
        zoned = all(time.tzinfo for time in (case.since, case.due, event.at))
        if not (
            sound
            and zoned
            and case.outcome in (None, *OUTCOMES)
            and isinstance(case.owner or "", str)
        ):
            raise ValueError(event)
        return case

    @property
    def id(self) -> str:
        return reference(self.conversation)

    @property
    def gravest(self) -> Reason:
        return min(self.reasons, key=lambda reason: SEVERITIES.index(reason.severity))

    @property
    def owner_was_chosen(self) -> bool:
        return any(event.who != SYSTEM and "owner" in event.changes for event in self.history)

    @property
    def answered_late(self) -> bool:
        return self.responded is not None and self.responded > self.due

    def is_overdue(self, moment: datetime) -> bool:
        return self.state == "open" and moment > self.due

    def urgency(self, moment: datetime) -> tuple[object, ...]:
        """Sorts the most pressing first."""
        waiting = STATES.index(self.state)
        return waiting, not self.is_overdue(moment), SEVERITIES.index(self.severity), self.due


def reference(conversation: str) -> str:
    """A conversation's name in a URL or a spreadsheet. A log's own id may hold anything."""
    return f"c{fingerprint(conversation)[:12]}"
