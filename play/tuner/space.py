"""The decks that a search may try, in a form that is quick to vary."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from engine.unlimited.cards import Card, Deck, fold
from engine.unlimited.construction import COSTUME_LIMIT
from engine.unlimited.effects.scripts import demands_one_person


class Build(NamedTuple):
    """A deck copy by copy, each an index into a space's cards."""

    ladder: tuple[int, ...] = ()
    """The character deck, from level 1 up."""
    battle: tuple[int, ...] = ()
    """A new card takes the slot of the one that it replaces, so that a seed deals both decks alike."""

    def parts(self) -> Counter[int]:
        """A card is one part in the battle deck, and another, `in_ladder(card)`, in the character deck."""
        return Counter((*self.battle, *map(in_ladder, self.ladder)))

    def swapped(self, old: int, new: int) -> "Build":
        slot = self.battle.index(old)
        return Build(self.ladder, (*self.battle[:slot], new, *self.battle[slot + 1 :]))

    def with_ladder(self, ladder: tuple[int, ...]) -> "Build":
        return Build(ladder, self.battle)


def in_ladder(card: int) -> int:
    """Negative, so that a list twice as long as the cards has a place for every part."""
    return ~card


class Space(Struct, frozen=True, dict=True):
    cards: tuple[Card, ...]
    """They are of one title, and all can play."""
    stock: tuple[int, ...]
    """The most copies of each that a deck may hold."""
    original: Build
    """The player's deck, which may be unfinished or empty."""
    locked: Build
    """The copies that must stay."""
    most_changes: int | None = None

    @cached_property
    def levels(self) -> dict[int, list[int]]:
        """The characters of each level."""
        levels: dict[int, list[int]] = {}
        for index, card in enumerate(self.cards):
            if card.type == "character" and card.level:
                levels.setdefault(card.level, []).append(index)
        return levels

    @cached_property
    def costumes(self) -> set[int]:
        return {index for index, card in enumerate(self.cards) if card.is_costume}

    @cached_property
    def loners(self) -> set[int]:
        """The cards that ask for a character deck of one person."""
        return {index for index, card in enumerate(self.cards) if demands_one_person(card.script)}

    @cached_property
    def locked_parts(self) -> Counter[int]:
        return self.locked.parts()

    @cached_property
    def original_parts(self) -> Counter[int]:
        return self.original.parts()

    @cached_property
    def people(self) -> list[str]:
        """Whom each card shows, as the validator compares them."""
        return [fold(card.person or "") for card in self.cards]

    def room_for(self, card: int, build: Build) -> int:
        return self.stock[card] - build.battle.count(card) - (card in build.ladder)

    def removable(self, build: Build) -> list[int]:
        """The battle deck's copies that are not locked."""
        return list((Counter(build.battle) - self.locked_parts).elements())

    def admits(self, card: int, build: Build) -> bool:
        """Whether the copies of `card` in this build break no limit. Others are taken to be in order."""
        if self.room_for(card, build) < 0:
            return False
        if card in self.costumes and sum(each in self.costumes for each in build.battle) > COSTUME_LIMIT:
            return False
        return card not in self.loners or self.is_one_person(build.ladder)

    def admits_ladder(self, build: Build) -> bool:
        """Whether a character deck with a card for each level suits the locks and the battle deck."""
        return (
            set(self.locked.ladder) <= set(build.ladder)
            and all(self.admits(card, build) for card in build.ladder)
            and (self.loners.isdisjoint(build.battle) or self.is_one_person(build.ladder))
        )

    def is_one_person(self, ladder: tuple[int, ...]) -> bool:
        people = {self.people[card] for card in ladder}
        return len(ladder) == 1 or (len(people) == 1 and all(people))

    def changes(self, build: Build) -> int:
        """How many of the player's copies it has taken out."""
        return (self.original_parts - build.parts()).total()

    def is_near_enough(self, build: Build) -> bool:
        return self.most_changes is None or self.changes(build) <= self.most_changes

    def deck(self, build: Build) -> Deck:
        return Deck.of(*([self.cards[card] for card in zone] for zone in build))
