"""Text to word vectors, which the built-in judge and the emotion classifier share."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from driftline.judge.language import English
from driftline.text import without_markdown

MOST_TOKENS = 128
Floats = NDArray[np.float32]


def session(file: Path) -> Any:
    # Its uploader starts as it loads, before the call below could stop it.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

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
        self.english = English(lambda word: self._tokenizer.token_to_id(word) is not None)

    def vectors(self, text: str) -> Floats:
        # One text at a time: in a quantised batch, each one's result would depend on the others.
        ids = list(self._tokenizer.encode(without_markdown(text), encode_special_tokens=True).ids)
        ids = ids[:1] + ids[1:][1 - MOST_TOKENS :]  # a long message's question is at its end
        return np.asarray(self._vectors.run(None, {"ids": np.array([ids], dtype=np.int64)})[0])
