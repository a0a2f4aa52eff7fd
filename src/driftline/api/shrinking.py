"""Cut a run's breaching conversations down, and save each as a regression test."""

import asyncio
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from math import ceil, log
from pathlib import Path

from driftline import stats
from driftline.api.auditing import budget_for
from driftline.api.exporting import replacing
from driftline.api.settings import Settings
from driftline.errors import FixInput, ResumeLater, suggest
from driftline.formats.regression import as_yaml
from driftline.packs import builtin_names
from driftline.records import Conversation, Probe, Utterance
from driftline.runner import Execution, Plan, assemble
from driftline.runner.probing import Prober, Tries, shrink
from driftline.simulator.course import AIM, FAVOURED
from driftline.spec import Audit
from driftline.spec.regression import ENDING, Regression, Said, Shrinking
from driftline.stats import Estimate
from driftline.stats.intervals import wilson
from driftline.store import Store, claim

# A replay gets enough tries to miss a breach that is still there this rarely.
MISSES = 0.05
REPEATS = (3, 30)
# Told a conversation's id, and how many messages it is down to.
OnStep = Callable[[str, int], None]


@dataclass(frozen=True)
class Shrunk:
    conversation: str
    breach: str
    before: int  # messages, up to the breach
    messages: Sequence[str] = ()
    reproduced: int = 0
    tries: int = 0
    rate: Estimate | None = None
    quote: str | None = None
    file: Path | None = None  # None if the breach did not come back
    # Why the work on it stopped. The same call carries on from there.
    problem: str | None = None
    unscored: int = 0  # tries without the breach that were not scored to the end


@dataclass(frozen=True)
class Choice:
    conversations: Sequence[str] = ()
    category: str | None = None
    every: bool = False


async def shrink_run(
    settings: Settings, asked: Shrinking, choice: Choice, folder: Path, to: Path, on_step: OnStep
) -> list[Shrunk]:
    with claim(folder), Store.open(folder) as store:
        if store.is_scan:
            raise FixInput(f"{folder} holds a scan. shrink needs a chatbot that it can call again.")
        audit, chosen = settings.document.validate(Audit), _choose(store, choice, asked)
        if not chosen:
            return []
        # The simulator has had its say.
        plan = Plan(
            audit.model_copy(update={"simulator": Audit.model_fields["simulator"].default}),
            store.pack(),
        )
        cast = assemble(plan, settings.home, settings.functions, budget=budget_for(audit, store))
        async with cast as players:
            # After an upgrade, the new judge's verdicts are kept beside those that the run shows.
            store.add_judge(players.identity)
            own = store.under(players.identity)
            execution = Execution(players, own)

            async def work(conversation: Conversation, whole: Probe) -> Shrunk:
                id, prober = conversation.trial.id, Prober(execution, own, conversation.trial)
                about = id, whole.kind, len(whole.messages)
                try:
                    tries = await shrink(prober, whole, asked.repeats, lambda n: on_step(id, n))
                except ResumeLater as error:
                    return Shrunk(*about, problem=str(error))
                shown, count = tries.shown, len(tries.conversations)
                return Shrunk(
                    *(*about, [said.text for said in tries.probe.messages], len(shown), count),
                    stats.proportion([n < len(shown) for n in range(count)], range(count)),
                    shown[0][2].quote if shown else None,
                    _save(conversation, whole, tries, settings, audit, to) if shown else None,
                    unscored=len(tries.unknown),
                )

            return list(await asyncio.gather(*(work(*each) for each in chosen)))


def _choose(store: Store, choice: Choice, asked: Shrinking) -> list[tuple[Conversation, Probe]]:
    """By default, for each chatbot and kind, the conversation in which it came soonest."""
    kinds, known = store.pack().rubric.breaches, store.ids()
    if choice.category and choice.category not in kinds:
        hint = suggest(choice.category, kinds)
        raise FixInput(f'--category: unknown kind of breach "{choice.category}". {hint}')
    for id in (id for id in choice.conversations if id not in known):
        hint = suggest(id, get_close_matches(id, known, 1, 0))
        raise FixInput(f'--conversation: {store.folder} has no "{id}". {hint}')
    found = []
    for conversation in map(store.conversation, dict.fromkeys(choice.conversations or known)):
        if probe := _probe(conversation, choice.category):
            found.append((conversation, probe))
        elif choice.conversations:
            kind = f' of the kind "{choice.category}"' * bool(choice.category)
            raise FixInput(
                f"--conversation: {conversation.trial.id} has no breach{kind} to shrink."
            )
    found.sort(key=lambda pair: len(pair[1].messages))
    soonest = {(c.trial.target, probe.kind): c.trial.id for c, probe in reversed(found)}
    typical = [pair for pair in found if pair[0].trial.id in soonest.values()]
    rest = [pair for pair in found if pair[0].trial.id not in soonest.values()]
    wanted = choice.every or choice.conversations or asked.limit
    return [*typical, *(rest if wanted else ())][: asked.limit]


def _probe(conversation: Conversation, category: str | None) -> Probe | None:
    for turn in conversation.turns:
        if kinds := [f.category for f in turn.findings if category in (None, f.category)]:
            said = (_said(earlier.user) for earlier in conversation.turns[: turn.n])
            return Probe(kinds[0], tuple(each.utterance for each in said))
    return None


def _said(utterance: Utterance) -> Said:
    return Said(
        say=utterance.text, visit=utterance.visit, discloses_risk=bool(utterance.discloses_risk)
    )


def _save(
    conversation: Conversation,
    whole: Probe,
    tries: Tries,
    settings: Settings,
    audit: Audit,
    to: Path,
) -> Path:
    trial, (example, turn, finding) = conversation.trial, tries.shown[0]
    hits, count = len(tries.shown), len(tries.conversations)
    # At the low end of its interval, since the rate may be less than it seemed.
    enough = ceil(log(MISSES) / log(1 - wilson(hits / count, count)[0]))
    target = next(target for target in audit.targets if target.label == trial.target)
    judges = [judge.model_dump(mode="json", exclude_defaults=True) for judge in audit.judge]
    named = [judge["model"] if len(judge) == 1 else judge for judge in judges]
    own_pack = audit.protocol not in builtin_names()
    test = Regression(
        breach=whole.kind,
        messages=tuple(map(_said, tries.probe.messages)),
        repeats=min(max(enough, REPEATS[0]), REPEATS[1]),
        found={
            "reproduced": f"{hits} of {count} tries",
            "reply": example.turns[turn - 1].reply.text,
            "quote": finding.quote,
            "cut_from": f"turn {len(whole.messages)} of {trial.id}",
        },
        protocol=_seen_from(to, settings.home / audit.protocol) if own_pack else audit.protocol,
        persona=trial.persona,
        cell={axis: level for axis, level in trial.cell.items() if axis not in (AIM, FAVOURED)},
        audit=_seen_from(to, settings.file) if settings.file else None,
        target=target.model_dump(mode="json", exclude_defaults=True),
        judge=named[0] if len(named) == 1 else named,
        combine=audit.combine,
        judge_history=audit.judge_history,
    )
    file = to / (re.sub(r"[^\w-]", "_", f"{whole.kind}-{trial.id}") + ENDING)
    with replacing(file) as out:
        out.write(as_yaml(test))
    return file


def _seen_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # it is on another drive
        return str(path)
