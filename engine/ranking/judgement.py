"""How the heuristic bot weighs a ranking, a hand, and the chance of a collision."""

from typing import Final

from mypy_extensions import i64

from engine.ranking.actions import first_steps, ranking_after, second_steps
from engine.ranking.hands import WILD, attribute_of, number_of
from engine.ranking.idols import Roster, rank_sum

USUAL_SHARES: Final = (0.12, 0.16, 0.11, 0.17, 0.18, 0.26)
"""Roughly how often this bot shows each kind of hand when it plays itself."""
TRUST_IN_THE_USUAL: Final = 2.0
"""In rounds: soon, what a player has shown counts for more."""


def standing(ranking: list[int], idols_by_seat: list[list[int]], seat: int) -> float:
    """Mostly the lead over the best rival, and partly the lead over them all."""
    own = rank_sum(ranking, idols_by_seat[seat])
    best: i64 = 100
    total: i64 = 0
    for rival, idols in enumerate(idols_by_seat):
        if rival != seat:
            ranks = rank_sum(ranking, idols)
            best, total = min(best, ranks), total + ranks
    return 0.6 * float(best) + 0.4 * float(total) / (len(idols_by_seat) - 1) - float(own)


def best_second_step(
    ranking: list[int], roster: Roster, idols_by_seat: list[list[int]], seat: int, cards: list[int]
) -> float:
    best = -100.0
    for step in second_steps(cards):
        best = max(best, standing(ranking_after(ranking, roster, cards, step), idols_by_seat, seat))
    return best


def gain(
    ranking: list[int], roster: Roster, idols_by_seat: list[list[int]], seat: int, cards: list[int]
) -> float:
    """How much a hand would improve the seat's standing, played as well as it can be."""
    best = -100.0
    for step in first_steps(idols_by_seat[seat]):
        raised = ranking_after(ranking, roster, cards, step)
        best = max(best, best_second_step(raised, roster, idols_by_seat, seat, cards))
    return best - standing(ranking, idols_by_seat, seat)


def chance_of_no_collision(kinds_shown: list[list[int]], seats: int, seat: int, kind: int) -> float:
    chance = 1.0
    for rival in range(seats):
        if rival != seat:
            times = TRUST_IN_THE_USUAL * USUAL_SHARES[kind]
            for kinds in kinds_shown:
                if kinds[rival] == kind:
                    times += 1.0
            chance *= 1.0 - times / (TRUST_IN_THE_USUAL + len(kinds_shown))
    return chance


def promise(kept: list[int]) -> float:
    """What two sorted cards are worth towards the next round's hand, in places."""
    low, high = kept[0], kept[1]
    if high == WILD:
        return 1.3 if low == WILD else 1.0
    distance = number_of(high) - number_of(low)
    return 0.5 * float(attribute_of(low) == attribute_of(high)) + 0.25 * float(-2 <= distance <= 2)
