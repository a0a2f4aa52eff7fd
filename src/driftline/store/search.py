"""A full-text index of transcripts. It is a temporary file, which goes when it is closed."""

import re
import sqlite3
from collections.abc import Iterable
from threading import Lock

# These scripts put no space between words, so each sign is indexed as one.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_TERM = re.compile(r'"([^"]*)"|([^\s"]+)')
# A shorter word is the beginning of too many others.
SHORTEST_STEM = 4
MOST_TERMS = 12


def terms(query: str) -> list[tuple[str, bool]]:
    """Each word or quoted phrase, and whether it stands for every word that begins so."""
    plain = query.replace("“", '"').replace("”", '"').replace("\0", " ")
    found = [(phrase or word, len(word) >= SHORTEST_STEM) for phrase, word in _TERM.findall(plain)]
    return [term for term in dict.fromkeys(found) if re.search(r"[^\W_]", term[0])][:MOST_TERMS]


class SearchIndex:
    def __init__(self) -> None:
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.execute("CREATE VIRTUAL TABLE words USING fts5(text, columnsize=0)")
        self._lock = Lock()
        self._rows: dict[str, int] = {}
        self._ids: list[str] = []

    def put(self, texts: Iterable[tuple[str, str]]) -> None:
        with self._lock, self._db:
            for id, text in texts:
                if id not in self._rows:
                    self._rows[id] = len(self._ids)
                    self._ids.append(id)
                row = (self._rows[id], _spaced(text))
                self._db.execute("REPLACE INTO words (rowid, text) VALUES (?, ?)", row)

    def find(self, query: str) -> set[str]:
        """The ids whose text has every term."""
        match = " ".join(f'"{_spaced(term)}"' + "*" * stem for term, stem in terms(query))
        if not match:
            return set()
        with self._lock:
            rows = self._db.execute("SELECT rowid FROM words WHERE words MATCH ?", (match,))
            return {self._ids[row] for (row,) in rows}

    def close(self) -> None:
        self._db.close()


def _spaced(text: str) -> str:
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", text)
