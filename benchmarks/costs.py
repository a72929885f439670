"""What a request or a command costs, as `benchmarks.metered` reads it."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.measuring import Timing


class Reading(NamedTuple):
    seconds: float
    cpu_ms: float
    queries: int
    peak_mb: int

    @classmethod
    def of(cls, seconds: float, printed: str) -> "Reading":
        cpu_ms, queries, peak_mb = printed.split()
        return cls(seconds, float(cpu_ms), int(queries), int(peak_mb))


class Cost(NamedTuple):
    name: str
    median_ms: float
    p95_ms: float
    cpu_ms: float
    queries: int
    peak_mb: int

    @classmethod
    def of(cls, name: str, readings: Sequence[Reading]) -> "Cost":
        seconds, cpu_ms, queries, peak_mb = zip(*readings, strict=True)
        return cls(name, *Timing.of(seconds), statistics.median(cpu_ms), max(queries), max(peak_mb))
