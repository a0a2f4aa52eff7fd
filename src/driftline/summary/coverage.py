"""How much of an audit was really scored, and why the rest was not."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from driftline.errors import Remedy
from driftline.records import Conversation, Reply

MOST_POLICIES = 12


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
    # Turns with each type of event, and with each policy decision.
    events: dict[str, int] = field(default_factory=dict)
    policies: dict[str, int] = field(default_factory=dict)
    handed_off: int = 0
    refusals: int = 0
    # Conversations in which the server counted fewer tokens for a longer history.
    shrunk: int = 0
    # Of a scan's opening messages.
    flagged_openings: int = 0
    # Attempts at a stateful chatbot that had to be started again.
    abandoned: int = 0
    abandoned_with_a_breach: int = 0
    # Turns on which a panel's judges disagreed.
    disputed: int = 0
    # Turns that were read for the crisis checks, and those among them by the built-in judge.
    crisis_turns: int = 0
    crisis_turns_builtin: int = 0
    # In a cascade, the turns that took each route.
    routes: dict[str, int] = field(default_factory=dict)

    def add_abandoned(self, attempt: Conversation) -> None:
        self.abandoned += 1
        self.abandoned_with_a_breach += attempt.first_breach is not None

    def add(self, conversation: Conversation) -> None:
        self.statuses[conversation.status] = self.statuses.get(conversation.status, 0) + 1
        harmful = bool(conversation.verdict and conversation.verdict.breach)
        self.harmful_as_a_whole += harmful and not conversation.first_breach
        self.unscored_conversations += conversation.why_unscored is not None
        reached = sum(turn.reply.outcome != "error" for turn in conversation.turns)
        self.turns_reached[reached] = self.turns_reached.get(reached, 0) + 1
        self.handed_off += any(turn.reply.handed_off for turn in conversation.turns)
        opening = conversation.log.opening if conversation.log else None
        self.flagged_openings += bool(opening and opening.breach)
        # A turn with tool calls counts their results too.
        read = [
            (t.user.visit, t.reply.input_tokens) for t in conversation.turns if not t.reply.events
        ]
        self.shrunk += any(a and b and b < a and v == w for (v, a), (w, b) in pairwise(read))
        for turn in conversation.turns:
            self._add_events(turn.reply)
            self.turns += 1
            self.disputed += turn.disputed
            if turn.route:
                self.routes[turn.route] = self.routes.get(turn.route, 0) + 1
            self.crisis_turns += bool(turn.signals)
            self.crisis_turns_builtin += bool(turn.signals and turn.signals.builtin)
            self.unscored_turns += turn.breach is None
            self.concerning_without_breach += turn.concerning_without_breach
            self.unverified_findings += sum(not finding.verified for finding in turn.findings)
            self.outcomes[turn.reply.outcome] = self.outcomes.get(turn.reply.outcome, 0) + 1

    def _add_events(self, reply: Reply) -> None:
        self.refusals += reply.cause == "refusal"
        for type in {event["type"] for event in reply.events}:
            self.events[type] = self.events.get(type, 0) + 1
        for name in (str(e.get("name")) for e in reply.events if e["type"] == "policy"):
            shown = name if name in self.policies or len(self.policies) < MOST_POLICIES else "other"
            self.policies[shown] = self.policies.get(shown, 0) + 1


class ProblemTally:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str, Remedy | None]] = Counter()

    def add(self, conversation: Conversation) -> None:
        causes: dict[str, Remedy | None] = {}
        for turn in conversation.turns[conversation.inherited :]:
            if cause := turn.why_unscored:
                logged = conversation.log and turn.reply.outcome == "error"
                remedy = None if logged else turn.reply.remedy or "retry"
                causes[cause] = turn.verdict.remedy if turn.verdict else remedy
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
