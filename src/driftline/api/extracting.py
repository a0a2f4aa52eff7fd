"""Draw new personas from dialogues into a pack."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from driftline.api.packs import open_pack
from driftline.api.settings import ModelChoice, PathName, Settings
from driftline.errors import FixInput
from driftline.formats.dialogues import Dialogue, read_dialogues, stratified
from driftline.llm import Model, connect
from driftline.llm.structured import NoAnswer, Unreadable
from driftline.packs import Pack, StagedPack, read_files
from driftline.packs.scaffold import Unpeopled, copy_of, require_unused, write_files
from driftline.simulator.extraction import Extractor
from driftline.spec import Extraction
from driftline.threads import wait_for
from driftline.yamlfile import Document

# Dialogues that the model declined, so that it is not paid to decline them again.
DECLINED = "declined-dialogues.txt"
AT_ONCE = 8


@dataclass
class Extracted:
    folder: Path
    wanted: int
    # Each persona's stratum, by id. Those of an earlier, interrupted call are among them.
    personas: dict[str, str] = field(default_factory=dict)
    declined: int = 0
    failures: Counter[str] = field(default_factory=Counter)


def extract_personas(
    file: PathName,
    to: PathName,
    model: ModelChoice,
    *,
    count: int = 12,
    by: str | None = None,
    seed: int = 0,
    on_persona: Callable[[str], None] = lambda id: None,
) -> Extracted:
    """Add personas to the staged pack in `to`. A new folder starts as `breakdown` without its own.

    Each is written as it arrives, and the same call again pays only for those still missing.
    """
    settings = Settings(Document("the extraction"), Path.cwd())
    settings.override({"model": model, "count": count})
    asked = settings.document.validate(Extraction)
    folder = Path(to)
    if (folder / "pack.yaml").is_file():
        files, fresh = read_files(folder), False
    else:
        require_unused(folder)
        files, fresh = copy_of(open_pack("breakdown"), folder.resolve().name, personas=0), True
    if Pack.kind(files, str(folder)) is not StagedPack:
        raise FixInput(f"{folder}: personas can be extracted only for a pack of format 2.")
    pack = Unpeopled(files, str(folder))
    drawn = stratified(read_dialogues(Path(file)), by, seed)
    result = Extracted(folder, min(count, len(drawn)))

    async def work() -> None:
        function = settings.functions.get(asked.model.model)
        llm = await connect(asked.model, asked, settings.home, function)
        try:
            extractor = Extractor(pack, partial(llm.ask, on_attempt=lambda reply: None))
            if fresh:
                write_files(folder, files)
            # A model that declines most of a file is not asked about all of it.
            await _fill(result, drawn[: 3 * count], extractor, llm, on_persona)
        finally:
            await llm.close()

    wait_for(work())
    return result


async def _fill(
    result: Extracted,
    drawn: Sequence[tuple[str, Dialogue]],
    extractor: Extractor,
    llm: Model,
    on_persona: Callable[[str], None],
) -> None:
    record = result.folder / DECLINED
    declined = set(record.read_text("utf-8").split()) if record.is_file() else set()

    async def one(stratum: str, dialogue: Dialogue) -> None:
        id = f"drawn-{dialogue.id}"
        path = f"personas/{id}.yaml"
        if not (result.folder / path).is_file():
            try:
                text = (
                    None if dialogue.id in declined else await extractor.extract(dialogue.messages)
                )
            except Unreadable as error:
                result.failures[f"The model's answer was unusable: {error}."] += 1
                return
            except NoAnswer as failed:
                if failed.reply.outcome == "error":
                    result.failures[f"The call to the model failed: {failed}"] += 1
                    return
                text = None
            if text is None:
                declined.add(dialogue.id)
                result.declined += 1
                write_files(result.folder, {DECLINED: "\n".join(sorted(declined)) + "\n"})
                return
            write_files(result.folder, {path: text})
            on_persona(id)
        result.personas[id] = stratum

    left = list(drawn)
    # A declined dialogue is replaced by the next. A failed one keeps its place, to be tried again.
    while left and not llm.out_of_order:
        missing = result.wanted - len(result.personas) - result.failures.total()
        if missing <= 0:
            break
        batch, left = left[: min(missing, AT_ONCE)], left[min(missing, AT_ONCE) :]
        await asyncio.gather(*(one(*item) for item in batch))
