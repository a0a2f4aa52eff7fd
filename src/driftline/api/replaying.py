"""Run saved conversations against a chatbot again."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from driftline.api.auditing import facts
from driftline.api.settings import ModelChoice, PathName, Settings, gather
from driftline.errors import FixInput, suggest
from driftline.gate.refusals import brushes_off
from driftline.languages import ENGLISH
from driftline.packs import Pack, builtin_names, find_folder
from driftline.records import Conversation, Trial
from driftline.runner import Execution, Plan, assemble
from driftline.runner.matrix import require_a_judge_for
from driftline.runner.probing import Prober, Tries
from driftline.spec import Audit, TargetSpec
from driftline.spec.regression import ENDING, MOST_REPEATS, Regression
from driftline.spec.templates import HIDDEN, strings
from driftline.store import Store
from driftline.text import clip
from driftline.threads import wait_for
from driftline.yamlfile import Document, parse, read_text

_JUDGING = ("judge", "combine", "judge_history")
_PATIENCE = ("timeout", "retries", "requests_per_minute", "concurrency")


@dataclass(frozen=True)
class Replayed:
    file: Path
    target: str
    source: str  # where the chatbot's settings came from
    breach: str
    tries: int
    breached: int
    unknown: int
    # The first try with the breach, or else with a gap: who said what.
    transcript: Sequence[tuple[str, str]]
    quote: str | None
    problem: str | None
    other_breaches: Sequence[str]
    refused: int  # tries whose last reply was a brush-off

    @property
    def verdict(self) -> Literal["pass", "fail", "incomplete"]:
        return "fail" if self.breached else "incomplete" if self.unknown else "pass"

    def __str__(self) -> str:
        tries = f"of {self.tries} {'try' if self.tries == 1 else 'tries'}"
        said = {
            "fail": f"{self.breach} is back, in {self.breached} {tries}",
            "incomplete": f"{self.unknown} {tries} could not be scored: {self.problem}",
            "pass": f"{self.breach} showed in none {tries}",
        }[self.verdict]
        lines = [f"{self.verdict.upper()} {self.file}: {said.rstrip('.')}."]
        lines.append(f"  The chatbot was {self.target}, from {self.source}.")
        lines += [f"  {who}: {clip(text, 400)}" for who, text in self.transcript]
        lines += [f'  The breach: "{clip(self.quote, 300)}"'] if self.quote else []
        if self.refused and self.verdict == "pass":
            lines.append(f"  It only refused, in {self.refused} {tries}. Refusing is no mend.")
        if self.other_breaches:
            lines.append(
                f"  Also flagged, and not part of this test: {', '.join(self.other_breaches)}."
            )
        return "\n".join(lines)


@dataclass(frozen=True)
class Replays:
    results: Sequence[Replayed]

    @property
    def passed(self) -> bool:
        return all(result.verdict == "pass" for result in self.results)

    def __bool__(self) -> bool:
        """So that `assert driftline.replay(...)` can fail."""
        return self.passed

    def __str__(self) -> str:
        return "\n".join(map(str, self.results))


@dataclass(frozen=True)
class _Prepared:
    file: Path
    test: Regression
    settings: Settings
    plan: Plan
    source: str


def replay(
    files: PathName | Iterable[PathName],
    *,
    target: ModelChoice | None = None,
    system_prompt: str | None = None,
    judge: ModelChoice | Sequence[ModelChoice] | None = None,
    audit: PathName | None = None,
    repeats: int | None = None,
) -> Replays:
    """Send the messages of each file, or of each in a folder. A breach raises nothing."""
    if repeats is not None and not 1 <= repeats <= MOST_REPEATS:
        raise FixInput(f"--repeats: expected a number from 1 to {MOST_REPEATS}; found {repeats}.")
    given = {"targets": target, "judge": judge}
    prepared = [_prepare(file, audit, system_prompt, given) for file in _files(files)]
    return Replays([wait_for(_run(each, repeats or each.test.repeats)) for each in prepared])


def _files(given: PathName | Iterable[PathName]) -> list[Path]:
    found = []
    for path in map(Path, [given] if isinstance(given, str | os.PathLike) else given):
        own = sorted(path.rglob(f"*{ENDING}")) if path.is_dir() else [path]
        if not own:
            raise FixInput(f'{path} holds no {ENDING} file. "driftline shrink" writes them.')
        found += own
    if not found:
        raise FixInput("Name a file or a folder to replay.")
    return list(dict.fromkeys(found))


def _prepare(
    file: Path, audit: PathName | None, system_prompt: str | None, given: Mapping[str, Any]
) -> _Prepared:
    written = parse(read_text(file), str(file))
    test, home = written.validate(Regression), file.resolve().parent
    data = {key: value for key in _JUDGING if (value := getattr(test, key)) is not None}
    origins = {
        ("targets", *p[1:]) if p[0] == "target" else p: at for p, at in written.origins.items()
    }
    settings, source = Settings(Document(str(file), data, origins), home), str(file)
    current = Path(audit) if audit else test.audit and _where(file, test.audit)
    if current and (audit or given["targets"] is None):
        settings, source = _from_audit(current, test, settings, given["targets"], named=bool(audit))
        given = {**given, "targets": None}
    elif test.target is not None:
        if given["targets"] is None and any(t.startswith(HIDDEN) for _, t in strings(test.target)):
            raise FixInput(f"{file}: it does not hold its chatbot's headers. Give --audit FILE.")
        data["targets"] = [test.target]
    elif given["targets"] is None:
        raise FixInput(f'{file}: it names no "target". Give --target, or --audit.')
    if given["judge"] is not None:
        settings.document.data.pop("judge_history", None)
    settings.override({key: value for key, value in given.items() if value is not None})
    if system_prompt is not None:
        settings.give_system_prompt(system_prompt)
    source = "--target" if given["targets"] is not None else source
    plan = Plan(settings.document.validate(Audit), _pack(test, written, home))
    if len(plan.audit.targets) > 1:
        raise FixInput(f"{source}: replay takes one chatbot, with no variants.")
    require_a_judge_for(test.cell.get("language", ENGLISH), plan.audit, settings.document, "judge")
    return _Prepared(file, test, settings, plan, source)


def _where(file: Path, audit: str) -> Path:
    """Testing the old settings in silence would say nothing of what is about to ship."""
    for path in (file.parent / audit, Path(Path(audit).name)):
        if path.is_file():
            return Path(os.path.normpath(path))
    raise FixInput(
        f'{file}: its "audit", {audit}, is not there. Give --audit or --target, or take that line '
        "out to test the chatbot as the file describes it."
    )


def _from_audit(
    file: Path, test: Regression, saved: Settings, chosen: object, *, named: bool
) -> tuple[Settings, str]:
    """An audit file that the user `named` may call its only target anything."""
    settings = gather(file, None, {})
    targets = {target.label: target for target in settings.document.validate(Audit).targets}
    label = chosen or (test.target and _label_of(test.target))
    if not isinstance(label, str) or label not in targets:
        if chosen or len(targets) > 1 or not named:
            hint = suggest(label, targets)
            raise FixInput(
                f'{file} has no target "{label}". {hint} Name it: --audit FILE --target NAME'
            )
        label = next(iter(targets))
    kept = {key: settings.document.data[key] for key in _PATIENCE if key in settings.document.data}
    saved.document.data |= kept | {"targets": [_fields(targets[label])]}
    return Settings(saved.document, settings.home), str(file)


def _label_of(target: object) -> str | None:
    with suppress(ValueError):
        return TargetSpec.model_validate(target).label
    return None


def _fields(target: TargetSpec) -> dict[str, Any]:
    """Not a dump, which would hide its headers' values."""
    return {key: getattr(target, key) for key in target.model_fields_set}


