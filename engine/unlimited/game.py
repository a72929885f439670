"""A game of Unlimited VS, and each seat's view of it, as `engine.game` describes them."""

from typing import Any, Final, cast, final

from mypy_extensions import i64

from engine.game import IllegalActionError, Result
from engine.messages import Message
from engine.rng import Rng
from engine.unlimited import describe, manual, questions
from engine.unlimited.effects.conditions import holds, how_much
from engine.unlimited.effects.modifiers import tags_of
from engine.unlimited.effects.program import Condition, Step
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.flow import play_on, take
from engine.unlimited.sampling import sample_table
from engine.unlimited.state import NOBODY, Board, Effect, Lineup, Player, Table
from engine.unlimited.strength import forecast, strength
from engine.unlimited.terms import ENDING_NAMES, Decision, Ending, verb_of
from engine.unlimited.zone import Zone


@final
class Game:
    """Start one with `engine.unlimited.start.new_game`. `table` holds hidden cards: show only a view."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    def seats(self) -> int:
        return 2

    @property
    def turn(self) -> int:
        return self.table.turn

    def deciding(self) -> list[int]:
        return [] if self.table.ending else [self.table.decider.seat]

    def legal_actions(self, seat: int) -> list[int]:
        return self.table.options.actions() if seat in self.deciding() else []

    def apply(self, seat: int, action: int) -> None:
        table = self.table
        if table.ending != Ending.NONE or seat != int(table.decider.seat):
            raise IllegalActionError(questions.why_not_now(table))
        option = table.options.find(action) if 0 <= action < 1 << 60 else -1
        if option < 0:
            raise IllegalActionError(Message("That move is not allowed now."))
        take(table, option)
        play_on(table)

    def change(self, change: manual.Change) -> None:
        """Make a change by hand. Raises `IllegalActionError`, having changed nothing."""
        manual.make_change(self.table, change)

    def clone(self) -> "Game":
        return Game(self.table.clone())

    def view(self, seat: int) -> "View":
        return View(self.table, seat)

    def result(self) -> Result | None:
        table = self.table
        if table.ending == Ending.NONE:
            return None
        return Result(None if table.winner == NOBODY else table.winner, ENDING_NAMES[table.ending])

    def census(self) -> list[str]:
        return sorted(
            f"{player.seat} {card.number}"
            for player in (self.table.active, self.table.waiting)
            for zone in player.zones
            for card in zone.cards()
            if card is not FACE_DOWN
        )

    def unscripted(self) -> list[str]:
        """The numbers of the cards, in either deck, whose text is not simulated."""
        lineups = (self.table.active.lineup, self.table.waiting.lineup)
        faces = [face for lineup in lineups for face in lineup.characters + lineup.battle]
        return sorted({face.number for face in faces if face.card.is_unscripted})

    def final_state(self) -> dict[str, Any]:
        """The outcome and both players' cards, hands included, as a replay reports them."""
        return describe.final_state(self.table)


@final
class View:
    """A window on the table that copies nothing. The zones that it hands out are live: only read them."""

    def __init__(self, table: Table, seat: i64) -> None:
        self._table: Final = table
        self._me: Final = table.player(seat)
        self._opponent: Final = table.player(1 - seat)
        self.me: Final[Board] = self._me
        self.opponent: Final[Board] = self._opponent
        self.hand: Final[Zone] = self._me.hand
        self.lineup: Final[Lineup] = self._me.lineup
        """The seat's own deck list."""

    # What `engine.game.View` asks for.

    @property
    def seat(self) -> int:
        return self._me.seat

    def legal_actions(self) -> list[int]:
        return self._table.options.actions() if self.decision() else []

    def sample(self, rng: Rng) -> Game:
        return Game(sample_table(self._table, self._me.seat, rng))

    def to_json(self) -> dict[str, Any]:
        return describe.table_json(self._table, self._me.seat)

    # For pages.

    def question(self, language: str = "en") -> questions.Question | None:
        """What the seat is asked, with each legal action described; `None` if it is not deciding.

        An effect's text is worded in `language`, "en" or "ja".
        """
        return questions.question(self._table, language) if self.decision() else None

    def why_not(self) -> dict[str, Message]:
        """For each card in hand that cannot be used now, by number, the reason."""
        return questions.unusable_cards(self._table, self._me)

    def sums(self) -> describe.Sums | None:
        """The battle's sums as they stand, item by item; `None` outside a battle."""
        return describe.sums(self._table) if self._table.in_battle() else None

    def preview(self, action: int) -> describe.Sums | None:
        """The sums with the battle card that a legal action plays, before any text is triggered."""
        return describe.preview(self._table, action) if action in self.legal_actions() else None

    # For bots: the decision. Options count from 0, and passing, where it is allowed, is the first.

    def decision(self) -> i64:
        """One of `Decision`; `NONE` unless this seat is deciding."""
        if self._table.decider is self._me:
            return self._table.decision
        return Decision.NONE

    def option_count(self) -> i64:
        if self.decision():
            return self._table.options.size
        return 0

    def action(self, option: i64) -> i64:
        return self._table.options.action(option)

    def verb(self, option: i64) -> i64:
        return verb_of(self._table.options.action(option))

    def card(self, option: i64) -> Face:
        """The card that an option is about, or `FACE_DOWN`."""
        return self._table.option_card(option)

    def effect(self) -> Effect | None:
        """The effect that is resolving: its card, ability and seat."""
        return self._table.queue[0] if self._table.queue else None

    def step(self) -> Step | None:
        """The step of that effect which a `MAY`, `PICK` or `OPTION` decision is about."""
        return self._table.step

    # For bots: the position. A `board` is this view's `me` or `opponent`.

    def turn(self) -> i64:
        return self._table.turn

    def is_my_turn(self) -> bool:
        return self._table.active is self._me

    def is_aerial(self) -> bool:
        return self._table.aerial

    def attacker_wins_ties(self) -> bool:
        return self._table.attacker_wins_ties

    def any_aerial_defense(self) -> bool:
        return self._table.any_aerial_defense

    def draws(self) -> i64:
        return self._table.draws

    def hand_size(self, board: Board) -> i64:
        return cast(Player, board).hand.size

    def deck_size(self, board: Board) -> i64:
        return cast(Player, board).deck.size

    def characters_left(self, board: Board) -> i64:
        """How many face-down characters lie under the current one."""
        return cast(Player, board).character_deck.size

    def next_character(self) -> Face | None:
        """The seat's own character that a point of damage would turn up."""
        return self._me.character_deck.top() if self._me.character_deck.size else None

    def opponent_is_dummy(self) -> bool:
        return self._opponent.lineup.is_dummy

    def strength(self, board: Board, stat: i64) -> i64:
        """A side's AT, DF or DP as it stands."""
        return strength(self._table, cast(Player, board), stat)

    def forecast(self, board: Board, card: Face | None, stat: i64) -> i64:
        """That sum if the side added `card`, or nothing, with the boosts that are then sure to trigger."""
        return forecast(self._table, cast(Player, board), card, stat)

    def tags(self, card: Face) -> i64:
        """The tags of one of the seat's cards, with granted icons."""
        return tags_of(self._table, self._me, card)

    def holds(self, board: Board, condition: Condition | None) -> bool:
        return holds(self._table, cast(Player, board), condition)

    def how_much(self, board: Board, step: Step) -> i64:
        """A step's number, with its "for each" counted now."""
        return how_much(self._table, cast(Player, board), step)
