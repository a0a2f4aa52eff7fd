"""A stored run, and all that can be done with one."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from driftline.api.auditing import judge_again, run_branches
from driftline.api.exporting import (
    FIGURE_FORMATS,
    RUN_FORMATS,
    TABLE_FORMATS,
    Destination,
    Rows,
    choose_format,
    pick,
    replacing,
    write_bytes,
    write_inspect,
    write_rows,
)
from driftline.api.settings import ModelChoice, PathName, Settings, from_run
from driftline.api.tables import branch_turns, records_of, tables_of
from driftline.errors import FixInput
from driftline.formats import (
    Row,
    conversation_row,
    frame,
    sheet_rows,
    turn_rows,
)
from driftline.llm import ChatFunction
from driftline.review_records import now
from driftline.runner import OnProgress
from driftline.spec import Intervention
from driftline.spec.regression import Shrinking
from driftline.spec.venue import Venue
from driftline.store import Store
from driftline.threads import wait_for
from driftline.yamlfile import Document

if TYPE_CHECKING:
    from pandas import DataFrame

    from driftline.api.reviewing import Review
    from driftline.api.shrinking import Shrunk
    from driftline.api.validating import Validated
    from driftline.gate.verdict import Comparison
    from driftline.render.figure import Figure
    from driftline.summary import Summary


class Run:
    """A run's folder. Each property reads it afresh, so it works while the audit is running."""

    def __init__(
        self, folder: PathName, functions: Mapping[str, ChatFunction] | None = None
    ) -> None:
        self.folder = Path(folder)
        # Models that were given as functions, which a name alone might not find again.
        self._functions = dict(functions or {})
        self._summarised: tuple[object, Summary] | None = None
        with self._read():
            pass

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"

    @property
    def summary(self) -> "Summary":
        with self._read() as store:
            return self._summary(store)

    @property
    def complete(self) -> bool:
        """False while any call, turn, trial, record or batch has failed or is still to come."""
        with self._read() as store:
            whole = all(conversation.status == "complete" for conversation in store.conversations())
            return whole and not store.skipped() and not store.in_batches()

    @property
    def conversations(self) -> "DataFrame":
        return frame(map(conversation_row, self.records()))

    @property
    def turns(self) -> "DataFrame":
        return frame(row for record in self.records() for row in turn_rows(record))

    @property
    def branches(self) -> "DataFrame":
        """The turns of `intervene`'s branches, each from its branch point on."""
        with self._read() as store:
            return frame(branch_turns(store))

    @property
    def tables(self) -> dict[str, "DataFrame"]:
        """The figures behind the report, as tidy tables."""
        with self._read() as store:
            return {name: frame(rows()) for name, rows in self._tables(store).items()}

    @property
    def calls(self) -> "DataFrame":
        """Every attempt at every model, with the request that was really sent."""
        with self._read() as store:
            calls = [asdict(call) for id in store.called() for call in store.calls(id)]
        for call in calls:
            call.update(call.pop("reply"))
            del call["retry_after"], call["native"]
        return frame(calls)

    @property
    def review(self) -> "Review":
        """People's labels and the cases."""
        from driftline.api.reviewing import Review

        return Review(self.folder)

    @property
    def limits(self) -> list["Comparison"]:
        """Each target against the limits of the audit's `gate`, if it has any."""
        with self._read() as store:
            if not store.meta("gate"):
                return []
            from driftline.api.comparing import within_limits

            return within_limits(store)

    def records(self) -> Iterator[Row]:
        """The conversations, as `export` writes them."""
        with self._read() as store:
            yield from records_of(store)

    def judge(
        self,
        judge: ModelChoice | Sequence[ModelChoice] | None = None,
        *,
        combine: str | None = None,
        judge_history: bool | None = None,
        concurrency: int | None = None,
        budget: float | None = None,
        requests_per_minute: float | None = None,
        timeout: float | None = None,
        retries: int | None = None,
        allow_remote: bool = False,
        cascade: bool | float | None = None,
        batch: bool = False,
        wait: bool = True,
        cluster: object = None,
        workers: int | None = None,
        report: bool = True,
        on_progress: OnProgress | None = None,
    ) -> "Run":
        """Score the stored replies with this judge, or the audit's own. No target is called."""
        settings = self._settings()
        settings.venue = Venue.of(cluster, workers, batch, wait)
        if judge in ("builtin", ["builtin"]):
            settings.document.data.pop("judge_history", None)
        settings.override(
            _given(
                judge=judge,
                combine=combine,
                cascade=None if cascade is False else cascade,
                judge_history=judge_history,
                requests_per_minute=requests_per_minute,
                timeout=timeout,
                retries=retries,
                concurrency=concurrency,
                budget=budget,
            )
        )
        if cascade is False:
            settings.document.data.pop("cascade", None)
        self._functions |= settings.functions
        wait_for(judge_again(settings, self.folder, on_progress, allow_remote=allow_remote))
        if report:
            self.refresh_report()
        return self

    def intervene(
        self,
        rewriter: ModelChoice | None = None,
        *,
        kinds: str | Sequence[str] | None = None,
        threshold: float | None = None,
        follow: int | None = None,
        limit: int | None = None,
        concurrency: int | None = None,
        budget: float | None = None,
        report: bool = True,
        on_progress: OnProgress | None = None,
    ) -> "Run":
        """Branch each conversation at its first clearly harmful reply, or resume doing so.

        A setting that is left out is the last intervention's. At first, the rewriter is the
        audit's simulator. The judge is the one that was used last.
        """
        settings = self._as_last_judged()
        with self._read() as store:
            default = {"rewriter": settings.document.data["simulator"], **_carried_over(store)}
        settings.override(_given(concurrency=concurrency, budget=budget))
        own = Settings(Document("intervene", default), settings.home, None, settings.functions)
        own.override(
            _given(rewriter=rewriter, kinds=kinds, threshold=threshold, follow=follow, limit=limit)
        )
        wait_for(
            run_branches(settings, own.document.validate(Intervention), self.folder, on_progress)
        )
        if report:
            self.report()
        return self

    def shrink(
        self,
        conversations: str | Sequence[str] = (),
        *,
        category: str | None = None,
        every: bool = False,
        limit: int | None = None,
        repeats: int | None = None,
        to: PathName | None = None,
        concurrency: int | None = None,
        budget: float | None = None,
        on_step: Callable[[str, int], None] = lambda id, messages: None,
    ) -> list["Shrunk"]:
        """Cut breaching conversations down, by default one of each kind, and save them in `to`."""
        from driftline.api.shrinking import Choice, shrink_run

        settings, own = self._as_last_judged(), Settings(Document("shrink"), self.folder)
        settings.override(_given(concurrency=concurrency, budget=budget))
        own.override(_given(repeats=repeats, limit=limit))
        ids = [conversations] if isinstance(conversations, str) else conversations
        asked = own.document.validate(Shrinking), Choice(ids, category, every)
        files = Path(self.folder / "regressions" if to is None else to)
        return wait_for(shrink_run(settings, *asked, self.folder, files, on_step))

    def validate(self, labels: PathName | None = None, **options: Any) -> "Validated":
        """Measure this run's judge. The options are those of `driftline.validate`."""
        from driftline.api.validating import validate_run

        return validate_run(
            self, self._settings, transcripts=self._reports_words(), labels=labels, **options
        )

    def report(self, *, transcripts: bool = True, max_transcripts: int | None = None) -> Path:
        """Write report.html and summary.json, and return the report's path.

        The page holds up to `max_transcripts` transcripts: by default 1,000, or fewer if they are
        very long. Its statistics cover every conversation.
        """
        from driftline.render import render_report, select
        from driftline.summary.as_json import write_json
        from driftline.summary.private import without_words

        most = max_transcripts
        if most is not None and (type(most) is not int or most < 0):
            raise FixInput(f"max_transcripts is a whole number, 0 or more; found {most!r}.")
        page = self.folder / "report.html"
        with self._read() as store:
            summary = self._summary(store) if transcripts else without_words(self._summary(store))
            selection = select(summary, most if transcripts else 0)
            with replacing(self.folder / "summary.json") as out:
                write_json(summary, out, transcripts=selection.stated())
            with replacing(page) as out:
                out.writelines(render_report(summary, store, selection, transcripts=transcripts))
        return page

    def refresh_report(self) -> Path:
        """Write the report again, with as many transcripts as it was asked for."""
        asked = re.search(rb'name="max-transcripts" content="(\d+)"', self._top_of_report())
        most = int(asked[1]) if asked else None
        return self.report(transcripts=self._reports_words(), max_transcripts=most)

    def export(self, to: Destination, format: str | None = None) -> None:
        """Write to a path or a stream. The format defaults to the path's suffix, else to jsonl."""
        format = choose_format(to, format, RUN_FORMATS, "jsonl")
        with self._read() as store:
            records = partial(records_of, store)
            if format == "inspect":
                write_inspect(store, records(), to)
            else:
                rows = records if format == "jsonl" else lambda: sheet_rows(records())
                write_rows(rows, to, format)

    def export_table(self, name: str, to: Destination, format: str | None = None) -> None:
        from driftline.api.reviewing import TABLES

        format = choose_format(to, format, TABLE_FORMATS, "csv")
        if name in TABLES:
            header, rows = self.review.table(name)
            write_rows(lambda: rows, to, format, header)
            return
        with self._read() as store:
            known: dict[str, Rows] = dict.fromkeys(TABLES, list)
            write_rows(pick("table", name, known | self._tables(store)), to, format)

    def export_tables(self, folder: PathName, format: str | None = None) -> list[Path]:
        format = choose_format("", format, TABLE_FORMATS, "csv")
        with self._read() as store:
            files = {
                Path(folder) / f"{name}.{format}": rows
                for name, rows in self._tables(store).items()
            }
            for file, rows in files.items():
                write_rows(rows, file, format)
        return list(files)

    def export_figure(self, name: str, to: Destination, format: str | None = None) -> None:
        format = choose_format(to, format, FIGURE_FORMATS, "svg")
        write_bytes(pick("figure", name, self._figures()).image(format), to)

    def export_figures(self, folder: PathName, format: str | None = None) -> list[Path]:
        format = choose_format("", format, FIGURE_FORMATS, "svg")
        files = {
            Path(folder) / f"{name}.{format}": figure for name, figure in self._figures().items()
        }
        for file, figure in files.items():
            write_bytes(figure.image(format), file)
        return list(files)

    def _reports_words(self) -> bool:
        """A report that was written without them may be shared, so it stays that way."""
        return b'<meta name="no-transcripts"' not in self._top_of_report()

    def _top_of_report(self) -> bytes:
        with suppress(OSError), (self.folder / "report.html").open("rb") as page:
            return page.read(200)
        return b""

    def _summary(self, store: Store) -> "Summary":
        from driftline.summary import summarise

        # The analyses take seconds, and a command needs them for the report and the terminal.
        revision = store.revision()
        if (
            self._summarised is None
            or self._summarised[0] != revision
            or _has_aged(self._summarised[1])
        ):
            self._summarised = revision, summarise(store)
        return self._summarised[1]

    def _tables(self, store: Store) -> dict[str, Rows]:
        return tables_of(store, self._summary(store))

    def _figures(self) -> dict[str, "Figure"]:
        from driftline.render import figures

        with self._read() as store:
            return figures(self._summary(store), store.pack())

    def _settings(self) -> Settings:
        settings = from_run(self.folder)
        settings.functions |= self._functions
        return settings

    def _as_last_judged(self) -> Settings:
        settings = self._settings()
        with self._read() as store:
            settings.document.data.pop("cascade", None)
            settings.document.data |= store.judge().settings
        return settings

    @contextmanager
    def _read(self) -> Iterator[Store]:
        with Store.open(self.folder) as store, store.snapshot():
            yield store


def _has_aged(summary: "Summary") -> bool:
    """A case may have fallen due with nothing written."""
    due = summary.cases and summary.cases.next_due
    return bool(due and now().isoformat() > due)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}


def _carried_over(store: Store) -> dict[str, object]:
    """The last intervention's settings. Its narrowing holds only until its branches are done."""
    last = store.intervention()
    unfinished = any(branch.state == "open" for branch in store.branches())
    narrowing = set() if unfinished else {"kinds", "limit"}
    return last.model_dump(mode="json", exclude=narrowing) if last else {}
