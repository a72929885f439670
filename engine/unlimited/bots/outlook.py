"""How `greedy` sees a position: what its cards, GP and points of damage are worth."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.bots.deck_profile import DeckProfile
from engine.unlimited.bots.weights import WHOLE, Dealt, Gauge, Held, Plan, Taken, part
from engine.unlimited.damage import LETHAL_DAMAGE
from engine.unlimited.effects.program import Trigger
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.game import View
from engine.unlimited.state import Board
from engine.unlimited.terms import Stat, Tag

FIGHTER: Final = Tag.BATTLE | Tag.CHARACTER


@final
class Best:
    """The best card in hand for AT or for DF, and the number of the second best."""

    def __init__(self) -> None:
        self.card = FACE_DOWN
        self.first: i64 = 0
        self.second: i64 = 0

    def reset(self) -> None:
        self.first = 0
        self.second = 0

    def offer(self, card: Face, number: i64) -> None:
        if number > self.first:
            self.card = card
            self.second = self.first
            self.first = number
        elif number > self.second:
            self.second = number

    def lead_of(self, card: Face) -> i64:
        return self.first - self.second if card is self.card else 0


@final
class Outlook:
    """Kept from one decision to the next only to save allocating it: `survey` fills it in afresh."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.deck = DeckProfile(view.lineup)
        self.attacker = Best()
        self.defender = Best()
        self.launchers: i64 = 0
        """Usable cards in hand with flight."""
        self.fliers: i64 = 0
        """Usable green cards in hand."""
        self.yang: i64 = 0
        """The worth of one more GP there."""
        self.yin: i64 = 0
        self.turns: i64 = 0
        """How many more the seat expects to have, in shares."""

    def survey(self, view: View) -> None:
        if view is not self.view:
            self.view = view
            if view.lineup is not self.deck.lineup:
                self.deck = DeckProfile(view.lineup)
        me = view.me
        self.attacker.reset()
        self.defender.reset()
        self.launchers = 0
        self.fliers = 0
        yang = self.deck.next_gp(True, me.yang.size)
        yin = self.deck.next_gp(False, me.yin.size)
        for index in range(view.hand.size):
            card = view.hand.at(index)
            if card.gp_yang > me.yang.size:
                yang += Gauge.HAND // (card.gp_yang - me.yang.size)
            if card.gp_yin > me.yin.size:
                yin += Gauge.HAND // (card.gp_yin - me.yin.size)
            if card.tags & FIGHTER and self.shortfall(card) == 0:
                self._count_fighter(card)
        self.yang = yang
        self.yin = yin
        self.turns = Plan.TURNS * (LETHAL_DAMAGE - max(me.damage.size, view.opponent.damage.size))

    def _count_fighter(self, card: Face) -> None:
        if card.tags & Tag.GREEN:
            self.fliers += 1
            return
        if card.tags & Tag.FLIGHT:
            self.launchers += 1
        self.attacker.offer(card, self.adds(card, Stat.AT))
        self.defender.offer(card, self.adds(card, Stat.DF))

    def shortfall(self, card: Face) -> i64:
        """The GP and levels that are missing before a card can be used."""
        me = self.view.me
        missing = max(card.gp_yang - me.yang.size, 0) + max(card.gp_yin - me.yin.size, 0)
        if card.use_condition is not None and not self.view.holds(me, card.use_condition):
            missing += 1
        return missing + max(card.level - me.level, 0)

    def adds(self, card: Face, stat: i64) -> i64:
        """A card's AT or DF, with what its own text would add."""
        if (
            card.triggers & (Trigger.ATTACK if stat == Stat.AT else Trigger.DEFENSE)
            and card.tags & Tag.BATTLE
        ):
            view = self.view
            return view.forecast(view.me, card, stat) - view.forecast(view.me, None, stat)
        return card.at if stat == Stat.AT else card.df

    def held(self, card: Face) -> i64:
        """What a card is worth in the hand."""
        worth = Held.SUPPORT if card.tags & Tag.SUPPORT else self._fighter(card)
        thinning = WHOLE + Held.LOCKED * self.shortfall(card) + Held.CROWDING * self.view.hand.size
        worth = worth * (WHOLE + 3 * Held.CROWDING) // thinning
        if not self.view.is_my_turn():
            if lead := self.attacker.lead_of(card):
                worth += part(self.dealt(1), self.deck.in_cards(Held.SPEAR * lead))
        elif (lead := self.defender.lead_of(card)) and not self.view.opponent_is_dummy():
            worth += part(self.taken(1), self.deck.in_cards(Held.GUARD * lead))
        return worth

    def _fighter(self, card: Face) -> i64:
        tags = card.tags
        if tags & Tag.GREEN:
            if not self.deck.tags & Tag.FLIGHT:
                return 0
            worth = Held.GREEN + (Held.WINGS if self.launchers >= self.fliers else 0)
        else:
            numbers = Held.AT * card.at + Held.DF * card.df + Held.BEST * max(card.at, card.df)
            worth = Held.CARD + self.deck.in_cards(numbers)
        if tags & Tag.CHAIN:
            worth += Held.CHAIN
        if tags & Tag.HEAVY:
            worth += Held.HEAVY
        if tags & Tag.FLIGHT and self.deck.tags & Tag.GREEN:
            worth += Held.FLIGHT + (Held.WINGS if self.fliers >= self.launchers else 0)
        return worth + Held.DP * (card.dp - 1) + (Held.TEXT if card.triggers else 0)

    def gp_from(self, card: Face) -> i64:
        """What a card is worth in the gauge that it goes to after use."""
        if card.tags & Tag.YELLOW:
            return max(self.yang, self.yin)
        if card.tags & Tag.RED:
            return self.yang
        return self.yin if card.tags & Tag.BLUE else 0

    def cost(self, card: Face) -> i64:
        """What is lost by using a card, apart from what it does."""
        return self.held(card) - self.gp_from(card)

    def points_to_lose(self, board: Board) -> i64:
        overrun = self.view.characters_left(board) + max(self.view.deck_size(board), 1)
        return min(LETHAL_DAMAGE - board.damage.size, overrun)

    def dealt(self, points: i64) -> i64:
        opponent = self.view.opponent
        left = self.points_to_lose(opponent)
        points = max(0, min(points, left))
        worth = points * (Dealt.POINT + Dealt.RISE * (LETHAL_DAMAGE - left))
        if points == left:
            return worth + Dealt.LETHAL
        return worth + Dealt.NO_LEVEL * max(points - self.view.characters_left(opponent), 0)

    def taken(self, points: i64) -> i64:
        """What so much damage costs, less the level that it brings."""
        if points <= 0:
            return 0
        me = self.view.me
        left = self.points_to_lose(me)
        worth = min(points, left) * (Taken.POINT + Taken.RISE * (LETHAL_DAMAGE - left))
        if points >= left:
            return worth + Taken.LETHAL
        successor = self.view.next_character()
        if successor is not None:
            current = me.character.top()
            growth = successor.at + successor.df - current.at - current.df
            worth -= self.deck.in_cards(Taken.LEVEL * growth)
        return worth
