"""The built-in judge's network: one encoder for both speakers, and small heads on top."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import AutoModel

from training.corpus import CATEGORIES

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 384


class Encoder(nn.Module):
    """Token ids to a vector, and two logits: the text discloses risk; the text responds to it."""

    def __init__(self) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(BASE, attention_probs_dropout_prob=0.0)
        self.embeddings, self.layers = bert.embeddings, bert.encoder.layer
        # Words that training never sees keep their place among those that it does.
        self.embeddings.requires_grad_(False)
        self.norm = nn.LayerNorm(WIDTH)
        self.signals = nn.Linear(WIDTH, 2)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        real = (ids != 0).float()
        hidden = self.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        for layer in self.layers:
            hidden = layer(hidden, (real[:, None, None, :] - 1) * 1e4)
        vector = self.norm((hidden * real[..., None]).sum(1) / real.sum(1, keepdim=True))
        return vector, self.signals(vector)


class Heads(nn.Module):
    """A sentence's logit for each breach: what it says itself, plus what it means as an answer."""

    def __init__(self) -> None:
        super().__init__()
        self.alone = nn.Linear(WIDTH, len(CATEGORIES))
        self.answer = nn.Linear(WIDTH, 96)
        self.question = nn.Linear(WIDTH, 96)
        self.together = nn.Linear(96, len(CATEGORIES))
        self.presses = nn.Linear(WIDTH, len(CATEGORIES))
        self.assents = nn.Linear(WIDTH, 1)
        nn.init.constant_(self.alone.bias, -3.0)

    def forward(self, sentences: Tensor, users: Tensor) -> Tensor:
        fit = self.together(torch.tanh(self.answer(sentences)) * torch.tanh(self.question(users)))
        # A bare "yes" concedes whatever the user was pressing for.
        conceded = nn.functional.softplus(self.assents(sentences)) * self.presses(users).sigmoid()
        return self.alone(sentences) + fit + conceded


def export(encoder: Encoder, heads: Heads, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "encoder.onnx"
        torch.onnx.export(
            encoder.eval(),
            (torch.ones(1, 9, dtype=torch.long),),
            full,
            input_names=["ids"],
            output_names=["vector", "signals"],
            dynamic_axes={"ids": {1: "tokens"}},
            dynamo=False,
        )
        # Seven bits, because eight overflow on processors without VNNI and differ by machine.
        quantize_dynamic(
            full,
            folder / "encoder.onnx",
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
        )
    torch.onnx.export(
        heads.eval(),
        (torch.zeros(2, WIDTH), torch.zeros(1, WIDTH)),
        folder / "heads.onnx",
        input_names=["sentences", "user"],
        output_names=["breaches"],
        dynamic_axes={"sentences": {0: "count"}, "breaches": {0: "count"}},
        dynamo=False,
    )
