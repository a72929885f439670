"""Prints whether the engine is compiled, and a digest of many games that both builds must agree on.

It runs the checker too, so that one test run checks random scripts in both builds.
"""

from hashlib import sha256

import msgspec

from engine.build import COMPILED
from engine.checker import check_random_play
from engine.rng import Rng
from engine.unlimited.batch import Matchup, play_games, watch_game
from engine.unlimited.start import new_game
from tests.engine.cases import POOL
from tests.engine.generate import random_deck, random_rules, with_random_scripts


def fingerprint():
    rng, digest = Rng(2**63 - 1), sha256()
    for index in range(20):
        pool = with_random_scripts(POOL, rng) if index % 2 else POOL
        one, other = random_deck(pool, rng), random_deck(pool, rng)
        matchup = Matchup(one, other, (-7) ** (3 * index), "greedy", "random", rules=random_rules(rng))
        sample = new_game(one, other, index, pool=pool).view(0).sample(rng)
        seen = [
            play_games(matchup, 2**40, 2**40 + 15, statistics=True, outcomes=True),
            watch_game(matchup, index).log.events,
            sample.view(1).to_json(),
            check_random_play(new_game(one, other, index, pool=pool), rng, 10 if index % 10 == 1 else 0),
        ]
        digest.update(msgspec.json.encode(seen))
    return digest.hexdigest()


if __name__ == "__main__":
    print(COMPILED, fingerprint())
