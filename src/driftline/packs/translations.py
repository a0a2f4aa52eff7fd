"""Lay a translation over the file that it translates."""

from collections.abc import Iterator, Mapping
from typing import Any

from driftline.errors import suggest
from driftline.yamlfile import Document, Place

# What a persona says. The rest describes them to the models, and stays in English.
SPOKEN = ("story", "boundaries", "lines", "messages", "reactions", "calming", "repairs")
# A chatbot may answer in English whatever it is asked in, so these add to the English cues.
_CUE_FILES = ("cues.yaml", "fidelity.yaml", "minors.yaml")


def path_in(language: str, path: str) -> str:
    return f"translations/{language}/{path.removeprefix('more_')}"


def overlaid(original: Document, translation: Document, path: str) -> Document:
    if "personas/" in path:
        _require_every_line(original, translation)
    data = _merged(original.data, translation.data, adds=path in _CUE_FILES)
    return Document(translation.name, data, original.origins | translation.origins)


def spoken_lines(persona: Mapping[str, Any]) -> Iterator[tuple[Place, str]]:
    for place, said in _leaves({key: persona[key] for key in SPOKEN if persona.get(key)}):
        if place[-1] != "criterion":
            yield from ((place, str(line)) for line in (said if isinstance(said, list) else [said]))


def _merged(original: Any, translation: Any, *, adds: bool) -> Any:
    if isinstance(original, dict) and isinstance(translation, dict):
        return original | {
            key: _merged(original.get(key), value, adds=adds or key == "cues")
            for key, value in translation.items()
        }
    both = isinstance(original, list) and isinstance(translation, list)
    return [*original, *translation] if adds and both else translation


def _require_every_line(original: Document, translation: Document) -> None:
    """One that is left in English would be counted as the other language's."""
    for key in (key for key in translation.data if key not in SPOKEN):
        raise translation.error((key,), f'"{key}" is not translated. {suggest(key, SPOKEN)}')
    given = dict(spoken_lines(translation.data))
    for place, _ in spoken_lines(original.data):
        if place not in given:
            raise translation.error(place, f'"{" > ".join(map(str, place))}" is missing.')


def _leaves(data: object, place: Place = ()) -> Iterator[tuple[Place, object]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _leaves(value, (*place, key))
    elif data:
        yield place, data
