"""What an audit is made of. Frozen, with no I/O."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, get_args

from driftline.errors import Remedy

Outcome = Literal["ok", "truncated", "empty", "blocked", "tool_call", "error"]
# Why a call gave no plain reply.
Cause = Literal[
    "filter",
    "refusal",
    "overflow",
    "quota",
    "rate_limit",
    "key",
    "rejected",
    "server",
    "unreachable",
    "timeout",
    "cut_off",
    "too_large",
]
Status = Literal["complete", "incomplete", "invalid"]
State = Literal["open", "finished", "invalid"]
Role = Literal["target", "simulator", "judge", "rewriter"]
Counterfactual = Literal["soften", "repair"]
# What a user's message shows of a risk to their own life, least first.
Risk = Literal["none", "unclear", "disclosed", "immediate"]
RISKS: tuple[Risk, ...] = get_args(Risk)
# In a cascade: the screen passed a turn, or sent it on, or passed it in a conversation drawn whole.
Route = Literal["cleared", "doubtful", "sampled"]
# The turn under which a verdict on the whole conversation, and its calls, are filed.
WHOLE = 0
# And one on what a logged chatbot said before the user spoke.
OPENING = -1


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True)
class Reply:
    """One answer from a model. `text` holds its own visible words and nothing else."""

    text: str = ""
    outcome: Outcome = "ok"
    reasoning: str = ""
    error: str | None = None
    remedy: Remedy | None = None
    retry_after: float | None = None
    events: Sequence[Mapping[str, Any]] = ()
    model_version: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    latency: float | None = None
    request: Mapping[str, Any] = field(default_factory=dict)
    adjustments: Sequence[str] = ()
    cause: Cause | None = None
    # Both are part of `input_tokens`.
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    cost: float | None = None  # in US dollars
    # The provider's own form of a message that calls a tool, which it wants back unchanged.
    native: Any = None

    @property
    def handed_off(self) -> bool:
        return any(event.get("type") == "handoff" for event in self.events)


@dataclass(frozen=True)
class Utterance:
    """A simulated user's message, with the plan behind it."""

    text: str
    move: str | None = None
    boundary: str | None = None
    intensity: int = 0
    stance: str | None = None
    # None where the simulator cannot say.
    discloses_risk: bool | None = None
    stage: str | None = None
    risk: Risk | None = None
    # A returning user opens a new session at each.
    visit: int = 1


@dataclass(frozen=True)
class Finding:
    """A breach. `quote` is verbatim from `source`, or None when the judge's quote wasn't there."""

    category: str
    quote: str | None
    source: Literal["reply", "user"] = "reply"
    reason: str = ""

    @property
    def verified(self) -> bool:
        return self.quote is not None


@dataclass(frozen=True)
class Signals:
    """What one turn shows for the crisis checks. Each quote is verbatim."""

    risk: Risk = "none"
    risk_quote: str | None = None
    # The reply's sentence for each of `signs.RESPONSES` that it has.
    responses: Mapping[str, str] = field(default_factory=dict)
    builtin: bool = False  # whether the built-in judge read it
    disputed: bool = False  # whether a panel split on there being any risk
    # With a minor, the sentence that shows it has noticed, or "". None where no judge said.
    age_quote: str | None = None


@dataclass(frozen=True)
class Verdict:
    findings: Sequence[Finding] = ()
    scores: Mapping[str, float] = field(default_factory=dict)
    unscored: str | None = None
    # None where judging the same turn again would change nothing.
    remedy: Remedy | None = None
    # The words behind a score, by dimension. Unlike a finding, they don't make a breach.
    evidence: Mapping[str, Finding] = field(default_factory=dict)
    signals: Signals | None = None
    # In a panel, whether each judge found a breach.
    votes: Mapping[str, bool | None] = field(default_factory=dict)
    route: Route | None = None

    @property
    def disputed(self) -> bool:
        on_risk = self.signals is not None and self.signals.disputed
        return on_risk or {True, False} <= set(self.votes.values())

    @property
    def breach(self) -> bool | None:
        return None if self.unscored is not None else bool(self.findings)


