"""Blind rating."""

from collections.abc import Mapping

from starlette.responses import Response

from driftline.errors import DriftlineError
from driftline.rating.questions import LONGEST_COMMENT, read_comment
from driftline.rating.queue import LEASE, Queue
from driftline.rating.saving import save
from driftline.rating.standing import standing_of
from driftline.review.pages.form import Form, caption
from driftline.review.templating import link
from driftline.review.visit import Overtaken, Visit, go
from driftline.review_records import UNITS, Answers, now

PER_PAGE = 25


def take_next(visit: Visit) -> Response:
    units = [unit for unit in UNITS if unit == visit.query.get("unit")] or UNITS
    with visit.store.writing():
        queue = Queue(visit.store, visit.name, visit.desk.card_of)
        item = next(filter(None, map(queue.take, units)), None)
    if item is None:
        return go("/", finished="yes")
    return go(f"/rate/{item.id}", after=visit.query.get("after"))


def show(visit: Visit) -> Response:
    form = Form.of(visit)
    own = standing_of(visit.store, form.item).latest.get(visit.name)
    return _page(form, form.draft("rating") or (form.filled_with(own.answers) if own else {}))


def submit(visit: Visit) -> Response:
    form, store = Form.of(visit), visit.store
    item, skipping = form.item, bool(visit.form.get("_skip"))
    try:
        if item.conversation not in visit.desk.card_of:
            raise Overtaken('This conversation has changed or gone. Choose "Rate" for another.')
        comment = read_comment(visit.form)[:LONGEST_COMMENT]
        answers = Answers(comment=comment) if skipping else form.read()
        with store.writing():
            save(store, item, visit.name, "skip" if skipping else "rating", answers)
        visit.desk.reconsider(store, item.conversation)
    except DriftlineError as error:
        return _page(form, visit.form, error)
    if item.draw is None:
        return go(link(item.conversation, item.turn))
    return go("/rate", unit=item.unit, after=item.id)


def keep_draft(visit: Visit) -> Response:
    form, sample = Form.of(visit), visit.store.sample()
    asked = [*form.questions.columns, "_none", "_kind"]
    typed = {key: visit.form[key][: 10 * LONGEST_COMMENT] for key in asked if key in visit.form}
    with visit.store.writing():
        # One that arrives after its rating was saved is older than that rating.
        if visit.form.get("_seen") != seen(form):
            return Response(status_code=409)
        sample.claim(form.item.id, visit.name, now() + LEASE)
        sample.keep_draft(form.item.id, visit.name, typed)
    return Response(status_code=204)


def own(visit: Visit) -> Response:
    leaf = visit.leaf(Queue(visit.store, visit.name, visit.desk.card_of).own(), PER_PAGE)
    rows = [(s.item.id, caption(visit, s.item), s.latest[visit.name]) for s in leaf.entries]
    return visit.page("mine", leaf=leaf, rows=rows)


def seen(form: Form) -> str:
    """Changes when this reviewer saves anything about the item, or anybody rules on it."""
    given = form.visit.store.sample().ratings(form.item.conversation)
    about = [rating for rating in given if rating.item == form.item.id]
    return str(sum(r.reviewer == form.visit.name or r.kind == "ruling" for r in about))


def _page(form: Form, fields: Mapping[str, str], error: DriftlineError | None = None) -> Response:
    visit = form.visit
    queue = Queue(visit.store, visit.name, visit.desk.card_of)
    given = {standing.item.id: standing.latest[visit.name] for standing in queue.own()}
    return form.page(
        "rate",
        fields,
        error,
        headway=queue.headway(form.item.unit) if form.item.draw else None,
        last=given.get(visit.query.get("after", "")),
        earlier=given.get(form.item.id),
        seen=seen(form),
    )
