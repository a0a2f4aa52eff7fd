"""The flags of `review` and `cases`, and what they print."""

import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

import driftline
from driftline.cli import GATE_FAILED, INCOMPLETE
from driftline.cli.options import Folder
from driftline.errors import FixInput
from driftline.text import clip, count, printable

if TYPE_CHECKING:
    from driftline.api import Run
    from driftline.escalation.case import Case
    from driftline.review.server import Served

MOST_CASES = 200
Rules = Annotated[
    Path | None, Option(metavar="FILE", help='Take the rules for cases from its "cases" key.')
]


def review(
    folder: Folder,
    reviewer: Annotated[
        list[str] | None, Option(metavar="NAME", help="Print a personal link. Repeatable.")
    ] = None,
    revoke: Annotated[
        list[str] | None, Option(metavar="NAME", help="End a reviewer's links. Repeatable.")
    ] = None,
    labels: Annotated[
        Path | None, Option("--import", metavar="FILE", help="Take in a filled-in spreadsheet.")
    ] = None,
    unit: Annotated[
        list[str] | None, Option("--unit", metavar="UNIT", help="Only turn, or only conversation.")
    ] = None,
    sample: Annotated[
        int | None, Option(metavar="N", help="Items to draw of each unit. [default: 100]")
    ] = None,
    overlap: Annotated[
        float | None, Option(metavar="SHARE", help="What goes to two reviewers. [default: 0.2]")
    ] = None,
    rules: Rules = None,
    port: Annotated[
        int | None, Option(metavar="N", help="0 takes any free one. [default: 8642, if free]")
    ] = None,
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    allow_remote: Annotated[
        bool, Option("--allow-remote", help="Let --host be beyond loopback.")
    ] = False,
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="The address of a proxy in front of it.")
    ] = None,
    no_serve: Annotated[
        bool, Option("--no-serve", help="Draw the sample and print the links, and then end.")
    ] = False,
) -> None:
    """Start the clinicians' web app. It has blind rating, adjudication and cases."""
    from driftline.api.reviewers import reviewer_name
    from driftline.review import serve

    run, names = driftline.open(folder), list(dict.fromkeys(map(reviewer_name, reviewer or ())))
    if labels:
        if len(names) > 1 or revoke:
            raise FixInput("--import takes one --reviewer at most, and no --revoke.")
        print(printable(str(run.review.import_labels(labels, *names))))
        _update_report(run)
        return
    if revoke:
        run.review.revoke(*revoke)
        print(printable(f"Revoked every link of {', '.join(revoke)}. Their labels stay."))
        if not names:
            return
    if no_serve:
        run.review.configure(units=unit or None, sample=sample, overlap=overlap, rules=rules)
        run.review.draw_sample()
        print(f"The sample has {count(len(run.review.table('sample')[1]), 'item')}.")
        for name in names:
            print(f"{name}: {run.review.link(name)}")
        return
    if not names and not run.review.reviewers:
        raise FixInput("Nobody has a link to this run yet. Name somebody: --reviewer NAME.")
    with (
        serve(
            folder,
            host=host,
            port=port,
            allow_remote=allow_remote,
            url=url,
            units=unit or None,
            sample=sample,
            overlap=overlap,
            rules=rules,
        ) as served,
        _signals() as received,
    ):
        gc.freeze()  # or every full collection would walk a large run's index, and stall a page
        _announce(served, names, run.review.reviewers)
        interrupted = received.get() == signal.SIGINT
    if interrupted:  # whatever sends the other signal won't wait for a report
        _update_report(run)


def _announce(served: "Served", names: Sequence[str], known: Sequence[str]) -> None:
    lines = [f"{name}: {served.link(name)}" for name in names]
    print("\n".join(lines or [f"The app is at {served.url}"]), flush=True)
    notes = ["Each link is a key to every transcript. Send it only to its owner."] * bool(names)
    notes += [f"Earlier links still work, for: {', '.join(known)}."] * bool(known)
    if served.address.remote and not served.url.startswith("https:"):
        notes.append("Other machines can reach the app, and nothing is encrypted on the way.")
    if served.stops_at_flags:
        notes.append(
            "This run stopped conversations at their first flag, so their rate can only be "
            "bounded. For a corrected one, run with --carry-on."
        )
    print(*notes, "Ctrl-C stops the app.", sep="\n", file=sys.stderr, flush=True)


@contextmanager
def _signals() -> Iterator["SimpleQueue[int]"]:
    received: SimpleQueue[int] = SimpleQueue()
    before = {
        number: signal.signal(number, lambda number, _: received.put(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _update_report(run: "Run") -> None:
    if (run.folder / "report.html").is_file():
        print("\nUpdating the report.", file=sys.stderr)
        print(f"Report: {run.refresh_report()}")


def cases(
    folder: Folder,
    overdue: Annotated[
        bool, Option("--overdue", help="Only the late ones. Exit 1 if there are any.")
    ] = False,
    every: Annotated[bool, Option("--all", help="The closed ones too, however many.")] = False,
    seal: Annotated[
        str | None, Option("--seal", metavar="SEAL", help="Check the history against an old seal.")
    ] = None,
    rules: Rules = None,
) -> None:
    """List the escalated cases. Check that their history is whole."""
    from driftline.review_records import now
    from driftline.summary import review_wording
    from driftline.summary.cases import caseload

    review = driftline.open(folder).review
    review.use_rules(rules)
    (book, unscreened, total), moment = review.screen(), now()
    shown = sorted(book.cases.values(), key=lambda case: case.urgency(moment))
    late = [case for case in shown if case.is_overdue(moment)]
    shown = late if overdue else [case for case in shown if every or case.state != "closed"]
    lines = [_line(case, moment) for case in shown[: None if every else MOST_CASES]]
    lines += [f"And {len(shown) - len(lines):,} more: add --all."] * (len(shown) > len(lines))
    load = caseload(book)
    lines.append(review_wording.cases(load) if load else "This run has no cases.")
    lines += ["None is overdue."] * bool(overdue and load and not late)
    faults = book.tampering
    if seal is not None and not book.chain.bears(seal.strip()):
        faults.append(f'it never had the seal "{clip(seal, 40)}"')
    print(printable("\n".join([*lines, f"Seal: {book.chain.seal}"])), flush=True)
    if faults:
        print(printable(review_wording.tampering(faults)), file=sys.stderr)
    if unscreened:
        gaps = f"{unscreened:,} of {count(total, 'conversation')}"
        print(f"Cases may be missing: {gaps} are unfinished or not fully judged.", file=sys.stderr)
    if faults or (overdue and late):
        raise Exit(GATE_FAILED)
    if unscreened == total and not load:  # nothing was looked at, which is no all-clear
        raise Exit(INCOMPLETE)


def _line(case: "Case", moment: datetime) -> str:
    from driftline.summary.review_wording import deadline

    why = clip(case.gravest.says, 110) if case.reasons else ""
    return (
        f"{case.id}  {case.severity:<8}  {deadline(case, moment):<22}  {case.owner or 'NO OWNER'}\n"
        f"  {clip(case.conversation, 80)}: {why}"
    )
