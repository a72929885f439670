"""Information-set Monte Carlo tree search, for any game that keeps the contract of `engine.game`.

The moves at the root are compared by sequential halving, each in the same sampled worlds, so that luck
cancels out. Below the root, a seat's choices are told apart only by what has been played and by the moves
that it has. Seats that choose at once each have their own, so none answers another's secret pick.
"""

from math import ceil, log2, sqrt
from typing import Final

from msgspec import Struct

from engine.game import Game, View
from engine.rng import Rng

OPENS_AFTER: Final = 40
"""A choice is left to the policy until it has come up this often: a few results would only add noise."""
EXPLORATION: Final = 0.5


class RankedMove(Struct, frozen=True):
    action: int
    win_chance: float
    """From 0 to 1, with a draw shared among the seats. Never above that of a better-ranked move."""
    playouts: int


class Policy:
    """How a game is played where the search has no opinion. This one plays at random."""

    head_start: float = 0.0
    """How many wins another move must gain on the policy's own before the search prefers it."""

    def choose(self, view: View, rng: Rng) -> int:
        return rng.choice(view.legal_actions())

    def finish(self, game: Game, rng: Rng) -> None:
        """Play to the end. Override it where a game has a quicker way."""
        while seats := game.deciding():
            game.apply(seats[0], self.choose(game.view(seats[0]), rng))


def rank_moves(view: View, rng: Rng, iterations: int, policy: Policy | None = None) -> list[RankedMove]:
    """The seat's legal moves, best first, after about `iterations` playouts, and at least one for each."""
    actions = view.legal_actions()
    if not actions:
        return []
    policy = policy or Policy()
    tree = _Tree(view.seat, policy)
    favourite = policy.choose(view, rng)
    rewards: dict[int, list[float]] = {action: [] for action in actions}

    def merit(action: int) -> tuple[float, bool]:
        return sum(rewards[action]) + policy.head_start * (action == favourite), action == favourite

    rounds = max(1, ceil(log2(len(actions))))
    contenders = len(actions)
    for _ in range(rounds):
        for _ in range(max(1, iterations // (rounds * contenders))):
            world, luck = view.sample(rng), rng.next_seed()
            for action in actions[:contenders]:
                rewards[action].append(tree.play(world.clone(), action, Rng(luck)))
        actions[:contenders] = sorted(actions[:contenders], key=merit, reverse=True)
        contenders = ceil(contenders / 2)
    return _estimates(actions, rewards)


def _estimates(ranking: list[int], rewards: dict[int, list[float]]) -> list[RankedMove]:
    """Each move is measured against the best in the worlds that they shared, which is far less noisy."""
    best = rewards[ranking[0]]
    top = chance = sum(best) / len(best)
    moves = []
    for action in ranking:
        playouts = len(rewards[action])
        behind = (sum(best[:playouts]) - sum(rewards[action])) / playouts
        chance = max(0.0, min(chance, top - behind))
        moves.append(RankedMove(action, chance, playouts))
    return moves


class _Choice:
    """A seat's moves in one information set, and how each has done for that seat."""

    def __init__(self, seat: int, actions: list[int]) -> None:
        self.seat = seat
        self.visits = 0
        self.tries = dict.fromkeys(actions, 0)
        self.rewards = dict.fromkeys(actions, 0.0)

    def select(self, favourite: int, head_start: float) -> int:
        """An upper confidence bound, with the policy's move as the prior."""
        average = sum(self.rewards.values()) / self.visits
        curiosity = EXPLORATION * sqrt(self.visits) / len(self.tries)

        def promise(action: int) -> float:
            prior = (
                head_start + curiosity * len(self.tries) if action == favourite and head_start else curiosity
            )
            return (self.rewards[action] + average + prior) / (self.tries[action] + 1)

        return max(self.tries, key=promise)

    def learn(self, action: int, reward: float) -> None:
        self.visits += 1
        self.tries[action] += 1
        self.rewards[action] += reward


class _Tree:
    def __init__(self, seat: int, policy: Policy) -> None:
        self.seat = seat
        self.policy = policy
        self.choices: dict[tuple[tuple[int, ...], int, frozenset[int]], _Choice] = {}

    def play(self, game: Game, first_action: int, rng: Rng) -> float:
        """One iteration: down the tree, then to the end by the policy. Gives the searcher's reward."""
        seats = game.deciding()
        # Whoever picks at the same moment as the searcher must pick alike against each of its moves.
        picks = [
            first_action if seat == self.seat else self.policy.choose(game.view(seat), rng) for seat in seats
        ]
        history: tuple[int, ...] = ()
        path: list[tuple[_Choice, int]] = []
        in_tree = True
        while seats:
            for seat, action in zip(seats, picks, strict=True):
                game.apply(seat, action)
            history += tuple(picks)
            seats, picks = game.deciding() if in_tree else [], []
            for seat in seats:
                choice = self._choice(history, seat, game.legal_actions(seat))
                action = self.policy.choose(game.view(seat), rng)
                if choice.visits >= OPENS_AFTER:
                    action = choice.select(action, self.policy.head_start)
                else:
                    in_tree = False
                path.append((choice, action))
                picks.append(action)
        self.policy.finish(game, rng)

        result = game.result()
        winner = result.winner if result else None
        shared = 1 / game.seats if winner is None else 0.0
        for choice, action in path:
            choice.learn(action, shared + (choice.seat == winner))
        return shared + (self.seat == winner)

    def _choice(self, history: tuple[int, ...], seat: int, actions: list[int]) -> _Choice:
        key = (history, seat, frozenset(actions))
        if key not in self.choices:
            self.choices[key] = _Choice(seat, actions)
        return self.choices[key]
