"""Bring together what is alike."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def shared(value: T) -> T:
    """One object for all that are equal, where something is kept of every conversation."""
    return _first_equal(value)  # type: ignore[return-value]


@lru_cache(maxsize=8192)
def _first_equal(value: object) -> object:
    return value
