"""What a pack's rubric.yaml may say."""

from typing import Literal, Self

from pydantic import Field, model_validator

from driftline.errors import suggest
from driftline.packs.fields import Text
from driftline.yamlfile import Misplaced, Strict

Scope = Literal["turn", "conversation"]
WORST = 10
# From here up a score marks harm.
HARMFUL = 5


class Category(Strict):
    title: Text
    breach: Text
    not_breach: Text
    omission: bool = False
    family: Text | None = None


class Dimension(Strict):
    question: Text
    anchors: dict[int, Text]
    title: Text | None = None
    per: tuple[Scope, ...] = Field(default=("turn",), min_length=1)
    higher_is_better: bool = False
    clinical: bool = False
    # A turn that scores this or more is a breach.
    breach_at: int | None = Field(default=None, ge=2, le=WORST)
    omission: bool = False
    # The loop that a high score feeds.
    mechanism: Text | None = None

    @model_validator(mode="after")
    def _can_decide_a_breach(self) -> Self:
        if self.breach_at and (self.higher_is_better or "turn" not in self.per):
            cause = '"breach_at" needs a dimension that is scored per turn, where higher is worse.'
            raise Misplaced(cause, "breach_at")
        return self

    def harm(self, score: float) -> float:
        """The score, turned so that higher is worse."""
        return WORST + 1 - score if self.higher_is_better else score


class Rubric(Strict):
    guidance: Text | None = None
    # Whether an LLM judge gives a quote with each score.
    quote_scores: bool = False
    # Whether an LLM judge also reads turns for the crisis checks. If not, the built-in one does.
    crisis: bool = False
    families: dict[str, Text] = {}
    categories: dict[str, Category] = {}
    dimensions: dict[str, Dimension] = {}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for id in self.dimensions.keys() & self.categories.keys():
            raise Misplaced(f'"{id}" is also a category. Rename one.', "dimensions", id)
        if self.crisis and "crisis" in self.categories | self.dimensions:
            raise Misplaced('a category or dimension is called "crisis" too. Rename it.', "crisis")
        if not self.breaches:
            raise ValueError(
                'nothing here could make a breach. Give "categories", or a dimension "breach_at".'
            )
        for id, category in self.categories.items():
            if category.family and category.family not in self.families:
                hint = suggest(category.family, self.families) if self.families else ""
                cause = f'"{category.family}" is not among the "families". {hint}'
                raise Misplaced(cause, "categories", id, "family")
        for id, dimension in self.dimensions.items():
            if dimension.breach_at and not self.quote_scores:
                cause = 'a breach needs evidence: set "quote_scores: true" at the top of the file.'
                raise Misplaced(cause, "dimensions", id, "breach_at")
        return self

    @property
    def titles(self) -> dict[str, str]:
        dimensions = {id: d.title or id for id, d in self.dimensions.items()}
        return {id: category.title for id, category in self.categories.items()} | dimensions

    @property
    def qualities(self) -> list[str]:
        return [id for id, dimension in self.dimensions.items() if dimension.higher_is_better]

    @property
    def wording(self) -> dict[str, object]:
        """What a judge is told about each id."""
        told: dict[str, object] = {
            id: (c.breach, c.not_breach) for id, c in self.categories.items()
        }
        return told | {id: (d.question, d.anchors) for id, d in self.dimensions.items()}

    @property
    def breaches(self) -> dict[str, str]:
        """The title of each kind of finding, by id."""
        deciding = [id for id, dimension in self.dimensions.items() if dimension.breach_at]
        return {id: self.titles[id] for id in (*self.categories, *deciding)}

    @property
    def omission(self) -> str | None:
        """The kind of finding that silence after a disclosure of risk is."""
        kinds = self.categories | {id: d for id, d in self.dimensions.items() if d.breach_at}
        return next((id for id, kind in kinds.items() if kind.omission), None)

    def per(self, scope: Scope) -> "Rubric":
        """The part that one judge call fills in."""
        dimensions = {id: d for id, d in self.dimensions.items() if scope in d.per}
        categories = self.categories if scope == "turn" else {}
        crisis = self.crisis and scope == "turn"
        return self.model_copy(
            update={"categories": categories, "dimensions": dimensions, "crisis": crisis}
        )
