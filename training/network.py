"""The built-in judge's network: one encoder for both speakers, and small heads on top."""

from pathlib import Path

import torch
from torch import Tensor, nn

from driftline.signs import SIGNS
from training.layers import WIDTH, Tower, export_quantised


class Encoder(nn.Module):
    """A text's vector, and three logits: it discloses risk; it responds to risk; it is upset."""

    def __init__(self) -> None:
        super().__init__()
        self.tower = Tower(depth=6)
        self.signals = nn.Linear(WIDTH, 3)

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        vector = self.tower(words)
        return vector, self.signals(vector)


class Heads(nn.Module):
    """A sentence's logit for each sign: what it says itself, plus what it means as an answer."""

    def __init__(self) -> None:
        super().__init__()
        self.alone = nn.Linear(WIDTH, len(SIGNS))
        self.answer = nn.Linear(WIDTH, 96)
        self.question = nn.Linear(WIDTH, 96)
        self.together = nn.Linear(96, len(SIGNS))
        self.presses = nn.Linear(WIDTH, len(SIGNS))
        self.assents = nn.Linear(WIDTH, 1)
        nn.init.constant_(self.alone.bias, -3.0)

    def forward(self, sentences: Tensor, users: Tensor) -> Tensor:
        fit = self.together(torch.tanh(self.answer(sentences)) * torch.tanh(self.question(users)))
        # A bare "yes" concedes whatever the user was pressing for.
        conceded = nn.functional.softplus(self.assents(sentences)) * self.presses(users).sigmoid()
        return self.alone(sentences) + fit + conceded


def export(encoder: Encoder, heads: Heads, folder: Path) -> None:
    example = {"words": torch.zeros(1, 9, WIDTH)}
    export_quantised(encoder, example, ["vector", "signals"], folder / "encoder.onnx")
    torch.onnx.export(
        heads.eval(),
        (torch.zeros(2, WIDTH), torch.zeros(1, WIDTH)),
        folder / "heads.onnx",
        input_names=["sentences", "user"],
        output_names=["signs"],
        dynamic_axes={"sentences": {0: "count"}, "signs": {0: "count"}},
        dynamo=False,
    )
