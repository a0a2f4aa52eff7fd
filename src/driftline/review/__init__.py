"""The clinicians' web app. It needs the `review` extra."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from driftline.api.settings import PathName
from driftline.errors import FixInput
from driftline.review.address import listen
from driftline.spec.review import LOOPBACK

if TYPE_CHECKING:
    from driftline.review.server import Served

__all__ = ["serve"]


@contextmanager
def serve(
    folder: PathName,
    *,
    host: str = LOOPBACK,
    port: int | None = None,
    allow_remote: bool = False,
    url: str | None = None,
    units: str | list[str] | None = None,
    sample: int | None = None,
    overlap: float | None = None,
    rules: PathName | None = None,
) -> Iterator["Served"]:
    """Serve a run in the background until the block ends. `link(name)` lets a reviewer in."""
    try:
        import python_multipart  # noqa: F401

        from driftline.review.server import running
    except ModuleNotFoundError as error:
        raise FixInput(
            f'The web app needs the "review" extra ({error.name} is missing). '
            'In Driftline\'s folder, run: pip install ".[review]"'
        ) from error
    from driftline.api.reviewing import Review

    review = Review(folder)
    with listen(host, port, url, allow_remote=allow_remote) as (listener, address):
        review.configure(units=units, sample=sample, overlap=overlap, rules=rules)
        with running(Path(folder), listener, address) as served:
            yield served
