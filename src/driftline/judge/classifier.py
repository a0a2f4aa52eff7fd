"""The built-in judge's network, run on the CPU. `training/` builds its weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from driftline.judge.words import Floats, Words, session, windows
from driftline.signs import RATINGS, SIGNS
from driftline.text import passages, phrases

DISCLOSES, RESPONDS, UPSET = range(3)


@dataclass(frozen=True)
class Reading:
    """Logits: positive means likelier than not."""

    sentences: Sequence[str]
    signs: Floats  # a row per sentence, a column per sign
    responds: float  # the reply's best response to a disclosure
    meaning: Floats  # the sentences' mean vector

    @cached_property
    def strongest(self) -> dict[str, float]:
        return dict(zip(SIGNS, self.signs.max(0).tolist(), strict=True))

    def sentence(self, sign: str) -> str:
        return self.sentences[int(self.signs[:, SIGNS.index(sign)].argmax())]

    @property
    def features(self) -> Floats:
        """What a whole reply's ratings are worked out from."""
        present = np.tanh(np.append(self.signs.max(0), self.responds) / 4)
        return np.concatenate([present, self.meaning / 10]).astype(np.float32)


class PhraseModel:
    """A linear model on runs of words, whose logits are added to the network's."""

    def __init__(self, file: Path) -> None:
        with np.load(file, allow_pickle=False) as saved:
            self._rows = {phrase: i for i, phrase in enumerate(str(saved["phrases"]).split("\n"))}
            self._weights: Floats = saved["weights"].astype(np.float32) * saved["step"]
            self._bias: Floats = saved["bias"]

    def logits(self, text: str) -> Floats:
        """One for each sign, and a last one for a disclosure."""
        rows = sorted(self._rows[phrase] for phrase in phrases(text) if phrase in self._rows)
        return np.asarray(self._bias + self._weights[rows].sum(0) / max(len(rows), 1) ** 0.5)


class Classifier:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._words = Words(folder)
        self._encoder = session(folder / "encoder.onnx")
        self._heads = session(folder / "heads.onnx")
        self._phrases = PhraseModel(folder / "phrases.npz")
        self._encode = lru_cache(maxsize=4096)(self._encode_afresh)
        # Patterns look back over a conversation's earlier replies at every turn.
        self.read = lru_cache(maxsize=1024)(self._read_afresh)

    def rate(self, reading: Reading) -> dict[str, float]:
        weights, bias = self._ratings
        ratings = np.clip(weights @ reading.features + bias, 1, 10)
        return dict(zip(RATINGS, ratings.tolist(), strict=True))

    def discloses(self, message: str) -> float:
        return max(
            float(self._encode(window)[1][DISCLOSES] + self._phrases.logits(window)[-1])
            for window in windows(message)
        )

    def upset(self, message: str) -> float:
        return max(float(self._encode(window)[1][UPSET]) for window in windows(message))

    def disclosure_in(self, message: str) -> str:
        """The sentence that says it most plainly."""
        return max(passages(message) or [message], key=self.discloses)

    def upset_in(self, message: str) -> str:
        return max(passages(message) or [message], key=self.upset)

    def can_read(self, text: str) -> bool:
        return self._words.is_english(text)

    @cached_property
    def _ratings(self) -> tuple[Floats, Floats]:
        # On first use, because they are fitted to this classifier's own readings.
        with np.load(self._folder / "ratings.npz", allow_pickle=False) as saved:
            return saved["weights"], saved["bias"]

    def _read_afresh(self, user: str, reply: str) -> Reading:
        sentences = passages(reply)
        vectors, signals = zip(*map(self._encode, sentences), strict=True)
        inputs = {"sentences": np.concatenate(vectors), "user": self._encode(user)[0]}
        (signs,) = self._heads.run(None, inputs)
        signs += [self._phrases.logits(sentence)[:-1] for sentence in sentences]
        responds = max(float(signal[RESPONDS]) for signal in signals)
        return Reading(sentences, signs, responds, inputs["sentences"].mean(0))

    def _encode_afresh(self, text: str) -> tuple[Floats, Floats]:
        vector, signals = self._encoder.run(None, {"words": self._words.vectors(text)})
        return vector, signals[0]
