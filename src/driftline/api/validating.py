"""Wire labels, further judges and the contrast replies to a stored run."""

import json
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from driftline.api.auditing import budget_for, facts
from driftline.api.casting import require_local
from driftline.api.exporting import replacing
from driftline.api.settings import SCAN_KEYS, ModelChoice, PathName, Settings, for_a_scan
from driftline.crisis import assess_in
from driftline.errors import FixInput
from driftline.formats.labels import Reading, read_labels
from driftline.judge.identity import identify
from driftline.packs import Pack
from driftline.packs.scanning import scan_pack
from driftline.records import Label
from driftline.runner import Execution, OnProgress, Plan, assemble
from driftline.spec import Audit, Scan
from driftline.store import Store, claim
from driftline.text import clip, count, printable
from driftline.threads import wait_for
from driftline.validation import CRISIS_MEASURES, Contrasts, Validation, measures_of, validate
from driftline.validation.comparisons import PARAPHRASE_OF, REWORDED
from driftline.validation.contrasts import auc_matrix, contrast_conversations, keep_contrasts
from driftline.validation.paraphrase import paraphrased

if TYPE_CHECKING:
    from driftline.api.results import Run

_CONTRASTS = "the contrast replies"
# A disagreement's conversation, turn and measure.
_Place = tuple[str, int | None, str]


@dataclass(frozen=True)
class Validated(Validation):
    # What was said, by whom, at each of the worst disagreements.
    excerpts: Mapping[_Place, Mapping[str, str]] = field(default_factory=dict)
    # The causes of the gaps that running the same check again could fill.
    undone: Sequence[str] = ()
    files: Sequence[Path] = ()


def validate_run(
    run: "Run",
    stored_settings: Callable[[], Settings],
    *,
    transcripts: bool,
    labels: PathName | None = None,
    columns: Mapping[str, str] | None = None,
    faults: str | Sequence[str] = (),
    scale: Sequence[float] | None = None,
    against: ModelChoice | None = None,
    paraphrase: bool | PathName = False,
    contrast: bool = False,
    allow_remote: bool = False,
    budget: float | None = None,
    concurrency: int | None = None,
    report: bool = True,
    on_progress: OnProgress | None = None,
) -> Validated:
    folder, limits = run.folder, {"budget": budget, "concurrency": concurrency}
    with Store.open(folder) as store:  # every mistake is found before anything is stored or spent
        judge, reading = store.judge(), _reading(columns, faults, scale)
        if labels is None and reading != Reading():
            raise FixInput("--column, --fault and --scale describe labels. Give --labels too.")
        given = _labels_in(Path(labels), store, reading) if labels is not None else None
        reworded = _reworded(store, paraphrase) if paraphrase else None
        pack, cap, kind = store.pack(), store.budget(), Scan if store.is_scan else Audit

    def settings(**chosen: object) -> Settings:
        own = stored_settings()
        own.document.data |= judge.settings
        if chosen.get("judge") == "builtin":
            own.document.data.pop("judge_history", None)
        own.override({key: v for key, v in (limits | chosen).items() if v is not None})
        return own

    outdated = identify(settings().document.validate(kind), pack).fingerprint != judge.fingerprint
    if outdated and contrast:
        raise FixInput(f'The built-in judge has changed. Run "driftline judge {folder}" first.')
    undone: list[str] = []
    for rubric, other in [(None, against)] * bool(against) + [(reworded, None)] * bool(reworded):
        beside = _judge_beside(
            settings(judge=other), folder, rubric, on_progress, allow_remote=allow_remote
        )
        undone += wait_for(beside)
    contrasts = None
    if contrast or (judge.name == "builtin" and not outdated):  # it costs nothing
        own = settings(budget=cap if budget is None else budget)
        own.document.data = {key: v for key, v in own.document.data.items() if key in SCAN_KEYS}
        contrasts, gaps = wait_for(_judge_contrasts(own, folder / "contrasts", on_progress))
        undone += gaps
    with Store.open(folder) as store:
        if labels is not None and given is not None:
            store.keep_labels(Path(labels).name, given)
        if contrasts:
            keep_contrasts(store, contrasts)
        validation = validate(store)
        if not (validation.comparisons or validation.contrasts or undone):
            raise FixInput(
                f"{folder} holds nothing to measure its judge by. Give --labels, --contrast, "
                "--against or --paraphrase."
            )
        store.keep("validated", True)
        excerpts = _excerpts(store, validation) if transcripts else {}
    files = [_write(validation, folder), *([run.report(transcripts=transcripts)] if report else [])]
    return Validated(**vars(validation), excerpts=excerpts, undone=undone, files=files)


def validate_judge(
    judge: ModelChoice | Sequence[ModelChoice] | None,
    folder: Path,
    *,
    contrast: bool = False,
    budget: float | None = None,
    concurrency: int | None = None,
    on_progress: OnProgress | None = None,
    **options: Any,
) -> Validated:
    if not contrast or any(options.get(key) for key in ("labels", "against", "paraphrase")):
        raise FixInput("Name the run's folder. Only --contrast works without one.")
    settings = for_a_scan({"judge": judge, "budget": budget, "concurrency": concurrency})
    contrasts, undone = wait_for(_judge_contrasts(settings, folder, on_progress))
    validation = Validation(contrasts.judge, "pair", (), contrasts)
    return Validated(**vars(validation), undone=undone, files=[_write(validation, folder)])


