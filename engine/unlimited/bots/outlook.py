"""How `greedy` sees a position: what its cards, GP and points of damage are worth."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from engine.unlimited.bots.deck_profile import DeckProfile
from engine.unlimited.bots.weights import WHOLE, Dealt, Gauge, Held, Plan, Taken, part
from engine.unlimited.damage import LETHAL_DAMAGE
from engine.unlimited.effects.program import Trigger
from engine.unlimited.faces import Face
from engine.unlimited.game import View
from engine.unlimited.state import Board
from engine.unlimited.terms import Stat, Tag

NEARER: Final = vec[i64]([Gauge.HAND // missing if missing else 0 for missing in range(Gauge.HAND + 2)])
"""By the GP that a card lacks, down to a worth of nothing. Looking up is faster than testing and dividing."""


def _nearer(missing: i64) -> i64:
    """What one more GP is worth to a card in hand."""
    return NEARER[min(max(missing, 0), Gauge.HAND + 1)]


@final
class Outlook:
    """Kept from one decision to the next only to save allocating it: the surveys fill it in afresh."""

    def __init__(self, view: View, deck: DeckProfile) -> None:
        self.view: Final = view
        self.deck: Final = deck
        self.my_turn = False
        self.against_dummy = False
        self.my_life: i64 = 0
        """The points of damage that would end the game."""
        self.their_life: i64 = 0
        self.their_hand: i64 = 0
        self.yang: i64 = 0
        """The worth of one more GP there."""
        self.yin: i64 = 0
        self.turns: i64 = 0
        """How many more the seat expects to have, in shares."""
        self.fighters: i64 = 0
        """Cards in hand that are usable on the ground."""
        self.launchers: i64 = 0
        """Those of them with flight."""
        self.fliers: i64 = 0
        """Usable green cards in hand."""
        self._keeper: i64 = 0
        """The key of the best card for the coming turn: to defend after the seat's own, or else to attack."""
        self._best: i64 = 0
        """Its DF or AT."""
        self._second_best: i64 = 0
        self._in_yang: i64 = 0
        self._in_yin: i64 = 0
        self._their_levels_left: i64 = 0
        self._thinning: i64 = WHOLE
        self._point_dealt: i64 = 0
        self._point_taken: i64 = 0

    def survey_gauges(self) -> None:
        """Comes first, and is all that a choice of gauge needs."""
        view = self.view
        in_yang = self._in_yang = view.me.yang.size
        in_yin = self._in_yin = view.me.yin.size
        hand = view.hand
        yang = self.deck.next_gp(True, in_yang)
        yin = self.deck.next_gp(False, in_yin)
        for index in range(hand.size):
            card = hand.at(index)
            yang += _nearer(card.gp_yang - in_yang)
            yin += _nearer(card.gp_yin - in_yin)
        worst = max(view.me.damage.size, view.opponent.damage.size)
        self.turns = Plan.TURNS * (LETHAL_DAMAGE - worst)
        time = WHOLE // 2 + part(Gauge.TIME, self.turns)
        self.yang = part(yang, time)
        self.yin = part(yin, time)
        self._thinning = WHOLE + Held.CROWDING * hand.size + Held.LATE * worst

    def survey_fight(self) -> None:
        view = self.view
        self.my_turn = view.is_my_turn()
        self.against_dummy = view.opponent_is_dummy()
        self.my_life = self._life(view.me)
        self.their_life = self._life(view.opponent)
        self.their_hand = view.hand_size(view.opponent)
        self._their_levels_left = view.characters_left(view.opponent)
        mine, theirs = LETHAL_DAMAGE - self.my_life, LETHAL_DAMAGE - self.their_life
        self._point_dealt = Dealt.POINT + Dealt.RISE * theirs + Dealt.RACE * view.me.damage.size
        self._point_taken = Taken.POINT + Taken.RISE * mine + Taken.RACE * view.opponent.damage.size
        self.fighters = self.launchers = self.fliers = self._best = self._second_best = 0
        for index in range(view.hand.size):
            card = view.hand.at(index)
            if self.can_fight(card):
                self._count_fighter(card)

    def _life(self, board: Board) -> i64:
        overrun = self.view.characters_left(board) + max(self.view.deck_size(board), 1)
        return min(LETHAL_DAMAGE - board.damage.size, overrun)

    def _count_fighter(self, card: Face) -> None:
        if card.tags & Tag.GREEN:
            self.fliers += 1
            return
        self.fighters += 1
        if card.tags & Tag.FLIGHT:
            self.launchers += 1
        number = self._adds(card, Stat.DF) if self.my_turn else self._adds(card, Stat.AT)
        self._keeper = card.key if number > self._best else self._keeper
        self._second_best = max(self._second_best, min(number, self._best))
        self._best = max(number, self._best)

    def can_fight(self, card: Face) -> bool:
        return card.tags & (Tag.BATTLE | Tag.CHARACTER) != 0 and self.shortfall(card) == 0

    def shortfall(self, card: Face) -> i64:
        """The GP and levels that are missing before a card can be used."""
        missing = max(card.gp_yang - self._in_yang, 0) + max(card.gp_yin - self._in_yin, 0)
        missing += max(card.level - self.view.me.level, 0)
        if card.use_condition is not None and not self.view.holds(self.view.me, card.use_condition):
            missing += 1
        return missing

    def _adds(self, card: Face, stat: i64) -> i64:
        """A card's AT or DF, with what its own text would add."""
        trigger: i64 = Trigger.ATTACK if stat == Stat.AT else Trigger.DEFENSE
        if card.triggers & trigger and card.tags & Tag.BATTLE:
            view = self.view
            return view.forecast(view.me, card, stat) - view.forecast(view.me, None, stat)
        return card.at if stat == Stat.AT else card.df

    def held(self, card: Face) -> i64:
        """What a card is worth in the hand."""
        worth: i64 = Held.SUPPORT
        if not card.tags & Tag.SUPPORT:
            worth = self._fighter(card)
        worth = worth * 2 * WHOLE // (self._thinning + Held.LOCKED * self.shortfall(card))
        if card.key == self._keeper and self._best != self._second_best:
            worth += self._keeping()
        return worth

    def _keeping(self) -> i64:
        """What the best card for the coming turn is worth beyond the second best."""
        if not self.my_turn:
            lead = self._best - self._second_best
            return part(self.dealt(1), self.deck.in_cards(Held.SPEAR * lead))
        if self.against_dummy:
            return 0
        cover = self._cover(self._best) - self._cover(self._second_best)
        return part(self.taken(1), part(Held.GUARD, cover))

    def _cover(self, df: i64) -> i64:
        margin = self.view.me.character.total_df + df - self.view.opponent.character.total_at
        return min(max(self.deck.in_cards(WHOLE * margin), Held.GUARD_FROM), Held.GUARD_UP_TO)

    def _fighter(self, card: Face) -> i64:
        tags = card.tags
        worth = Held.DP * (card.dp - 1)
        if not tags & Tag.GREEN:
            numbers = Held.AT * card.at + Held.DF * card.df + Held.BEST * max(card.at, card.df)
            worth += Held.CARD + self.deck.in_cards(numbers)
        elif self.deck.tags & Tag.FLIGHT:
            worth += Held.GREEN
            if self.launchers >= self.fliers:
                worth += Held.WINGS
        else:
            return 0
        if tags & Tag.CHAIN:
            worth += Held.CHAIN
        if tags & Tag.HEAVY:
            worth += Held.HEAVY
        if tags & Tag.FLIGHT and self.deck.tags & Tag.GREEN:
            worth += Held.FLIGHT
            if self.fliers >= self.launchers:
                worth += Held.WINGS
        return worth + Held.TEXT if card.triggers else worth

    def gp_from(self, card: Face) -> i64:
        """What a card is worth in the gauge that it goes to after use."""
        yang = self.yang * i64(card.tags & (Tag.RED | Tag.YELLOW) != 0)
        return max(yang, self.yin * i64(card.tags & (Tag.BLUE | Tag.YELLOW) != 0))

    def cost(self, card: Face) -> i64:
        """What is lost by using a card, apart from what it does."""
        return self.held(card) - self.gp_from(card)

    def dealt(self, points: i64) -> i64:
        points = max(min(points, self.their_life), 0)
        if self.against_dummy:
            return points * Dealt.DUMMY
        worth = points * self._point_dealt
        if points == self.their_life:
            return worth + Dealt.LETHAL
        return worth + Dealt.NO_LEVEL * max(points - self._their_levels_left, 0)

    def taken(self, points: i64) -> i64:
        """What so much damage costs, less the level that it brings."""
        if points <= 0:
            return 0
        if points >= self.my_life:
            return self.my_life * self._point_taken + Taken.LETHAL
        worth = points * self._point_taken
        successor = self.view.next_character()
        if successor is not None:
            current = self.view.me.character
            growth = successor.at + successor.df - current.total_at - current.total_df
            worth -= self.deck.in_cards(Taken.LEVEL * growth)
        return worth