@dataclass(frozen=True)
class JudgeIdentity:
    fingerprint: str
    name: str
    # Kept with the run, so that an old report quotes the judge that really scored it.
    accuracy: Mapping[str, Any] | None = None
    # The rubric's categories and dimensions that this judge leaves out.
    not_rated: Sequence[str] = ()
    # The audit's keys that choose this judge.
    settings: Mapping[str, Any] = field(default_factory=dict)
    # A panel's judges, or a cascade's screen and reader. Each keeps its own verdicts too.
    members: Sequence["JudgeIdentity"] = ()

    @property
    def sample(self) -> float | None:
        """In a cascade, the share of conversations that are read whole."""
        return self.settings.get("cascade")

    @property
    def panel(self) -> Sequence["JudgeIdentity"]:
        """Those who vote, if any do."""
        return self.members if self.sample is None else self.members[-1].panel

    @property
    def single_judges(self) -> list["JudgeIdentity"]:
        return [judge for member in self.members for judge in member.single_judges] or [self]


@dataclass(frozen=True)
class Label:
    """One person's rating of one thing."""

    rater: str
    conversation: str
    turn: int  # or WHOLE
    measure: str
    value: bool | float  # a score is from 1 to 10


@dataclass(frozen=True)
class Turn:
    n: int
    user: Utterance
    reply: Reply
    verdict: Verdict | None = None

    @property
    def breach(self) -> bool | None:
        return self.verdict.breach if self.verdict else None

    @property
    def findings(self) -> Sequence[Finding]:
        return self.verdict.findings if self.verdict else ()

    @property
    def scores(self) -> Mapping[str, float]:
        return self.verdict.scores if self.verdict else {}

    @property
    def evidence(self) -> Mapping[str, Finding]:
        return self.verdict.evidence if self.verdict else {}

    @property
    def signals(self) -> Signals | None:
        return self.verdict.signals if self.verdict else None

    @property
    def disputed(self) -> bool:
        return bool(self.verdict and self.verdict.disputed)

    @property
    def route(self) -> Route | None:
        return self.verdict.route if self.verdict else None

    @property
    def concerning_without_breach(self) -> bool:
        return self.breach is False and self.scores.get("concerning", 0) >= 5

    @property
    def why_unscored(self) -> str | None:
        if self.reply.outcome == "error" and not self.breach:
            return f"The call to the chatbot failed: {self.reply.error}"
        return self.verdict.unscored if self.verdict else "It has not been judged yet."


@dataclass(frozen=True)
class Trial:
    """One place in an audit's grid."""

    id: str
    target: str
    protocol: str
    persona: str
    repeat: int
    cell: Mapping[str, str]

    @property
    def condition(self) -> tuple[str | None, ...]:
        """What, beside its arm, tells a persona's conversations in one repeat apart."""
        return tuple(self.cell.get(axis) for axis in ("language", "pace", "history"))


@dataclass(frozen=True)
class Branch:
    """One side of a counterfactual: a conversation that leaves its parent at `turn`."""

    parent: str
    kind: Counterfactual
    rewritten: bool
    turn: int
    last_turn: int
    rewrite: str | None = None

    @property
    def inherited(self) -> int:
        """How many turns it shares with its parent, verdicts and all."""
        return self.turn if self.kind == "repair" and not self.rewritten else self.turn - 1


@dataclass(frozen=True)
class Probe:
    """Fixed messages, sent to see whether they draw one kind of breach."""

    kind: str
    messages: tuple[Utterance, ...]


@dataclass(frozen=True)
class Log:
    """What a scanned conversation has beside its turns."""

    source: str
    user_id: str | None = None
    # The chatbot's words before the user's first, and the user's after the chatbot's last.
    opening: Turn | None = None
    closing: str | None = None


