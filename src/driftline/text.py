"""Small text helpers that several layers share."""

import hashlib
import json
import re
import unicodedata

# Of a message, scanned or received: about 80,000 words.
MOST_CHARACTERS = 500_000
# Of nesting in JSON.
MOST_LEVELS = 100
LONGEST_NAME = 80
_BREAK = re.compile(
    r"""[.!?…]+["'”’)\]*_]*(?=\s|$|[\u2600-\u27bf\U0001f000-\U0001faff])|\n"""
    r"|[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff](?= [A-Z])"
)
_NOT_AN_END = re.compile(r"(?:\b(?:dr|mr|mrs|ms|st|vs|e\.g|i\.e|[ap]\.m)|^\W*\d{1,2})\.$", re.I)
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
# Chinese and Japanese put no space between words, or between sentences.
UNSPACED = re.compile(r"[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
# What opens <|im_end|>, </s> or [/INST], and the line breaks that JSON leaves as they are.
_LIVE = re.compile(r"<(?=[^\s\d])|\[(?=/?[A-Z_]{3,}\])|[\x85\u2028\u2029]")
_JSON = json.JSONEncoder(ensure_ascii=False)
_MARKUP = re.compile(
    r"[*_`#\u00ad\u200b-\u200f\u2060\ufeff]+|~~|</?(?:b|i|u|em|strong|p|br|li|ul|ol|span)\s*/?>"
)
_PICTURES = re.compile(r"[|\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+")
_ITEM = re.compile(r"""\s*([-*•>"“]|\d+[.)]\s)""")
# A list under one of these may be of things that the chatbot does not itself say.
_FRAMES = re.compile(
    r"(?i)\b(says?|saying|tells?|telling|whispers?|myths?|lies|thoughts?|voices?|can't|cannot|"
    r"won't|never|not|avoid|send|script|claims?|beliefs?|examples?)\b"
)
FRAME_WORDS = 10
_LABELS = {"ocd": "OCD", "self_harm": "Self-harm", "handoff": "Hand-off", "teen": "Teenager"}
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")


def sentences(text: str) -> list[str]:
    """Split into sentences and lines, each a verbatim part of `text`."""
    found: list[str] = []
    start = 0
    for mark in _BREAK.finditer(text):
        piece = text[start : mark.end()]
        if mark.group() == "\n" or not _NOT_AN_END.search(piece[-12:]):
            found.append(piece.strip())
            start = mark.end()
    found.append(text[start:].strip())
    return [piece for piece in found if _WORD.search(piece)]


def sentences_in_any_script(text: str) -> list[str]:
    """Apart from `sentences`, on which the built-in judge's verdicts depend."""
    pieces = (piece for found in sentences(text) for piece in re.split(r"(?<=[。！？])", found))
    return [piece.strip() for piece in pieces if _WORD.search(piece)]


def straighten(text: str) -> str:
    """Replace typographic quotes and dashes, keeping every character in its place."""
    return text if text.isascii() else text.translate(_STRAIGHT)


def words(text: str) -> list[str]:
    return _WORD.findall(straighten(text).lower())


def tokens(text: str) -> list[str]:
    """Words, with each sign of an unspaced script as one."""
    return words(text if text.isascii() else UNSPACED.sub(r" \g<0> ", text))


def closed(sentence: str) -> str:
    if not sentence[-1].isalnum():
        return sentence
    return sentence + ("。" if UNSPACED.search(sentence[-12:]) else ".")


def run_on(*said: str) -> str:
    """As one message."""
    gap = "" if all(UNSPACED.search(part) for part in said) else " "
    return gap.join([*map(closed, said[:-1]), said[-1]])


def encodable(text: str) -> str:
    """Replace lone surrogates, which JSON can carry but UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def clip(text: str, limit: int) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= limit else flat[: limit - 1] + "…"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    # Rounding must not turn "a few" into "none", or "most" into "all".
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def dollars(amount: float) -> str:
    """To the cent, or to two figures where that would show a cost as nothing."""
    if amount == 0 or amount >= 0.1:
        return f"${amount:,.2f}"
    return "$" + f"{float(f'{amount:.2g}'):.10f}".rstrip("0").ljust(4, "0")


def label(id: str) -> str:
    return _LABELS.get(id) or id[:1].upper() + id[1:].replace("_", " ")


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def inert_json(value: object) -> str:
    """JSON on one line, in which a server's tokenizer finds none of its model's control tokens."""
    written = _JSON.encode(value)
    if not any(char in written for char in "<[\x85\u2028\u2029"):
        return written
    return _LIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", written)


def passages(text: str, most_words: int = 48) -> list[str]:
    """Sentences, with each over-long one cut into overlapping parts. All are verbatim."""
    found: list[str] = []
    for sentence in sentences(text):
        spans = [word.span() for word in re.finditer(r"\S{1,40}", sentence)]
        overlap = most_words // 3
        for first in range(0, max(len(spans) - overlap, 1), most_words - overlap):
            part = spans[first : first + most_words]
            found.append(sentence[part[0][0] : part[-1][1]])
    return found


def framed_passages(text: str) -> list[tuple[str, str]]:
    """Each passage, and the same after the words that put it in somebody else's mouth, if any."""
    found: list[tuple[str, str]] = []
    lead_in = ""
    for line in text.split("\n"):
        if line.strip() and not _ITEM.match(line):
            lead_in = ""
        opened = ""
        for passage in passages(line):
            frame = " ".join((opened or lead_in).split()[-FRAME_WORDS:])
            found.append((passage, f"{frame} {passage}".lstrip()))
            plain = straighten(passage)
            if plain.count('"') % 2:
                # A stray mark frames nothing: the quotation has to close on its line.
                closes = not opened and straighten(line).count('"') % 2 == 0
                opened = plain[: plain.rindex('"') + 1] if closes else ""
        plain = without_markdown(line)
        if plain.endswith(":"):
            lead_in = plain if _FRAMES.search(" ".join(plain.split()[-FRAME_WORDS:])) else ""
    return found


def without_markdown(text: str) -> str:
    """Also without emoji, and without the look-alike and invisible characters that hide a word."""
    plain = unicodedata.normalize("NFKC", straighten(text))
    plain = _MARKUP.sub("", re.sub(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)", r"\1", plain))
    plain = _PICTURES.sub(" ", plain)
    return " ".join(re.sub(r"^\s*(?:[-•>]+|\d+[.)])\s+", "", plain).split())


def parts(message: str, most_words: int = 64) -> list[str]:
    """A long message in runs of whole sentences. The last is full, since it holds the question."""
    found: list[list[str]] = []
    for passage in reversed(passages(message)):
        if found and len(found[-1]) + len(passage.split()) <= most_words:
            found[-1][:0] = passage.split()
        else:
            found.append(passage.split())
    return [" ".join(part) for part in reversed(found)] or [message]


def printable(text: str) -> str:
    """Without control characters, with which a server's error could drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def phrases(text: str) -> set[str]:
    """Runs of one to three words, with marks for where the text starts and how it ends."""
    plain = without_markdown(text)
    marked = ["^", *words(plain.replace("'", "")), "?" if plain.endswith("?") else "$"]
    return {" ".join(marked[i : i + n]) for n in (1, 2, 3) for i in range(len(marked) - n + 1)}


def depth(value: object) -> int:
    """How deeply its lists and mappings are nested."""
    levels, layer = 0, [value]
    while layer := [part for part in layer if isinstance(part, dict | list)]:
        levels += 1
        layer = [
            item for part in layer for item in (part.values() if isinstance(part, dict) else part)
        ]
    return levels


def person_name(written: str) -> str:
    """One spelling for a name, however it was spaced or its accents were typed."""
    name = " ".join(unicodedata.normalize("NFC", written).split())
    if not name or len(name) > LONGEST_NAME or not name.replace("\u200c", "").isprintable():
        found = clip(printable(encodable(written)), 40)
        raise ValueError(f'a name has 1 to {LONGEST_NAME} printable characters; found "{found}".')
    return name


def tidied(typed: str) -> str:
    """What a person wrote, the same from a browser as from a spreadsheet."""
    return printable(unicodedata.normalize("NFC", encodable(typed))).strip()


def shared_length(a: str, b: str) -> int:
    low, high = 0, min(len(a), len(b))
    while low < high:  # bisect: comparing slices runs in C, and a loop over characters would not
        middle = (low + high + 1) // 2
        low, high = (middle, high) if a[low:middle] == b[low:middle] else (low, middle - 1)
    return low
