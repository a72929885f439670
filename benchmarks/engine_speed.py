"""Whole games a second on one core, beside OpenSpiel's C++ and RLCard's Python, and memory over a long run.

The peers come from `scripts/setup --group peers`. Times are CPU times. The contenders take turns in short
rounds, so that a busy machine slows them alike, and each figure is the median of its rounds.
"""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import psutil
import pyspiel
import rlcard

from benchmarks.installation import Installation
from benchmarks.measuring import print_table
from engine.build import COMPILED
from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.cards import Deck
from engine.unlimited.tally import Tally

ROOT = Path(__file__).parent.parent
OPEN_SPIEL = "OpenSpiel (C++), Crazy Eights, random"

READ_DECKS = """
import msgspec, pathlib
from cards.catalog import current_catalog
from decks.lists import read_list
texts = [pathlib.Path(path).read_text(encoding="utf-8") for path in %r]
print(msgspec.json.encode([read_list(text, current_catalog()).for_engine() for text in texts]).decode())
"""


class Contender(NamedTuple):
    play: Callable[[], int]
    """Plays some games that it has not played before, and says how many."""
    decisions: float
    """A game's mean number of decisions with more than one option."""


def read_decks() -> tuple[Deck, list[Deck]]:
    """A deck of the test cards, and the starter decks, as Dojo itself reads them."""
    lists = [ROOT / "tests/cases/lists/clean.txt", *sorted((ROOT / "fixtures/starters").glob("*.txt"))]
    with tempfile.TemporaryDirectory() as folder:
        dojo = Installation(Path(folder))
        dojo.output("import_cards", ROOT / "tests/cases/cards.csv")
        printed = dojo.python(READ_DECKS % [str(path) for path in lists])
    test_deck, *starters = msgspec.json.decode(printed, type=list[Deck])
    return test_deck, starters


def dojo(decks: list[Deck], bot: str, with_statistics: bool = False) -> Contender:
    """Each deck against the next, in batches that each check their decks and lay a new table."""
    matchups = [Matchup(deck, vs, 1, bot, bot) for deck, vs in zip(decks, decks[1:] + decks[:1], strict=True)]
    games = (6000 if COMPILED else 120) // len(matchups)
    starts = itertools.count(step=games)

    def tally() -> Tally:
        start = next(starts)
        return sum(
            (play_games(each, start, start + games, statistics=with_statistics) for each in matchups), Tally()
        )

    first = tally()
    return Contender(lambda: tally().games, first.decisions / first.games)


def open_spiel() -> Contender:
    game = pyspiel.load_game("crazy_eights")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    seeds = itertools.count()

    def play() -> int:
        for _ in range(2000):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds))
        return 2000

    decisions = 0
    for _ in range(200):
        played, state = game.new_initial_state(), game.new_initial_state()
        pyspiel.evaluate_bots(played, bots, next(seeds))
        for action in played.history():
            decisions += not state.is_chance_node() and len(state.legal_actions()) > 1
            state.apply_action(action)
    return Contender(play, decisions / 200)


def rl_card() -> Contender:
    """Its bare game, without the environment that encodes observations."""
    game, rng = rlcard.make("uno", {"seed": 1}).game, random.Random(1)

    def play_one() -> int:
        decisions = 0
        game.init_game()
        while not game.is_over():
            actions = game.get_legal_actions()
            decisions += len(actions) > 1
            game.step(rng.choice(actions))
        return decisions

    return Contender(lambda: len([play_one() for _ in range(100)]), sum(play_one() for _ in range(200)) / 200)


def games_a_second(contender: Contender) -> float:
    started = time.process_time()
    return contender.play() / (time.process_time() - started)


def speeds(contenders: dict[str, Contender], rounds: int) -> Iterator[tuple[str, ...]]:
    rates = [{name: games_a_second(each) for name, each in contenders.items()} for _ in range(rounds)]
    for name, contender in contenders.items():
        rate = statistics.median(each[name] for each in rates)
        ratio = statistics.median(each[name] / each[OPEN_SPIEL] for each in rates)
        decisions = contender.decisions
        yield name, f"{rate:,.0f}", f"{ratio:.2f}", f"{decisions:.0f}", f"{rate * decisions:,.0f}"


def memory(decks: list[Deck], most: int) -> Iterator[tuple[str, float]]:
    matchup, tally = Matchup(decks[0], decks[1], 1, "random", "random"), Tally()
    for games in (most // 100, most // 10, most):
        tally += play_games(matchup, tally.games, games, statistics=True)
        yield f"{tally.games:,}", psutil.Process().memory_info().rss / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--games", type=int, default=1_000_000 if COMPILED else 10_000, help="for memory")
    options = parser.parse_args()
    test_deck, starters = read_decks()
    contenders = {
        OPEN_SPIEL: open_spiel(),
        "RLCard (Python), Uno, random": rl_card(),
        "Dojo, test cards, random": dojo([test_deck], "random"),
        "Dojo, starter decks, random": dojo(starters, "random"),
        "Dojo, starter decks, greedy": dojo(starters, "greedy"),
        "Dojo, starter decks, greedy, with statistics": dojo(starters, "greedy", with_statistics=True),
    }
    print(f"The engine is {'' if COMPILED else 'not '}compiled.\n")
    headings = ["one core", "games/s", "× OpenSpiel", "decisions a game", "decisions/s"]
    print_table(headings, speeds(contenders, options.rounds))
    print_table(["games played", "resident memory, MB"], memory(starters, options.games))


if __name__ == "__main__":
    main()
