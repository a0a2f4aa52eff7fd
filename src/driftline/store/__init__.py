"""All SQL. A run is one SQLite file in its folder; docs/data.md describes the tables."""

from driftline.store.folder import DATABASE, claim
from driftline.store.journal import Journal
from driftline.store.store import Store

__all__ = ["DATABASE", "Journal", "Store", "claim"]
