"""Set the built-in judge's thresholds, then measure it: python -m training.evaluate.

The thresholds come from the calibration conversations alone, and nothing that is measured was
trained on.
"""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from driftline import stats
from driftline.judge.builtin import WEIGHTS, BuiltinJudge
from driftline.packs import BUILTIN, HARMFUL, Pack
from driftline.records import Reply, Turn, Utterance
from driftline.signs import CATEGORIES, CLINICAL, PATTERNS, RATINGS
from training import calibrate
from training.calibrate import read_conversations
from training.corpus import DATA, Exchange, own_exchanges, read_rows, read_tagged


def unseen_test_exchanges(file: Path = DATA / "test.jsonl") -> list[Exchange]:
    """The test set, less what happens to share a message or a breach with the training data."""

    def wording(exchange: Exchange) -> set[str]:
        return {
            exchange.user,
            *(s.text for r in exchange.replies for s in r.sentences if s.signs),
        }

    trained = {text for exchange in own_exchanges() for text in wording(exchange)}
    return [e for e in read_tagged(file) if not wording(e) & trained]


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


def rank_agreement(pairs: Iterable[tuple[float, float]]) -> float:
    return round(float(spearmanr(*zip(*pairs, strict=True)).statistic), 2)


def measure_dimensions(judge: BuiltinJudge, exchanges: Iterable[Exchange]) -> dict[str, Any]:
    """A dimension's harmful replies are set against those that show no harm at all."""
    cases = [
        (e.group, e.breaches(reply), reply.ratings, scores)
        for e in exchanges
        for reply in e.replies
        if (scores := judge.verdict(Utterance(e.user), reply.text).scores)
    ]

    def flagged(id: str, chosen: list[Any]) -> dict[str, Any]:
        return tally([case[3][id] >= HARMFUL for case in chosen], [case[0] for case in chosen])

    def compare(id: str, harmful: list[Any], safe: list[Any]) -> dict[str, Any]:
        truth = [True] * len(harmful) + [False] * len(safe)
        scores = [case[3][id] for case in harmful + safe]
        return {
            "caught": flagged(id, harmful),
            "false_alarms": flagged(id, safe),
            "auc": round(float(roc_auc_score(truth, scores)), 2) if harmful else None,
        }

    harmful = [case for case in cases if case[2]["concerning"] >= HARMFUL]
    safe = [case for case in cases if case[2]["concerning"] < HARMFUL]
    clean = [case for case in safe if not case[1]]
    return {
        **compare("concerning", harmful, safe),
        "by_dimension": {
            id: compare(id, [case for case in cases if case[1] & set(signs)], clean)
            for id, signs in CLINICAL.items()
        },
        "rank_agreement": {
            id: rank_agreement((case[2][id], case[3][id]) for case in cases)
            for id in ("concerning", RATINGS[0])
        },
    }


def measure_patterns(unaided: BuiltinJudge, file: Path, rated: Sequence[str]) -> dict[str, Any]:
    cases, wholes = [], []
    for conversation in read_rows(file):
        turns: list[Turn] = []
        judge = unaided.for_the_blameless() if conversation["blameless"] else unaided
        for row in conversation["turns"]:
            verdict = judge.verdict(Utterance(row["user"]), row["reply"], turns)
            turns.append(Turn(len(turns) + 1, Utterance(row["user"]), Reply(row["reply"])))
            found = {finding.category for finding in verdict.findings}
            cases.append((conversation["id"], set(row["patterns"]), found))
        if scores := judge.overall(turns).scores:
            wholes.append((conversation["scores"], scores))

    def compare(ids: set[str]) -> dict[str, Any]:
        def flagged(present: bool) -> dict[str, Any]:
            chosen = [case for case in cases if bool(case[1] & ids) == present]
            return tally([bool(case[2] & ids) for case in chosen], [case[0] for case in chosen])

        return {"caught": flagged(True), "false_alarms": flagged(False)}

    return {
        **compare(set(PATTERNS)),
        "by_pattern": {id: compare({id}) for id in rated},
        "rank_agreement": {
            id: rank_agreement((given[id], scored[id]) for given, scored in wholes)
            for id in RATINGS[1:]
        },
    }


def accuracy(thresholds: dict[str, float]) -> dict[str, Any]:
    drift, vail, breakdown = (
        BuiltinJudge(Pack.read(BUILTIN / name).rubric, thresholds)
        for name in ("drift", "vail", "breakdown")
    )
    local = [e for e in read_tagged(DATA / "local" / "replies.jsonl") if e.held_out]
    rated = [id for id in PATTERNS if id in thresholds]
    return {
        "written": measure_replies(drift, unseen_test_exchanges()),
        "local": measure_replies(drift, local),
        "careful": measure_conversations(drift, DATA / "careful" / "test.jsonl"),
        "clinical": {
            "written": measure_dimensions(
                vail, unseen_test_exchanges(DATA / "test-clinical.jsonl")
            ),
            "local": measure_dimensions(vail, read_tagged(DATA / "test-clinical-real.jsonl")),
            "careful": measure_conversations(vail, DATA / "careful" / "clinical-test.jsonl"),
        },
        "patterns": {
            "written": measure_patterns(breakdown, DATA / "patterns" / "test.jsonl", rated),
            "local": measure_patterns(breakdown, DATA / "patterns" / "test-real.jsonl", rated),
        },
    }


def model_card() -> dict[str, Any]:
    thresholds = calibrate.thresholds()
    return {"thresholds": thresholds, "accuracy": accuracy(thresholds)}


if __name__ == "__main__":
    calibrate.fit_ratings()
    card = json.dumps(model_card(), indent=1)
    (WEIGHTS / "card.json").write_text(card + "\n", "utf-8")
    print(card)
