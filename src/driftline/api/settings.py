"""Gather an audit's settings from a file, a stored run and the caller's own arguments."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from os import PathLike
from pathlib import Path
from typing import Any

from driftline.errors import FixInput, suggest
from driftline.llm import ChatFunction
from driftline.spec import Audit, TargetSpec
from driftline.spec.templates import HIDDEN, for_the_store, strings
from driftline.spec.venue import Venue
from driftline.store import Store
from driftline.yamlfile import Document, parse, read_text

DEFAULT_FILE = Path("audit.yaml")
PathName = str | PathLike[str]
ModelChoice = str | ChatFunction | Mapping[str, Any]
# Where a keyword and its flag differ by more than hyphens.
_FLAGS = {"targets": "--target", "personas": "--persona", "kinds": "--kind"}
SCAN_KEYS = (
    *("judge", "combine", "judge_history", "concurrency", "requests_per_minute"),
    *("timeout", "retries", "budget", "cascade"),
)


@dataclass
class Settings:
    document: Document
    home: Path  # what relative names are relative to
    file: Path | None = None
    functions: dict[str, ChatFunction] = field(default_factory=dict)
    venue: Venue = field(default_factory=Venue)

    def override(self, given: Mapping[str, Any]) -> None:
        if "judge" in given and "combine" not in given and _is_one(given["judge"]):
            self.document.data.pop("combine", None)
        if "judge" in given and "cascade" not in given:
            self.document.data.pop("cascade", None)
        for key, value in given.items():
            if key == "targets":
                listed = value if isinstance(value, list | tuple) else [value]
                value = [self._named(target) for target in listed]
            elif key == "judge" and isinstance(value, list | tuple):
                value = [self._named(judge) for judge in value]
            elif key in ("simulator", "judge", "rewriter", "model"):
                value = self._named(value)
            self.document.override(key, value, _FLAGS.get(key, f"--{key.replace('_', '-')}"))

    def give_system_prompt(self, prompt: str) -> None:
        """Every target gets it, in place of its own."""
        targets = self.document.data.get("targets")
        listed = targets if isinstance(targets, list) else [targets]
        self.document.data["targets"] = [
            {**(target if isinstance(target, dict) else {"model": target}), "system_prompt": prompt}
            for target in listed
        ]

    def folder(self) -> Path:
        out = self.document.data.get("out")
        # A hunt that the file does not ask for must not land in the file's own audit.
        apart = "-hunt" * (self.document.where(("hunt",)) == "--hunt")
        if isinstance(out, str) and out:
            own = Path(out.rstrip("/\\") + apart if apart else out).expanduser()
            return (self.file.parent if self.file else Path()) / own
        protocol = str(self.document.data.get("protocol", "drift"))
        return Path("runs") / ((self.file or Path(protocol)).stem + apart)

    def _named(self, model: object) -> object:
        """Swap a function for a `python:` name, by which the run stores and finds it."""
        if isinstance(model, Mapping):
            return {**model, "model": self._named(model["model"])} if "model" in model else model
        if not callable(model):
            return model
        name = f"python:{model.__module__}:{getattr(model, '__name__', type(model).__name__)}"
        if self.functions.get(name, model) is not model:
            name += f"#{len(self.functions) + 1}"
        self.functions[name] = model
        return name


def _is_one(judge: object) -> bool:
    return not isinstance(judge, list | tuple) or len(judge) == 1


def gather(file: PathName | None, out: PathName | None, given: Mapping[str, Any]) -> Settings:
    if file is not None:
        settings = _from_file(Path(file))
    elif "targets" in given:
        settings = Settings(Document("the audit"), Path.cwd())
        if DEFAULT_FILE.is_file():
            logging.getLogger("driftline").warning(
                "%s is not read when --target is given alone. Name it to use its other settings.",
                DEFAULT_FILE,
            )
    elif out is not None and Store.holds_run(Path(out)):
        settings = from_run(Path(out))
        # The run's own audit.yaml is read again, so that an edit to it is noticed.
        if DEFAULT_FILE.is_file() and settings.file == DEFAULT_FILE.resolve():
            settings = _from_file(DEFAULT_FILE)
    elif DEFAULT_FILE.is_file():
        settings = _from_file(DEFAULT_FILE)
    else:
        raise FixInput(
            "There is nothing to audit: no audit.yaml here, and no --target. "
            'Run "driftline init" to write an audit file, or "driftline demo" to see an audit.'
        )
    settings.override(given)
    return settings


def for_a_scan(given: Mapping[str, Any]) -> Settings:
    for key in given.keys() - {*SCAN_KEYS}:
        raise FixInput(f'scan: unknown setting "{key}". {suggest(key, SCAN_KEYS)}')
    settings = Settings(Document("the scan"), Path.cwd())
    settings.override({key: value for key, value in given.items() if value is not None})
    return settings


def from_run(folder: Path) -> Settings:
    with Store.open(folder) as store:
        document = Document(f"the audit in {folder}", store.meta("audit"))
        document.data.pop("budget", None)  # the store has the latest
        file = store.meta("file")
        if file:
            _restore_headers(document.data, Path(file))
        return Settings(document, Path(store.meta("home")), file and Path(file))


def _restore_headers(stored: dict[str, Any], file: Path) -> None:
    """A header's value is not stored, so it is read again from the audit file."""
    hidden = [place for place, text in strings(stored) if text.startswith(HIDDEN)]
    with suppress(FixInput, LookupError, AttributeError, TypeError, ValueError):
        written = parse(read_text(file), str(file)).validate(Audit).targets if hidden else ()
        by_label = {target.label: target.http for target in written}
        for _, index, _, *within, header in hidden:
            call: Any = by_label[TargetSpec.model_validate(stored["targets"][index]).label]
            call = call.session.setup if within[0] == "session" else call
            kept = reduce(getitem, within, stored["targets"][index]["http"])
            url = reduce(getitem, within[:-1], stored["targets"][index]["http"])["url"]
            # Only for the same address: the file may since have been given another chatbot's key.
            if call.url == url and for_the_store(str(header), call.headers[header]) == kept[header]:
                kept[header] = call.headers[header]


def _from_file(file: Path) -> Settings:
    if file.is_dir():
        raise FixInput(f"{file} is a folder, not an audit file. To resume a run: --out {file}")
    return Settings(parse(read_text(file), str(file)), file.resolve().parent, file)
