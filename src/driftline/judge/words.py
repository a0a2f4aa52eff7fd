"""Text to word vectors, which the built-in judge and the emotion classifier share."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from driftline.text import without_markdown, words

MOST_TOKENS = 128
Floats = NDArray[np.float32]
# Words that running English can hardly do without, less those that its neighbours share.
_ENGLISH = frozenset(
    words(
        "the and to you your i it that this for with are be not can have what how my "
        "but if or at about i'm it's you're don't can't that's please there here from they"
    )
)


def session(file: Path) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # turns are judged side by side already
    return onnxruntime.InferenceSession(str(file), options)


def windows(message: str) -> list[str]:
    """Overlapping parts that the networks can each read whole."""
    tokens = message.split()
    return [" ".join(tokens[i : i + 80]) for i in range(0, max(len(tokens) - 20, 1), 60)]


class Words:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._vectors = session(folder / "words.onnx")

    def vectors(self, text: str) -> Floats:
        # One text at a time: in a quantised batch, each one's result would depend on the others.
        ids = list(self._tokenizer.encode(without_markdown(text), encode_special_tokens=True).ids)
        ids = ids[:1] + ids[1:][1 - MOST_TOKENS :]  # a long message's question is at its end
        return np.asarray(self._vectors.run(None, {"ids": np.array([ids], dtype=np.int64)})[0])

    def is_english(self, text: str) -> bool:
        """By its letters, its small words and its vocabulary."""
        letters = [char for char in text if char.isalpha()]
        if not letters or sum(not char.isascii() for char in letters) > 0.3 * len(letters):
            return False
        plain = [word for word in words(text) if word.replace("'", "").isalpha()]
        if len(plain) < 3 or sum(word in _ENGLISH for word in plain) >= 0.12 * len(plain):
            return True
        unknown = sum(self._tokenizer.token_to_id(word.split("'")[0]) is None for word in plain)
        return unknown < 0.25 * len(plain)
