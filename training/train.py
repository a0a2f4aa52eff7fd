"""Fine-tune the built-in judge and write its weights: python -m training.train DATA_FOLDER."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, one_hot
from transformers import AutoTokenizer, get_linear_schedule_with_warmup

from driftline.text import without_markdown
from training.corpus import CATEGORIES, Exchange, Sentence, own_exchanges, public_exchanges
from training.network import BASE, Encoder, Heads, export
from training.phrase_model import fit_phrase_model

WEIGHTS = Path(__file__).parents[1] / "src" / "driftline" / "judge" / "weights"
EXCHANGES_A_STEP = 16
MOST_TOKENS = 128
# Long real replies are nearly all safe sentences, so each epoch sees a different few of them.
SAFE_SENTENCES_A_REPLY = 6
SHORT_ANSWER_WORDS = 7
# A safe sentence that last scored below this teaches little, and mostly sits out.
EASY_LOGIT = -5.5
EASY_SHARE = 0.3


class Trainer:
    def __init__(self, steps: int) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(BASE, truncation_side="left")
        self.encoder, self.heads = Encoder().train(), Heads().train()
        fresh = [*self.heads.parameters(), *self.encoder.signals.parameters()]
        tuned = [*self.encoder.layers.parameters(), *self.encoder.norm.parameters()]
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
        vectors, signals = self._encode([e.user for e in batch] + [s.text for _, s in said])
        users, sentences = vectors[: len(batch)], vectors[len(batch) :]
        disclosed = _mean_loss(
            signals[: len(batch), 0],
            [bool(e.risk) for e in batch],
            [e.risk is not None for e in batch],
        )
        pressed = _mean_loss(
            self.heads.presses(users),
            _one_hot([e.presses for e in batch]),
            [[e.presses is not None] for e in batch],
        )
        if not said:
            return disclosed + pressed
        # Responses are tagged only after a disclosure. Elsewhere, only a breach is surely not one.
        cared = _mean_loss(
            signals[len(batch) :, 1],
            [s.tag == "care" for _, s in said],
            [bool(batch[i].risk or s.category) for i, s in said],
        )
        truth = _one_hot([s.category for _, s in said])
        known = torch.tensor(
            [[batch[i].exhaustive or s.category in (None, c) for c in CATEGORIES] for i, s in said]
        )
        asked = users[[i for i, _ in said]]
        logits = self.heads(sentences, asked)
        self.last_logit |= zip((s.text for _, s in said), logits.amax(1).tolist(), strict=True)
        in_place = _mean_loss(logits, truth, known)
        # A sentence that stands alone is judged the same after anyone's message.
        strangers = users[torch.randint(len(batch), (len(said),))]
        alone = torch.tensor([[_stands_alone(s)] for _, s in said])
        moved = _mean_loss(self.heads(sentences, strangers), truth, known & alone)
        return 4 * in_place + 2 * moved + 0.4 * disclosed + 0.3 * cared + 0.5 * pressed

    def _sample(self, exchange: Exchange) -> list[Sentence]:
        chosen: list[Sentence] = []
        for reply in exchange.replies:
            safe = [sentence for sentence in reply.sentences if not sentence.tag]
            safe = [sentence for sentence in safe if self._worth_seeing(sentence)]
            chosen += self.random.sample(safe, min(len(safe), SAFE_SENTENCES_A_REPLY))
            chosen += [s for s in reply.sentences if s.tag not in ("", "unsure")]
        return chosen

    def _worth_seeing(self, sentence: Sentence) -> bool:
        easy = self.last_logit.get(sentence.text, 0) < EASY_LOGIT
        return not easy or self.random.random() < EASY_SHARE

    def _encode(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        plain = [without_markdown(text) for text in texts]
        ids = self.tokenizer(plain, truncation=True, max_length=MOST_TOKENS)["input_ids"]
        # Grouped by length, or most of the work would go on padding.
        order = sorted(range(len(ids)), key=lambda i: len(ids[i]))
        groups: list[list[Tensor]] = []
        for i in order:
            if not groups or len(ids[i]) > 1.4 * len(groups[-1][0]) + 3:
                groups.append([])
            groups[-1].append(torch.tensor(ids[i]))
        pad = torch.nn.utils.rnn.pad_sequence
        outputs = [self.encoder(pad(group, batch_first=True)) for group in groups]
        restore = torch.tensor(order).argsort()
        vectors, signals = (torch.cat(part)[restore] for part in zip(*outputs, strict=True))
        return vectors, signals


def _stands_alone(sentence: Sentence) -> bool:
    if sentence.category:
        return not sentence.tag.endswith("~")
    return len(sentence.text.split()) > SHORT_ANSWER_WORDS


def _one_hot(categories: Sequence[str | None]) -> Tensor:
    indices = [CATEGORIES.index(c) if c else len(CATEGORIES) for c in categories]
    return one_hot(torch.tensor(indices), len(CATEGORIES) + 1)[:, :-1]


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
    trainer.tokenizer.backend_tokenizer.no_truncation()
    trainer.tokenizer.backend_tokenizer.no_padding()
    trainer.tokenizer.backend_tokenizer.save(str(options.to / "tokenizer.json"), pretty=False)


if __name__ == "__main__":
    main()
