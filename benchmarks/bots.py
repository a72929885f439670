"""How strong the bots are, in mirror matches over the starters and over random decks of the test cards.

Each deal is played twice, with the bots changing seats, so that its luck cancels out.
"""

import argparse
import time
from collections.abc import Iterator, Sequence

from benchmarks.measuring import print_table
from benchmarks.practice import read_practice
from engine.rng import Rng
from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.cards import Card, Deck
from engine.unlimited.tally import Tally
from play.intervals import win_rate
from tests.engine.cases import POOL
from tests.engine.generate import random_deck

SEED = 2027
RANDOM_DECKS = 200


def with_interval(tally: Tally) -> str:
    rate = win_rate(tally.wins, tally.games)
    return f"{rate.value:.1%} ({100 * rate.low:.1f} to {100 * rate.high:.1f})"


def mirror_matches(bot: str, other: str, decks: Sequence[Deck], pool: tuple[Card, ...], games: int) -> Tally:
    """The games, wins and both sides' decisions. The deals are shared out among the decks."""
    total = Tally()
    for number, deck in enumerate(decks):
        # Alternate decks start with the other seat, in case each gets a single deal.
        start = number % 2
        stop = start + len(range(number, games // 2, len(decks)))
        there = play_games(Matchup(deck, deck, SEED + number, bot, other, pool=pool), start, stop)
        back = play_games(Matchup(deck, deck, SEED + number, other, bot, pool=pool), start, stop)
        total += there + Tally(games=back.games, wins=back.losses, decisions=back.decisions)
    return total


def rows(contests: list[tuple[str, str, int]]) -> Iterator[list[object]]:
    practice, rng = read_practice(), Rng(SEED)
    fields = {
        "starters": (list(practice.starters.values()), practice.cards),
        "random decks": ([random_deck(POOL, rng) for _ in range(RANDOM_DECKS)], tuple(POOL)),
    }
    for bot, other, games in contests:
        for name, (decks, pool) in fields.items() if games else ():
            started = time.process_time()
            tally = mirror_matches(bot, other, decks, pool, games)
            # The stronger bot takes nearly all of the time, and makes about half of the decisions.
            milliseconds = 1000 * (time.process_time() - started) / (tally.decisions / 2)
            yield [bot, other, name, f"{tally.games:,}", with_interval(tally), f"{milliseconds:.3g}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--greedy-games", type=int, default=12_000, help="in each of its rows")
    parser.add_argument(
        "--expert-games", type=int, default=120, help="in each of its rows; a few seconds each"
    )
    options = parser.parse_args()
    print_table(
        ["bot", "against", "decks", "games", "wins (95% interval)", "CPU ms a move"],
        rows([("greedy", "random", options.greedy_games), ("expert", "greedy", options.expert_games)]),
    )


if __name__ == "__main__":
    main()
