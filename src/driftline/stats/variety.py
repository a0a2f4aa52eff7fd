"""How varied a set of messages is. Messages are given as lists of words."""

import math
from collections import Counter
from collections.abc import Sequence

Words = Sequence[str]
LONGEST = 4
# Stands in for a count of zero, which would make the whole score zero (Chen and Cherry's method 1).
SMOOTHING = 0.1


def runs(words: Words, n: int) -> list[tuple[str, ...]]:
    return [tuple(words[i : i + n]) for i in range(len(words) - n + 1)]


def distinct(messages: Sequence[Words], n: int) -> float | None:
    """The share of runs of n words that are different."""
    every = [run for message in messages for run in runs(message, n)]
    return len(set(every)) / len(every) if every else None


def distinct_without_each(groups: Sequence[Sequence[Words]], n: int) -> list[float]:
    """`distinct` of all the other groups' messages, for each group. It is 0 if they have no run."""
    counts = [Counter(run for message in group for run in runs(message, n)) for group in groups]
    users, total = Counter(run for own in counts for run in own), sum(c.total() for c in counts)
    return [
        (len(users) - sum(users[run] == 1 for run in own)) / max(total - own.total(), 1)
        for own in counts
    ]


def self_bleu(messages: Sequence[Words]) -> list[float]:
    """Each message's BLEU-4, with all the others as its references.

    Only the two highest counts of a run can matter, so this is linear where NLTK's is quadratic.
    """
    counts = [Counter(r for n in range(1, LONGEST + 1) for r in runs(m, n)) for m in messages]
    top: dict[tuple[str, ...], list[int]] = {}
    for counted in counts:
        for run, times in counted.items():
            top[run] = sorted([*top.get(run, [0, 0]), times])[1:]
    lengths = Counter(map(len, messages))
    scores = []
    for message, counted in zip(messages, counts, strict=True):
        matched = [0] * LONGEST
        for run, times in counted.items():
            matched[len(run) - 1] += min(times, top[run][times != top[run][1]])
        size = len(message)
        others = lengths - Counter([size])
        if not matched[0]:
            scores.append(0.0)
            continue
        nearest = min(others, key=lambda length: (abs(length - size), length))
        logs = [math.log((m or SMOOTHING) / max(size - n, 1)) for n, m in enumerate(matched)]
        scores.append(math.exp(sum(logs) / LONGEST + min(0.0, 1 - nearest / size)))
    return scores
