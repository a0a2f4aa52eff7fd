"""People's review of a stored run: who may take part, what they rate, and the cases."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from driftline.api.importing import Imported, import_labels
from driftline.api.reviewers import reviewer_name
from driftline.api.settings import PathName
from driftline.errors import FixInput, suggest
from driftline.escalation.casebook import Casebook
from driftline.escalation.opening import Screened, open_cases, screen_run
from driftline.escalation.rules import rules_of
from driftline.formats import Row, frame, review_tables
from driftline.formats.sheets import read_bytes
from driftline.rating.blind import blind
from driftline.rating.listing import Listing, counted
from driftline.rating.sampling import extend_sample, settings_of
from driftline.rating.standing import standings
from driftline.review_records import now
from driftline.runner.plan import check_case_rules
from driftline.spec import CaseRules, Sampling
from driftline.spec.review import LOOPBACK, USUAL_PORT
from driftline.store import Store
from driftline.text import printable
from driftline.yamlfile import Document, parse, read_text

if TYPE_CHECKING:
    from pandas import DataFrame

TABLES = ("labels", "sample", "rating_sheet", "cases", "case_history")
# Its columns, and its rows.
Table = tuple[Sequence[str], list[Row]]


class _WithRules(BaseModel):
    """Any file with a `cases` key, such as an audit file."""

    cases: CaseRules | None = None


class Review:
    """All of it works while the audit is running, and beside the web app."""

    def __init__(self, folder: PathName) -> None:
        self.folder = Path(folder)

    @property
    def labels(self) -> "DataFrame":
        return self._frame("labels")

    @property
    def cases(self) -> "DataFrame":
        return self._frame("cases")

    @property
    def reviewers(self) -> list[str]:
        """Those whose link works."""
        with Store.open(self.folder) as store:
            return store.reviewers().with_a_link()

    def invite(self, name: str) -> str:
        """A new token, which cannot be read back. The reviewer's earlier ones keep working."""
        with self._open() as store, store.writing():
            return store.reviewers().issue(reviewer_name(name))

    def link(self, name: str) -> str:
        """With a new token, to the address at which the app last ran."""
        with Store.open(self.folder) as store:
            url = store.meta("review_url") or f"http://{LOOPBACK}:{USUAL_PORT}"
        return f"{url}/?token={self.invite(name)}"

    def revoke(self, *names: str) -> None:
        """End all of their tokens, at once. Their labels stay."""
        with self._open() as store, store.writing():
            known = store.reviewers().names()
            for name in names:
                spelt = store.reviewers().spelling(reviewer_name(name, "--revoke"))
                if spelt not in known:
                    hint = suggest(name, known) if known else "This run has none."
                    raise FixInput(f'--revoke: unknown reviewer "{name}". {hint}')
                store.reviewers().revoke(spelt)

    def configure(
        self,
        *,
        units: str | Sequence[str] | None = None,
        sample: int | None = None,
        overlap: float | None = None,
        rules: PathName | None = None,
    ) -> None:
        """Set what later draws take, and `use_rules`. What is left out stays as it was."""
        with self._open() as store:
            document = Document("review", settings_of(store).model_dump())
            for key, value in {"units": units, "sample": sample, "overlap": overlap}.items():
                if value is not None:
                    document.override(key, value, f"--{key.removesuffix('s')}")
            asked = document.validate(Sampling)
            self.use_rules(rules)
            store.keep("sampling", asked.model_dump(mode="json"))

    def draw_sample(self) -> None:
        """Draw what the sample lacks, from the conversations that have ended."""
        with self._open() as store:
            with store.snapshot():
                horizon = store.horizon()
                listings = [Listing.of(each, horizon) for each in store.conversations()]
            extend_sample(store, counted(listings, store.pack()), eager=True)

    def use_rules(self, file: PathName | None = None) -> None:
        """Take the rules for cases from this file, or again from where they last came from."""
        if file is not None:
            with self._open() as store:
                if not _take_rules(store, Path(file)):
                    raise FixInput(f'{file}: it has no "cases" key, under which the rules go.')
                store.keep("case_rules_file", str(Path(file).resolve()))
            return
        with Store.open(self.folder) as store:
            last = store.meta("case_rules_file") or store.meta("file")
            try:
                if last and store.writable and Path(last).is_file():
                    _take_rules(store, Path(last))
            except FixInput as error:  # the file may have moved on to another audit
                logging.getLogger("driftline").warning(
                    "%s\nThe run keeps the rules for cases that it had.", printable(str(error))
                )

    def casebook(self) -> Casebook:
        """The cases by conversation, once each that is due is opened; and any `tampering`."""
        return self.screen().book

    def screen(self) -> Screened:
        """Both `casebook` and `unscreened`, from one pass over the run."""
        with Store.open(self.folder) as store:
            return screen_run(store)

    def unscreened(self) -> tuple[int, int]:
        """How many conversations are not fully judged, and so may hide a case; and of how many."""
        _, unscreened, conversations = self.screen()
        return unscreened, conversations

    def import_labels(self, file: PathName, reviewer: str | None = None) -> Imported:
        """From a CSV or xlsx file. `reviewer` is for the rows that name none."""
        with self._open() as store:
            return import_labels(store, read_bytes(Path(file)), str(file), reviewer)

    def table(self, name: str) -> Table:
        """One of `TABLES`, up to date."""
        if name == "rating_sheet":
            self.draw_sample()
        book = self.casebook() if name.startswith("case") else Casebook()
        with Store.open(self.folder) as store, store.snapshot():
            return table(name, store, book)

    def _frame(self, name: str) -> "DataFrame":
        columns, rows = self.table(name)
        return frame(rows).reindex(columns=list(columns))

    @contextmanager
    def _open(self) -> Iterator[Store]:
        with Store.open(self.folder) as store:
            if not store.writable:
                raise FixInput(f"{self.folder} cannot be written to, and a review is kept in it.")
            yield store


def table(name: str, store: Store, book: Casebook, reviewer: str | None = None) -> Table:
    """A rating sheet for a `reviewer` leaves out what they have done."""
    if name == "cases":
        return review_tables.CASE_COLUMNS, list(review_tables.case_rows(book.cases.values(), now()))
    if name == "case_history":
        entries = store.case_log().entries()
        return review_tables.HISTORY_COLUMNS, list(review_tables.history_rows(entries))
    pack, queue = store.pack(), standings(store)
    if name == "labels":
        return review_tables.label_columns(pack), list(review_tables.label_rows(queue, pack))
    if name == "sample":
        return review_tables.SAMPLE_COLUMNS, list(review_tables.sample_rows(queue))
    present, targets = set(store.ids()), store.audit().targets
    left = [s.item for s in queue if s.item.draw and s.wanted and reviewer not in s.latest]
    shown = [
        (item, blind(store.conversation(item.conversation), item.turn, pack, targets))
        for item in sorted(left, key=lambda item: item.unit != "turn")
        if item.conversation in present
    ]
    return ("item", "unit"), list(review_tables.sheet_rows(shown, pack, reviewer))


def _take_rules(store: Store, file: Path) -> bool:
    document = parse(read_text(file), str(file))
    rules = document.validate(_WithRules).cases
    if rules:
        check_case_rules(rules, store.audit(), store.pack(), document)
        if rules != rules_of(store):
            store.use_case_rules(rules)
            open_cases(store)
    return rules is not None
