"""Small positions for rules tests, and a way to play them by naming moves."""

from itertools import count

from engine.unlimited.cards import Card
from engine.unlimited.flow import play_on
from engine.unlimited.game import Game
from engine.unlimited.movement import move_top
from engine.unlimited.records import Recorder
from engine.unlimited.start import face_of, new_table
from engine.unlimited.state import Lineup
from engine.unlimited.table_rules import TableRules
from engine.unlimited.terms import PLACE_NAMES, Stage
from engine.unlimited.turn import begin, set_up

_numbers = count()


def make(script, **fields):
    return Card(f"N-{next(_numbers)}", script=script, **fields)


def battle(script="", **fields):
    plain = {"color": "red", "at": 0, "df": 0, "dp": 1, "gp_yang": 0, "gp_yin": 0}
    return make(script, type="battle", **plain | fields)


def support(script="", **fields):
    return make(
        script, type="support", **{"color": "red", "trait": "item", "gp_yang": 0, "gp_yin": 0} | fields
    )


def costume(script="", **fields):
    return support(script, **{"trait": "costume", "at": 0, "df": 0} | fields)


def character(script="", **fields):
    return make(script, type="character", **{"level": 1, "at": 0, "df": 0, "person": "Akane"} | fields)


BLANK = Card("BLANK")
LADDER = [character(level=level) for level in range(1, 6)]


class Position:
    """Seat 0's standby on turn 3. Each side is given as its zones; a deck is listed top first.

    Every decision is asked. Unless given, characters have no AT or DF, and decks hold 20 blank cards.
    """

    def __init__(self, opponent=None, rules=None, **mine):
        sides = [mine, opponent or {}]
        lineups = [
            Lineup([face_of(card) for card in reversed(side.get("characters", LADDER))], []) for side in sides
        ]
        self.table = table = new_table(*lineups, TableRules(**rules or {}))
        self.game, self.me, self.opponent = Game(table), table.player(0), table.player(1)
        self.me.always_asked = self.opponent.always_asked = True
        set_up(table, 0, 0)
        table.listener = self.log = Recorder()
        begin(table)
        for player, side in zip((self.me, self.opponent), sides, strict=True):
            for name, cards in side.items():
                for card in cards if name not in ("characters", "deck") else ():
                    player.deck.push(face_of(card))
                    move_top(table, player.deck, player.zones[PLACE_NAMES.index(name)])
            player.deck.fill([face_of(card) for card in reversed(side.get("deck", [BLANK] * 20))])
        table.turn, table.stage = 3, Stage.STANDBY
        play_on(table)

    @property
    def view(self):
        return self.game.view(self.table.decider.seat)

    @property
    def asked(self):
        return self.view.question().kind

    def offers(self, kind):
        return [choice.card for choice in self.view.question().choices if choice.kind == kind]

    def do(self, kind, card=None, option=0):
        """Take the action, passing until a decision of its kind comes."""
        decisions = {
            **dict.fromkeys(("swap", "cycle", "ability"), ("standby",)),
            "support": ("support",),
            "attack": ("attack", "add_attack"),
            "defend": ("defend", "add_defense"),
            **dict.fromkeys(("chain", "flight"), ("follow",)),
        }
        if kind in decisions:
            self.until(*decisions[kind])
        choices = [
            choice
            for choice in self.view.question().choices
            if choice.kind == kind and (card is None or choice.card == card.number)
        ]
        self.game.apply(self.view.seat, choices[option].action)
        return self

    def until(self, *decisions):
        while self.game.result() is None and self.asked not in decisions:
            self.do("pass")
        return self

    def next_turn(self):
        """Pass up to the next turn's standby."""
        turn = self.table.turn
        while self.game.result() is None and (self.table.turn == turn or self.asked != "standby"):
            self.do("pass")
        return self

    def last_battle(self):
        """Attack, defence and DP, as they were compared."""
        sums = [event.sums for event in self.log.events if event.sums][-1]
        return sums.attack.total, sums.defense.total, sums.dp.total

    def why_not(self, card):
        return str(self.view.why_not()[card.number])


def cards(zone):
    return [face.card for face in zone.cards()]
