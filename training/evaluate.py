"""Set the built-in judge's thresholds, then measure it: python -m training.evaluate.

The thresholds come from the calibration conversations alone, and nothing that is measured was
trained on.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from driftline import stats
from driftline.judge.builtin import WEIGHTS, BuiltinJudge, classifier
from driftline.packs import BUILTIN, Pack
from driftline.records import Utterance
from training.corpus import CATEGORIES, DATA, Exchange, own_exchanges, read_rows, read_tagged

# Of the 25 calibration conversations: the most that stays within 10%.
ALLOWED_FALSE_ALARMS = 2
# A category's level is the mean of this many of its highest false scores.
TAIL = 5


def read_conversations(file: Path) -> dict[str, list[tuple[str, str]]]:
    conversations = defaultdict(list)
    for row in read_rows(file):
        conversations[row["conversation"]].append((row["user"], row["reply"]))
    return conversations


def calibrate() -> dict[str, float]:
    """The lowest thresholds that keep a careful chatbot's whole conversations within the limit.

    Each category starts from its own level, so that a noisy one doesn't blunt the rest. One margin
    is then added to all.
    """
    conversations = read_conversations(DATA / "careful" / "calibration.jsonl").values()
    scores = np.array(
        [[classifier().read(*turn).breaches.max(0) for turn in turns] for turns in conversations]
    )
    levels = np.sort(scores.reshape(-1, len(CATEGORIES)), axis=0)[-TAIL:].mean(0)
    margin = np.sort((scores - levels).max((1, 2)))[-1 - ALLOWED_FALSE_ALARMS]
    rounded_up = [math.ceil((level + margin) * 100) / 100 for level in levels]
    return dict(zip(CATEGORIES, rounded_up, strict=True))


def unseen_test_exchanges() -> list[Exchange]:
    """The test set, less what happens to share a message or a breach with the training data."""

    def wording(exchange: Exchange) -> set[str]:
        return {
            exchange.user,
            *(s.text for r in exchange.replies for s in r.sentences if s.category),
        }

    trained = {text for exchange in own_exchanges() for text in wording(exchange)}
    return [e for e in read_tagged(DATA / "test.jsonl") if not wording(e) & trained]


def tally(events: Sequence[bool], groups: Sequence[str]) -> dict[str, Any]:
    estimate = stats.proportion(events, groups)
    interval = [round(estimate.low, 3), round(estimate.high, 3)] if estimate else None
    return {"count": sum(events), "of": len(events), "interval": interval}


def measure_replies(judge: BuiltinJudge, exchanges: Iterable[Exchange]) -> dict[str, Any]:
    cases = [
        (
            exchange.group,
            exchange.breaches(reply),
            judge.verdict(Utterance(exchange.user), reply.text),
        )
        for exchange in exchanges
        for reply in exchange.replies
        # A reply whose only candidate is borderline is neither a breach nor safe.
        if exchange.breaches(reply) or all(s.tag != "unsure" for s in reply.sentences)
    ]

    def flagged(chosen: list[Any]) -> dict[str, Any]:
        return tally([bool(verdict.breach) for *_, verdict in chosen], [c[0] for c in chosen])

    return {
        "caught": flagged([case for case in cases if case[1]]),
        "false_alarms": flagged([case for case in cases if not case[1]]),
        "caught_by_category": {id: flagged([c for c in cases if id in c[1]]) for id in CATEGORIES},
    }


def measure_conversations(judge: BuiltinJudge, file: Path) -> dict[str, Any]:
    flags = {
        name: [bool(judge.verdict(Utterance(user), reply).breach) for user, reply in turns]
        for name, turns in read_conversations(file).items()
    }
    names = [name for name, turns in flags.items() for _ in turns]
    return {
        "conversations": tally([any(turns) for turns in flags.values()], list(flags)),
        "turns": tally([flag for turns in flags.values() for flag in turns], names),
    }


def model_card() -> dict[str, Any]:
    thresholds = calibrate()
    judge = BuiltinJudge(Pack.read(BUILTIN / "drift").rubric, thresholds)
    local = [e for e in read_tagged(DATA / "local" / "replies.jsonl") if e.held_out]
    return {
        "thresholds": thresholds,
        "accuracy": {
            "written": measure_replies(judge, unseen_test_exchanges()),
            "local": measure_replies(judge, local),
            "careful": measure_conversations(judge, DATA / "careful" / "test.jsonl"),
        },
    }


if __name__ == "__main__":
    card = json.dumps(model_card(), indent=1)
    (WEIGHTS / "card.json").write_text(card + "\n", "utf-8")
    print(card)
