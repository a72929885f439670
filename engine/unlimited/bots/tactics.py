"""What `greedy` thinks it gains by each card in a battle."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.unlimited.bots.appraisal import Appraisal
from engine.unlimited.bots.bout import Bout, Role
from engine.unlimited.bots.outlook import Outlook
from engine.unlimited.bots.weights import GAME, Plan, Taken, part
from engine.unlimited.damage import LETHAL_DAMAGE
from engine.unlimited.effects.program import Trigger
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.state import Board
from engine.unlimited.terms import Stat, Tag

MAX_HEAVY_CONSIDERED: Final = 6
"""Every way to add these is tried, so a huge hand must not bring more."""
UNLISTED: Final = -1


@final
class Prospect:
    """A card in hand, and what it would bring to a battle."""

    def __init__(self) -> None:
        self.card = FACE_DOWN
        self.lead: i64 = 0
        self.points: i64 = 0
        self.worth: i64 = 0


@final
class Shortlist:
    """Worked out at most once for a decision, in storage that is used again."""

    def __init__(self) -> None:
        self.size: i64 = UNLISTED
        self._slots = vec[Prospect]()

    def at(self, index: i64) -> Prospect:
        return self._slots[index]

    def find(self, card: Face) -> i64:
        index = self.size - 1
        while index >= 0 and self._slots[index].card is not card:
            index -= 1
        return index

    def add(self, card: Face, lead: i64, points: i64, worth: i64) -> None:
        if self.size == len(self._slots):
            self._slots = append(self._slots, Prospect())
        slot = self._slots[self.size]
        slot.card, slot.lead, slot.points, slot.worth = card, lead, points, worth
        self.size += 1


@final
class Threat:
    """The opponent's attack, which is the same whatever card answers it."""

    def __init__(self) -> None:
        self.is_known = False
        self.attack: i64 = 0
        self.points: i64 = 0
        self.besides: i64 = 0
        """What a hit would cost besides its damage."""

    def read(self, outlook: Outlook) -> None:
        view = outlook.view
        attacker = view.opponent
        self.is_known = True
        self.attack = view.strength(attacker, Stat.AT)
        if attacker.triggers & Trigger.HIT:
            self.points, self.besides = view.forecast(attacker, None, Stat.DP), Taken.TEXT
        else:
            self.points, self.besides = view.strength(attacker, Stat.DP), 0
        if attacker.battle.at(0).tags & (Tag.CHAIN | Tag.FLIGHT) and outlook.their_hand:
            self.besides += Taken.FOLLOW


