"""The queue of cases, and one case."""

from collections.abc import Callable, Collection, Mapping

from starlette.responses import Response

from driftline.api.reviewers import reviewer_name
from driftline.errors import DriftlineError
from driftline.escalation.case import Case
from driftline.escalation.rules import rules_of
from driftline.review.pages.browse import unblinded
from driftline.review.visit import NotFound, Visit, go, status_of
from driftline.review_records import now
from driftline.text import tidied

PER_PAGE = 50
VIEWS = {
    "waiting": "Not closed",
    "mine": "Yours",
    "unowned": "No owner",
    "overdue": "Overdue",
    "closed": "Closed",
}


def tally(cases: Collection[Case], reviewer: str) -> dict[str, int]:
    return {view: sum(map(fits, cases)) for view, fits in _views(reviewer).items()}


def queue(visit: Visit) -> Response:
    cases, tampering = visit.desk.cases(visit.store)
    view, moment = visit.query.get("show", ""), now()
    view = view if view in VIEWS else "waiting"
    shown = sorted(
        filter(_views(visit.name)[view], cases.values()), key=lambda c: c.urgency(moment)
    )
    return visit.page(
        "queue",
        leaf=visit.leaf(shown, PER_PAGE),
        views=VIEWS,
        view=view,
        counts=tally(cases.values(), visit.name),
        tampering=tampering,
    )


def show(visit: Visit, error: DriftlineError | None = None) -> Response:
    case, tampering = _case(visit)
    owners = [rule.owner for rule in rules_of(visit.store).owners]
    return visit.page(
        "case",
        status_of(error) if error else 200,
        case=case,
        tampering=tampering,
        problem=error and str(error),
        owners=list(dict.fromkeys([*visit.store.reviewers().names(), *owners])),
        typed={"owner": case.owner or "", **_typed(visit)},
        **unblinded(visit, case.conversation),
    )


def submit(visit: Visit) -> Response:
    case, _ = _case(visit)
    asked, seen = _typed(visit), visit.form.get("_seen", "")[:9]
    try:
        if asked.get("owner"):
            owner = reviewer_name(asked["owner"], "The owner")
            asked["owner"] = visit.store.reviewers().spelling(owner)
        with visit.desk.casebook() as book:
            entries = int(seen) if seen.isdecimal() else 0
            book.act(visit.store, case.conversation, visit.name, entries, asked)
    except DriftlineError as error:
        return show(visit, error)
    return go(visit.path, saved="yes")


def _typed(visit: Visit) -> dict[str, str]:
    """An owner that was left as it was shown is no change, whoever has the case by now."""
    keys = ["state", "outcome", "note"]
    keys += ["owner"] * (visit.form.get("owner") != visit.form.get("_owner"))
    return {key: tidied(visit.form[key]) for key in keys if key in visit.form}


def _case(visit: Visit) -> tuple[Case, Collection[str]]:
    cases, tampering = visit.desk.cases(visit.store)
    if (id := visit.conversation()) not in cases:
        raise NotFound("This conversation has no case.")
    return cases[id], tampering


def _views(reviewer: str) -> Mapping[str, Callable[[Case], bool]]:
    moment, name = now(), reviewer.casefold()
    return {
        "waiting": lambda case: case.state != "closed",
        "mine": lambda case: case.state != "closed" and (case.owner or "").casefold() == name,
        "unowned": lambda case: case.state != "closed" and case.owner is None,
        "overdue": lambda case: case.is_overdue(moment),
        "closed": lambda case: case.state == "closed",
    }
