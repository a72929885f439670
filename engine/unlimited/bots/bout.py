"""A battle that `greedy` is in or has in mind, and what its outcomes are worth."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.bots.outlook import Outlook
from engine.unlimited.bots.weights import GAME, WHOLE, Block, Dealt, part
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.terms import Tag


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
        self.outlook = outlook
        self.role: i64 = Role.NONE
        self.card = FACE_DOWN
        """The seat's first card."""
        self.lead: i64 = 0
        """The seat's sum less the opponent's."""
        self.points: i64 = 0
        self.prize: i64 = 0
        """What winning the battle is worth besides its damage."""
        self.aerial = False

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
            return -GAME if points >= outlook.points_to_lose(outlook.view.me) else -outlook.taken(points)
        if chance == 0:
            return 0
        if chance == WHOLE and points >= outlook.points_to_lose(outlook.view.opponent):
            return GAME
        return part(outlook.dealt(points) + self.prize, chance) + part(Dealt.DRAIN, WHOLE - chance)

    def chance(self, more_lead: i64 = 0) -> i64:
        """That the seat wins the battle."""
        if self.role == Role.HITTING:
            return WHOLE
        view = self.outlook.view
        lead = self.lead + more_lead
        if lead < 0 or (lead == 0 and view.attacker_wins_ties() == (self.role == Role.DEFENDING)):
            return 0
        if self.role == Role.DEFENDING or view.opponent_is_dummy():
            return WHOLE
        blockers = self._block_chance(lead) * view.hand_size(view.opponent)
        # Close to e to the minus that many, the chance that they hold none.
        return WHOLE * WHOLE // (WHOLE + blockers + part(blockers, blockers >> 1))

    def _block_chance(self, lead: i64) -> i64:
        view = self.outlook.view
        opponent = view.opponent
        chance = Block.BASE + Block.GAUGE * (opponent.yang.size + opponent.yin.size)
        chance = max(chance - self.outlook.deck.in_cards(Block.MARGIN * lead), Block.FLOOR)
        if not self.aerial or view.any_aerial_defense():
            return chance
        for index in range(opponent.discard.size):
            if opponent.discard.at(index).tags & (Tag.GREEN | Tag.FLIGHT):
                return part(chance, Block.AERIAL_SEEN)
        return part(chance, Block.AERIAL)
