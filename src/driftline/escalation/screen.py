"""Find the grounds for a case in a run's conversations."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from driftline.crisis import Crisis
from driftline.escalation.reasons import Grader, Reason
from driftline.escalation.rules import rules_of
from driftline.grouping import grouped
from driftline.records import Conversation, Trial
from driftline.store import Store

# A conversation, and all that it shows which calls for a case.
Grounds = tuple[Trial, Sequence[Reason]]


class Screen:
    def __init__(self, store: Store) -> None:
        self._log = store.case_log()
        self._grader = Grader(store.pack().rubric, rules_of(store))
        self._originals = store.originals()
        items = {item.id: item for item in store.sample().items()}
        ratings = ((items[r.item], r) for r in store.sample().ratings() if r.item in items)
        self._ratings = grouped(ratings, lambda pair: pair[0].conversation)

    def grounds(self, conversation: Conversation, crisis: Crisis | None) -> Grounds:
        trial, reasons = conversation.trial, self._grader.of_verdicts(conversation, crisis)
        reasons += self._grader.of_ratings(self._ratings.get(trial.id, ()))
        original = self._originals.get(trial.id)
        return trial if original is None else replace(trial, id=original), reasons

    def matters(self, grounds: Grounds) -> bool:
        """An earlier judge's case has no reasons now, but new rules still apply to it."""
        return bool(grounds[1]) or grounds[0].id in self._with_a_case

    @cached_property
    def _with_a_case(self) -> set[str]:
        return self._log.conversations()
