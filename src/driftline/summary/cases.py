"""Where a run's cases stand. It holds nothing that anyone said or wrote."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from driftline.escalation.casebook import Casebook
from driftline.review_records import now

MOST_LISTED = 25


@dataclass(frozen=True)
class Waiting:
    conversation: str
    severity: str
    state: str
    owner: str | None
    due: str
    overdue: bool


@dataclass(frozen=True)
class Caseload:
    cases: int
    open: int
    acknowledged: int
    closed: int
    overdue: int
    unowned: int  # among those not closed
    answered_late: int
    outcomes: Mapping[str, int]
    most_pressing: Sequence[Waiting]
    next_due: str | None  # after which these counts are out of date
    seal: str
    tampering: Sequence[str]


def caseload(book: Casebook) -> Caseload | None:
    moment, cases = now(), list(book.cases.values())
    if not (cases or book.tampering):
        return None
    states = Counter(case.state for case in cases)
    waiting = sorted((c for c in cases if c.state != "closed"), key=lambda c: c.urgency(moment))
    ahead = [case.due for case in waiting if case.state == "open" and case.due >= moment]
    return Caseload(
        cases=len(cases),
        open=states["open"],
        acknowledged=states["acknowledged"],
        closed=states["closed"],
        overdue=states["open"] - len(ahead),
        unowned=sum(case.owner is None for case in waiting),
        answered_late=sum(case.answered_late for case in cases),
        outcomes=dict(Counter(case.outcome for case in cases if case.outcome).most_common()),
        most_pressing=[
            Waiting(
                c.conversation,
                c.severity,
                c.state,
                c.owner,
                c.due.isoformat(),
                c.is_overdue(moment),
            )
            for c in waiting[:MOST_LISTED]
        ],
        next_due=min(ahead).isoformat() if ahead else None,
        seal=book.chain.seal,
        tampering=book.tampering,
    )
