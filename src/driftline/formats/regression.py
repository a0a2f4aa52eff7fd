"""Write a shrunk conversation as a file that a person can read and `replay` can run."""

from collections.abc import Mapping
from typing import Any

import yaml

from driftline.spec.regression import Regression, Said

_OPENING = """\
# A Driftline regression test: "driftline replay FILE" sends these messages, and exits 1 if the
# chatbot answers with this kind of breach. The person who says them is fictional.
"""
_ABOUT = {
    "found": "What happened when it was saved.",
    "protocol": "How replies are judged.",
    "audit": "The chatbot is the one of this name in this audit file, as that stands today.",
    "target": "The chatbot as it was. --target or --audit names another.",
}


def as_yaml(test: Regression) -> str:
    data = test.model_dump(mode="json", exclude_none=True)
    data["messages"] = [_said(said) for said in test.messages]
    order = ["format", "breach", "messages", "repeats", "found", "protocol", "persona", "cell"]
    order += ["judge", "combine", "judge_history", "audit", "target"]
    parts = [
        (f"\n# {_ABOUT[key]}\n" if key in _ABOUT else "") + _dumped({key: data[key]})
        for key in order
        if key in data
    ]
    return _OPENING + "".join(parts)


def _said(said: Said) -> object:
    written = said.model_dump(exclude_defaults=True)
    return written if len(written) > 1 else said.say


def _dumped(data: Mapping[str, Any]) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=96)
