"""What `greedy` thinks it gains by each card in a battle."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.bots.appraisal import Appraisal
from engine.unlimited.bots.bout import Bout, Role
from engine.unlimited.bots.outlook import FIGHTER, Outlook
from engine.unlimited.bots.weights import GAME, Plan, Taken, part
from engine.unlimited.effects.program import Trigger
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.state import Board
from engine.unlimited.terms import Stat, Tag

MAX_HEAVY_CONSIDERED: Final = 5
"""Every way to add these is tried, so a huge hand must not bring more."""


@final
class Tactics:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.bout = Bout(outlook)
        self.appraisal = Appraisal(outlook, self.bout)

    def attack(self, card: Face) -> i64:
        """Opening a battle with a card, and all that may follow from it."""
        view, bout = self.outlook.view, self.bout
        tags = view.tags(card)
        prize = self._follow_ups(card, tags)
        self._imagine_attack(card, view.is_aerial())
        worth = -self.outlook.cost(card)
        if card.triggers and card.tags & Tag.BATTLE:
            bout.role = Role.HITTING
            prize += self.appraisal.triggered(card, Trigger.HIT)
            bout.role = Role.ATTACKING
            bout.prize = prize
            worth += self.appraisal.triggered(card, Trigger.USE | Trigger.ATTACK | Trigger.IN_PLAY)
        bout.prize = prize
        return worth + (self._with_heavy_cards(card) if tags & Tag.HEAVY else bout.worth())

    def defense(self, card: Face | None) -> i64:
        """Answering the attack with a card, or with none."""
        view, bout = self.outlook.view, self.bout
        self.imagine_defense(card or FACE_DOWN, view.forecast(view.me, card, Stat.DF))
        if card is None:
            return bout.worth()
        worth = -self.outlook.cost(card)
        if card.triggers and card.tags & Tag.BATTLE:
            bout.role = Role.NONE
            bout.prize += self.appraisal.triggered(card, Trigger.BLOCK)
            bout.role = Role.DEFENDING
            worth += self.appraisal.triggered(card, Trigger.USE | Trigger.DEFENSE | Trigger.IN_PLAY)
        return worth + (self._with_heavy_cards(card) if view.tags(card) & Tag.HEAVY else bout.worth())

    def addition(self, card: Face | None) -> i64:
        """Adding a heavy card to those already played, or stopping."""
        view, bout = self.outlook.view, self.bout
        first = view.me.battle.at(0)
        if view.is_my_turn():
            prize = self._follow_ups(FACE_DOWN, view.tags(first))
            self.imagine_this_attack(Role.ATTACKING, view.forecast(view.me, card, Stat.AT))
            bout.points = view.forecast(view.me, card, Stat.DP)
            bout.prize = prize
        else:
            self.imagine_defense(first, view.forecast(view.me, card, Stat.DF))
        return bout.worth() if card is None else self._with_heavy_cards(card) - self.outlook.cost(card)

    def next_attack(self, without: Face, aerial: bool) -> i64:
        """The best plain attack from the hand less one card. It leaves the bout set to that attack."""
        outlook = self.outlook
        hand = outlook.view.hand
        best: i64 = 0
        best_card = FACE_DOWN
        skipped = hand.find(without.key)
        for index in range(hand.size):
            card = hand.at(index)
            if index != skipped and self._is_usable(card, aerial):
                self._imagine_attack(card, aerial)
                worth = self.bout.worth() - outlook.cost(card)
                if worth > best or best_card is FACE_DOWN:
                    best, best_card = worth, card
        if best_card is FACE_DOWN:
            self.bout.role = Role.NONE
        elif best_card is not self.bout.card:
            self._imagine_attack(best_card, aerial)
        return max(best, 0)

    def _follow_ups(self, card: Face, tags: i64) -> i64:
        worth: i64 = 0
        if tags & Tag.CHAIN:
            worth = self.next_attack(card, False)
        if tags & Tag.FLIGHT and self.outlook.fliers:
            worth = max(worth, self.next_attack(card, True))
        if worth == 0:
            return 0
        further = min(worth, self.outlook.dealt(2))
        return max(part(further, Plan.FOLLOW) - self.outlook.gp_from(card), 0)

    def _is_usable(self, card: Face, aerial: bool) -> bool:
        is_green = card.tags & Tag.GREEN != 0
        return card.tags & FIGHTER != 0 and is_green == aerial and self.outlook.shortfall(card) == 0

    def _imagine_attack(self, card: Face, aerial: bool) -> None:
        view = self.outlook.view
        me = view.me
        if me.battle.size:
            # The cards of the last battle are still on the table.
            attack = self._standing(me, Stat.AT) + card.at
            lead, points = attack - self._standing(view.opponent, Stat.DF), card.dp
        else:
            lead = view.forecast(me, card, Stat.AT) - view.forecast(view.opponent, None, Stat.DF)
            points = view.forecast(me, card, Stat.DP)
        self.bout.set(Role.ATTACKING, card, lead, points, aerial)

    def _standing(self, board: Board, stat: i64) -> i64:
        """A side's AT or DF without its battle cards."""
        total = self.outlook.view.strength(board, stat)
        for index in range(board.battle.size):
            card = board.battle.at(index)
            total -= card.at if stat == Stat.AT else card.df
        return total

    def imagine_this_attack(self, role: i64, attack: i64) -> None:
        view = self.outlook.view
        lead = attack - view.forecast(view.opponent, None, Stat.DF)
        self.bout.set(role, view.me.battle.at(0), lead, view.strength(view.me, Stat.DP), view.is_aerial())

    def imagine_defense(self, card: Face, defense: i64) -> None:
        view, bout = self.outlook.view, self.bout
        attacker = view.opponent
        has_text = attacker.triggers & Trigger.HIT != 0
        points = view.forecast(attacker, None, Stat.DP) if has_text else view.strength(attacker, Stat.DP)
        bout.set(Role.DEFENDING, card, defense - view.strength(attacker, Stat.AT), points, view.is_aerial())
        if has_text:
            bout.prize += Taken.TEXT
        if attacker.battle.at(0).tags & (Tag.CHAIN | Tag.FLIGHT) and view.hand_size(attacker):
            bout.prize += Taken.FOLLOW

    def _with_heavy_cards(self, played: Face) -> i64:
        """The bout, with the best set of further heavy cards from the hand."""
        return self._stack(0, self.outlook.view.hand.find(played.key), 0, MAX_HEAVY_CONSIDERED)

    def _stack(self, start: i64, skipped: i64, added: i64, considered: i64) -> i64:
        outlook, bout = self.outlook, self.bout
        hand = outlook.view.hand
        best = bout.worth(added)
        if best >= GAME:
            return best
        for index in range(start, hand.size):
            card = hand.at(index)
            if (
                index != skipped
                and outlook.view.tags(card) & Tag.HEAVY
                and self._is_usable(card, bout.aerial)
            ):
                if considered == 0:
                    break
                considered -= 1
                more = added + (card.df if bout.role == Role.DEFENDING else card.at)
                best = max(best, self._stack(index + 1, skipped, more, considered) - outlook.cost(card))
        return best
