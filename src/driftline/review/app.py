"""The routes, and what every request goes through on its way to a page."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from driftline.errors import DriftlineError
from driftline.render.transcript import TEMPLATES
from driftline.review.address import Address
from driftline.review.desk import Desk
from driftline.review.guard import Guard
from driftline.review.pages import adjudicate, browse, cases, files, home, rate
from driftline.review.visit import Visit, status_of
from driftline.review_records import Reviewer

Page = Callable[[Visit], Response]
MOST_BYTES = 32 * 2**20
_STATIC = Path(__file__).parent / "static"
_FILES = {
    "report.css": (TEMPLATES / "report.css", "text/css"),
    "app.css": (_STATIC / "app.css", "text/css"),
    "app.js": (_STATIC / "app.js", "text/javascript"),
    "rate.js": (_STATIC / "rate.js", "text/javascript"),
    "icon.svg": (_STATIC / "icon.svg", "image/svg+xml"),
}
PAGES: Mapping[tuple[str, str], Page] = {
    ("GET", "/"): home.home,
    ("GET", "/notice"): home.notice,
    ("POST", "/notice"): home.accept_notice,
    ("POST", "/sign-out"): home.sign_out,
    ("GET", "/results"): home.results,
    ("GET", "/rate"): rate.take_next,
    ("GET", "/rate/{key}"): rate.show,
    ("POST", "/rate/{key}"): rate.submit,
    ("POST", "/drafts/{key}"): rate.keep_draft,
    ("GET", "/mine"): rate.own,
    ("GET", "/adjudicate"): adjudicate.waiting,
    ("GET", "/adjudicate/{key}"): adjudicate.show,
    ("POST", "/adjudicate/{key}"): adjudicate.submit,
    ("GET", "/cases"): cases.queue,
    ("GET", "/cases/{key}"): cases.show,
    ("POST", "/cases/{key}"): cases.submit,
    ("GET", "/transcripts"): browse.search,
    ("GET", "/transcripts/{key}"): browse.show,
    ("POST", "/transcripts/{key}"): browse.choose,
    ("GET", "/files"): files.offer,
    ("POST", "/files"): files.take_labels,
    ("POST", "/files/{key}"): files.download,
}
_BEFORE_THE_NOTICE = (home.accept_notice, home.sign_out)
_FORGED = (
    "Nothing was saved, because this form was not made for the link that you came in with. "
    "Open the page again."
)


def build(desk: Desk, address: Address) -> ASGIApp:
    routes = [
        Route(path, partial(_answer, desk, page), methods=[method])
        for (method, path), page in PAGES.items()
    ]
    routes += [
        Route(f"/static/{name}", Response(file.read_bytes(), media_type=kind), methods=["GET"])
        for name, (file, kind) in _FILES.items()
    ]

    async def missing(request: Request, _: Exception) -> Response:
        return await run_in_threadpool(_visit, desk, home.missing, request, {}, None)

    def holder(token: str) -> Reviewer | None:
        with desk.store() as store:
            return store.reviewers().holder(token)

    return Guard(Starlette(routes=routes, exception_handlers={404: missing}), address, holder)


async def _answer(desk: Desk, page: Page, request: Request) -> Response:
    form: dict[str, str] = {}
    upload = None
    if request.method == "POST":
        length = request.headers.get("content-length", "")
        if "transfer-encoding" in request.headers or int(length or 0) > MOST_BYTES:
            return PlainTextResponse(f"The app takes {MOST_BYTES // 2**20} MB at most.", 413)
        try:
            async with request.form(max_files=1, max_part_size=MOST_BYTES) as sent:
                for key, value in sent.items():
                    if isinstance(value, str):
                        form[key] = value.replace("\r\n", "\n")
                    elif value.filename:
                        upload = value.filename, await value.read()
        except (HTTPException, ClientDisconnect, ValueError):
            return PlainTextResponse("The form could not be read. Go back, and try again.", 400)
        if not request.scope["pass"].signed(form.get("_csrf", "")):
            page = _refuse
    return await run_in_threadpool(_visit, desk, page, request, form, upload)


def _visit(
    desk: Desk,
    page: Page,
    request: Request,
    form: Mapping[str, str],
    upload: tuple[str, bytes] | None,
) -> Response:
    query = {key: value for key, value in request.query_params.items() if key != "token"}
    place = request.scope["path"], request.path_params.get("key", "")
    visit = None
    try:
        with desk.store() as store:
            visit = Visit(desk, store, request.scope["pass"], *place, query, form, upload)
            warned = visit.admitted.reviewer.has_read_notice
            return (page if warned or page in (*_BEFORE_THE_NOTICE, _refuse) else home.notice)(
                visit
            )
    except DriftlineError as error:
        if visit is None:
            return PlainTextResponse("The run cannot be read just now. Try again.", 503)
        return visit.page("problem", status_of(error), problem=str(error))


def _refuse(visit: Visit) -> Response:
    return visit.page("problem", 403, problem=_FORGED)
