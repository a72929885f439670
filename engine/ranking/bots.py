"""The bots, by name. Each sees only a view."""

from collections.abc import Callable
from typing import Final

from engine import game as protocol
from engine.ranking import actions, judgement
from engine.ranking.game import View
from engine.ranking.hands import kind_of, nameable_attributes
from engine.rng import Rng
from engine.search import Policy, rank_moves

SEARCH_ITERATIONS: Final = 100


def choose_at_random(view: View, rng: Rng) -> int:
    return rng.choice(view.legal_actions())


def choose_by_heuristic(view: View, rng: Rng) -> int:
    options = view.legal_actions()
    verb = actions.verb_of(options[0])
    if verb == actions.TAKE_IDOL:
        return rng.choice(options)
    if verb == actions.REDRAW:
        # Wilds are the best cards, so it gives up as few as it may.
        return options[0]
    if verb == actions.PICK:
        return _best_pick(view, options)
    return max(options, key=lambda step: judgement.standing(view.preview(step), view.idols, view.seat))


def _best_pick(view: View, picks: list[int]) -> int:
    # The closer the end, the less a later hand matters beside this one.
    patience = min(2.0, 0.5 * view.rounds_after_this)
    # Most picks have the same effect as another, and weighing an effect is nearly all of the work.
    gains: dict[tuple[int, ...], float] = {}

    def worth(pick: int) -> float:
        cards, kept = actions.values_of(pick), view.hand.copy()
        effect = (kind_of(cards), *nameable_attributes(cards))
        if effect not in gains:
            gains[effect] = _expected_gain(view, cards)
        for card in cards:
            kept.remove(card)
        return gains[effect] + judgement.promise(kept) * patience

    return max(picks, key=worth)


def _expected_gain(view: View, cards: list[int]) -> float:
    chance = judgement.chance_of_no_collision(view.kinds_shown, len(view.idols), view.seat, kind_of(cards))
    return judgement.gain(view.ranking, view.roster, view.idols, view.seat, cards) * chance


class HeuristicPolicy(Policy):
    head_start = 2.0

    def choose(self, view: protocol.View, rng: Rng) -> int:
        assert isinstance(view, View)
        return choose_by_heuristic(view, rng)


def choose_by_search(view: View, rng: Rng) -> int:
    # Later rounds wash out most of what early ones gain, so only the last two repay a search.
    if view.rounds_after_this > 1:
        return choose_by_heuristic(view, rng)
    return rank_moves(view, rng, SEARCH_ITERATIONS, HeuristicPolicy())[0].action


BOTS: Final[dict[str, Callable[[View, Rng], int]]] = {
    "random": choose_at_random,
    "heuristic": choose_by_heuristic,
    "expert": choose_by_search,
}
