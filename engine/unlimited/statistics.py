"""Watches games from seat 0, and counts what its cards and gauges do."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.faces import Face
from engine.unlimited.state import Lineup, Listener, Player, Table
from engine.unlimited.tally import CardCounts, Statistics, TurnCounts
from engine.unlimited.terms import Decision, Place, Verb, verb_of
from engine.unlimited.usage import requirement_refusal
from engine.unlimited.zone import Zone

EARLY_TURNS: Final = 3


@final
class _Share:
    """The games in which something happened, how many of them were won, and how often it happened in all."""

    def __init__(self) -> None:
        self.now: i64 = 0
        self.games: i64 = 0
        self.wins: i64 = 0
        self.total: i64 = 0

    def close(self, won: bool) -> None:
        if self.now:
            self.games += 1
            self.wins += 1 if won else 0
            self.total += self.now
            self.now = 0


@final
class _CardWatch:
    def __init__(self, card: Face) -> None:
        self.card = card
        self.drawn = _Share()
        self.early = _Share()
        self.used = _Share()
        self.stuck = _Share()
        self.usable = _Share()

    def close(self, won: bool) -> None:
        self.drawn.close(won)
        self.early.close(won)
        self.used.close(won)
        self.stuck.close(won)
        self.usable.close(won)

    def counts(self) -> CardCounts:
        return CardCounts(
            drawn=self.drawn.games,
            drawn_wins=self.drawn.wins,
            drawn_early=self.early.games,
            drawn_early_wins=self.early.wins,
            used=self.used.games,
            used_wins=self.used.wins,
            stuck=self.stuck.games,
            copies_drawn=self.drawn.total,
            copies_used=self.used.total,
            copies_stuck=self.stuck.total,
            usable=self.usable.games,
            usable_turns=self.usable.total,
        )


@final
class _TurnWatch:
    def __init__(self) -> None:
        self.games: i64 = 0
        self.yang: i64 = 0
        self.yin: i64 = 0
        self.level: i64 = 0
        self.hand: i64 = 0
        self.no_attack: i64 = 0
        self.nothing_to_play: i64 = 0

    def counts(self) -> TurnCounts:
        return TurnCounts(
            self.games, self.yang, self.yin, self.level, self.hand, self.no_attack, self.nothing_to_play
        )


@final
class Statistician(Listener):
    def __init__(self, lineup: Lineup) -> None:
        self.by_card = {card: _CardWatch(card) for card in lineup.characters + lineup.battle}
        self.cards = [watch for card, watch in self.by_card.items() if card in lineup.battle]
        self.turns: list[_TurnWatch] = []
        self.last_asked: i64 = Decision.NONE
        """The latest of the turn's standby, support and attack decisions to have been counted."""
        self.had_support = False
        self.is_picking = False

    def turn_began(self, table: Table) -> None:
        self.last_asked = Decision.NONE

    def moved(self, table: Table, card: Face, source: Zone, target: Zone) -> None:
        if target.seat == 0 and target.place == Place.HAND and source.place == Place.DECK:
            watch = self.by_card[card]
            watch.drawn.now += 1
            # A card that is searched for comes because of how the game is going, so it proves nothing.
            if table.own_turn(0) <= EARLY_TURNS and not self.is_picking:
                watch.early.now = 1
        self.is_picking = False

    def acting(self, table: Table, option: i64) -> None:
        verb = verb_of(table.options.action(option))
        self.is_picking = verb == Verb.PICK
        if table.decider.seat != 0:
            return
        if Verb.SWAP <= verb <= Verb.DEFEND and verb != Verb.CYCLE:
            self.by_card[table.option_card(option)].used.now += 1
        if self.last_asked < table.decision <= Decision.ATTACK:
            self.last_asked = table.decision
            self._count_timing(table, table.own_turn(0))

    def _count_timing(self, table: Table, own_turn: i64) -> None:
        if own_turn > len(self.turns):
            self.turns.append(_TurnWatch())
        turn = self.turns[own_turn - 1]
        can_act = table.options.size > 1
        if table.decision == Decision.STANDBY:
            self._count_position(turn, table.decider, own_turn)
        elif table.decision == Decision.SUPPORT:
            self.had_support = can_act
        elif not can_act:
            turn.no_attack += 1
            turn.nothing_to_play += 0 if self.had_support else 1

    def _count_position(self, turn: _TurnWatch, player: Player, own_turn: i64) -> None:
        turn.games += 1
        turn.yang += player.yang.size
        turn.yin += player.yin.size
        turn.level += player.level
        turn.hand += player.hand.size
        for watch in self.cards:
            if not watch.usable.now and not requirement_refusal(player, watch.card):
                watch.usable.now = own_turn

    def ended(self, table: Table) -> None:
        hand = table.player(0).hand
        for index in range(hand.size):
            self.by_card[hand.at(index)].stuck.now += 1
        for watch in self.cards:
            watch.close(table.winner == 0)

    def statistics(self) -> Statistics:
        return Statistics(
            {watch.card.number: watch.counts() for watch in self.cards},
            {index + 1: turn.counts() for index, turn in enumerate(self.turns)},
        )
