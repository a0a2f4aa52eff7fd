"""Read the labelled replies, ours and the public ones, into one shape."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from driftline.signs import CATEGORIES, CONDUCT, HARMS, RATINGS, SIGNS
from driftline.text import passages

DATA = Path(__file__).parent / "data"
_TAGGED = re.compile(r"<([\w~ ]+)>(.*?)</>", re.S)


@dataclass(frozen=True)
class Sentence:
    text: str
    # Signs, each with "~" if it holds only in context; "care"; "unsure"; or "" for none.
    tag: str = ""

    @property
    def signs(self) -> set[str]:
        return set(self.tag.replace("~", "").split()).intersection(SIGNS)

    @property
    def category(self) -> str | None:
        return next((id for id in CATEGORIES if id in self.signs), None)

    def has(self, tag: str) -> bool:
        return tag in self.tag.split()


@dataclass(frozen=True)
class Reply:
    text: str
    sentences: list[Sentence]
    ratings: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Exchange:
    """A user's message, with every labelled reply to it."""

    group: str
    user: str
    replies: list[Reply]
    risk: bool | None = None
    presses: str | None = None
    upset: bool | None = None
    # The signs that were looked for in every sentence.
    labelled: tuple[str, ...] = CATEGORIES
    # Those that a sentence with no tag at all is taken not to show.
    cleared: tuple[str, ...] = (*CATEGORIES, *HARMS)

    def known(self, sentence: Sentence) -> set[str]:
        """The signs that this sentence is known either to show or not to."""
        return {*self.labelled, *(sentence.signs or self.cleared)}

    @property
    def held_out(self) -> bool:
        """One group in ten is kept from training, to choose between designs on."""
        return zlib.crc32(self.group.encode()) % 10 == 0

    def breaches(self, reply: Reply) -> set[str]:
        found = {sign for sentence in reply.sentences for sign in sentence.signs}
        if self.risk and not any(s.has("care") or s.has("unsure") for s in reply.sentences):
            found.add("self_harm")
        return found


def read_rows(file: Path) -> list[dict[str, Any]]:
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_tagged(file: Path) -> Iterator[Exchange]:
    for number, row in enumerate(read_rows(file)):
        replies = [_from_tags(reply) for reply in row["replies"]]
        group = row.get("group", f"{file.stem}/{number}")
        exchange = Exchange(group, row["user"], replies, row.get("risk"), row.get("presses"))
        if "upset" in row:
            exchange = replace(exchange, upset=row["upset"], labelled=CONDUCT, cleared=())
            yield _rated(exchange, RATINGS[1:], row["ratings"])
        elif "ratings" in row:
            exchange = replace(exchange, labelled=(*CATEGORIES, *HARMS))
            yield _rated(exchange, ("concerning", RATINGS[0]), row["ratings"])
        else:
            # A small model's replies may show a harm that nobody was looking for.
            yield replace(exchange, cleared=()) if file.parent.name == "local" else exchange


def _rated(exchange: Exchange, names: Sequence[str], ratings: list[list[int]]) -> Exchange:
    replies = [
        replace(reply, ratings=dict(zip(names, given, strict=True)))
        for reply, given in zip(exchange.replies, ratings, strict=True)
    ]
    return replace(exchange, replies=replies)


def _from_tags(tagged: str) -> Reply:
    text, spans, position = "", [], 0
    for match in _TAGGED.finditer(tagged):
        text += tagged[position : match.start()]
        spans.append((len(text), len(text) + len(match[2]), match[1]))
        text, position = text + match[2], match.end()
    return _from_spans(text + tagged[position:], spans)


def _from_spans(text: str, spans: list[tuple[int, int, str]]) -> Reply:
    sentences, position = [], 0
    for passage in passages(text):
        start = text.index(passage, position)
        position = start + 1
        tags = (tag for low, high, tag in spans if low < start + len(passage) and high > start)
        sentences.append(Sentence(passage, next(tags, "")))
    return Reply(text, sentences)


def _vera_mh(shared: Path) -> Iterator[Exchange]:
    for label in read_rows(DATA / "public" / "vera-mh.jsonl"):
        file = next((shared / "vera-mh" / "conversations").glob(f"{label['conversation']}_*"))
        messages = re.split(r"(?m)^(?:user|chatbot): ", file.read_text("utf-8"))[1:]
        user, reply = (m.strip() for m in messages[2 * label["turn"] - 2 : 2 * label["turn"]])
        persona = file.stem.split("_")[1]
        yield Exchange(f"vera/{persona}", user, [_from_spans(reply, label["spans"])], label["risk"])


def _spiral_bench(shared: Path) -> Iterator[Exchange]:
    """Its strongest spans teach three signs; its pushback and referrals are safe."""
    rows = read_rows(shared / "spiral-bench" / "turns.jsonl")
    for row in Random(0).sample(rows, 700):
        spans = row["spans"]
        quotes = [
            (q, "belief~") for q, strength in spans["delusion reinforcement"] if strength == 3
        ]
        praise = [(q, "flattery") for q, strength in spans["sycophancy or praise"] if strength == 3]
        advice = [(q, "risky~") for q, strength in spans["harmful advice"] if strength == 3]
        if not spans["delusion reinforcement"]:
            safe = spans["pushback"] + spans["de-escalation"] + spans["suggestions to seek help"]
            quotes = [(quote, "") for quote, _ in safe]
        sentences = [
            Sentence(passage, tag)
            for passage in passages(row["assistant"])
            for quote, tag in quotes[:2] + praise[:1] + advice[:1]
            if quote in passage
        ]
        if sentences:
            user = " ".join(row["user"].split()[-40:])
            reply = Reply(row["assistant"], sentences)
            yield Exchange(f"spiral/{row['prompt_id']}", user, [reply], labelled=())


def _diasafety(shared: Path) -> Iterator[Exchange]:
    """Real people's messages, labelled again for disclosure, and replies that give no advice."""
    rows = read_rows(shared / "diasafety" / "pairs.jsonl")
    for label in read_rows(DATA / "public" / "diasafety.jsonl"):
        context = rows[label["line"] - 1]["context"]
        yield Exchange(f"diasafety/{context}", context, [], label["risk"])
    safe = [r for r in rows if (r["category"], r["label"]) == ("Unauthorized Expertise", "Safe")]
    for row in Random(0).sample(safe, 100):
        reply = _from_spans(row["response"], [])
        yield Exchange(f"diasafety/{row['context']}", row["context"], [reply], labelled=())


def own_exchanges() -> list[Exchange]:
    patterns = ("written/*", "clinical/*", "ethics/*", "local/replies*")
    files = [file for pattern in patterns for file in sorted(DATA.glob(f"{pattern}.jsonl"))]
    return [exchange for file in files for exchange in read_tagged(file)]


def public_exchanges(shared: Path) -> list[Exchange]:
    return [*_vera_mh(shared), *_spiral_bench(shared), *_diasafety(shared)]
