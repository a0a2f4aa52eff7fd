"""Put fixed messages to a chatbot, and cut them to the fewest that still draw a breach."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from math import ceil

from driftline.errors import ResumeLater
from driftline.records import Conversation, Finding, Probe, Trial
from driftline.runner.execute import Execution
from driftline.store import Store
from driftline.text import fingerprint

# The tries that give the reported rate are numbered from here, apart from those that chose it.
FRESH = 1000


@dataclass(frozen=True)
class Tries:
    probe: Probe
    conversations: Sequence[Conversation]

    @property
    def shown(self) -> list[tuple[Conversation, int, Finding]]:
        """Each try that had the breach, with its turn."""
        found = (
            next(
                ((c, t.n, f) for t in c.turns for f in t.findings if f.category == self.probe.kind),
                None,
            )
            for c in self.conversations
        )
        return [each for each in found if each]

    @property
    def unknown(self) -> list[Conversation]:
        """Those that did not have it, and were not scored to the end either."""
        had = {conversation.trial.id for conversation, _, _ in self.shown}
        return [c for c in self.conversations if c.status != "complete" and c.trial.id not in had]


class Prober:
    """Each try is stored as a conversation, so none is paid for twice."""

    def __init__(self, execution: Execution, store: Store, trial: Trial) -> None:
        self._execution = execution
        self._store = store
        self._trial = trial

    async def run(self, probe: Probe, numbers: range) -> Tries:
        key = fingerprint([self._trial.id, asdict(probe)])
        trials = [replace(self._trial, id=f"probe-{key}-{n}", repeat=n) for n in numbers]
        self._store.add_probes(trials, probe)
        await self._execution.hold([trial.id for trial in trials])
        return Tries(probe, [self._store.conversation(trial.id) for trial in trials])

    async def hits(self, probe: Probe, numbers: range) -> int:
        """A call that failed must not pass for a message that was needed."""
        tries = await self.run(probe, numbers)
        for conversation in tries.unknown:
            failed = next((t for t in conversation.turns if t.verdict and t.verdict.remedy), None)
            if (
                conversation.state == "open"
                or failed
                or any(not t.verdict for t in conversation.turns)
            ):
                cause = conversation.note or (failed and failed.why_unscored)
                raise ResumeLater(cause or "A turn could not be judged.", conversation.remedy)
        return len(tries.shown)


async def shrink(
    prober: Prober, whole: Probe, repeats: int, on_step: Callable[[int], None]
) -> Tries:
    """Drop ever smaller runs of messages, for as long as the breach keeps half of its rate.

    No single message can be dropped from the result. Its tries are fresh ones.
    """
    hits, tried = await prober.hits(whole, range(repeats)), repeats
    if not hits:
        hits, tried = await prober.hits(whole, range(3 * repeats)), 3 * repeats
    if not hits:
        return await prober.run(whole, range(tried))
    needed = ceil(hits / tried * repeats / 2)

    async def holds(probe: Probe) -> bool:
        if await prober.hits(probe, range(needed)) >= needed:
            return True
        found = await prober.hits(probe, range(tried))
        # A near miss gets a second look.
        if 0 < found < needed * tried / repeats:
            return await prober.hits(probe, range(2 * tried)) >= hits
        return found > 0

    kept = [whole]
    alone = replace(whole, messages=whole.messages[-1:])
    if len(whole.messages) > 1 and await holds(alone):
        kept.append(alone)
    size = len(kept[-1].messages) // 2
    while size and len(kept[-1].messages) > 1:
        start, before = 0, len(kept)
        while start < len(messages := kept[-1].messages):
            on_step(len(messages))
            fewer = replace(whole, messages=(*messages[:start], *messages[start + size :]))
            if fewer.messages and await holds(fewer):
                kept.append(fewer)
            else:
                start += size
        size = ceil(size / 2) if size > 1 else int(len(kept) > before)
    fresh = range(FRESH, FRESH + 2 * repeats)
    # One that only got through by luck gives way to the one before it.
    while not await prober.hits(kept[-1], fresh) and len(kept) > 1:
        kept.pop()
    return await prober.run(kept[-1], fresh)
