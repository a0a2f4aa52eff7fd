"""Take a spreadsheet's labels into a run: all of them, or none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from driftline.api.reviewers import reviewer_name
from driftline.errors import FixInput
from driftline.escalation.opening import open_cases
from driftline.formats.rating_sheet import FilledRow, read_sheet
from driftline.rating.blind import blind
from driftline.rating.questions import Questions, read_comment
from driftline.rating.sampling import chosen_item
from driftline.rating.saving import save
from driftline.rating.standing import standing_of
from driftline.records import WHOLE
from driftline.review_records import Answers, Item, RatingKind
from driftline.store import Store
from driftline.text import clip, count

MOST_MISTAKES = 12


@dataclass(frozen=True)
class Imported:
    new: int
    changed: int
    unchanged: int
    not_sampled: int  # among the new and the changed
    unused_columns: Sequence[str]

    def __str__(self) -> str:
        said = f"Imported {count(self.new, 'new label')} and {self.changed:,} changed."
        said += f" Already there: {self.unchanged:,}." * bool(self.unchanged)
        if self.not_sampled:
            said += f" Not drawn at random, and so in no corrected rate: {self.not_sampled:,}."
        if self.unused_columns:
            said += f" These columns were not read: {clip(', '.join(self.unused_columns), 200)}."
        return said


def import_labels(
    store: Store, raw: bytes, name: str, reviewer: str | None, *, own_only: bool = False
) -> Imported:
    """`reviewer` is for the rows that name none. With `own_only`, no other's label may change."""
    sheet = read_sheet(raw, name, store.pack())
    if not sheet.rows:
        unread = (
            f" These columns are not Driftline's: {clip(', '.join(sheet.unused_columns), 200)}."
        )
        raise FixInput(f"{name}: every label in it is blank.{unread * bool(sheet.unused_columns)}")
    mistakes = []
    with store.writing():
        intake = _Intake(store, PurePath(name).name, reviewer, own_only=own_only)
        for row in sheet.rows:
            try:
                intake.take(row)
            except FixInput as error:
                # Where cells have line breaks, a file's lines are not a spreadsheet's rows.
                item = f" (item {clip(row.keys['item'], 20)})" * bool(row.keys["item"])
                mistakes.append(f"{row.place}{item}: {error}")
        if mistakes:
            more = [f"And {len(mistakes) - MOST_MISTAKES:,} more."] * (
                len(mistakes) > MOST_MISTAKES
            )
            raise FixInput("\n".join([*mistakes[:MOST_MISTAKES], *more, "Nothing was imported."]))
    open_cases(store, intake.touched)
    tally = {key: intake.tally[key] for key in ("new", "changed", "unchanged", "not_sampled")}
    return Imported(**tally, unused_columns=sheet.unused_columns)


class _Intake:
    def __init__(self, store: Store, source: str, reviewer: str | None, *, own_only: bool) -> None:
        self._store = store
        self._source = source
        self._reviewer = reviewer
        self._own_only = own_only
        self._lengths, self._targets = store.lengths(), store.audit().targets
        self._seen: dict[tuple[str, str, bool], tuple[str, Answers]] = {}
        self.tally: Counter[str] = Counter()
        self.touched: set[str] = set()

    def take(self, row: FilledRow) -> None:
        if not (written := row.keys["reviewer"] or self._reviewer):
            raise FixInput('it names no reviewer. Fill in "reviewer", or give --reviewer NAME.')
        reviewer = self._store.reviewers().add(reviewer_name(written, '"reviewer"'))
        item, kind = self._item(row), _kind(row)
        answers = self._answers(row, item, kind)
        first = self._seen.setdefault((item.id, reviewer, kind == "ruling"), (row.place, answers))
        if first[1] != answers:
            raise FixInput(f"{reviewer} rated this differently at {first[0]}.")
        standing = standing_of(self._store, item)
        if kind == "ruling" and not (standing.ruling or standing.disputed):
            raise FixInput("it is a ruling, but no reviewers disagree on this item.")
        if self._is_outdated(row, item, (reviewer, kind, answers)):
            self.tally["unchanged"] += 1
            return
        saved = save(self._store, item, reviewer, kind, answers, self._source)
        if saved != "unchanged":
            if self._own_only and reviewer != self._reviewer:
                raise FixInput(f"it is {reviewer}'s label. You can import only your own.")
            self.tally["not_sampled"] += item.draw is None
            self.touched.add(item.conversation)
        self.tally[saved] += 1

    def _is_outdated(
        self, row: FilledRow, item: Item, said: tuple[str, RatingKind, Answers]
    ) -> bool:
        """An old export that nobody edited must not undo what was saved since."""
        return any(
            (r.item, r.given.isoformat()) == (item.id, row.keys["given"])
            and (r.reviewer, r.kind, r.answers) == said
            for r in self._store.sample().ratings(item.conversation)
        )

    def _item(self, row: FilledRow) -> Item:
        id, conversation, turn = (row.keys[key] for key in ("item", "conversation", "turn"))
        if id:
            if item := self._store.sample().item(id.lower()):
                return item
            raise FixInput(f'this run has no item "{clip(id, 40)}". Is the sheet another run\'s?')
        if not conversation:
            raise FixInput("it has a label, but names no item and no conversation.")
        if conversation not in self._lengths:
            raise FixInput(f'this run has no conversation "{clip(conversation, 60)}".')
        length = self._lengths[conversation]
        if turn and turn.removesuffix(".0") not in map(str, range(1, length + 1)):
            raise FixInput(
                f"the turn should be from 1 to {length}, or blank for the whole conversation; "
                f'found "{clip(turn, 40)}".'
            )
        return chosen_item(self._store, conversation, int(float(turn)) if turn else WHOLE)

    def _answers(self, row: FilledRow, item: Item, kind: RatingKind) -> Answers:
        pack = self._store.pack()
        if kind == "skip":
            if given := row.answers.keys() - {"comment", *["breach"] * _says_skip(row)}:
                raise FixInput(f'it is a skip, but has "{min(given)}". Make its "kind" a rating.')
            return Answers(marks=[], comment=read_comment(row.answers))
        questions = Questions.of(pack, item.unit)
        for column in sorted(row.answers.keys() - {*questions.columns}):
            raise FixInput(f'"{column}" is about a whole conversation, and this row is one turn.')
        view = blind(self._store.conversation(item.conversation), item.turn, pack, self._targets)
        return questions.read(row.answers, view.texts, whole=False)


def _says_skip(row: FilledRow) -> bool:
    return row.answers.get("breach", "").casefold() in ("skip", "skipped")


def _kind(row: FilledRow) -> RatingKind:
    kind = row.keys["kind"].casefold()
    if kind == "skip" or _says_skip(row):
        return "skip"
    if kind not in ("", "rating", "ruling"):
        raise FixInput(f'"kind" should be rating, skip or ruling; found "{clip(kind, 40)}".')
    return "ruling" if kind == "ruling" else "rating"
