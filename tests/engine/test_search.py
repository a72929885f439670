"""The search, on games small enough to know the answers."""

from copy import deepcopy

import pytest

from engine.game import Result
from engine.rng import Rng
from engine.search import Policy, rank_moves


class Toy:
    seats = 2
    outcome = None

    def clone(self):
        return deepcopy(self)

    def view(self, seat):
        return ToyView(self, seat)

    def result(self):
        return self.outcome

    def legal_actions(self, seat):
        return self.moves() if seat in self.deciding() else []

    def forget(self, rng):
        pass


class ToyView:
    def __init__(self, game, seat):
        self.game, self.seat = game, seat

    def legal_actions(self):
        return self.game.legal_actions(self.seat)

    def sample(self, rng):
        world = self.game.clone()
        world.forget(rng)
        return world


class Nim(Toy):
    """Take one to three stones. Whoever takes the last wins."""

    def __init__(self, stones, seats=2):
        self.stones, self.seats, self.turn = stones, seats, 0

    def deciding(self):
        return [self.turn] if self.stones else []

    def moves(self):
        return list(range(1, min(3, self.stones) + 1))

    def apply(self, seat, action):
        self.stones -= action
        self.turn = (seat + 1) % self.seats
        self.outcome = None if self.stones else Result(seat, "last stone")


class Pennies(Toy):
    """Both pick a side in secret, and the second seat wins if they match."""

    def __init__(self):
        self.picks = {}

    def deciding(self):
        return [seat for seat in (0, 1) if seat not in self.picks]

    def moves(self):
        return [0, 1]

    def apply(self, seat, action):
        self.picks[seat] = action
        if len(self.picks) == 2:
            self.outcome = Result(int(self.picks[0] == self.picks[1]), "shown")


class Bet(Toy):
    """Bet that a hidden die is under 1 to 5, or take a draw with 0."""

    def __init__(self, die):
        self.die = die

    def deciding(self):
        return [] if self.outcome else [0]

    def moves(self):
        return list(range(6))

    def forget(self, rng):
        self.die = rng.below(6)

    def apply(self, seat, action):
        self.outcome = Result(int(self.die >= action) if action else None, "rolled")


@pytest.mark.parametrize("stones", [5, 6, 7, 9])
def test_it_finds_the_winning_move_of_nim(stones):
    assert rank_moves(Nim(stones).view(0), Rng(1), 3000)[0].action == stones % 4


def test_the_tree_sees_that_a_position_is_lost_where_random_play_would_not():
    assert rank_moves(Nim(4).view(0), Rng(1), 3000)[0].win_chance < 0.2


def test_each_of_three_seats_plays_for_itself():
    # Whatever the first seat takes, one of the others can end it.
    assert rank_moves(Nim(5, seats=3).view(0), Rng(1), 3000)[0].win_chance < 0.1


def test_a_secret_pick_is_not_answered():
    chances = [move.win_chance for move in rank_moves(Pennies().view(0), Rng(1), 2000)]
    assert chances == pytest.approx([0.5, 0.5], abs=0.1)


def test_estimates_are_the_true_odds_and_a_draw_is_half_a_win():
    ranking = rank_moves(Bet(die=5).view(0), Rng(1), 9000)
    assert ranking[0].action == 5
    assert {move.action: move.win_chance for move in ranking} == pytest.approx(
        {0: 1 / 2} | {bet: bet / 6 for bet in range(1, 6)}, abs=0.06
    )


def test_a_seed_gives_one_ranking_whatever_is_hidden():
    assert rank_moves(Bet(die=0).view(0), Rng(4), 200) == rank_moves(Bet(die=5).view(0), Rng(4), 200)


def test_the_budget_is_kept_and_goes_to_the_better_moves():
    playouts = [move.playouts for move in rank_moves(Bet(die=0).view(0), Rng(1), 600)]
    assert 570 <= sum(playouts) <= 600
    assert playouts[0] > 3 * playouts[-1]


def test_every_move_is_ranked_on_the_smallest_budget():
    assert sorted(move.action for move in rank_moves(Bet(die=0).view(0), Rng(1), 1)) == list(range(6))


def test_a_seat_that_is_not_deciding_has_no_moves():
    assert rank_moves(Nim(5).view(1), Rng(1), 100) == []


def test_the_policys_move_stands_until_another_has_gained_enough_on_it():
    class Timid(Policy):
        head_start = 10.0

        def choose(self, view, rng):
            return 4

    assert rank_moves(Bet(die=0).view(0), Rng(1), 20, Timid())[0].action == 4
    assert rank_moves(Bet(die=0).view(0), Rng(1), 2000, Timid())[0].action == 5
