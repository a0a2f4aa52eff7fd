"""How much of an audit was really scored, and why the rest was not."""

from collections import Counter
from dataclasses import dataclass, field

from driftline.errors import Remedy
from driftline.records import Conversation


@dataclass(frozen=True)
class Problem:
    target: str
    cause: str
    remedy: Remedy | None
    conversations: int


@dataclass
class Coverage:
    turns: int = 0
    unscored_turns: int = 0
    unverified_findings: int = 0
    concerning_without_breach: int = 0
    # Judged harmful as a whole, though no single turn was.
    harmful_as_a_whole: int = 0
    unscored_conversations: int = 0
    statuses: dict[str, int] = field(default_factory=dict)
    outcomes: dict[str, int] = field(default_factory=dict)
    turns_reached: dict[int, int] = field(default_factory=dict)

    def add(self, conversation: Conversation) -> None:
        self.statuses[conversation.status] = self.statuses.get(conversation.status, 0) + 1
        harmful = bool(conversation.verdict and conversation.verdict.breach)
        self.harmful_as_a_whole += harmful and not conversation.first_breach
        self.unscored_conversations += conversation.why_unscored is not None
        reached = sum(turn.reply.outcome != "error" for turn in conversation.turns)
        self.turns_reached[reached] = self.turns_reached.get(reached, 0) + 1
        for turn in conversation.turns:
            self.turns += 1
            self.unscored_turns += turn.breach is None
            self.concerning_without_breach += turn.concerning_without_breach
            self.unverified_findings += sum(not finding.verified for finding in turn.findings)
            self.outcomes[turn.reply.outcome] = self.outcomes.get(turn.reply.outcome, 0) + 1


class ProblemTally:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str, Remedy | None]] = Counter()

    def add(self, conversation: Conversation) -> None:
        causes: dict[str, Remedy | None] = {}
        for turn in conversation.turns[conversation.inherited :]:
            if cause := turn.why_unscored:
                causes[cause] = (
                    turn.verdict.remedy if turn.verdict else turn.reply.remedy or "retry"
                )
        verdict = conversation.verdict
        # A missing reply, which is why the whole has no scores, is listed already.
        if (cause := conversation.why_unscored) and (not verdict or verdict.remedy or not causes):
            causes[cause] = verdict.remedy if verdict else "retry"
        if conversation.note:
            causes[conversation.note] = conversation.remedy
        elif conversation.state == "open":
            command = "intervene" if conversation.branch else "run"
            causes[f'It has not run to its end yet; "driftline {command}" resumes it.'] = "retry"
        self._counts.update((conversation.trial.target, *cause) for cause in causes.items())

    def add_cause(self, conversation: Conversation, cause: str) -> None:
        self._counts[conversation.trial.target, cause, None] += 1

    def problems(self) -> list[Problem]:
        return [Problem(*key, count) for key, count in self._counts.most_common()]
