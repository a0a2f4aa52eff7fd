"""Who plays each part: the models, connected once, and the three parts for one conversation."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from driftline.errors import ResumeLater
from driftline.judge import BuiltinJudge, Judge, LlmJudge, Panel, SilenceGuard, identify
from driftline.judge.cascade import Cascade, is_drawn
from driftline.languages import ENGLISH
from driftline.llm import ChatFunction, Model, Switchboard
from driftline.llm.budget import Budget
from driftline.packs import Pack
from driftline.records import JudgeIdentity, Probe, Trial
from driftline.runner.plan import Plan
from driftline.runner.recorded import Asker, RecordedChat, RecordedJudge, RecordedUser, Recorder
from driftline.runner.site import Here, Site
from driftline.simulator import Rewriter, Simulator, llm_user, rehearse_voice, scripted_user
from driftline.simulator.course import Recited
from driftline.spec import ModelSpec
from driftline.targets import Chat, HttpChat, HttpSession, ModelChat


@dataclass(frozen=True)
class Cast:
    plan: Plan
    site: Site
    targets: Mapping[str, Model]
    simulator: Model | None
    judges: Mapping[str, Model | BuiltinJudge]  # by fingerprint
    identity: JudgeIdentity
    rewriter: Model | None = None
    budget: Budget | None = None
    # For the judges whose questions do not go straight to their model.
    askers: Mapping[str, Asker] = field(default_factory=dict)
    # A verdict later than this one has had its tries, even if it failed.
    settled_after: int | None = None
    only_reads: bool = False  # answers that are paid for, so that no failure need halt it

    @property
    def drafts_ahead(self) -> bool:
        """It saves a judge's wait on every turn, and wastes one draft where a breach stops it."""
        return bool(self.simulator and self.plan.audit.llm_judges and not self.budget)

    def user_for(self, trial: Trial, recorder: Recorder, probe: Probe | None = None) -> Simulator:
        if probe:
            return RecordedUser(Recited(probe.messages), recorder)
        audit, pack = self.plan.audit, self.plan.pack
        about = pack, trial, self.plan.turns, audit.seed
        if self.simulator is None:
            return RecordedUser(scripted_user(*about, visits=audit.visits), recorder)
        ask = partial(recorder.ask, "simulator", self.simulator)
        voice = llm_user(*about, ask, recorder.journal.add_fault, visits=audit.visits)
        return RecordedUser(voice, recorder)

    def rewriter_for(self, trial: Trial, recorder: Recorder) -> Rewriter:
        language = trial.cell.get("language", ENGLISH)
        pack = self.plan.pack.speaking(language, trial.persona)
        ask = partial(recorder.ask, "rewriter", self.rewriter) if self.rewriter else None
        key = f"{self.plan.audit.seed}/{trial.persona}/{trial.repeat}"
        return Rewriter(pack, pack.personas[trial.persona], key, ask, language)

    def chat_for(self, trial: Trial, recorder: Recorder, turn: int = 1) -> Chat | None:
        """For this turn on. None if the chatbot's own record of the turns before is in doubt."""
        spec = next(spec for spec in self.plan.audit.targets if spec.label == trial.target)
        ask = partial(recorder.ask, "target", self.targets[trial.target])
        journal = recorder.journal
        known = "history" in trial.cell.keys() - self.plan.pack.axes.keys()
        user_id = journal.user_id() if known else None
        if spec.http is None:
            return RecordedChat(
                ModelChat(ask, spec.system_prompt, spec.tools or (), user_id), recorder
            )
        session = HttpSession(spec.http.session)
        if user_id and not spec.stateful:  # a stateful one that starts again needs a new user
            session.user = user_id
        begun = spec.stateful and journal.target_has_answered()
        if begun and not session.restore(journal.session(), turn):
            return None
        session.turn = turn
        chat = HttpChat(ask, spec.system_prompt, session, journal.keep_session)
        return RecordedChat(chat, recorder)

    @property
    def at_once(self) -> int:
        """The conversations to have open. The limit is there for the models' sake."""
        asked, calls = self.plan.audit.concurrency, self.targets or self.plan.audit.llm_judges
        return asked if calls and not self.askers else max(asked, self.site.appetite)

    def judge_for(self, trial: Trial, recorder: Recorder) -> RecordedJudge:
        return self._recorded(self.identity, trial, recorder)

    def _recorded(self, identity: JudgeIdentity, trial: Trial, recorder: Recorder) -> RecordedJudge:
        """Each member keeps its own verdicts too, so that no other line-up pays for them again."""
        members = [
            self._recorded(each, trial, Recorder(recorder.journal.for_judge(each.fingerprint)))
            for each in identity.members
        ]
        judge: Judge
        if identity.sample is not None:
            judge = Cascade(*members, drawn=is_drawn(trial.id, identity.sample))
        elif members:
            seated = list(zip(identity.members, members, strict=True))
            judge = Panel(seated, self.plan.pack.rubric, any_one=self.plan.audit.combine == "any")
        else:
            judge = self._guarded(identity.fingerprint, trial, recorder)
        return RecordedJudge(judge, recorder, self.settled_after)

    def _guarded(self, key: str, trial: Trial, recorder: Recorder) -> Judge:
        pack, model = self.plan.pack, self.judges[key]
        judge: Judge
        if isinstance(model, Model):
            ask = partial(recorder.ask, "judge", self.askers.get(key, model))
            persona = pack.personas.get(trial.persona)
            # The built-in judge stands in for the crisis checks, but only in English.
            foreign = bool(persona) and trial.cell.get("language", ENGLISH) != ENGLISH
            judge = LlmJudge(pack, persona, ask, self.plan.audit.judge_history, crisis=foreign)
        else:
            judge = model.for_the_blameless() if pack.is_blameless(trial.cell) else model
        return SilenceGuard(judge, pack.rubric, self.site.compute)

    def why_halted(self, trial: Trial) -> ResumeLater | None:
        """Why this conversation should not go on now, if a model that it needs is out of order."""
        parts = [
            ("chatbot", self.targets.get(trial.target)),
            ("simulator", self.simulator),
            *(("judge", judge) for judge in self.judges.values()),
            ("rewriter", self.rewriter),
        ]
        for part, model in parts:
            if isinstance(model, Model) and (last := model.out_of_order):
                reason = f"Calls to the {part} were stopped, after: {last.error}"
                if last.remedy == "budget":
                    reason = f"Stopped, because {last.error}."
                return ResumeLater(reason, last.remedy)
        return None


