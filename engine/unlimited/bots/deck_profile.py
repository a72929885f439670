"""What `greedy` works out once from its own deck list."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.unlimited.bots.weights import WHOLE, Gauge, part
from engine.unlimited.effects.program import Op, Step
from engine.unlimited.state import Lineup
from engine.unlimited.terms import Tag

DEEP_GAUGE: Final = 10
"""Beyond this size, every further GP is worth the same."""


@final
class DeckProfile:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup: Final = lineup
        self._cards: i64 = 0
        self._power: i64 = 0
        self.tags: i64 = 0
        """Every tag that a card has or can be granted."""
        for card in lineup.battle + lineup.characters:
            self.tags |= card.tags
            for ability in card.abilities:
                self.tags |= _granted_icons(ability.steps)
            if not card.tags & Tag.SUPPORT:
                self._cards += 1
                self._power += max(card.at, card.df)
        self._power = max(self._power, 1)
        self._yang: Final = _gauge_worths([card.gp_yang for card in lineup.battle])
        self._yin: Final = _gauge_worths([card.gp_yin for card in lineup.battle])

    def in_cards(self, amount: i64) -> i64:
        """AT or DF, already multiplied by a weight, in units of the deck's typical card."""
        return amount * self._cards // self._power

    def next_gp(self, is_yang: bool, size: i64) -> i64:
        """What the deck gains from one more card in a gauge of this size."""
        size = min(size, DEEP_GAUGE)
        return self._yang[size] if is_yang else self._yin[size]


def _granted_icons(steps: list[Step]) -> i64:
    icons: i64 = 0
    for step in steps:
        if step.op == Op.GRANT:
            icons |= step.icon
        for branch in step.branches:
            icons |= _granted_icons(branch)
    return icons


def _gauge_worths(requirements: list[i64]) -> vec[i64]:
    asked = [requirement for requirement in requirements if requirement > 0]
    share: i64 = WHOLE // max(len(requirements), 1)
    lean = Gauge.BASE + part(Gauge.LEAN, share * len(asked))
    worths = vec[i64]()
    for size in range(i64(DEEP_GAUGE + 1)):
        nearer: i64 = 0
        for requirement in asked:
            if requirement > size:
                nearer += share // (requirement - size)
        worths = append(worths, lean * WHOLE // (WHOLE + Gauge.FADE * size) + part(Gauge.DECK, nearer))
    return worths