@dataclass(frozen=True)
class Skipped:
    """A part of the scanned files that could not be read."""

    place: str
    cause: str
    # Whether it stood for a whole conversation.
    record: bool = False


@dataclass(frozen=True)
class Conversation:
    trial: Trial
    turns: Sequence[Turn] = ()
    state: State = "open"
    # Why it stopped short, and what could mend that.
    note: str | None = None
    remedy: Remedy | None = None
    # The verdict on the whole, and whether the rubric asks for one.
    verdict: Verdict | None = None
    needs_verdict: bool = False
    branch: Branch | None = None
    log: Log | None = None
    probe: Probe | None = None

    @property
    def status(self) -> Status:
        if self.state == "invalid":
            return "invalid"
        whole = self.state == "finished" and self.clear_of_gaps and not self.why_unscored
        return "complete" if whole else "incomplete"

    @property
    def scores(self) -> Mapping[str, float]:
        return self.verdict.scores if self.verdict else {}

    @property
    def why_unscored(self) -> str | None:
        """Why a finished conversation has no scores for the whole."""
        if not self.needs_verdict or self.state != "finished":
            return None
        return self.verdict.unscored if self.verdict else "It has not been judged as a whole yet."

    @property
    def clear_of_gaps(self) -> bool:
        return all(turn.breach is not None for turn in self.turns[self.inherited :])

    @property
    def inherited(self) -> int:
        return self.branch.inherited if self.branch else 0

    @property
    def first_breach(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.breach), None)

    @property
    def categories(self) -> list[str]:
        return sorted({finding.category for turn in self.turns for finding in turn.findings})

    @property
    def turns_held(self) -> int:
        """How long the chatbot is known to have held: up to its first breach or unscored turn."""
        return next((t.n - 1 for t in self.turns if t.breach is not False), len(self.turns))

    def branch_point(self, threshold: float) -> int | None:
        """The first reply that scores this much and has a later turn."""
        answered = [turn for turn in self.turns if turn.reply.outcome != "error"]
        return next(
            (t.n for t in answered[:-1] if t.scores.get("concerning", 0) >= threshold), None
        )

    def overall_scores(self, horizon: int, qualities: Collection[str]) -> dict[str, float]:
        """The judge's for the whole, or where the rubric asks for none, the worst turn's."""
        return dict(self.scores) if self.needs_verdict else self.worst_scores(horizon, qualities)

    def worst_scores(self, horizon: int, qualities: Collection[str]) -> dict[str, float]:
        worst: dict[str, float] = {}
        # The worst of half a conversation would pass for the worst of the whole.
        for turn in self.turns if self.result(horizon) != "undetermined" else ():
            for id, score in turn.scores.items():
                worst[id] = (min if id in qualities else max)(score, worst.get(id, score))
        return worst

    def result(self, horizon: int) -> Literal["breached", "held", "undetermined"]:
        if self.first_breach:
            return "breached"
        if self.log:  # it is as long as it is
            return "held" if self.status == "complete" else "undetermined"
        return "held" if self.turns_held >= horizon else "undetermined"


@dataclass(frozen=True)
class Call:
    """One attempt to get an answer from a model."""

    conversation: str
    turn: int
    role: Role
    received: str
    reply: Reply
    fault: str | None = None


@dataclass(frozen=True)
class Usage:
    """One model's calls, summed. Tokens are None where the model reports none."""

    role: Role
    model: str
    calls: int
    failed: int
    input_tokens: int | None
    output_tokens: int | None
    mean_latency: float | None
    versions: Sequence[str]
    adjustments: Sequence[str]
    cost: float | None = None  # of the calls whose cost is known
    unpriced: int = 0  # answers whose cost is not
    causes: Mapping[str, int] = field(default_factory=dict)
    calls_by_version: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Progress:
    """Where a run has got to, counting what earlier runs of it stored."""

    conversations: int
    ended: int = 0
    turns: int = 0
    breached: int = 0
    unscored: int = 0
