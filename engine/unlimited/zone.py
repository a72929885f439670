"""An ordered pile of cards."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from engine.rng import Rng
from engine.unlimited.faces import Face


@final
@mypyc_attr(acyclic=True)
class Zone:
    """The last card is the top. Storage never shrinks, so dealing a game again allocates nothing."""

    def __init__(self, seat: i64, place: i64) -> None:
        self.size: i64 = 0
        self._slots = vec[Face]()
        self.seat = seat
        self.place = place
        self.total_at: i64 = 0
        """The cards' printed AT, kept added up because bots ask for sums all the time."""
        self.total_df: i64 = 0

    def at(self, index: i64) -> Face:
        return self._slots[index]

    def top(self) -> Face:
        return self._slots[self.size - 1]

    def cards(self) -> list[Face]:
        return [self._slots[index] for index in range(self.size)]

    def find(self, key: i64) -> i64:
        """The index of the topmost copy of a card, or -1."""
        index = self.size - 1
        while index >= 0 and self._slots[index].key != key:
            index -= 1
        return index

    def push(self, card: Face) -> None:
        if self.size < len(self._slots):
            self._slots[self.size] = card
        else:
            self._slots = append(self._slots, card)
        self.size += 1
        self.total_at += card.at
        self.total_df += card.df

    def take(self, index: i64) -> Face:
        card = self._slots[index]
        self.size -= 1
        self.total_at -= card.at
        self.total_df -= card.df
        while index < self.size:
            self._slots[index] = self._slots[index + 1]
            index += 1
        return card

    def clear(self) -> None:
        self.size = 0
        self.total_at = 0
        self.total_df = 0

    def fill(self, cards: list[Face]) -> None:
        self.clear()
        for card in cards:
            self.push(card)

    def copy_from(self, other: "Zone") -> None:
        self.size = other.size
        self.total_at = other.total_at
        self.total_df = other.total_df
        if other.size:
            self._slots = other._slots[: other.size]

    def shuffle(self, rng: Rng) -> None:
        slots = self._slots
        last = self.size - 1
        while last > 0:
            other = rng.below(last + 1)
            card = slots[last]
            slots[last] = slots[other]
            slots[other] = card
            last -= 1


@final
@mypyc_attr(acyclic=True)
class Options:
    """The legal actions of a decision, each once, with the index of its card in the zone chosen from."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self._slots = vec[i64]()

    def action(self, option: i64) -> i64:
        return self._slots[option] >> 8

    def index(self, option: i64) -> i64:
        return self._slots[option] & 255

    def actions(self) -> list[int]:
        return [self.action(option) for option in range(self.size)]

    def find(self, action: i64) -> i64:
        option = self.size - 1
        while option >= 0 and self._slots[option] >> 8 != action:
            option -= 1
        return option

    def add(self, action: i64, index: i64 = 0) -> None:
        if self.find(action) >= 0:
            return
        if self.size < len(self._slots):
            self._slots[self.size] = action << 8 | index
        else:
            self._slots = append(self._slots, action << 8 | index)
        self.size += 1

    def clear(self) -> None:
        self.size = 0

    def sort(self) -> None:
        slots = self._slots
        for option in range(1, self.size):
            place = option
            while place and slots[place - 1] > slots[place]:
                slots[place - 1], slots[place] = slots[place], slots[place - 1]
                place -= 1

    def copy_from(self, other: "Options") -> None:
        self.size = other.size
        self._slots = other._slots[: other.size]