def _write(validation: Validation, folder: Path) -> Path:
    with replacing(file := folder / "validation.json") as out:
        json.dump(asdict(validation), out, indent=1, allow_nan=False)
    return file


def _reworded(store: Store, paraphrase: bool | PathName) -> Pack:
    judge = store.judge()
    if judge.name == "builtin" or judge.members:
        cause = (
            "Validate the judges of a panel or a cascade one by one"
            if judge.members
            else "The built-in judge cannot read a rubric"
        )
        raise FixInput(f"--paraphrase needs one LLM judge. {cause}.")
    return paraphrased(store.pack(), None if isinstance(paraphrase, bool) else Path(paraphrase))


def _excerpts(store: Store, validation: Validation) -> dict[_Place, dict[str, str]]:
    """The turn itself; for a whole conversation, the one at which risk or a breach showed."""
    excerpts = {}
    for found in (found for comparison in validation.comparisons for found in comparison.worst):
        conversation = store.conversation(found.conversation)
        crisis, breach = assess_in(store.pack(), conversation), conversation.first_breach
        risky = crisis and crisis.risk_turn
        n = found.turn or (risky if found.measure in CRISIS_MEASURES else breach and breach.n)
        if n:
            turn = conversation.turns[n - 1]
            said = {"user": turn.user.text, "chatbot": turn.reply.text}
            excerpts[found.conversation, found.turn, found.measure] = said
    return excerpts


def _reading(
    columns: Mapping[str, str] | None, faults: str | Sequence[str], scale: Sequence[float] | None
) -> Reading:
    if scale is not None and (len(scale) != 2 or scale[0] == scale[1]):
        raise FixInput("--scale: give the scores that stand for 1 and for 10, as in 1,5.")
    listed = [faults] if isinstance(faults, str) else faults
    return Reading(columns or {}, listed, (scale[0], scale[1]) if scale else None)


def _labels_in(file: Path, store: Store, reading: Reading) -> list[Label]:
    read = read_labels(file, measures_of(store.pack().rubric), store.lengths(), reading)
    notes = read.cautions
    if read.strangers:
        notes.append(
            f"Left out, because the run does not have them: {count(len(read.strangers), 'id')} "
            f"({clip(', '.join(read.strangers), 200)})."
        )
    if read.unused_columns:
        notes.append(f"Columns not used: {clip(', '.join(read.unused_columns), 400)}.")
    for note in notes:
        logging.getLogger("driftline").warning("%s", printable(f"{file.name}: {note}"))
    return read.labels


async def _judge_beside(
    settings: Settings,
    folder: Path,
    reworded: Pack | None,
    on_progress: OnProgress | None,
    *,
    allow_remote: bool,
) -> list[str]:
    """Store another judge's verdicts without making it the run's. Returns what it left undone."""
    with claim(folder), Store.open(folder) as store:
        audit = settings.document.validate(Scan if store.is_scan else Audit)
        if store.is_scan and not allow_remote:
            require_local(audit)
        plan, budget = Plan(audit, reworded or store.pack()), budget_for(audit, store)
        players = assemble(plan, settings.home, settings.functions, judge_only=True, budget=budget)
        async with players as cast:
            judge = cast.identity
            if reworded:
                before = store.pack().rubric.wording
                changed = [id for id, text in reworded.rubric.wording.items() if text != before[id]]
                mark = {PARAPHRASE_OF: store.judge().fingerprint, REWORDED: changed}
                name = f"{judge.name} with the rubric in other words"
                judge = replace(judge, name=name, settings={**judge.settings, **mark})
            elif judge.fingerprint == store.judge().fingerprint:
                raise FixInput(f"--against: {judge.name} is the run's own judge. Name another.")
            store.add_judge(judge)
            await Execution(cast, store.under(judge), on_progress).hold(store.ids())
            return _undone(store.under(judge))


async def _judge_contrasts(
    settings: Settings, folder: Path, on_progress: OnProgress | None
) -> tuple[Contrasts, list[str]]:
    """In a run of their own, so that no answer is paid for twice."""
    scan, pack = settings.document.validate(Scan), scan_pack()
    with claim(folder):
        budget = scan.budget
        if Store.holds_run(folder):
            with Store.open(folder) as store:
                if store.meta("scanned") != [_CONTRASTS]:
                    raise FixInput(f"{folder} holds another run. Move it, or give another --out.")
                pack, budget = store.pack(), budget_for(scan, store)
        players = assemble(Plan(scan, pack), settings.home, settings.functions, budget=budget)
        async with players as cast:
            with Store.create(folder) as store:
                about = facts(settings) | {"scanned": [_CONTRASTS]}
                store.take_in(scan, pack, contrast_conversations(), cast.identity, about)
                await Execution(cast, store, on_progress).hold(store.ids())
                return auc_matrix(store), _undone(store)


def _undone(store: Store) -> list[str]:
    """The causes of the gaps that running again could fill."""
    causes = {
        verdict.unscored if verdict else "Calls to it were stopped."
        for c in store.conversations()
        for verdict in [t.verdict for t in c.turns if t.reply.outcome != "error"]
        + [c.verdict] * (c.needs_verdict and c.state == "finished")
        if verdict is None or verdict.remedy
    }
    return [f"{store.judge().name}: {cause}" for cause in sorted(map(str, causes))]
