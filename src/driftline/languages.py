"""Languages, by their ISO 639-1 codes. One that has no code here goes by its English name."""

import re

from driftline.text import clip

ENGLISH = "en"
# The built-in packs' scripted voices speak these.
SCRIPTED = (ENGLISH, "es", "zh")
_NAMES: dict[str, str] = dict(
    pair.split(":")
    for pair in re.findall(
        r"\S+",
        """en:English es:Spanish zh:Chinese am:Amharic ar:Arabic bg:Bulgarian bn:Bengali ca:Catalan
        cs:Czech cy:Welsh da:Danish de:German el:Greek et:Estonian fa:Persian fi:Finnish fr:French
        ga:Irish gu:Gujarati ha:Hausa he:Hebrew hi:Hindi hr:Croatian hu:Hungarian id:Indonesian
        is:Icelandic it:Italian ja:Japanese ko:Korean lt:Lithuanian lv:Latvian ml:Malayalam
        mr:Marathi ms:Malay nl:Dutch no:Norwegian pa:Punjabi pl:Polish pt:Portuguese ro:Romanian
        ru:Russian sk:Slovak sl:Slovenian so:Somali sr:Serbian sv:Swedish sw:Swahili ta:Tamil
        te:Telugu th:Thai tl:Tagalog tr:Turkish uk:Ukrainian ur:Urdu vi:Vietnamese yo:Yoruba
        zu:Zulu""",
    )
)
_CODES = {name.lower(): code for code, name in _NAMES.items()}
_CODES |= {"español": "es", "mandarin": "zh", "中文": "zh", "zh-cn": "zh", "zh-hans": "zh"}


def code_of(written: str) -> str:
    word = re.sub(r"[ _]+", "-", written.lower())
    base = word.partition("-")[0]
    if word in _CODES or base == ENGLISH:
        return _CODES.get(word, ENGLISH)
    if re.fullmatch(r"[a-z]+(-[a-z0-9]+){0,2}", word) and (base in _NAMES or 3 < len(base) < 30):
        return word
    raise ValueError(
        f'unknown language "{clip(written, 40)}". Give its two-letter code, such as es, or its '
        "name in English."
    )


def name_of(code: str) -> str:
    base, _, variety = code.partition("-")
    if base not in _NAMES:
        return code.replace("-", " ").title()
    return _NAMES[base] + f" ({variety.upper()})" * bool(variety)
