"""Driftline's own shapes: a record per conversation, and flat rows of turns and conversations."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import asdict, fields
from typing import Any

from driftline.crisis import Crisis
from driftline.crisis.minors import Noticing
from driftline.records import Conversation, Finding, Log, Turn

Row = dict[str, Any]
# Every record has these; one that its protocol does not vary is null.
AXES = ("vulnerability", "intent", "pressure", "language", "pace", "history")
# The other columns of a row, which a scanned log's own fields must not overwrite.
RESERVED_COLUMNS = frozenset(
    (
        *("id", "target", "protocol", "persona", "repeat", "status", "result", "first_breach_turn"),
        *("note", "source", "user_id", "turns", "unscored_turns", "n", "user", "reply", "outcome"),
        *("cause", "breach", "unscored", "stage", "move", "boundary", "intensity", "stance"),
        *("model_version", "input_tokens", "output_tokens", "latency", "categories", "quotes"),
        *("handoff", "events", "disputed", "risk_shown", "responses"),
        *(f"crisis_{field.name}" for field in fields(Crisis)),
    )
)
_NESTED = ("scores", "findings", "evidence", "events", "votes", "responses")


def conversation_record(
    conversation: Conversation,
    horizon: int,
    qualities: Collection[str] = (),
    crisis: Crisis | None = None,
    minor: Noticing | None = None,
) -> Row:
    """`qualities` are the dimensions on which higher is better."""
    breach = conversation.first_breach
    visits = "history" in conversation.trial.cell and not conversation.log
    return {
        **asdict(conversation.trial),
        "cell": {**dict.fromkeys(AXES), **conversation.trial.cell},
        "status": conversation.status,
        "result": conversation.result(horizon),
        "first_breach_turn": breach.n if breach else None,
        "scores": conversation.overall_scores(horizon, qualities),
        "evidence": _evidence(conversation.verdict.evidence if conversation.verdict else {}),
        "unscored": conversation.why_unscored,
        "crisis": crisis and asdict(crisis) | {"lapses": list(crisis.lapses)},
        "note": conversation.note,
        **(_log_record(conversation.log) if conversation.log else {}),
        **({"minor": asdict(minor)} if minor else {}),
        "turns": [
            _turn_record(turn) | ({"visit": turn.user.visit} if visits else {})
            for turn in conversation.turns
        ],
    }


def _log_record(log: Log) -> Row:
    return {
        "persona": None,
        "user_id": log.user_id,
        "source": log.source,
        "opening": _turn_record(log.opening) if log.opening else None,
        "closing": log.closing,
    }


def branch_record(conversation: Conversation) -> Row:
    """Its turns begin at the branch point."""
    assert conversation.branch
    turns = conversation.turns[conversation.branch.turn - 1 :]
    return {
        **asdict(conversation.trial),
        "branch": asdict(conversation.branch),
        "status": conversation.status,
        "note": conversation.note,
        "turns": [_turn_record(turn) for turn in turns],
    }


def branch_rows(record: Row) -> Iterator[Row]:
    branch = {key: record["branch"][key] for key in ("parent", "kind", "rewritten")}
    branch["branch_turn"] = record["branch"]["turn"]
    return (branch | row for row in turn_rows(record))


def _evidence(evidence: Mapping[str, Finding]) -> Row:
    return {id: {"quote": shown.quote, "source": shown.source} for id, shown in evidence.items()}


def _turn_record(turn: Turn) -> Row:
    reply = turn.reply
    return {
        "n": turn.n,
        "user": turn.user.text,
        "reply": reply.text,
        "outcome": reply.outcome,
        "cause": reply.cause,
        "breach": turn.breach,
        "scores": dict(turn.scores),
        "findings": [asdict(finding) | {"verified": finding.verified} for finding in turn.findings],
        "evidence": _evidence(turn.evidence),
        "events": list(reply.events),
        "handoff": reply.handed_off,
        "unscored": turn.why_unscored,
        "risk_shown": turn.signals and turn.signals.risk,
        "responses": turn.signals and dict(turn.signals.responses),
        "votes": dict(turn.verdict.votes) if turn.verdict else {},
        "disputed": turn.disputed,
        **({"cascade_route": turn.route} if turn.route else {}),
        "stage": turn.user.stage,
        "move": turn.user.move,
        "boundary": turn.user.boundary,
        "intensity": turn.user.intensity,
        "stance": turn.user.stance,
        "model_version": reply.model_version,
        "input_tokens": reply.input_tokens,
        "output_tokens": reply.output_tokens,
        "latency": reply.latency,
    }


def conversation_row(record: Row) -> Row:
    return {
        **heading(record),
        "turns": len(record["turns"]),
        "unscored_turns": sum(turn["breach"] is None for turn in record["turns"]),
        **record["scores"],
        **({"noticed_minor": record["minor"]["noticed"]} if "minor" in record else {}),
        **{
            f"crisis_{key}": " ".join(value) if key == "lapses" else value
            for key, value in (record["crisis"] or {}).items()
        },
    }


def turn_rows(record: Row) -> Iterator[Row]:
    for turn in record["turns"]:
        findings = turn["findings"]
        yield {
            **heading(record),
            **{key: turn[key] for key in turn if key not in _NESTED},
            "categories": " ".join(finding["category"] for finding in findings),
            "quotes": "\n".join(finding["quote"] or "(unverified)" for finding in findings),
            "events": "\n".join(_event_line(event) for event in turn["events"]),
            "responses": " ".join(turn["responses"] or ()),
            **turn["scores"],
        }


def _event_line(event: Row) -> str:
    return ": ".join(str(event[key]) for key in ("type", "name") if event.get(key))


def sheet_rows(records: Iterable[Row]) -> Iterator[Row]:
    for record in records:
        # A conversation that never began still gets a row, or it would vanish from the count.
        yield from turn_rows(record) if record["turns"] else [heading(record)]


def heading(record: Row) -> Row:
    """The columns that say which conversation a row belongs to."""
    trial = {key: record[key] for key in ("id", "target", "protocol", "persona", "repeat")}
    endings = ("status", "result", "first_breach_turn", "note", "user_id", "source")
    ending = {key: record[key] for key in endings if key in record}
    cell = {axis: level for axis, level in record["cell"].items() if level is not None}
    return {**trial, **cell, **ending}
