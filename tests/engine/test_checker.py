import pytest

from engine.checker import CheckError, check_random_play
from engine.rng import Rng
from engine.unlimited.dummy import Dummy
from engine.unlimited.start import new_game
from tests.engine.cases import DECK, POOL
from tests.engine.generate import random_deck, random_rules


def test_the_contract_holds_over_thousands_of_random_games():
    rng = Rng(1)
    decks = [random_deck(POOL, rng) for _ in range(40)]
    for seed in range(2000):
        opponent = Dummy(df=4, hits=3) if seed % 10 == 1 else rng.choice(decks)
        game = new_game(
            rng.choice(decks),
            opponent,
            seed,
            first=rng.below(2),
            rules=random_rules(rng),
            always_ask=[0, 1][: seed % 3],
            pool=POOL if seed % 7 else (),
        )
        assert check_random_play(game, rng, thoroughness=10 if seed % 20 < 2 else 0) > 0


class Faulty:
    """A real game with one method replaced."""

    def __init__(self, **methods):
        self.game = new_game(DECK, DECK, 1)
        for name, method in methods.items():
            setattr(self, name, method.__get__(self))

    def __getattr__(self, name):
        return getattr(self.game, name)


class Peeking:
    def __init__(self, game, seat):
        self.game, self.seat, self.view = game, seat, game.view(seat)
        self.legal_actions = self.view.legal_actions

    def to_json(self):
        return self.view.to_json() | {"peek": self.game.view(1 - self.seat).to_json()}

    def sample(self, rng):
        sample = Faulty(view=peek)
        sample.game = self.view.sample(rng)
        return sample


def peek(self, seat):
    return Peeking(self.game, seat)


def clone_that_peeks(self):
    twin = Faulty(view=peek, clone=clone_that_peeks)
    twin.game = self.game.clone()
    return twin


def lose_a_card(self, seat, action):
    self.game.apply(seat, action)
    self.game.table.active.deck.take(0)


def allow_anything(self, seat, action):
    if action in self.game.legal_actions(seat):
        self.game.apply(seat, action)


@pytest.mark.parametrize(
    ("methods", "fault"),
    [
        ({"apply": lose_a_card}, "vanished"),
        ({"apply": allow_anything}, "unlisted"),
        ({"clone": lambda self: self}, "clone"),
        ({"view": peek, "clone": clone_that_peeks}, "hidden"),
    ],
)
def test_the_checker_catches_a_faulty_game(methods, fault):
    with pytest.raises(CheckError, match=fault):
        check_random_play(Faulty(**methods), Rng(1), thoroughness=100)
