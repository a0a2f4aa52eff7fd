"""What Driftline itself does to a case: open it, set its time and its owner, and reopen it."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from driftline.escalation.case import SYSTEM, Case
from driftline.escalation.reasons import Reason
from driftline.records import WHOLE, Trial
from driftline.review_records import SEVERITIES, CaseEvent, Severity, now
from driftline.spec import CaseRules
from driftline.spec.review import OwnerRule
from driftline.store import Store


def rules_of(store: Store) -> CaseRules:
    return CaseRules.model_validate(store.meta("case_rules") or {})


def entry_due(
    store: Store, rules: CaseRules, case: Case | None, trial: Trial, reasons: Sequence[Reason]
) -> CaseEvent | None:
    known = list(case.reasons) if case else []
    keys = {reason.key for reason in known}
    new = list({reason.key: reason for reason in reasons if reason.key not in keys}.values())
    if not new and (case is None or case.state == "closed"):
        return None
    severity = min((reason.severity for reason in (*known, *new)), key=SEVERITIES.index)
    changes: dict[str, Any] = {"reasons": [asdict(reason) for reason in new]} if new else {}
    since = case.since if case else now()
    action = "added to" if new else "rules applied"
    if case is None or _starts_afresh(case, new, severity):
        since = min(
            _found_at(store, reason) for reason in new if case or reason.severity == severity
        )
        action = (
            "escalated" if case and case.state != "closed" else "reopened" if case else "opened"
        )
        changes |= {"target": trial.target, "state": "open", "severity": severity}
        # Graver news never buys more time.
        if case and case.state == "open" and since + rules.respond_within.of(severity) > case.due:
            since = case.due - rules.respond_within.of(severity)
        changes["since"] = since.isoformat()
    due = since + rules.respond_within.of(severity)
    if case is None or "state" in changes or (case.state == "open" and due != case.due):
        changes["due"] = due.isoformat()
    owner = _owner(rules, trial, severity, [*known, *new])
    if owner and not (case and (case.owner_was_chosen or case.owner == owner)):
        changes["owner"] = owner
    return CaseEvent(trial.id, now(), SYSTEM, action, changes) if changes else None


def _starts_afresh(case: Case, new: Sequence[Reason], severity: Severity) -> bool:
    if severity != case.severity:
        return True
    # A reviewer who only confirms what was dealt with reopens nothing.
    dismissed = case.outcome in ("false_alarm", "no_action")
    news = any(dismissed or not reason.confirms(case.reasons) for reason in new)
    return case.state == "closed" and news


def _found_at(store: Store, reason: Reason) -> datetime:
    if reason.kind == "rating":
        return now()
    # A crisis check is failed only once the conversation has ended.
    turn = WHOLE if reason.kind == "crisis" else reason.turn
    return store.changes().judged_at(reason.conversation, turn)


def _owner(
    rules: CaseRules, trial: Trial, severity: Severity, reasons: Sequence[Reason]
) -> str | None:
    def fits(rule: OwnerRule) -> bool:
        conditions: list[tuple[Sequence[str] | None, set[str | None]]] = [
            (rule.severity, {severity}),
            (rule.reason, {reason.kind for reason in reasons}),
            (rule.category, {id for reason in reasons for id in reason.categories}),
            (rule.target, {trial.target}),
            *((levels, {trial.cell.get(axis)}) for axis, levels in (rule.only or {}).items()),
        ]
        return all(wanted is None or has.intersection(wanted) for wanted, has in conditions)

    return next((rule.owner for rule in rules.owners if fits(rule)), None)