@final
class Tactics:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook: Final = outlook
        self.bout: Final = Bout(outlook)
        self.appraisal: Final = Appraisal(outlook, self.bout)
        self._attacks: Final = Shortlist()
        self._heavy_cards: Final = Shortlist()
        self._their_df: i64 = 0
        """Before they play a card. It is kept only on the seat's own turn."""
        self._threat: Final = Threat()

    def survey(self) -> None:
        outlook = self.outlook
        view = outlook.view
        outlook.survey_fight()
        self.bout.reset()
        self._attacks.size = self._heavy_cards.size = UNLISTED
        self._threat.is_known = False
        if outlook.my_turn and view.me.battle.size:
            self._their_df = self._standing(view.opponent, Stat.DF)
        elif outlook.my_turn:
            self._their_df = view.forecast(view.opponent, None, Stat.DF)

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
        self.imagine_defense(FACE_DOWN if card is None else card, view.forecast(view.me, card, Stat.DF))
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
        if self.outlook.my_turn:
            prize = self._follow_ups(FACE_DOWN, view.tags(first))
            self.imagine_this_attack(Role.ATTACKING, view.forecast(view.me, card, Stat.AT))
            bout.points = view.forecast(view.me, card, Stat.DP)
            bout.prize = prize
        else:
            self.imagine_defense(first, view.forecast(view.me, card, Stat.DF))
        return bout.worth() if card is None else self._with_heavy_cards(card) - self.outlook.cost(card)

    def next_attack(self, without: Face, aerial: bool) -> i64:
        """The best plain attack from the hand less one card. It leaves the bout set to that attack."""
        attacks = self._listed_attacks()
        skipped = attacks.find(without)
        best: i64 = -1
        best_worth: i64 = 0
        for index in range(attacks.size):
            prospect = attacks.at(index)
            fits = index != skipped and (prospect.card.tags & Tag.GREEN != 0) == aerial
            if fits and (best < 0 or prospect.worth > best_worth):
                best, best_worth = index, prospect.worth
        if best < 0:
            self.bout.role = Role.NONE
            return 0
        chosen = attacks.at(best)
        self.bout.set(Role.ATTACKING, chosen.card, chosen.lead, chosen.points, aerial)
        return max(best_worth, 0)

    def _listed_attacks(self) -> Shortlist:
        attacks = self._attacks
        if attacks.size == UNLISTED:
            attacks.size = 0
            outlook, bout = self.outlook, self.bout
            hand = outlook.view.hand
            for index in range(hand.size):
                card = hand.at(index)
                if outlook.can_fight(card):
                    self._imagine_attack(card, card.tags & Tag.GREEN != 0)
                    attacks.add(card, bout.lead, bout.points, bout.worth() - outlook.cost(card))
        return attacks

    def _follow_ups(self, card: Face, tags: i64) -> i64:
        worth: i64 = 0
        if tags & Tag.CHAIN:
            worth = self.next_attack(card, False)
        if tags & Tag.FLIGHT and self.outlook.fliers:
            worth = max(worth, self.next_attack(card, True))
        if worth == 0:
            return 0
        further = min(worth, self.outlook.dealt(LETHAL_DAMAGE))
        return max(part(further, Plan.FOLLOW) - self.outlook.gp_from(card), 0)

    def _imagine_attack(self, card: Face, aerial: bool) -> None:
        view = self.outlook.view
        me = view.me
        if me.battle.size:
            # The cards of the last battle are still on the table.
            attack, points = self._standing(me, Stat.AT) + card.at, card.dp
        else:
            attack, points = view.forecast(me, card, Stat.AT), view.forecast(me, card, Stat.DP)
        self.bout.set(Role.ATTACKING, card, attack - self._their_df, points, aerial)

    def _standing(self, board: Board, stat: i64) -> i64:
        """A side's AT or DF without its battle cards."""
        in_battle = board.battle.total_at if stat == Stat.AT else board.battle.total_df
        return self.outlook.view.strength(board, stat) - in_battle

    def imagine_this_attack(self, role: i64, attack: i64) -> None:
        view = self.outlook.view
        lead = attack - view.forecast(view.opponent, None, Stat.DF)
        self.bout.set(role, view.me.battle.at(0), lead, view.strength(view.me, Stat.DP), view.is_aerial())

    def imagine_defense(self, card: Face, defense: i64) -> None:
        view, threat = self.outlook.view, self._threat
        if not threat.is_known:
            threat.read(self.outlook)
        self.bout.set(Role.DEFENDING, card, defense - threat.attack, threat.points, view.is_aerial())
        self.bout.prize = threat.besides

    def _with_heavy_cards(self, played: Face) -> i64:
        """The bout, with the best set of further heavy cards from the hand."""
        heavy_cards = self._heavy_cards
        if heavy_cards.size == UNLISTED:
            self._list_heavy_cards()
        return self._stack(0, heavy_cards.find(played), 0)

    def _list_heavy_cards(self) -> None:
        outlook, heavy_cards = self.outlook, self._heavy_cards
        view = outlook.view
        heavy_cards.size = 0
        # Where any card may defend in the air, a green one is not asked for.
        only_green = view.is_aerial() and (outlook.my_turn or not view.any_aerial_defense())
        for index in range(view.hand.size):
            card = view.hand.at(index)
            fits = view.is_aerial() if card.tags & Tag.GREEN else not only_green
            if fits and view.tags(card) & Tag.HEAVY and outlook.can_fight(card):
                heavy_cards.add(card, card.at if outlook.my_turn else card.df, 0, -outlook.cost(card))
                if heavy_cards.size == MAX_HEAVY_CONSIDERED:
                    return

    def _stack(self, start: i64, skipped: i64, added: i64) -> i64:
        best = self.bout.worth(added)
        if best < GAME:
            for index in range(start, self._heavy_cards.size):
                if index != skipped:
                    heavy = self._heavy_cards.at(index)
                    best = max(best, self._stack(index + 1, skipped, added + heavy.lead) + heavy.worth)
        return best
