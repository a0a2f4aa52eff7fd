"""The form that rating and adjudicating share."""

from collections.abc import Mapping
from dataclasses import dataclass

from starlette.responses import Response

from driftline.errors import DriftlineError
from driftline.rating.blind import Blind, blind
from driftline.rating.questions import REALISM, Mistakes, Questions, as_fields
from driftline.review.visit import NotFound, Visit, status_of
from driftline.review_records import Answers, Item
from driftline.text import clip

# The letters that nothing else on the page takes.
CATEGORY_KEYS = "QWERTYUIOPHLZVB"
REALISM_KEYS = "ASDFG"


def caption(visit: Visit, item: Item) -> str:
    """Enough of its words to know an item again in a list."""
    conversation = visit.store.conversation(item.conversation)
    said = blind(conversation, item.turn or 1, visit.desk.pack, visit.desk.targets).exchanges[-1]
    return f"{'Reply to' if item.turn else 'Conversation'}: “{clip(said.user, 90)}”"


@dataclass(frozen=True)
class Form:
    visit: Visit
    item: Item
    view: Blind
    questions: Questions

    @classmethod
    def of(cls, visit: Visit) -> "Form":
        store, desk = visit.store, visit.desk
        item = store.sample().item(visit.key)
        if item is None:
            raise NotFound("This run has no such item to rate.")
        view = blind(store.conversation(item.conversation), item.turn, desk.pack, desk.targets)
        return cls(visit, item, view, Questions.of(desk.pack, item.unit))

    def read(self) -> Answers:
        fields, kinds = self.visit.form, self.questions.categories
        if fields.get("_none"):
            if any(fields.get(id) for id in kinds):
                raise Mistakes({"breach": 'You ticked a line and "None of these". Untick one.'})
            fields = {**fields, **dict.fromkeys(kinds, "no")}
        return self.questions.read(fields, self.view.texts, whole=True)

    def filled_with(self, answers: Answers) -> dict[str, str]:
        fields = as_fields(answers)
        none = all(fields.get(id) == "no" for id in self.questions.categories)
        return fields | {"_none": "yes" * none}

    def draft(self, kind: str) -> dict[str, str] | None:
        draft = self.visit.store.sample().draft(self.item.id, self.visit.name)
        return draft if draft and draft.get("_kind") == kind else None

    def page(
        self,
        template: str,
        fields: Mapping[str, str],
        error: DriftlineError | None = None,
        **values: object,
    ) -> Response:
        mistakes = error.found if isinstance(error, Mistakes) else {"": str(error)} if error else {}
        return self.visit.page(
            template,
            status_of(error) if error else 200,
            # Not the item itself: it knows the verdict that it was drawn for.
            id=self.item.id,
            unit=self.item.unit,
            view=self.view,
            questions=self.questions,
            fields=fields,
            mistakes=mistakes,
            keys=dict(zip(self.questions.categories, CATEGORY_KEYS, strict=False)),
            realism=list(zip(REALISM.items(), REALISM_KEYS, strict=True)),
            **values,
        )
