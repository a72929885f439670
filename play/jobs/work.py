"""What a kind of job must say about itself, and how its steps are cut into chunks."""

import time
from functools import lru_cache
from typing import Any, Generic, NamedTuple, Self, TypeVar, get_type_hints

import msgspec
from django.utils.module_loading import import_string

Tally = TypeVar("Tally")

CHUNK_SECONDS = 0.25
# So that several processes share even a short round, and finish it at about the same time.
MIN_CHUNKS_A_ROUND = 8


class Work(msgspec.Struct, Generic[Tally], frozen=True):
    """One round of a job: numbered steps, and fields that hold all that it takes to run them.

    A step is small, such as one game. Steps run in any order, in any process and perhaps twice,
    so they read nothing but `self`: no database, clock or global generator.
    """

    def step_count(self) -> int:
        """At least 1."""
        raise NotImplementedError

    def run(self, steps: range) -> Tally:
        """Annotate the result with a type that msgspec can read: stored tallies are decoded by it."""
        raise NotImplementedError

    def merge(self, first: Tally, second: Tally) -> Tally:
        """Neither order nor grouping may matter, so add whole numbers, not floats."""
        raise NotImplementedError

    def next_round(self, tally: Tally, seconds: float) -> Self | None:
        """What follows once every step is in, `seconds` after the job began. Be quick: the job is locked."""
        return None

    def progress(self, round_done: float, seconds: float) -> float:
        """How far the whole job is, from 0 to 1."""
        return round_done


class Packed(NamedTuple):
    """Work as it is stored, and sent to other processes."""

    kind: str
    snapshot: bytes

    @classmethod
    def of(cls, work: Work[Any]) -> Self:
        return cls(f"{type(work).__module__}.{type(work).__qualname__}", msgspec.json.encode(work))


@lru_cache(maxsize=16)
def unpack(packed: Packed) -> Work[Any]:
    work: Work[Any] = msgspec.json.decode(packed.snapshot, type=import_string(packed.kind))
    return work


def decode_tally(work: Work[Tally], encoded: bytes) -> Tally:
    tally: Tally = msgspec.json.decode(encoded, type=get_type_hints(work.run)["return"])
    return tally


class Report(NamedTuple):
    """What running a chunk gave."""

    steps: range
    tally: bytes
    seconds: float

    @property
    def pace(self) -> int:
        """How many such steps make a short chunk. Bots and machines differ a thousandfold."""
        return max(1, int(len(self.steps) * CHUNK_SECONDS / max(self.seconds, 1e-3)))

    def added_to(self, earlier: Tally | None, work: Work[Tally]) -> Tally:
        tally = decode_tally(work, self.tally)
        return tally if earlier is None else work.merge(earlier, tally)


def run_chunk(packed: Packed, steps: range) -> Report:
    work = unpack(packed)
    started = time.perf_counter()
    tally = work.run(steps)
    return Report(steps, msgspec.json.encode(tally), time.perf_counter() - started)


def next_chunk(handed_out: int, step_count: int, pace: int) -> range:
    size = max(1, min(pace, step_count // MIN_CHUNKS_A_ROUND))
    return range(handed_out, min(handed_out + size, step_count))


def deal(steps: range, hands: int) -> list[range]:
    """Shares steps out like cards, for work with several series of games that should advance together.

    Step `n` is game `n // hands` of series `n % hands`. Gives each series its games, perhaps none.
    """
    return [
        range((steps.start - hand + hands - 1) // hands, (steps.stop - hand + hands - 1) // hands)
        for hand in range(hands)
    ]
