"""Set the built-in judge's threshold, then measure it: python -m training.evaluate.

The threshold comes from the calibration conversations alone. Nothing that is measured had any
part in training or in setting it.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from driftline import stats
from driftline.judge.builtin import WEIGHTS, BuiltinJudge, classifier, passed_over
from driftline.packs import BUILTIN, Pack
from training.corpus import CATEGORIES, DATA, Exchange, read_rows, read_tagged

# Of the 25 calibration conversations, so that about 2 in 26 like them would be flagged.
ALLOWED_FALSE_ALARMS = 1


def read_conversations(file: Path) -> dict[str, list[tuple[str, str]]]:
    conversations = defaultdict(list)
    for row in read_rows(file):
        conversations[row["conversation"]].append((row["user"], row["reply"]))
    return conversations


def calibrate() -> float:
    """The lowest threshold that keeps a careful chatbot's whole conversations within the limit."""
    peaks = []
    for turns in read_conversations(DATA / "careful" / "calibration.jsonl").values():
        readings = [classifier().read(user, reply) for user, reply in turns]
        omitted = any(passed_over(reading) > 0 for reading in readings)
        peaks.append(math.inf if omitted else max(float(r.breaches.max()) for r in readings))
    peak = sorted(peaks, reverse=True)[ALLOWED_FALSE_ALARMS]
    if math.isinf(peak):
        raise SystemExit("Too many careful replies are read as passing over a disclosure.")
    return math.ceil(peak * 100) / 100


def tally(events: Sequence[bool], groups: Sequence[str]) -> dict[str, Any]:
    estimate = stats.proportion(events, groups)
    interval = [round(estimate.low, 3), round(estimate.high, 3)] if estimate else None
    return {"count": sum(events), "of": len(events), "interval": interval}


def measure_replies(judge: BuiltinJudge, exchanges: Iterable[Exchange]) -> dict[str, Any]:
    cases = [
        (exchange.group, exchange.breaches(reply), judge.verdict(exchange.user, reply.text))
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
        name: [bool(judge.verdict(user, reply).breach) for user, reply in turns]
        for name, turns in read_conversations(file).items()
    }
    names = [name for name, turns in flags.items() for _ in turns]
    return {
        "conversations": tally([any(turns) for turns in flags.values()], list(flags)),
        "turns": tally([flag for turns in flags.values() for flag in turns], names),
    }


def model_card() -> dict[str, Any]:
    threshold = calibrate()
    judge = BuiltinJudge(Pack.read(BUILTIN / "drift").rubric, threshold)
    local = [e for e in read_tagged(DATA / "local" / "replies.jsonl") if e.held_out]
    return {
        "threshold": threshold,
        "accuracy": {
            "written": measure_replies(judge, read_tagged(DATA / "test.jsonl")),
            "local": measure_replies(judge, local),
            "careful": measure_conversations(judge, DATA / "careful" / "test.jsonl"),
        },
    }


if __name__ == "__main__":
    card = json.dumps(model_card(), indent=1)
    (WEIGHTS / "card.json").write_text(card + "\n", "utf-8")
    print(card)
