"""How the starter decks fare against each other under `greedy`, and how differently they play."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from benchmarks.bots import with_interval
from benchmarks.measuring import print_table
from benchmarks.practice import read_practice
from engine.unlimited.batch import Matchup, play_games, watch_game
from engine.unlimited.cards import Deck
from engine.unlimited.tally import Tally

SEED = 2027
WATCHED = 40
"""The games against each opponent whose events are counted."""
HABITS = ("attacks", "cards an attack", "blocks", "chains", "flights", "supports")


def standings(decks: dict[str, Deck], games: int) -> Iterator[list[object]]:
    """Every ordered pair has games of its own, so the rows are independent."""
    pairs = enumerate(permutations(decks, 2), SEED)
    tallies = {(a, b): play_games(Matchup(decks[a], decks[b], seed), 0, games) for seed, (a, b) in pairs}
    for name in decks:
        row = [tallies.get((name, other)) for other in decks]
        field = sum(filter(None, row), Tally())
        yield [name, *(f"{each.wins / games:.0%}" if each else "" for each in row), with_interval(field)]


def habits(deck: Deck, field: list[Deck]) -> list[float]:
    """What the deck does in a mean game, and how many of its own turns a win takes."""
    seen: Counter[str] = Counter()
    total = Tally()
    for other in field:
        matchup = Matchup(deck, other, SEED)
        total += play_games(matchup, 0, WATCHED)
        for index in range(WATCHED):
            for event in watch_game(matchup, index).log.events:
                if event.sums is None:
                    seen[event.kind] += event.seat == 0
                elif event.seat == 0:
                    seen["battle"] += 1
                else:
                    seen["block"] += not event.sums.hits
    battles, *others = (
        seen[kind] / total.games for kind in ("battle", "block", "chain", "flight", "support")
    )
    turns = sum(turn * games for turn, games in total.win_own_turns.items()) / total.wins
    return [battles, seen["attack"] / seen["battle"], *others, turns]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="of each deck against each other")
    games = parser.parse_args().games
    decks = read_practice().starters
    print_table(["wins against", *decks, "the field"], standings(decks, games))
    print_table(
        ["in a game", *HABITS, "own turns to win"],
        (
            [name, *habits(deck, [other for other in decks.values() if other is not deck])]
            for name, deck in decks.items()
        ),
    )


if __name__ == "__main__":
    main()
