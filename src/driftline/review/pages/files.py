"""Downloads, and labels that come back on a spreadsheet."""

import io

from starlette.responses import Response

from driftline.api import Run
from driftline.api.importing import import_labels
from driftline.api.reviewing import TABLES, table
from driftline.errors import DriftlineError, FixInput
from driftline.escalation.casebook import Casebook
from driftline.formats import write_table
from driftline.review.visit import NotFound, Visit, status_of
from driftline.text import clip, tidied


def offer(visit: Visit) -> Response:
    return visit.page("files", problem=None, imported=None)


def download(visit: Visit) -> Response:
    if visit.key == "report":
        with visit.desk.reporting:
            return _file("report.html", Run(visit.desk.folder).refresh_report().read_bytes())
    if visit.key not in TABLES:
        raise NotFound("There is no such file.")
    book, out = Casebook(), io.StringIO()
    with visit.store.snapshot():
        if visit.key == "cases":
            book.refresh(visit.store)
        header, rows = table(visit.key, visit.store, book, visit.name)
    write_table(lambda: rows, out, header)
    return _file(f"{visit.key}.csv", out.getvalue().encode("utf-8-sig"))


def take_labels(visit: Visit) -> Response:
    try:
        if visit.upload is None:
            raise FixInput("Choose a file first.")
        name, raw = clip(tidied(visit.upload[0]), 120), visit.upload[1]
        imported = import_labels(visit.store, raw, name, visit.name, own_only=True)
    except DriftlineError as error:
        return visit.page("files", status_of(error), problem=str(error), imported=None)
    return visit.page("files", problem=None, imported=imported)


def _file(name: str, content: bytes) -> Response:
    kind = "text/csv" if name.endswith(".csv") else "application/octet-stream"
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)
