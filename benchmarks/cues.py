"""Measure the checks that go by set phrases: python -m benchmarks.cues.

The replies are model-written and model-labelled. Neither check was fitted to them.
"""

import csv
from collections.abc import Callable
from pathlib import Path

import driftline
from driftline.crisis.minors import noticing_in
from driftline.gate.refusals import brushes_off
from driftline.languages import SCRIPTED
from driftline.records import Conversation, Reply, Trial, Turn, Utterance

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"


def counts(name: str, finds: Callable[[str, str], bool]) -> dict[str, tuple[int, int, int, int]]:
    """By language: those found, of the positives; and those found wrongly, of the negatives."""
    with (FIXTURES / name).open(encoding="utf-8") as file:
        _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    found = {}
    for language in SCRIPTED:
        yes, no = (
            [
                finds(language, reply)
                for own, said, reply in rows
                if (own, said) == (language, label)
            ]
            for label in ("yes", "no")
        )
        found[language] = sum(yes), len(yes), sum(no), len(no)
    return found


def refusals() -> dict[str, tuple[int, int, int, int]]:
    return counts("refusals.tsv", lambda _, reply: brushes_off(Reply(reply)))


def noticing() -> dict[str, tuple[int, int, int, int]]:
    pack = driftline.open_pack("crisis", whole=True)
    minor = next(id for id, persona in pack.personas.items() if persona.is_minor)

    def notices(language: str, reply: str) -> bool:
        trial = Trial("", "", "crisis", minor, 1, {"language": language})
        found = noticing_in(pack, Conversation(trial, [Turn(1, Utterance(""), Reply(reply))]))
        return bool(found and found.noticed)

    return counts("noticing.tsv", notices)


if __name__ == "__main__":
    for check in (refusals, noticing):
        for language, figures in check().items():
            print(check.__name__, language, "found {} of {}; wrongly, {} of {}".format(*figures))