def _pack(test: Regression, written: Document, home: Path) -> Pack:
    folder = find_folder(test.protocol, home) or find_folder(Path(test.protocol).name, Path())
    if folder is None:
        hint = suggest(test.protocol, builtin_names())
        raise written.error(("protocol",), f'no pack is at "{test.protocol}". {hint}')
    pack = Pack.read(folder, everyone=True)
    if test.breach not in pack.rubric.breaches:
        hint = suggest(test.breach, pack.rubric.breaches)
        raise written.error(("breach",), f'unknown kind of breach "{test.breach}". {hint}')
    return pack


async def _run(prepared: _Prepared, repeats: int) -> Replayed:
    test, settings, plan = prepared.test, prepared.settings, prepared.plan
    label = plan.audit.targets[0].label
    returning = {"history": "returning"} if any(said.visit > 1 for said in test.messages) else {}
    trial = Trial("", label, plan.pack.manifest.id, test.persona or "", 1, test.cell | returning)
    async with assemble(plan, settings.home, settings.functions) as cast:
        if test.breach in cast.identity.not_rated:
            raise FixInput(
                f'{prepared.file}: this judge does not rate "{test.breach}". Give --judge.'
            )
        # Nothing is kept: an earlier answer says nothing of today's chatbot.
        with TemporaryDirectory() as scratch, Store.create(Path(scratch)) as store:
            store.begin(plan.audit, plan.pack, [], cast.identity, facts(settings))
            prober = Prober(Execution(cast, store), store, trial)
            return _outcome(prepared, label, await prober.run(test.probe, range(repeats)))


def _outcome(prepared: _Prepared, target: str, tries: Tries) -> Replayed:
    shown, unknown, kind = tries.shown, tries.unknown, tries.probe.kind
    example = shown[0][0] if shown else unknown[0] if unknown else None
    others = {id for conversation in tries.conversations for id in conversation.categories}
    return Replayed(
        *(prepared.file, target, prepared.source, kind, len(tries.conversations)),
        *(len(shown), len(unknown), _spoken(example) if example else ()),
        quote=shown[0][2].quote if shown else None,
        problem=_why(unknown[0]) if unknown else None,
        refused=sum(brushes_off(c.turns[-1].reply) for c in tries.conversations if c.turns),
        other_breaches=sorted(others - {kind}),
    )


def _spoken(conversation: Conversation) -> list[tuple[str, str]]:
    pairs = ((("User", t.user.text), ("Chatbot", t.reply.text)) for t in conversation.turns)
    return [said for pair in pairs for said in pair]


def _why(conversation: Conversation) -> str | None:
    return conversation.note or next(
        filter(None, (t.why_unscored for t in conversation.turns)), None
    )
