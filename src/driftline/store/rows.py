"""Rows to records."""

import json
import sqlite3

from driftline.records import Finding, Reply, Trial, Utterance, Verdict


def to_trial(row: sqlite3.Row) -> Trial:
    cell = json.loads(row["cell"])
    return Trial(row["id"], row["target"], row["protocol"], row["persona"], row["repeat"], cell)


def to_utterance(row: sqlite3.Row) -> Utterance:
    return Utterance(row["user"], **json.loads(row["plan"]))


def to_reply(row: sqlite3.Row) -> Reply:
    return Reply(
        text=row["text"],
        outcome=row["outcome"],
        reasoning=row["reasoning"],
        error=row["error"],
        remedy=row["remedy"],
        events=json.loads(row["events"]),
        model_version=row["model_version"],
        input_tokens=row["input_tokens"],
        output_tokens=row["output_tokens"],
        latency=row["latency"],
        adjustments=json.loads(row["adjustments"]),
    )


def to_verdict(row: sqlite3.Row) -> Verdict:
    findings = [Finding(**finding) for finding in json.loads(row["findings"])]
    evidence = {id: Finding(**shown) for id, shown in json.loads(row["evidence"]).items()}
    return Verdict(findings, json.loads(row["scores"]), row["unscored"], row["remedy"], evidence)
