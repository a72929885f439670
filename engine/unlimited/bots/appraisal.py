"""What `greedy` thinks a card's text is worth, read from its compiled steps."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.bots.bout import Bout, Role
from engine.unlimited.bots.outlook import Outlook
from engine.unlimited.bots.weights import GAME, WHOLE, Dealt, Gauge, Held, Plan, Taken, part
from engine.unlimited.effects.conditions import count_matching, matches
from engine.unlimited.effects.program import Ability, Op, Pick, Step, Trigger
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.state import Board
from engine.unlimited.terms import Lasts, Place, Stat, Tag
from engine.unlimited.zone import Zone

HALF: Final = WHOLE // 2
ON_MY_TURN: Final = Trigger.ATTACK | Trigger.HIT | Trigger.TURN_END
CHANCY: Final = Trigger.HIT | Trigger.BLOCK | Trigger.DAMAGE
"""These come about every other turn."""


@final
class Appraisal:
    """Values steps in the outlook's position and the bout's battle."""

    def __init__(self, outlook: Outlook, bout: Bout) -> None:
        self.outlook: Final = outlook
        self.bout: Final = bout
        self.source = FACE_DOWN
        """The card whose text is being read."""

    def triggered(self, card: Face, triggers: i64) -> i64:
        """A battle card's abilities, apart from the boosts that a forecast has already counted."""
        worth: i64 = 0
        if card.triggers & triggers:
            self.source = card
            for ability in card.abilities:
                if ability.trigger & triggers and self._applies(ability):
                    worth += self.steps(ability.steps, True)
        return worth

    def once(self, card: Face, trigger: i64) -> i64:
        worth: i64 = 0
        if card.triggers & trigger:
            self.source = card
            for ability in card.abilities:
                if ability.trigger == trigger and self._applies(ability):
                    worth += self.steps(ability.steps)
        return worth

    def in_play(self, card: Face, attacks: i64, defenses: i64) -> i64:
        """A character or support card, for this turn's attack and so many later turns of each kind."""
        worth = self._edge(Stat.AT, card.at, attacks) + self._edge(Stat.DF, card.df, defenses)
        if card.at and self.bout.role == Role.ATTACKING:
            worth += self.bout.worth(card.at) - self.bout.worth()
        self.source = card
        for ability in card.abilities:
            if ability.trigger == Trigger.IN_PLAY:
                for step in ability.steps:
                    gain = self._modifier(step, attacks, defenses)
                    worth += gain if self._applies(ability) else gain >> 1
            elif not ability.trigger & (Trigger.USE | Trigger.ENTRY | Trigger.FROM_HAND):
                worth += self._recurring(ability, attacks, defenses)
        return worth

    def _recurring(self, ability: Ability, attacks: i64, defenses: i64) -> i64:
        times = attacks + WHOLE if ability.trigger & ON_MY_TURN else defenses
        if ability.trigger & CHANCY:
            times >>= 1
        if not self._applies(ability):
            times >>= 1
        role = self.bout.role
        self.bout.role = Role.NONE
        worth: i64 = 0
        for step in ability.steps:
            worth += self._modifier(step, WHOLE, WHOLE) if step.op <= Op.FORBID else self.step(step)
        self.bout.role = role
        return part(worth, times)

    def _applies(self, ability: Ability) -> bool:
        view = self.outlook.view
        return ability.condition is None or view.holds(view.me, ability.condition)

    def steps(self, steps: list[Step], forecast: bool = False) -> i64:
        worth: i64 = 0
        for step in steps:
            gain = self.step(step, forecast)
            worth += gain
            if step.op == Op.DAMAGE and (gain == GAME or gain == -GAME):
                break
        return worth

    def step(self, step: Step, forecast: bool = False) -> i64:
        view = self.outlook.view
        if step.op <= Op.FORBID:
            attacks = self.attacks_within(step.lasts)
            counted = forecast and step.op == Op.BOOST and not step.opponent
            return self._modifier(step, attacks, self.defenses_within(step.lasts), not counted)
        if step.op == Op.MOVE:
            return self._move(step)
        if step.op == Op.DAMAGE:
            return self._damage(step.opponent, view.how_much(view.me, step))
        if step.op == Op.IF:
            if not view.holds(view.me, step.condition):
                return 0
            return self.steps(step.branches[0], forecast)
        if step.op == Op.MAY:
            cost = step.branches[0][0]
            if step.has_cost and cost.op == Op.MOVE and self._available(cost) < view.how_much(view.me, cost):
                return 0
            return max(self.steps(step.branches[0]), 0)
        best: i64 = -GAME
        for branch in step.branches:
            best = max(best, self.steps(branch))
        return best

    def attacks_within(self, lasts: i64) -> i64:
        """The seat's turns, after this one, in which something that lasts so long still counts."""
        if lasts == Lasts.PERMANENT:
            return self.outlook.turns - HALF
        return 0

    def defenses_within(self, lasts: i64) -> i64:
        if lasts == Lasts.PERMANENT:
            return self.outlook.turns
        return WHOLE if lasts == Lasts.NEXT_TURN and self.outlook.my_turn else 0

    def _damage(self, to_opponent: bool, points: i64) -> i64:
        outlook = self.outlook
        if to_opponent:
            return GAME if points >= outlook.their_life else outlook.dealt(points)
        return -GAME if points >= outlook.my_life else -outlook.taken(points)

    # Boosts, icons and bans.

    def _modifier(self, step: Step, attacks: i64, defenses: i64, now: bool = True) -> i64:
        view = self.outlook.view
        if step.op == Op.BOOST:
            amount = view.how_much(view.me, step)
            gain = -amount if step.opponent else amount
            on_attack = (step.stat == Stat.DF) == step.opponent
            stat = step.stat if step.stat == Stat.DP else Stat.AT if on_attack else Stat.DF
            later = self._edge(stat, gain, attacks if on_attack else defenses)
            if step.kind is not None:
                later >>= 1
            return later + self._boost_now(step, on_attack, gain) if now else later
        turns = attacks + defenses + (0 if self.bout.role == Role.NONE else WHOLE)
        if step.op == Op.FORBID:
            return part(Plan.BAN if step.opponent else -Plan.BAN, turns)
        if step.opponent:
            return -part(Plan.ICON, turns)
        return part(Plan.ICON, attacks) + self._icon_now(step)

    def _edge(self, stat: i64, amount: i64, turns: i64) -> i64:
        if amount == 0 or turns == 0:
            return 0
        if stat == Stat.DP:
            return part(Plan.DP * amount, turns)
        if stat == Stat.DF and self.outlook.against_dummy:
            return 0
        return self.outlook.deck.in_cards(amount * part(Plan.AT if stat == Stat.AT else Plan.DF, turns))

    def _boost_now(self, step: Step, on_attack: bool, gain: i64) -> i64:
        bout = self.bout
        if bout.role == Role.NONE or on_attack == (bout.role == Role.DEFENDING):
            return 0
        if not step.opponent and not matches(step.kind, bout.card):
            return 0
        if step.stat == Stat.DP:
            return bout.worth(0, gain if on_attack else -gain) - bout.worth()
        return bout.worth(gain) - bout.worth()

    def _icon_now(self, step: Step) -> i64:
        bout, outlook = self.bout, self.outlook
        if bout.role == Role.NONE or bout.role == Role.DEFENDING:
            return 0
        if bout.card.tags & step.icon or not matches(step.kind, bout.card):
            return 0
        if step.icon == Tag.FLIGHT:
            return part(Dealt.POINT, bout.chance()) if outlook.fliers else 0
        return part(Dealt.POINT >> 2, bout.chance()) if outlook.fighters > 1 else 0

    # Moving cards.

    def _public_zone(self, board: Board, place: i64) -> Zone | None:
        if place == Place.HAND and board is self.outlook.view.me:
            return self.outlook.view.hand
        if place == Place.YANG or place == Place.YIN:
            return board.yang if place == Place.YANG else board.yin
        if place == Place.DISCARD or place == Place.DAMAGE:
            return board.discard if place == Place.DISCARD else board.damage
        if place == Place.COSTUME or place == Place.SUPPORTS:
            return board.costume if place == Place.COSTUME else board.supports
        return None

    def _available(self, step: Step) -> i64:
        if step.pick == Pick.THIS:
            return 1
        view = self.outlook.view
        board = view.opponent if step.opponent else view.me
        zone = self._public_zone(board, step.source)
        if zone is None:
            return view.hand_size(board) if step.source == Place.HAND else view.deck_size(board)
        count = count_matching(step.kind, zone)
        # A card that is yet to be played cannot pay for itself.
        if zone is view.hand and count and matches(step.kind, self.source) and self._is_unplayed():
            count -= 1
        return count

    def _is_unplayed(self) -> bool:
        return self.outlook.view.effect() is None

    def _move(self, step: Step) -> i64:
        outlook = self.outlook
        view = outlook.view
        if step.pick == Pick.THIS:
            return self._mine(step.target, self.source) - outlook.gp_from(self.source)
        count = min(view.how_much(view.me, step), self._available(step))
        if count <= 0:
            return 0
        zone = None if step.opponent or step.pick == Pick.RANDOM else self._public_zone(view.me, step.source)
        if zone is None or step.pick == Pick.TOP or Place.HAND not in (step.source, step.target):
            each = self.moving(step, step.opponent, FACE_DOWN)
        else:
            each = -GAME
            for index in range(zone.size):
                if matches(step.kind, zone.at(index)):
                    each = max(each, self.moving(step, False, zone.at(index)))
        return count * (max(each, 0) if step.up_to else each)

    def moving(self, step: Step, is_opponents: bool, card: Face) -> i64:
        """Moving one card as a step says. `FACE_DOWN` stands for a card that is not known yet."""
        if is_opponents:
            return self._theirs(step.source) - self._theirs(step.target)
        if card is FACE_DOWN and step.target == Place.HAND and step.pick == Pick.CHOSEN:
            return Held.SEARCHED - self._mine(step.source, card)
        return self._mine(step.target, card) - self._mine(step.source, card)

    def drawing(self) -> i64:
        return Held.DRAWN - self._deck_card(self.outlook.view.me)

    def _mine(self, place: i64, card: Face) -> i64:
        """What a card of the seat's is worth in a place."""
        outlook = self.outlook
        if place == Place.HAND:
            if card is FACE_DOWN:
                return Held.DRAWN
            return outlook.held(card)
        if place == Place.YANG or place == Place.YIN:
            return outlook.yang if place == Place.YANG else outlook.yin
        if place == Place.DAMAGE:
            return -Taken.POINT - Taken.RISE * outlook.view.me.damage.size
        if place == Place.DECK:
            return self._deck_card(outlook.view.me)
        return 0 if place == Place.DISCARD else Plan.IN_PLAY

    def _theirs(self, place: i64) -> i64:
        view = self.outlook.view
        if place == Place.HAND:
            return 0 if self.outlook.against_dummy else Held.OPPONENTS
        if place == Place.YANG or place == Place.YIN:
            return Gauge.OPPONENTS
        if place == Place.DAMAGE:
            return -Dealt.POINT
        if place == Place.DECK:
            return self._deck_card(view.opponent)
        return 0 if place == Place.DISCARD else Plan.IN_PLAY

    def _deck_card(self, board: Board) -> i64:
        """Nothing, until the deck may run out before the game would end."""
        view = self.outlook.view
        needed = part(2 * view.draws(), self.outlook.turns)
        return Plan.LAST_CARDS * max(needed - view.deck_size(board), 0)
