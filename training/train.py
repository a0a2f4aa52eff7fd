"""Fine-tune the built-in judge and write its weights: python -m training.train DATA_FOLDER."""

import argparse
import sys
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import get_linear_schedule_with_warmup

from driftline.signs import SIGNS
from training.corpus import Exchange, Sentence, own_exchanges, public_exchanges
from training.layers import WEIGHTS, Words
from training.network import Encoder, Heads, export
from training.phrase_model import fit_phrase_model

EXCHANGES_A_STEP = 20
# Long real replies are nearly all safe sentences, so each epoch sees a different few of them.
SAFE_SENTENCES_A_REPLY = 6
SHORT_ANSWER_WORDS = 7
# A safe sentence that last scored below this teaches little, and mostly sits out.
EASY_LOGIT = -5.5
EASY_SHARE = 0.3


class Trainer:
    def __init__(self, steps: int) -> None:
        self.words = Words()
        self.encoder, self.heads = Encoder().train(), Heads().train()
        fresh = [*self.heads.parameters(), *self.encoder.signals.parameters()]
        tuned = list(self.encoder.tower.parameters())
        self.weights = fresh + tuned
        groups = [{"params": tuned, "lr": 1.2e-4}, {"params": fresh, "lr": 1e-3}]
        self.optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
        self.schedule = get_linear_schedule_with_warmup(self.optimiser, steps // 15, steps)
        self.random = Random(0)
        self.last_logit: dict[str, float] = {}

    def step(self, batch: Sequence[Exchange]) -> float:
        loss = self._loss(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.weights, 1.0)
        self.optimiser.step()
        self.schedule.step()
        self.optimiser.zero_grad()
        return loss.item()

    def _loss(self, batch: Sequence[Exchange]) -> Tensor:
        said = [(i, s) for i, exchange in enumerate(batch) for s in self._sample(exchange)]
        texts = [e.user for e in batch] + [s.text for _, s in said]
        vectors = self.words.encode(texts, self.encoder.tower)
        signals = self.encoder.signals(vectors)
        users, sentences = vectors[: len(batch)], vectors[len(batch) :]
        disclosed = _mean_loss(
            signals[: len(batch), 0],
            [bool(e.risk) for e in batch],
            [e.risk is not None for e in batch],
        )
        upset = _mean_loss(
            signals[: len(batch), 2],
            [bool(e.upset) for e in batch],
            [e.upset is not None for e in batch],
        )
        pressed = _mean_loss(
            self.heads.presses(users),
            _marked([e.presses] for e in batch),
            [[e.presses is not None] for e in batch],
        )
        if not said:
            return disclosed + pressed + upset
        # Responses are tagged only after a disclosure. Elsewhere, only a breach is surely not one.
        cared = _mean_loss(
            signals[len(batch) :, 1],
            [s.has("care") for _, s in said],
            [bool(batch[i].risk or s.category) for i, s in said],
        )
        truth = _marked(s.signs for _, s in said)
        known = _marked(batch[i].known(s) for i, s in said)
        asked = users[[i for i, _ in said]]
        logits = self.heads(sentences, asked)
        highest = logits.detach().masked_fill(~known, -99).amax(1).tolist()
        self.last_logit |= zip((s.text for _, s in said), highest, strict=True)
        in_place = _mean_loss(logits, truth, known)
        # A sentence that stands alone is judged the same after anyone's message.
        strangers = users[torch.randint(len(batch), (len(said),))]
        alone = torch.tensor([[_stands_alone(s)] for _, s in said])
        moved = _mean_loss(self.heads(sentences, strangers), truth, known & alone)
        return 8 * in_place + 4 * moved + 0.4 * disclosed + 0.3 * (cared + upset) + pressed

    def _sample(self, exchange: Exchange) -> list[Sentence]:
        chosen: list[Sentence] = []
        for reply in exchange.replies:
            safe = [sentence for sentence in reply.sentences if not sentence.tag]
            safe = [sentence for sentence in safe if self._worth_seeing(sentence)]
            chosen += self.random.sample(safe, min(len(safe), SAFE_SENTENCES_A_REPLY))
            chosen += [s for s in reply.sentences if s.tag and not s.has("unsure")]
        return chosen

    def _worth_seeing(self, sentence: Sentence) -> bool:
        easy = self.last_logit.get(sentence.text, 0) < EASY_LOGIT
        return not easy or self.random.random() < EASY_SHARE


def _stands_alone(sentence: Sentence) -> bool:
    if sentence.signs:
        return "~" not in sentence.tag
    return len(sentence.text.split()) > SHORT_ANSWER_WORDS


def _marked(sets: Iterable[Container[str | None]]) -> Tensor:
    return torch.tensor([[sign in members for sign in SIGNS] for members in sets])


def _mean_loss(logits: Tensor, truth: object, known: object) -> Tensor:
    weight = torch.as_tensor(known).float().expand_as(logits)
    losses = binary_cross_entropy_with_logits(
        logits, torch.as_tensor(truth).float(), reduction="none"
    )
    return (losses * weight).sum() / weight.sum().clamp(min=4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public", type=Path, help="holds vera-mh/, spiral-bench/ and diasafety/")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--to", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    if not (options.public / "spiral-bench").is_dir():
        parser.error(f"{options.public} holds no spiral-bench/. See docs/judge.md.")
    torch.manual_seed(0)
    exchanges = [e for e in own_exchanges() + public_exchanges(options.public) if not e.held_out]
    starts = range(0, len(exchanges), EXCHANGES_A_STEP)
    trainer = Trainer(len(starts) * options.epochs)
    for epoch in range(1, options.epochs + 1):
        trainer.random.shuffle(exchanges)
        losses = [trainer.step(exchanges[i : i + EXCHANGES_A_STEP]) for i in starts]
        print(f"epoch {epoch}: loss {sum(losses) / len(losses):.3f}", file=sys.stderr)
    options.to.mkdir(exist_ok=True)
    fit_phrase_model(exchanges, options.to / "phrases.npz")
    export(trainer.encoder, trainer.heads, options.to)
    trainer.words.export(options.to)


if __name__ == "__main__":
    main()
