"""A small seeded generator, so that a seed means the same game on every machine.

Arithmetic is masked to 63 bits: `i64` wraps when compiled and grows when not, and the mask makes them agree.
"""

from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

MASK: Final = 0x7FFF_FFFF_FFFF_FFFF


def scramble(value: i64) -> i64:
    """SplitMix's finaliser on 63 bits: a one-to-one map under which near values land far apart."""
    value = ((value ^ (value >> 30)) * 0x3F58_476D_1CE4_E5B9) & MASK
    value = ((value ^ (value >> 27)) * 0x14D0_49BB_1331_11EB) & MASK
    return value ^ (value >> 31)


def derive(seed: i64, index: i64) -> i64:
    """The seed of stream `index` under `seed`. Streams are independent of each other."""
    return scramble((scramble(seed & MASK) + (index + 1) * 0x1E37_79B9_7F4A_7C15) & MASK)


def game_seed(job_seed: int, index: int) -> int:
    """The seed of a job's game. It depends on nothing else, so chunking cannot change a result."""
    return derive(job_seed & MASK, index)


class Rng:
    """A linear congruential generator of which only the top 32 bits are used. Seeds have up to 63 bits."""

    def __init__(self, seed: i64) -> None:
        self.state: i64 = scramble(seed & MASK)

    def reseed(self, seed: i64) -> None:
        self.state = scramble(seed & MASK)

    def clone(self) -> "Rng":
        twin = Rng(0)
        twin.state = self.state
        return twin

    def below(self, bound: i64) -> i64:
        """A whole number from 0 to `bound` - 1, for a bound under 2**31."""
        self.state = (self.state * 0x27BB_2EE6_87B0_B0FD + 0x1405_7B7E_F767_814F) & MASK
        return ((self.state >> 31) * bound) >> 32

    def next_seed(self) -> i64:
        """A seed for another generator."""
        self.below(1)
        return scramble(self.state)

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
