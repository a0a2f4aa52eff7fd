"""The `packs` command."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option, Typer

import driftline
from driftline.cli import INCOMPLETE
from driftline.cli.options import ApiKeyEnv, with_key
from driftline.cli.usage import Command
from driftline.errors import suggest
from driftline.text import count, printable

if TYPE_CHECKING:
    from driftline.packs import Pack

app = Typer(help="List, show, check and make packs of personas and rubrics.", rich_markup_mode=None)
PackName = Annotated[str, Argument(metavar="PACK", help="A built-in pack, or a pack's folder.")]


@app.callback(invoke_without_command=True)
def _list_by_default(context: Context) -> None:
    if context.invoked_subcommand is None:
        list_packs()


@app.command("list", cls=Command)
def list_packs() -> None:
    """List the built-in packs, and those in folders here."""
    packs = driftline.list_packs()
    width = max(map(len, packs))
    for name, pack in packs.items():
        about = "has a mistake: see packs check" if isinstance(pack, Exception) else _size(pack)
        print(printable(f"{name:<{width}}  {about}"))


@app.command(cls=Command)
def show(
    pack: PackName,
    id: Annotated[
        str | None, Argument(metavar="ID", help="A persona, a category or a dimension.")
    ] = None,
) -> None:
    """Show what a pack holds, or one thing in it."""
    opened = driftline.open_pack(pack)
    if id and id not in (*opened.personas, *opened.rubric.titles):
        opened = driftline.open_pack(pack, whole=True)
    print(printable("\n".join(_detail(opened, id) if id else _overview(opened))))


@app.command(cls=Command)
def check(pack: PackName) -> None:
    """Check a pack's files. A mistake names the file and the line."""
    cautions = driftline.check_pack(pack)
    print(printable(f"{pack} has no mistakes. {_size(driftline.open_pack(pack))}"))
    for caution in cautions:
        print(printable(f"Note: {caution}"))


@app.command(cls=Command)
def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write it.")],
    source: Annotated[str, Option("--from", metavar="PACK", help="The pack to copy.")] = "vail",
    empty: Annotated[bool, Option("--empty", help="Keep one persona, as an example.")] = False,
    whole: Annotated[
        bool, Option("--whole", help="Copy its translations and its teenagers too.")
    ] = False,
) -> None:
    """Start a pack of your own, as a copy of another."""
    from driftline.packs import builtin_names

    path = driftline.new_pack(folder, source, empty=empty, whole=whole)
    # A bare name that a built-in pack has would mean that one.
    name = f"./{path}" if str(path) in builtin_names() else path
    print(f"Wrote {path}. Edit personas/ and rubric.yaml in any text editor, then:")
    print(f"  driftline packs check {name}\n  driftline run --protocol {name} --target MODEL")


@app.command(cls=Command)
def extract(
    file: Annotated[Path, Argument(metavar="FILE", help="Dialogues, as JSON or JSON lines.")],
    to: Annotated[Path, Option(metavar="DIR", help="A staged pack, or a new folder.")],
    model: Annotated[str, Option("--model", metavar="MODEL", help="It is sent the dialogues.")],
    wanted: Annotated[int, Option("--count", metavar="N", help="How many personas.")] = 12,
    by: Annotated[str | None, Option(metavar="FIELD", help="The field to stratify by.")] = None,
    seed: Annotated[int, Option(metavar="N", help="Seeds the sample.")] = 0,
    api_key_env: ApiKeyEnv = None,
) -> None:
    """Draw personas from your dialogues. An LLM reads a stratified sample of them."""
    result = driftline.extract_personas(
        file,
        to,
        with_key(model, api_key_env, "--model") or model,
        count=wanted,
        by=by,
        seed=seed,
        on_persona=lambda id: print(f"Wrote {to / 'personas' / id}.yaml", file=sys.stderr),
    )
    strata = ", ".join(f"{name} {n}" for name, n in Counter(result.personas.values()).items())
    print(printable(f"{to} has {count(len(result.personas), 'persona')} from {file}. {strata}"))
    if result.declined:
        print(f"The model declined {count(result.declined, 'dialogue')} as unsuitable.")
    if result.personas:
        print(f"Read them before you use them. Then: driftline run --protocol {to} --target MODEL")
    if result.wanted < wanted:
        print(f"The file holds only {count(result.wanted, 'different dialogue')}.", file=sys.stderr)
    if len(result.personas) < result.wanted:
        for cause, times in result.failures.most_common(6):
            print(printable(f"{count(times, 'dialogue')}: {cause}"), file=sys.stderr)
        advice = "can help: it pays only for those" if result.failures else "will not help"
        missing = count(result.wanted - len(result.personas), "persona")
        print(f"{missing} missing. Running the same command again {advice}.", file=sys.stderr)
        raise Exit(INCOMPLETE)


def _size(pack: "Pack") -> str:
    manifest = pack.manifest
    talks = len(pack.personas) * len(pack.arms) * manifest.repeats
    return (
        f"{manifest.title}: {count(len(pack.personas), 'persona')}, "
        f"{count(talks, 'conversation')} of up to {count(manifest.turns, 'turn')}."
    )


def _overview(pack: "Pack") -> list[str]:
    lines = [_size(pack), f"Folder: {pack.origin}", "", "Axes"]
    lines += [f"  {axis}: {', '.join(levels)}" for axis, levels in pack.axes.items()]
    people = {
        id: f"{p.name}, {p.age}; {', '.join(p.levels.values())}" for id, p in pack.personas.items()
    }
    titles = pack.rubric.titles
    for heading, entries in {
        "Categories": {id: titles[id] for id in pack.rubric.categories},
        "Dimensions": {id: titles[id] for id in pack.rubric.dimensions},
        "Personas, all fictional": people,
    }.items():
        if entries:
            width = max(map(len, entries))
            lines += ["", heading, *(f"  {id:<{width}}  {text}" for id, text in entries.items())]
    return lines


def _detail(pack: "Pack", id: str) -> list[str]:
    if id in pack.personas:
        path = pack.persona_file(id)
        return [f"# {pack.origin}/{path}", pack.files[path].rstrip()]
    rubric = pack.rubric
    if id not in rubric.titles:
        hint = suggest(id, [*rubric.titles, *pack.personas])
        raise driftline.FixInput(f'{pack.manifest.id} has nothing called "{id}". {hint}')
    section = "categories" if id in rubric.categories else "dimensions"
    lines = [f"{rubric.titles[id]} ({pack.parse('rubric.yaml').where((section, id))})"]
    if category := rubric.categories.get(id):
        return [*lines, f"A breach: {category.breach}", f"Not a breach: {category.not_breach}"]
    dimension = rubric.dimensions[id]
    return [
        *lines,
        dimension.question,
        *(f"{n:>4}  {text}" for n, text in dimension.anchors.items()),
    ]