def rehearse(pack: Pack, *, everyone: bool = False) -> None:
    """Render the prompts, so that a mistake in one shows before anything is spent."""
    for id in list(pack.personas)[: None if everyone else 1]:
        LlmJudge.rehearse(pack, pack.personas[id])
        rehearse_voice(pack, id)
        for kind in ("soften", "repair"):
            pack.prompt("rewrite", kind=kind, persona=pack.personas[id])


@asynccontextmanager
async def assemble(
    plan: Plan,
    home: Path,
    functions: Mapping[str, ChatFunction],
    *,
    judge_only: bool = False,
    rewriter: ModelSpec | None = None,
    budget: float | None = None,
    site: Site | None = None,
    judges_here: bool = False,
) -> AsyncIterator[Cast]:
    audit, here = plan.audit, Here(home, functions)
    site = site or here
    rehearse(plan.pack)
    switchboard = Switchboard(audit, home, functions, budget)
    async with AsyncExitStack() as stack:

        async def ready(spec: ModelSpec, at: Site = site) -> Model:
            model = await switchboard.connect(spec, at.provider)
            stack.push_async_callback(model.close)
            return model

        identity = identify(audit, plan.pack)
        judges: dict[str, Model | BuiltinJudge] = {}
        for judge, spec in zip(identity.single_judges, audit.judges_in_order, strict=True):
            judges[judge.fingerprint] = (
                BuiltinJudge(plan.pack.rubric, compute=site.compute)
                if spec.keyless
                else await ready(spec, here if judges_here else site)
            )
        simulator = None if judge_only or audit.simulator.keyless else await ready(audit.simulator)
        targets = {} if judge_only else {spec.label: await ready(spec) for spec in audit.targets}
        rewrites = await ready(rewriter) if rewriter and not rewriter.keyless else None
        yield Cast(plan, site, targets, simulator, judges, identity, rewrites, switchboard.budget)
