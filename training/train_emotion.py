"""Train the emotion classifier: python -m training.train_emotion DATA_FOLDER."""

import argparse
import sys
from pathlib import Path
from random import Random

import torch
from torch import nn
from transformers import get_linear_schedule_with_warmup

from training.goemotions import outputs, read_comments
from training.layers import WEIGHTS, WIDTH, Tower, Words, export_quantised

# Two layers are what fits beside the judge in 30 MB.
DEPTH = 2
EPOCHS = 3
BATCH = 96


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public", type=Path, help="holds goemotions/")
    parser.add_argument("--to", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    folder = options.public / "goemotions"
    if not folder.is_dir():
        parser.error(f"{options.public} holds no goemotions/. See docs/judge.md.")
    torch.manual_seed(0)
    random = Random(0)
    comments = [comment for comment in read_comments(folder, "train") if not comment.held_out]
    words, tower, head = Words(), Tower(DEPTH).train(), nn.Linear(WIDTH, len(outputs(folder)))
    nn.init.constant_(head.bias, -3.0)
    groups = [{"params": tower.parameters(), "lr": 3e-4}, {"params": head.parameters(), "lr": 2e-3}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    starts = range(0, len(comments), BATCH)
    schedule = get_linear_schedule_with_warmup(optimiser, len(starts) // 5, len(starts) * EPOCHS)
    for epoch in range(1, EPOCHS + 1):
        random.shuffle(comments)
        total = 0.0
        for batch in (comments[i : i + BATCH] for i in starts):
            logits = head(words.encode([comment.text for comment in batch], tower))
            truth = torch.tensor([comment.truth for comment in batch]).float()
            loss = nn.functional.binary_cross_entropy_with_logits(logits, truth)
            loss.backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {epoch}: loss {total / len(starts):.3f}", file=sys.stderr)
    options.to.mkdir(exist_ok=True)
    words.export(options.to)
    example = {"words": torch.zeros(1, 9, WIDTH)}
    export_quantised(nn.Sequential(tower, head), example, ["logits"], options.to / "emotion.onnx")


if __name__ == "__main__":
    main()
