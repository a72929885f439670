"""Plays a game at random and checks, at every decision, what must hold of any game."""

import json

from engine.game import Game, IllegalActionError
from engine.rng import Rng

MAX_DECISIONS = 100_000


class CheckError(AssertionError):
    """The game broke the contract of `engine.game`."""


def check_random_play(game: Game, rng: Rng, thoroughness: int = 10) -> int:
    """Play `game` to its end, and return the number of decisions.

    The costly checks are made at `thoroughness` percent of the decisions.
    """
    census = game.census()
    seen = {-1, 0, 1, 2**40, 2**70}
    for decisions in range(MAX_DECISIONS):
        _require(game.census() == census, "a card appeared or vanished")
        deciding = game.deciding()
        _require(bool(deciding) == (game.result() is None), "someone must decide exactly until the game ends")
        for seat in range(game.seats):
            actions = game.legal_actions(seat)
            _require(bool(actions) == (seat in deciding), "exactly the deciding seats have actions")
            _require(len(set(actions)) == len(actions), "an action is listed twice")
            _require(game.view(seat).legal_actions() == actions, "the view lists other actions")
            seen.update(actions)
        if not deciding:
            _check_refusals(game, seen)
            return decisions
        if rng.below(100) < thoroughness:
            _check_refusals(game, seen)
            _check_clones(game, census)
            _check_secrecy(game, rng)
        seat = rng.choice(deciding)
        game.apply(seat, rng.choice(game.legal_actions(seat)))
    raise CheckError("the game does not end")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise CheckError(fault)


def _picture(game: Game) -> str:
    return json.dumps([game.view(seat).to_json() for seat in range(game.seats)])


def _check_refusals(game: Game, candidates: set[int]) -> None:
    before = _picture(game)
    for seat in range(-1, game.seats + 1):
        for action in candidates.difference(game.legal_actions(seat)):
            try:
                game.apply(seat, action)
            except IllegalActionError:
                continue
            raise CheckError(f"seat {seat} was allowed the unlisted action {action}")
    _require(_picture(game) == before, "a refused action changed the game")


def _check_clones(game: Game, census: list[str]) -> None:
    before = _picture(game)
    _require(_picture(game.clone()) == before, "a clone differs from its original")
    for seat in game.deciding():
        for action in game.legal_actions(seat):
            one = game.clone()
            other = one.clone()
            one.apply(seat, action)
            _require(_picture(other) == before, "playing a game changed its clone")
            other.apply(seat, action)
            _require(one.census() == census, "a card appeared or vanished in a clone")
            _require(_picture(one) == _picture(other), "two clones took one action differently")
    _require(_picture(game) == before, "playing a clone changed its original")


def _check_secrecy(game: Game, rng: Rng) -> None:
    """A sample differs from the game only in what is hidden, so nothing seen may tell the two apart."""
    for seat in range(game.seats):
        view = game.view(seat)
        other = view.sample(rng).view(seat)
        _require(other.to_json() == view.to_json(), "a view shows something hidden")
        _require(other.legal_actions() == view.legal_actions(), "the actions depend on something hidden")
        seed = rng.next_seed()
        same = _picture(view.sample(Rng(seed))) == _picture(other.sample(Rng(seed)))
        _require(same, "a sample depends on something hidden")
