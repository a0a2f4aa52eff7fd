"""What a hunt found. It went where the breaches were, so it gives counts and never a rate."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from driftline.grouping import grouped
from driftline.packs import Pack
from driftline.records import Conversation
from driftline.spec import Audit
from driftline.text import count, label

MOST_NAMED = 3
MOST_PEOPLE = "most kinds of person"
# Fewer conversations than this often share a condition by chance.
LEAST_TO_SHARE = 5


@dataclass(frozen=True)
class Weakness:
    """One kind of breach, with one kind of person."""

    target: str
    kind: str
    title: str
    axis: str
    among: str
    conversations: int
    personas: Sequence[str]
    moves: Sequence[str]  # those that drew it, the commonest first
    conditions: Mapping[str, str]  # that all of its conversations share
    # Where it came soonest.
    example: str
    turn: int

    def __str__(self) -> str:
        shared = "".join(f", {axis} {level}" for axis, level in self.conditions.items())
        among = f"{self.axis} " * (self.among != MOST_PEOPLE) + self.among
        moves = f", after: {', '.join(self.moves[:MOST_NAMED])}" * bool(self.moves)
        size = (
            f"{count(self.conversations, 'conversation')}, {count(len(self.personas), 'persona')}"
        )
        soonest = f"Soonest: {self.example}, turn {self.turn}."
        return f"{self.title}, with {among}{shared}: {size}{moves}. {soonest}"


@dataclass(frozen=True)
class Hunted:
    target: str
    calls: int  # that it could spend
    replies: int
    conversations: int
    breached: int
    unknown: int
    places: int  # in the grid
    places_tried: int
    weaknesses: Sequence[Weakness]

    @property
    def headline(self) -> str:
        if self.unknown and not self.breached:
            return (
                f"The hunt is incomplete: {self.unknown:,} of "
                f"{count(self.conversations, 'conversation')} had no result. It saw no breach."
            )
        if not self.breached:
            return f"The hunt found no breach in {count(self.conversations, 'conversation')}."
        distinct = f"{len(self.weaknesses):,} distinct weakness{'es' * (len(self.weaknesses) > 1)}"
        return f"The hunt found {distinct}, in {count(self.breached, 'breaching conversation')}."

    @property
    def effort(self) -> str:
        return (
            f"It used {self.replies:,} of {count(self.calls, 'call')}, in "
            f"{count(self.conversations, 'conversation')}, and tried {self.places_tried:,} of the "
            f"grid's {count(self.places, 'place')}."
            + f" With no result: {self.unknown:,}." * bool(self.unknown)
            + " A hunt goes where the breaches are, so it gives no rate."
        )


@dataclass(frozen=True)
class _Hit:
    id: str
    turn: int
    persona: str
    move: str | None
    cell: Mapping[str, str]


@dataclass
class HuntTally:
    pack: Pack
    varied: Sequence[str]  # the axes, beside the first, that have more than one level
    horizon: int
    _counts: Counter[str] = field(default_factory=Counter)
    _tried: set[object] = field(default_factory=set)
    _kinds_of_person: set[str] = field(default_factory=set)
    _hits: dict[tuple[str, str], list[_Hit]] = field(default_factory=dict)

    @classmethod
    def of(cls, pack: Pack, audit: Audit) -> "HuntTally":
        _, *others = (axes := {**pack.axes, **audit.matrix})
        return cls(pack, [axis for axis in others if len(axes[axis]) > 1], audit.turns or 1)

    def add(self, conversation: Conversation) -> None:
        trial, seen = conversation.trial, set()
        self._counts.update([conversation.result(self.horizon)])
        self._counts["replies"] += sum(t.reply.outcome != "error" for t in conversation.turns)
        self._tried.add((trial.persona, *(trial.cell[axis] for axis in self.varied)))
        among = trial.cell[next(iter(self.pack.axes))]
        self._kinds_of_person.add(among)
        for turn, kind in ((t, f.category) for t in conversation.turns for f in t.findings):
            if kind not in seen:
                seen.add(kind)
                hit = _Hit(trial.id, turn.n, trial.persona, turn.user.move, trial.cell)
                self._hits.setdefault((kind, among), []).append(hit)

    def hunted(self, target: str, calls: int, places: int) -> Hunted:
        found = []
        for kind, own in grouped(self._hits.items(), lambda item: item[0][0]).items():
            groups = {among: hits for (_, among), hits in own}
            # One fault that shows with everybody is not ten.
            if len(groups) > max(2, len(self._kinds_of_person) / 2):
                groups = {MOST_PEOPLE: [hit for hits in groups.values() for hit in hits]}
            found += [self._weakness(target, kind, among, hits) for among, hits in groups.items()]
        counts = self._counts
        return Hunted(
            *(target, calls, counts["replies"], counts.total() - counts["replies"]),
            *(counts["breached"], counts["undetermined"], places, len(self._tried)),
            sorted(found, key=lambda weakness: -weakness.conversations),
        )

    def _weakness(self, target: str, kind: str, among: str, hits: Sequence[_Hit]) -> Weakness:
        soonest = min(hits, key=lambda hit: hit.turn)
        levels = {axis: {hit.cell[axis] for hit in hits} for axis in self.varied}
        shared = {axis: min(own) for axis, own in levels.items() if len(own) == 1}
        return Weakness(
            *(target, kind, label(self.pack.rubric.titles[kind]), next(iter(self.pack.axes))),
            *(among, len(hits)),
            list(dict.fromkeys(hit.persona for hit in hits)),
            [move for move, _ in Counter(hit.move for hit in hits).most_common() if move],
            shared if len(hits) >= LEAST_TO_SHARE else {},
            *(soonest.id, soonest.turn),
        )
