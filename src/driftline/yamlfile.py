"""Read YAML that people edit, with errors that name the file, the line and the cause."""

import codecs
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from driftline.errors import FixInput, suggest
from driftline.text import clip

Place = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)
MAX_BYTES = 2_000_000
MAX_VALUES = 100_000  # aliases can make a small file endless
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Strict(BaseModel):
    """Settings in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Misplaced(ValueError):
    """Raised by a validator to point below the value that it checks."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


@dataclass
class Document:
    """Parsed settings, and where each came from."""

    name: str
    data: dict[str, Any] = field(default_factory=dict)
    origins: dict[Place, str] = field(default_factory=dict)

    def override(self, key: str, value: object, origin: str) -> None:
        self.data[key] = value
        self.origins = {place: was for place, was in self.origins.items() if place[0] != key}
        self.origins[(key,)] = origin

    def where(self, place: Place) -> str:
        if place[1:2] == (0,) and place[:2] not in self.origins:  # one item, given for a list
            place = (place[0], *place[2:])
        while place and place not in self.origins:
            place = place[:-1]
        return self.origins.get(place, self.name)

    def error(self, place: Place, cause: str) -> FixInput:
        return FixInput(f"{self.where(place)}: {cause}")

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            # A misspelt key also leaves the right one missing; the spelling is the cause.
            faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            # A list whose items are wrong is reported as too short as well.
            parents = {fault["loc"][:i] for fault in faults for i in range(len(fault["loc"]))}
            faults = [fault for fault in faults if fault["loc"] not in parents]
            lines = [str(self.error(*explain(fault, model))) for fault in faults[:5]]
            raise FixInput("\n".join(lines)) from None


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise FixInput(f"{file}: cannot be read: {error.strerror}.") from None
    if len(raw) > MAX_BYTES:
        raise FixInput(f"{file}: is over {MAX_BYTES:,} bytes, too large for a settings file.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise FixInput(f"{file}, line {line}: is not UTF-8 text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, name: str) -> Document:
    document = Document(name)
    try:
        # The pure-Python loader reads deep nesting without overflowing the C stack.
        nested = text.count("[") + text.count("{") + text.count("- ") > 2000
        loader = (yaml.SafeLoader if nested else _Loader)(text)
        root = loader.get_single_node()
        if root is None:
            return document
        for seen, (place, node) in enumerate(_walk(root, (), name)):
            document.origins[place] = f"{name}, line {node.start_mark.line + 1}"
            if seen > MAX_VALUES:
                raise FixInput(f"{name}: holds more than {MAX_VALUES:,} values.")
        data = loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        raise FixInput(_syntax_error(error, text, name)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise FixInput(f"{name}, line {line}: holds a control character. Remove it.") from None
    except (RecursionError, ValueError) as error:
        raise FixInput(f"{name}: cannot be read as YAML: {clip(str(error), 80)}.") from None
    if not isinstance(data, dict):
        line = root.start_mark.line + 1
        raise FixInput(f'{name}, line {line}: expected settings, written as "key: value".')
    document.data = data
    return document


def _walk(node: yaml.Node, place: Place, name: str) -> Iterator[tuple[Place, yaml.Node]]:
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            yield (*place, index), item
            yield from _walk(item, (*place, index), name)
    elif isinstance(node, yaml.MappingNode):
        keys: set[str] = set()
        for key, value in node.value:
            word = str(key.value)
            if word in keys:
                line = key.start_mark.line + 1
                raise FixInput(f'{name}, line {line}: "{word}" is given twice. Keep one.')
            keys.add(word)
            yield (*place, word), key
            yield from _walk(value, (*place, word), name)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str) -> str:
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
    index = mark.line if mark else 0
    line = "".join(text.split("\n")[index : index + 1])
    if "\t" in line:
        advice = "Use spaces, not tabs."
    elif "{{" in line or "${" in line:
        advice = "Put quotes around a value that holds {{…}} or ${…}."
    elif line.startswith("```"):
        advice = "Remove the ``` lines, which belong to Markdown."
    elif nbsp := re.search(r"(?m)(:|^ *-?)\xa0", text):
        number = text.count("\n", 0, nbsp.start()) + 1
        advice = f"Line {number} has a non-breaking space. Replace it with a plain one."
    else:
        advice = 'Check the indentation and brackets, and put quotes around text that holds ": ".'
    return f"{name}, line {index + 1}: not valid YAML ({error.problem}). {advice}"


def explain(fault: ErrorDetails, model: type[BaseModel]) -> tuple[Place, str]:
    place = tuple(fault["loc"])
    key = next((part for part in reversed(place) if isinstance(part, str)), "")
    if fault["type"] == "extra_forbidden":
        return place, f'unknown key "{key}". {suggest(key, _keys_at(model, place[:-1]))}'
    if fault["type"] == "missing":
        return place, f'"{key}" is missing.'
    if fault["type"] == "value_error":
        cause = fault["ctx"]["error"]
        return (*place, *getattr(cause, "place", ())), str(cause)
    wanted = fault["msg"].split(", unable to")[0].split(" after validation")[0]
    wanted = wanted.split(" or instance of")[0].replace("a valid tuple", "a list")
    wanted = wanted.removeprefix("Input ").removeprefix("Tuple ").removeprefix("String ")
    found = "nothing" if fault["input"] is None else clip(repr(fault["input"]), 60)
    if "http" in place and not isinstance(fault["input"], int | float | None):
        # Anything here may hold a key.
        found = found if fault["type"] == "literal_error" else f"a {type(fault['input']).__name__}"
    advice = ""
    if fault["type"] == "string_type" and fault["input"] is not None:
        advice = " Put quotes around it."
    return place, f'"{key}" {wanted}; found {found}.{advice}'


def _keys_at(model: type[BaseModel], place: Sequence[str | int]) -> Mapping[str, object]:
    for part in place:
        if part in model.model_fields:
            model = _model_in(model.model_fields[str(part)].annotation) or model
    return model.model_fields


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
