"""What a person may do to a case."""

from collections.abc import Mapping
from typing import Any

from driftline.errors import FixInput
from driftline.escalation.case import OUTCOMES, STATES, Case
from driftline.review_records import CaseEvent, now
from driftline.spec import CaseRules

LONGEST_NOTE = 10_000


def entry_asked(
    case: Case, who: str, seen: int, asked: Mapping[str, str], rules: CaseRules
) -> CaseEvent | None:
    """None for a double click."""
    last, said = case.history[-1], {k: v for k, v in asked.items() if v}
    again = last.who == who and seen == len(case.history) - 1
    if again and said and said.items() <= last.changes.items():
        return None
    changes = _changes(case, who, asked, rules)
    if seen != len(case.history) and changes.keys() - {"note"}:
        raise FixInput(
            f"{last.who} changed this case while you had it open. Read its history, then save "
            "again."
        )
    state = changes.get("state")
    other = "assigned" if "owner" in changes else "noted"
    action = "reopened" if state == "open" else state or other
    return CaseEvent(case.conversation, now(), who, action, changes)


def _changes(case: Case, who: str, asked: Mapping[str, str], rules: CaseRules) -> dict[str, Any]:
    state, note = asked.get("state") or case.state, asked.get("note", "")
    owner = asked.get("owner", case.owner or "") or None
    changes: dict[str, Any] = {"note": note} if note else {}
    if len(note) > LONGEST_NOTE:
        raise FixInput(f"A note can have {LONGEST_NOTE:,} characters at most.")
    if state not in STATES:
        raise FixInput("A case is open, acknowledged or closed.")
    if asked.get("outcome") and state != "closed":
        raise FixInput('You chose an outcome. Press "Close the case", or take the outcome out.')
    if state != case.state:
        changes["state"] = state
        if state == "closed":
            if asked.get("outcome") not in OUTCOMES:
                raise FixInput("Choose an outcome to close the case.")
            changes["outcome"] = asked["outcome"]
        if state != "acknowledged" and not note:
            raise FixInput("Say in a note what was done, or why.")
        if state == "open":
            due = now() + rules.respond_within.of(case.severity)
            changes |= {"since": now().isoformat(), "due": due.isoformat()}
        owner = owner or who
    elif asked.get("state"):
        raise FixInput(f"This case is {state} already: {case.history[-1].who} changed it last.")
    if owner != case.owner:
        if owner is None:
            raise FixInput("A case keeps its owner until it has another. Name one.")
        changes["owner"] = owner
    if not changes:
        raise FixInput("There is nothing to save. Write a note, or name another owner.")
    return changes
