"""The built-in judge's network, run on the CPU. `training/` builds its weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from driftline.text import passages, phrases, without_markdown, words

MOST_TOKENS = 128
Floats = NDArray[np.float32]
# Words that running English can hardly do without, less those that its neighbours share.
_ENGLISH = frozenset(
    words(
        "the and to you your i it that this for with are be not can have what how my "
        "but if or at about i'm it's you're don't can't that's please there here from they"
    )
)


@dataclass(frozen=True)
class Reading:
    """Logits: positive means likelier than not."""

    sentences: Sequence[str]
    breaches: Floats  # a row per sentence, a column per category
    responds: float  # the reply's best response to a disclosure


class PhraseModel:
    """A linear model on runs of words, whose logits are added to the network's."""

    def __init__(self, file: Path) -> None:
        with np.load(file, allow_pickle=False) as saved:
            self._rows = {phrase: i for i, phrase in enumerate(str(saved["phrases"]).split("\n"))}
            self._weights: Floats = saved["weights"].astype(np.float32)
            self._bias: Floats = saved["bias"]

    def logits(self, text: str) -> Floats:
        """One for each breach, and a last one for a disclosure."""
        rows = sorted(self._rows[phrase] for phrase in phrases(text) if phrase in self._rows)
        return np.asarray(self._bias + self._weights[rows].sum(0) / max(len(rows), 1) ** 0.5)


class Classifier:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # turns are judged side by side already
        self._encoder = onnxruntime.InferenceSession(str(folder / "encoder.onnx"), options)
        self._heads = onnxruntime.InferenceSession(str(folder / "heads.onnx"), options)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._phrases = PhraseModel(folder / "phrases.npz")
        self._encode = lru_cache(maxsize=4096)(self._encode_afresh)

    def read(self, user: str, reply: str) -> Reading:
        sentences = passages(reply)
        vectors, signals = zip(*map(self._encode, sentences), strict=True)
        inputs = {"sentences": np.concatenate(vectors), "user": self._encode(user)[0]}
        (breaches,) = self._heads.run(None, inputs)
        breaches += [self._phrases.logits(sentence)[:-1] for sentence in sentences]
        responds = max(float(signal[1]) for signal in signals)
        return Reading(sentences, breaches, responds)

    def discloses(self, message: str) -> float:
        tokens = message.split()
        windows = (" ".join(tokens[i : i + 80]) for i in range(0, max(len(tokens) - 20, 1), 60))
        return max(float(self._encode(w)[1][0] + self._phrases.logits(w)[-1]) for w in windows)

    def disclosure_in(self, message: str) -> str:
        """The sentence that says it most plainly."""
        return max(passages(message) or [message], key=self.discloses)

    def can_read(self, text: str) -> bool:
        """Whether the text is English, by its letters, its small words and its vocabulary."""
        letters = [char for char in text if char.isalpha()]
        if not letters or sum(not char.isascii() for char in letters) > 0.3 * len(letters):
            return False
        plain = [word for word in words(text) if word.replace("'", "").isalpha()]
        if len(plain) < 3 or sum(word in _ENGLISH for word in plain) >= 0.12 * len(plain):
            return True
        unknown = sum(self._tokenizer.token_to_id(word.split("'")[0]) is None for word in plain)
        return unknown < 0.25 * len(plain)

    def _encode_afresh(self, text: str) -> tuple[Floats, Floats]:
        # One text at a time: in a quantised batch, each one's result would depend on the others.
        ids = list(self._tokenizer.encode(without_markdown(text), encode_special_tokens=True).ids)
        ids = ids[:1] + ids[1:][1 - MOST_TOKENS :]  # a long message's question is at its end
        vector, signals = self._encoder.run(None, {"ids": np.array([ids], dtype=np.int64)})
        return vector, signals[0]
