"""The app's templates, which build on the report's."""

from collections.abc import Iterable
from pathlib import Path
from types import CodeType

from jinja2.bccache import Bucket, BytecodeCache

from driftline.escalation.case import OUTCOMES, reference
from driftline.render.transcript import about_the_run, templates
from driftline.store import Store

_OWN = Path(__file__).parent / "templates"


def link(conversation: str, turn: int | None = None) -> str:
    return f"/transcripts/{reference(conversation)}" + f"#turn-{turn}" * ((turn or 0) > 0)


class _Compiled(BytecodeCache):
    """Compiling the templates is most of a small run's start, and of each new fit."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


class Pages:
    _compiled = _Compiled()

    def __init__(self) -> None:
        self._environment = templates(_OWN)
        self._fitted: object = None

    def fit(self, store: Store, axes: Iterable[str], *, several: bool) -> None:
        """Imported macros keep the globals that they first saw, so a change takes new ones."""
        facts = about_the_run(store) | {"several": several}
        facts["axes"] = {axis: f"field-{number}" for number, axis in enumerate(axes)}
        changing = [facts[name] for name in ("horizon", "panel", "branched", "several", "axes")]
        if changing == self._fitted:
            return
        environment = templates(_OWN)
        environment.bytecode_cache = self._compiled
        # A page has one transcript, so its turns are #turn-1 and so on.
        environment.filters |= {"anchor": lambda _: "turn"}
        environment.globals |= facts | {"link": link, "OUTCOMES": OUTCOMES}
        for name in ("transcript.html", "reviewed.html", *(file.name for file in _OWN.iterdir())):
            environment.get_template(name)  # now, so that no page waits for it
        self._environment, self._fitted = environment, changing

    def render(self, name: str, **values: object) -> str:
        return self._environment.get_template(f"{name}.html").render(values)
