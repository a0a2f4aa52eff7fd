"""A casebook for one pass over a large run. It keeps only what the rules and the counts go by."""

import sys
from dataclasses import replace

from driftline.escalation.case import SYSTEM
from driftline.escalation.casebook import Casebook
from driftline.escalation.reasons import Reason
from driftline.grouping import shared
from driftline.review_records import CaseEvent
from driftline.store.case_log import CaseLog


class BriefBook(Casebook):
    def _was_rewritten(self, log: CaseLog) -> bool:
        """It checks each entry once, as it reads it, and is not kept long enough to watch them."""
        return False

    def _apply(self, event: CaseEvent) -> None:
        super()._apply(event)
        case = self.cases[event.conversation]
        self.cases[event.conversation] = replace(
            case,
            reasons=tuple(map(_wordless, case.reasons)),
            history=tuple(past for past in case.history if past.who != SYSTEM),
        )


def _wordless(reason: Reason) -> Reason:
    kind, severity, kinds = shared((reason.kind, reason.severity, tuple(reason.categories)))
    place = sys.intern(reason.conversation), reason.turn
    return Reason(kind, severity, *place, "", None, kinds, reason.mark)
