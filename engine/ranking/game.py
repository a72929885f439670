"""A game of R@nking Battle, and each seat's view of it, as `engine.game` describes them."""

from collections import Counter
from typing import Any, Final

from engine.game import EngineError, IllegalActionError, Result
from engine.messages import Message
from engine.ranking import actions
from engine.ranking.hands import WILD
from engine.ranking.idols import ONE_OF_EACH_PAIR, Roster, winning_seat
from engine.ranking.table import FIRST_STEP, OVER, PHASE_NAMES, PICKING, REDRAWING, SECOND_STEP, Table
from engine.rng import Rng

RULES_VERSION: Final = 1
"""Goes up whenever the same seed and actions could give a different game."""
MIN_SEATS: Final = 2
MAX_SEATS: Final = 5


class Game:
    """Start one with `new_game`. `table` holds hidden cards: show only a view."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    def seats(self) -> int:
        return self.table.seats

    def deciding(self) -> list[int]:
        return self.table.deciding()

    def legal_actions(self, seat: int) -> list[int]:
        return self.table.options(seat) if seat in self.table.deciding() else []

    def apply(self, seat: int, action: int) -> None:
        if action not in self.legal_actions(seat):
            raise IllegalActionError(Message("That move is not allowed now."))
        self.table.take(seat, action)

    def pick_action(self, seat: int, cards: list[int]) -> int:
        """The action that picks these cards, or the rule that they break."""
        if self.table.phase != PICKING or seat not in self.deciding():
            raise IllegalActionError(Message("You have no cards to pick now."))
        if len(cards) != 3:
            raise IllegalActionError(Message("Pick exactly three cards."))
        if Counter(cards) - Counter(self.table.hands[seat]):
            raise IllegalActionError(Message("Pick only cards that are in your hand."))
        if cards.count(WILD) > 1:
            raise IllegalActionError(Message("A hand may hold only one wild."))
        return actions.action(actions.PICK, *sorted(cards))

    def clone(self) -> "Game":
        return Game(self.table.clone())

    def view(self, seat: int) -> "View":
        return View(self, seat)

    def result(self) -> Result | None:
        table = self.table
        return Result(winning_seat(table.ranking, table.idols), "ranking") if table.phase == OVER else None

    def census(self) -> list[str]:
        table = self.table
        cards = [card for zone in (table.pile, table.discards, *table.hands, *table.played) for card in zone]
        return sorted([*map(str, cards), *(f"idol {idol}" for idol in table.ranking)])


class View:
    def __init__(self, game: Game, seat: int) -> None:
        self._game = game
        self._table = table = game.table
        self.seat = seat
        self.roster = table.roster
        self.idols = table.idols
        self.kinds_shown = table.kinds_shown

    @property
    def ranking(self) -> list[int]:
        return self._table.ranking

    @property
    def hand(self) -> list[int]:
        return self._table.hands[self.seat]

    @property
    def rounds_after_this(self) -> int:
        return self._table.rounds - self._table.round

    def legal_actions(self) -> list[int]:
        return self._game.legal_actions(self.seat)

    def preview(self, step: int) -> list[int]:
        """The ranking that one of this seat's steps would leave."""
        return actions.ranking_after(self.ranking, self.roster, self._table.played[self.seat], step)

    def _sees_hand(self, seat: int) -> bool:
        return seat == self.seat or (self._table.phase == REDRAWING and seat in self._table.waiting)

    def _sees_played(self, seat: int) -> bool:
        return seat == self.seat or self._table.phase in (FIRST_STEP, SECOND_STEP)

    def sample(self, rng: Rng) -> Game:
        table = self._table.clone()
        table.rng = Rng(rng.next_seed())
        hidden = [seat for seat in range(table.seats) if not self._sees_hand(seat)]
        face_down = [seat for seat in hidden if table.played[seat] and not self._sees_played(seat)]
        for seat in face_down:
            table.hands[seat] += table.played[seat]
            table.waiting.append(seat)
        unseen = sorted(table.pile + [card for seat in hidden for card in table.hands[seat]])
        while True:
            rng.shuffle(unseen)
            table.pile = unseen.copy()
            for seat in hidden:
                table.hands[seat] = sorted(table.pile.pop() for _ in table.hands[seat])
            if table.phase != PICKING or not any(map(table.must_redraw, hidden)):
                break
        for seat in face_down:
            table.lay_down(seat, actions.values_of(rng.choice(table.options(seat))))
        return Game(table)

    def to_json(self) -> dict[str, Any]:
        table, result = self._table, self._game.result()
        players = [
            {
                "idols": table.idols[seat].copy(),
                "hand": table.hands[seat].copy() if self._sees_hand(seat) else None,
                "hand_size": len(table.hands[seat]),
                "has_picked": bool(table.played[seat]),
                "played": table.played[seat].copy() if self._sees_played(seat) else None,
            }
            for seat in range(table.seats)
        ]
        return {
            "phase": PHASE_NAMES[table.phase],
            "round": table.round,
            "rounds": table.rounds,
            "leader": table.leader,
            "deciding": table.deciding(),
            "ranking": table.ranking.copy(),
            "players": players,
            "pile": len(table.pile),
            "discards": table.discards.copy(),
            "winner": result.winner if result else None,
        }


def new_game(
    seats: int,
    seed: int,
    *,
    roster: Roster = ONE_OF_EACH_PAIR,
    genocide: bool = False,
    events: list[dict[str, Any]] | None = None,
) -> Game:
    """The players begin by taking their idols. What happens is appended to `events`."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise EngineError(Message("R@nking Battle takes 2 to 5 players."))
    table = Table(seats, roster, genocide, Rng(seed))
    table.events = events
    return Game(table)
