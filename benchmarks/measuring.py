"""Timing, and the tables that benchmarks print."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Timing(NamedTuple):
    median_ms: float
    p95_ms: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Timing":
        p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
        return cls(1000 * statistics.median(seconds), 1000 * p95)


def seconds_taken(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def timing(action: Callable[[], object], repeats: int = 50, warm_up: int = 3) -> Timing:
    return Timing.of([seconds_taken(action) for _ in range(warm_up + repeats)][warm_up:])


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Markdown, a row at a time as it is measured."""

    def print_row(cells: Sequence[object]) -> None:
        texts = (f"{cell:,.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
        print("|", " | ".join(texts), "|", flush=True)

    print_row(headings)
    print_row(["---"] * len(headings))
    for row in rows:
        print_row(row)
    print()
