"""A battle that `greedy` is in or has in mind, and what its outcomes are worth."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.bots.outlook import Outlook
from engine.unlimited.bots.weights import GAME, WHOLE, Block, Dealt, part
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.terms import Tag
from engine.unlimited.zone import Zone

UNKNOWN: Final = -1
SURE_BLOCK: Final = 1 << 20
"""A ceiling that keeps the sums within 64 bits, whatever the scale of the opponent's cards."""


class Role:
    NONE: Final = 0
    ATTACKING: Final = 1
    """The defender has yet to answer."""
    HITTING: Final = 2
    """The attack has won."""
    DEFENDING: Final = 3


@final
class Bout:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook: Final = outlook
        self.role: i64 = Role.NONE
        self.card = FACE_DOWN
        """The seat's first card."""
        self.lead: i64 = 0
        """The seat's sum less the opponent's."""
        self.points: i64 = 0
        self.prize: i64 = 0
        """What winning the battle is worth besides its damage."""
        self.aerial = False
        self._readiness: i64 = UNKNOWN

    def reset(self) -> None:
        self.role = Role.NONE
        self._readiness = UNKNOWN

    def set(self, role: i64, card: Face, lead: i64, points: i64, aerial: bool) -> None:
        self.role = role
        self.card = card
        self.lead = lead
        self.points = points
        self.prize = 0
        self.aerial = aerial

    def worth(self, more_lead: i64 = 0, more_points: i64 = 0) -> i64:
        outlook = self.outlook
        points = self.points + more_points
        chance = self.chance(more_lead)
        if self.role == Role.DEFENDING:
            if chance:
                return self.prize
            if points >= outlook.my_life:
                return -GAME
            return -outlook.taken(points)
        if chance == 0:
            return 0
        if points >= outlook.their_life:
            if chance == WHOLE:
                return GAME
            return part(outlook.dealt(points), chance) + part(Dealt.DRAIN, WHOLE - chance)
        drain = Dealt.DRAIN - Dealt.DRAIN_HAND * outlook.their_hand
        drain += outlook.deck.in_cards(Dealt.DRAIN_LEAD * (self.lead + more_lead))
        return part(outlook.dealt(points) + self.prize, chance) + part(drain, WHOLE - chance)

    def chance(self, more_lead: i64 = 0) -> i64:
        """That the seat wins the battle."""
        if self.role == Role.HITTING:
            return WHOLE
        outlook = self.outlook
        lead = self.lead + more_lead
        if lead < 0 or (lead == 0 and outlook.view.attacker_wins_ties() == (self.role == Role.DEFENDING)):
            return 0
        if self.role == Role.DEFENDING or outlook.against_dummy or outlook.their_hand == 0:
            return WHOLE
        blockers = self._block_chance(lead) * outlook.their_hand
        # Close to e to the minus that many, the chance that they hold none.
        return WHOLE * WHOLE // (WHOLE + blockers + part(blockers, blockers >> 1))

    def _block_chance(self, lead: i64) -> i64:
        if self._readiness == UNKNOWN:
            opponent = self.outlook.view.opponent
            self._readiness = self._read_gauges(opponent.yang, opponent.yin)
        chance = max(self._readiness - self.outlook.deck.in_cards(Block.MARGIN * lead), Block.FLOOR)
        if self.aerial and not self.outlook.view.any_aerial_defense():
            return part(chance, self._share_in_the_air())
        return chance

    def _share_in_the_air(self) -> i64:
        discard = self.outlook.view.opponent.discard
        for index in range(discard.size):
            if discard.at(index).tags & (Tag.GREEN | Tag.FLIGHT):
                return Block.AERIAL_SEEN
        return Block.AERIAL

    def _read_gauges(self, yang: Zone, yin: Zone) -> i64:
        """The chance that a card blocks a bare tie, judged by the cards that the opponent has used."""
        total = yang.total_df + yin.total_df
        seen = yang.size + yin.size
        # Three middling cards stand in for those not yet seen.
        average = (self.outlook.deck.in_cards(WHOLE * total) + 2 * WHOLE) // (seen + 3)
        return min(Block.BASE + Block.GAUGE * seen + part(Block.SEEN, average), SURE_BLOCK)
