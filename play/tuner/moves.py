"""Legal changes to a deck: random ones to learn from, and promising ones to race."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, count, takewhile
from random import Random

from play.tuner.beliefs import Beliefs
from play.tuner.space import Build, Space, in_ladder

# The win rate that taking out one of the player's cards must earn. It keeps their deck theirs.
COST_OF_A_CHANGE = 0.002
# Several cards, and every copy of each, make a variant differ by enough to measure in few games.
CARDS_A_VARIANT = (2, 3, 3, 4)
SHARE_WITH_NEW_LADDER = 0.5
# Even a card that looks poor is tried now and then, and one that looks good is left out.
LEAST_WEIGHT_IN = 0.005
LEAST_WEIGHT_OUT = 0.15
SWAP_COUNTS = (1, 2, 3, 5, 7, 10, 14)
UNDO_COUNTS = (2, 5)
# Half of the proposals go by the beliefs as they are, and half by a guess within their doubt.
DARINGS = (0, 0.7)


class Variants:
    """Random neighbours of a deck. A card is tried as often as it is likely to deserve a place."""

    def __init__(self, space: Space, build: Build, beliefs: Beliefs) -> None:
        self.space, self.build, self.beliefs = space, build, beliefs
        self.removable = sorted(space.removable(build), key=beliefs.worths.__getitem__)
        bar = beliefs.worths[self.removable[len(self.removable) // 5]] if self.removable else 0
        self.outgoing = list(dict.fromkeys(self.removable))
        self.outgoing_weights = list(
            accumulate(LEAST_WEIGHT_OUT + 1 - beliefs.chance_above(card, bar) for card in self.outgoing)
        )
        self.incoming = [card for card in range(len(space.cards)) if space.room_for(card, build) > 0]
        self.incoming_weights = list(
            accumulate(LEAST_WEIGHT_IN + beliefs.chance_above(card, bar) ** 2 for card in self.incoming)
        )

    def draw(self, chance: Random) -> Build:
        build = self.build
        if self.outgoing and self.incoming:
            build = self.with_new_cards(chance)
        if chance.random() < SHARE_WITH_NEW_LADDER:
            characters = (in_ladder(card) for cards in self.space.levels.values() for card in cards)
            worths = {
                part: chance.gauss(self.beliefs.worths[part], 2 * self.beliefs.doubts[part])
                for part in characters
            }
            build = next(other_ladders(self.space, build, worths, chance), build)
        return build

    def with_new_cards(self, chance: Random) -> Build:
        build, size = self.build, chance.choice(CARDS_A_VARIANT)
        incoming = chance.choices(self.incoming, cum_weights=self.incoming_weights, k=size)
        outgoing = chance.choices(self.outgoing, cum_weights=self.outgoing_weights, k=2 * size)
        leaving = [card for card in dict.fromkeys(outgoing) for _ in range(self.removable.count(card))]
        for card in incoming:
            while leaving and self.space.admits(card, changed := build.swapped(leaving[-1], card)):
                build = changed
                leaving.pop()
        return build


def other_ladders(space: Space, build: Build, worths: dict[int, float], chance: Random) -> Iterator[Build]:
    """The deck with other character decks, in random order: each changes one level, or is one person's."""

    def best(cards: Sequence[int]) -> int:
        return max(cards, key=lambda card: worths[in_ladder(card)])

    ladder = build.ladder
    options = [ladder[:-1]] if worths[in_ladder(ladder[-1])] < 0 else []
    for level in range(1, len(ladder) + 2):
        if others := [card for card in space.levels.get(level, ()) if card not in ladder]:
            options.append((*ladder[: level - 1], best(others), *ladder[level:]))
    person = space.people[best(space.levels[chance.randint(1, len(ladder))])]
    own = (
        [card for card in space.levels.get(level, ()) if space.people[card] == person] for level in count(1)
    )
    options.append(tuple(map(best, takewhile(bool, own))))
    chance.shuffle(options)
    for option in options:
        if option and option != ladder and space.admits_ladder(changed := build.with_ladder(option)):
            yield changed


def proposals(space: Space, build: Build, beliefs: Beliefs, chance: Random) -> list[Build]:
    """Different decks that should be better, from cautious to bold, or as good with fewer changes."""
    undone = list(undoings(space, build, beliefs.worths))
    found = list(undone)
    # At the limit of changes, a new one needs an old one taken back.
    has_room = space.most_changes is None or space.changes(build) + UNDO_COUNTS[0] <= space.most_changes
    for turn, daring in enumerate(DARINGS):
        worths = beliefs.guess(chance, daring)
        origin = build if has_room or not undone else undone[min(turn, len(undone) - 1)]
        retrained = with_best_ladder(space, origin, worths, chance)
        found.append(retrained)
        for base, sizes in ((origin, SWAP_COUNTS[turn::2]), (retrained, SWAP_COUNTS[1 - turn :: 2])):
            path = [base, *best_swaps(space, base, worths, sizes[-1])]
            found += [path[min(size, len(path) - 1)] for size in sizes]
    different = {frozenset(each.parts().items()): each for each in (*found, build)}
    return [each for each in different.values() if each != build]


def best_swaps(space: Space, build: Build, worths: list[float], most: int) -> Iterator[Build]:
    """The deck after each of the swaps that promise most, a copy at a time."""
    original = space.original_parts
    for _ in range(most):
        held = Counter(build.battle)
        losses = sorted(
            (worths[card] + COST_OF_A_CHANGE * (held[card] <= original[card]), card)
            for card in set(space.removable(build))
        )
        gains = sorted(
            (
                (worths[card] + COST_OF_A_CHANGE * (held[card] < original[card]), card)
                for card, stock in enumerate(space.stock)
                if held[card] < stock
            ),
            reverse=True,
        )
        swaps = ((old, new) for gain, new in gains for loss, old in losses if gain > loss and old != new)
        is_at_limit = space.changes(build) == space.most_changes
        allowed = (
            (old, new)
            for old, new in swaps
            if not (is_at_limit and held[old] <= original[old] and held[new] >= original[new])
            and space.admits(new, build.swapped(old, new))
        )
        swap = next(allowed, None)
        if swap is None:
            return
        build = build.swapped(*swap)
        yield build


def with_best_ladder(space: Space, build: Build, worths: list[float], chance: Random) -> Build:
    characters = {in_ladder(card): worths[in_ladder(card)] for card in range(len(space.cards))}

    def promise(each: Build) -> float:
        return sum(worths[in_ladder(card)] for card in each.ladder) - COST_OF_A_CHANGE * space.changes(each)

    for _ in range(chance.randint(1, 3)):
        options = filter(space.is_near_enough, other_ladders(space, build, characters, chance))
        build = max((build, *options), key=promise)
    return build


def undoings(space: Space, build: Build, worths: list[float]) -> Iterator[Build]:
    """The deck with the changes that seem to matter least taken back."""
    held, original = Counter(build.battle), Counter(space.original.battle)
    added = sorted((held - original).elements(), key=worths.__getitem__)
    removed = sorted((original - held).elements(), key=worths.__getitem__, reverse=True)
    for undone, (new, old) in enumerate(zip(added, removed[: UNDO_COUNTS[-1]], strict=False), 1):
        if space.admits(old, changed := build.swapped(new, old)):
            build = changed
        if undone in UNDO_COUNTS or undone == len(removed):
            yield build
