"""R@nking Battle: how strong the bots are, and how many games one core plays a second."""

import math
import time

from benchmarks.measuring import print_table
from engine.ranking.batch import Lineup, play_games

LINEUPS = [
    (("random",) * 4, 10_000),
    (("heuristic", "random", "random", "random"), 10_000),
    (("heuristic",) * 4, 2_000),
    (("expert", "heuristic", "heuristic", "heuristic"), 400),
]


def measure(bots: tuple[str, ...], games: int) -> list[object]:
    started = time.process_time()
    share = play_games(Lineup(bots, seed=2027), 0, games).wins[0] / games
    margin = 1.96 * math.sqrt(share * (1 - share) / games)
    rate = games / (time.process_time() - started)
    return [", ".join(bots), f"{games:,}", f"{share:.1%} ± {margin:.1%}", f"{rate:,.0f}"]


if __name__ == "__main__":
    print_table(
        ["seats", "games", "first seat wins (fair: 25%)", "games a second"],
        (measure(bots, games) for bots, games in LINEUPS),
    )
