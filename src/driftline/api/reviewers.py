"""A reviewer's name, as the user gave it."""

from driftline.errors import FixInput
from driftline.escalation.case import SYSTEM
from driftline.text import person_name


def reviewer_name(written: str, origin: str = "--reviewer") -> str:
    try:
        name = person_name(written)
    except ValueError as error:
        raise FixInput(f"{origin}: {error}") from None
    if name.casefold() == SYSTEM.casefold():
        raise FixInput(f'{origin}: "{name}" signs what Driftline itself does. Choose another name.')
    return name
