"""One request from a reviewer, as a page's function sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar
from urllib.parse import urlencode

from starlette.responses import HTMLResponse, RedirectResponse, Response

from driftline.errors import DriftlineError, FixInput
from driftline.review.desk import Desk
from driftline.review.guard import Pass
from driftline.review_records import now
from driftline.store import Store

T = TypeVar("T")


class NotFound(FixInput):
    """The address names something that this run does not have."""


class Overtaken(FixInput):
    """Somebody else changed it first."""


@dataclass(frozen=True)
class Leaf(Generic[T]):
    """One page of a long list."""

    entries: Sequence[T]
    first: int
    total: int
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Visit:
    desk: Desk
    store: Store
    admitted: Pass
    path: str
    key: str  # the part of the path that names an item or a conversation
    query: Mapping[str, str]
    form: Mapping[str, str]
    upload: tuple[str, bytes] | None = None

    @property
    def name(self) -> str:
        return self.admitted.reviewer.name

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        html = self.desk.pages.render(template, visit=self, now=now(), **values)
        return HTMLResponse(html, status)

    def conversation(self) -> str:
        if self.key not in self.desk.by_reference:
            raise NotFound("This run has no such conversation.")
        return self.desk.by_reference[self.key]

    def leaf(self, entries: Sequence[T], size: int) -> Leaf[T]:
        asked, last = self.query.get("page", "")[:9], max(1, ceil(len(entries) / size))
        number = min(max(int(asked) if asked.isdecimal() else 1, 1), last)

        def to(other: int) -> str | None:
            return (
                address(self.path, **{**self.query, "page": other}) if 0 < other <= last else None
            )

        start = (number - 1) * size
        shown = entries[start : start + size]
        return Leaf(shown, start + 1, len(entries), to(number - 1), to(number + 1))


def address(path: str, /, **query: object) -> str:
    given = urlencode({key: value for key, value in query.items() if value})
    return f"{path}?{given}" if given else path


def go(path: str, /, **query: object) -> Response:
    return RedirectResponse(address(path, **query), 303)


def status_of(error: DriftlineError) -> int:
    if isinstance(error, NotFound | Overtaken):
        return 404 if isinstance(error, NotFound) else 409
    return 422 if isinstance(error, FixInput) else 503
