"""Settle the reviewers' disagreements, still blind to the judge."""

from collections.abc import Mapping

from starlette.responses import Response

from driftline.errors import DriftlineError
from driftline.rating.questions import Mistakes
from driftline.rating.queue import Queue
from driftline.rating.saving import save
from driftline.rating.standing import Standing, standing_of
from driftline.review.pages.form import Form, caption
from driftline.review.pages.rate import seen
from driftline.review.visit import NotFound, Overtaken, Visit, go
from driftline.review_records import Answers

PER_PAGE = 25


def waiting(visit: Visit) -> Response:
    queue = Queue(visit.store, visit.name, visit.desk.card_of)
    settled = [standing for standing in queue.standings if standing.ruling]
    leaf = visit.leaf([*queue.disputes(), *settled], PER_PAGE)
    rows = [(standing, caption(visit, standing.item)) for standing in leaf.entries]
    return visit.page("disputes", leaf=leaf, rows=rows, saved=visit.query.get("saved"))


def show(visit: Visit) -> Response:
    form = Form.of(visit)
    standing = _standing(form)
    agreed = standing.ruling.answers if standing.ruling else Answers(standing.label)
    return _page(form, form.draft("ruling") or form.filled_with(agreed))


def submit(visit: Visit) -> Response:
    form, store = Form.of(visit), visit.store
    _standing(form)
    try:
        answers = form.read()
        if not answers.comment:
            raise Mistakes({"comment": "Say why you ruled as you did."})
        with store.writing():
            ruling = standing_of(store, form.item).ruling
            if ruling and ruling.reviewer != visit.name and visit.form.get("_seen") != seen(form):
                raise Overtaken(
                    f"{ruling.reviewer} ruled on this while you had it open. Read their ruling, "
                    "and save again only if you mean to replace it."
                )
            save(store, form.item, visit.name, "ruling", answers)
        visit.desk.reconsider(store, form.item.conversation)
    except DriftlineError as error:
        return _page(form, visit.form, error)
    return go("/adjudicate", saved="yes")


def _standing(form: Form) -> Standing:
    standing = standing_of(form.visit.store, form.item)
    if not (standing.ruling or standing.disputed):
        raise NotFound("The reviewers do not disagree on this item, or no longer do.")
    return standing


def _page(form: Form, fields: Mapping[str, str], error: DriftlineError | None = None) -> Response:
    standing = standing_of(form.visit.store, form.item)
    given = [*standing.ratings, *filter(None, [standing.ruling])]
    return form.page(
        "adjudicate", fields, error, given=given, differences=standing.differences, seen=seen(form)
    )
