"""The nine idols and how they move. A ranking lists idols by their index in the roster, best first."""

from typing import Final

from mypy_extensions import i64

IDOLS: Final = 9

Roster = tuple[tuple[int, int], ...]
"""Each idol's genre and personality, as attributes."""

ONE_OF_EACH_PAIR: Final[Roster] = tuple([(idol // 3, 3 + idol % 3) for idol in range(IDOLS)])


def move(ranking: list[int], idol: i64, places_up: i64) -> None:
    place: i64 = 0
    while ranking[place] != idol:
        place += 1
    while places_up > 0 and place > 0:
        ranking[place] = ranking[place - 1]
        place, places_up = place - 1, places_up - 1
    while places_up < 0 and place < IDOLS - 1:
        ranking[place] = ranking[place + 1]
        place, places_up = place + 1, places_up + 1
    ranking[place] = idol


def with_attribute(ranking: list[int], roster: Roster, attribute: int) -> list[int]:
    """Best-ranked first, which is the order that they move in."""
    return [idol for idol in ranking if roster[idol][0] == attribute or roster[idol][1] == attribute]


def rank_sum(ranking: list[int], idols: list[int]) -> i64:
    total: i64 = 0
    for place in range(i64(IDOLS)):
        for idol in idols:
            if ranking[place] == idol:
                total += place + 1
    return total


def best_seat(ranking: list[int], idols_by_seat: list[list[int]]) -> int:
    """The seat with the best-ranked idol."""
    return next(seat for idol in ranking for seat, idols in enumerate(idols_by_seat) if idol in idols)


def winning_seat(ranking: list[int], idols_by_seat: list[list[int]]) -> int:
    """The lowest sum of ranks. Sums can tie only with three idols each, and then the best idol decides."""
    sums = [int(rank_sum(ranking, idols)) for idols in idols_by_seat]
    return sums.index(min(sums)) if sums.count(min(sums)) == 1 else best_seat(ranking, idols_by_seat)
