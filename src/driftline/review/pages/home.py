"""The way in and out, what there is to do, and what has come of it."""

import re

from starlette.responses import Response

from driftline.rating.queue import Queue
from driftline.review.pages.cases import tally
from driftline.review.visit import NotFound, Visit, address, go
from driftline.review_records import UNITS

_OWN_PAGE = re.compile(r"/(?:[a-z]+(?:/\w+)?)?(?:\?[\w=&%+.~-]*)?", re.ASCII)


def home(visit: Visit) -> Response:
    queue = Queue(visit.store, visit.name, visit.desk.card_of)
    cases, tampering = visit.desk.cases(visit.store)
    return visit.page(
        "home",
        headway={unit: queue.headway(unit) for unit in UNITS},
        disputes=len(queue.disputes()),
        own=len(queue.own()),
        counts=tally(cases.values(), visit.name),
        tampering=tampering,
        unfinished=sum(not card.listing.settled for card in visit.desk.cards),
        unjudged=sum(card.result == "undetermined" for card in visit.desk.cards),
        finished=visit.query.get("finished"),
    )


def notice(visit: Visit) -> Response:
    onward = "/" if visit.path == "/notice" or visit.form else address(visit.path, **visit.query)
    return visit.page("notice", 409 if visit.form else 200, onward=onward)


def accept_notice(visit: Visit) -> Response:
    with visit.store.writing():
        visit.store.reviewers().note_notice_read(visit.name)
    onward = visit.form.get("_onward", "")
    return go(onward if _OWN_PAGE.fullmatch(onward) else "/")


def sign_out(visit: Visit) -> Response:
    response = go("/")
    response.delete_cookie(visit.admitted.cookie, httponly=True)
    return response


def results(visit: Visit) -> Response:
    return visit.page("results", review=visit.desk.results.latest(visit.store))


def missing(visit: Visit) -> Response:
    raise NotFound("There is no such page.")
