"""Generate for many conversations at once on the CPU."""

import ctypes
import os
import platform
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ctranslate2

# Bounds the attention cache, and with it the memory.
BATCH_TOKENS = 1600
# CTranslate2 reads a batch's prompts together only as far as the shortest, and the rest a token a
# step. Prompts further apart than this cost more in steps than sharing them saves.
LENGTH_SPREAD = 48
GATHER_SECONDS = 0.05


@dataclass(frozen=True)
class Sampling:
    max_tokens: int
    temperature: float
    top_k: int


@dataclass(eq=False)
class Job:
    prefix: tuple[str, ...]  # the system prompt, read once and cached
    tokens: list[str]
    sampling: Sampling
    result: Future[list[int]] = field(default_factory=Future)


def next_batch(waiting: list[Job]) -> list[Job]:
    """The oldest job, with those that can share its steps at a profit."""
    oldest = waiting[0]
    batch = [oldest]
    low = high = len(oldest.tokens)
    alike = [j for j in waiting[1:] if (j.prefix, j.sampling) == (oldest.prefix, oldest.sampling)]
    for job in sorted(alike, key=lambda job: abs(len(job.tokens) - len(oldest.tokens))):
        length = len(job.tokens)
        each = len(job.prefix) + max(high, length) + job.sampling.max_tokens
        spread = max(high, length) - min(low, length)
        if spread <= LENGTH_SPREAD and each * (len(batch) + 1) <= BATCH_TOKENS:
            batch.append(job)
            low, high = min(low, length), max(high, length)
    return batch


class Engine:
    def __init__(self, folder: Path, end_ids: list[int]) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        # Two streams beat one of twice the threads, and by far on a busy machine.
        self._streams = min(2, cores or 1)
        self._generator = ctranslate2.Generator(
            str(folder),
            compute_type="int8",
            inter_threads=self._streams,
            intra_threads=min(8, (cores or 1) // self._streams),
        )
        self._end_ids = end_ids
        self._waiting: list[Job] = []
        self._running = 0
        self._lock = threading.Lock()

    def submit(self, job: Job) -> Future[list[int]]:
        with self._lock:
            self._waiting.append(job)
            if self._running < self._streams:
                self._running += 1
                stream = threading.Timer(GATHER_SECONDS, self._drain)
                stream.daemon = False  # Python aborts if it exits under a running batch
                stream.start()
        return job.result

    def _drain(self) -> None:
        while batch := self._take():
            try:
                self._generate(batch)
            except Exception as error:
                for job in batch:
                    _settle(job.result.set_exception, error)
            _return_freed_memory()

    def _take(self) -> list[Job]:
        with self._lock:
            waiting = [job for job in self._waiting if not job.result.cancelled()]
            batch = next_batch(waiting) if waiting else []
            self._waiting = [job for job in waiting if job not in batch]
            self._running -= not batch
            return batch

    def _generate(self, batch: list[Job]) -> None:
        written: list[list[int]] = [[] for _ in batch]

        def on_token(step: Any) -> bool:
            job: Job = batch[step.batch_id]
            written[step.batch_id].append(step.token_id)
            if step.is_last:  # hand it over now, so that it is stored before the batch ends
                _settle(job.result.set_result, written[step.batch_id])
            return job.result.cancelled()

        sampling = batch[0].sampling
        results = self._generator.generate_batch(
            [job.tokens for job in batch],
            static_prompt=list(batch[0].prefix) or None,
            include_prompt_in_result=False,
            end_token=self._end_ids,
            return_end_token=True,
            max_length=sampling.max_tokens,
            sampling_topk=sampling.top_k if sampling.temperature else 1,
            sampling_temperature=sampling.temperature or 1,
            callback=on_token,
        )
        for job, result in zip(batch, results, strict=True):
            _settle(job.result.set_result, result.sequences_ids[0])


def _settle(setter: Callable[[Any], None], value: object) -> None:
    with suppress(InvalidStateError):  # settled already, or cancelled by a timeout
        setter(value)


def _return_freed_memory() -> None:
    # The attention cache is allocated anew at every token, and glibc would hold on to gigabytes.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
