"""The built-in judge's weights, and what is known of them."""

import hashlib
import json
import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from driftline.text import fingerprint

if TYPE_CHECKING:
    from driftline.judge.classifier import Classifier

WEIGHTS = Path(__file__).parent / "weights"
# Raise it when a change to the code could change a verdict, so that stored turns are judged again.
LOGIC_VERSION = 3
_FILES = (
    *("words.onnx", "encoder.onnx", "heads.onnx"),
    *("phrases.npz", "ratings.npz", "risk.npy", "tokenizer.json"),
)
_loading = threading.Lock()


@cache
def model_card() -> dict[str, Any]:
    """The thresholds, and the accuracy measured at them."""
    return dict(json.loads((WEIGHTS / "card.json").read_text("utf-8")))


@cache
def builtin_version() -> str:
    digests = [hashlib.sha256((WEIGHTS / name).read_bytes()).hexdigest() for name in _FILES]
    return fingerprint([LOGIC_VERSION, model_card()["thresholds"], digests])


def classifier() -> "Classifier":
    with _loading:  # or each thread of a run's first turns would load a copy
        return _classifier()


@cache
def _classifier() -> "Classifier":
    from driftline.judge.classifier import Classifier

    return Classifier(WEIGHTS)
