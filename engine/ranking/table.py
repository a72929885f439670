"""Everything on the table, and the course of a round."""

from typing import Any, Final

from mypy_extensions import i64

from engine.ranking import actions
from engine.ranking.hands import DECK, KIND_NAMES, WILD, kind_of
from engine.ranking.idols import IDOLS, Roster, best_seat
from engine.rng import Rng

HAND_SIZE: Final = 5
TOO_MANY_WILDS: Final = 4

TAKING_IDOLS: Final = 0
REDRAWING: Final = 1
PICKING: Final = 2
FIRST_STEP: Final = 3
SECOND_STEP: Final = 4
OVER: Final = 5
PHASE_NAMES: Final = ("taking_idols", "redrawing", "picking", "first_step", "second_step", "over")


class Table:
    def __init__(self, seats: int, roster: Roster, genocide: bool, rng: Rng) -> None:
        self.seats = seats
        self.roster = roster
        self.genocide = genocide
        self.rng = rng
        self.rounds = 10 if seats == 2 else 2 * seats
        self.idols_each = 3 if seats == 2 else 1

        self.phase: i64 = TAKING_IDOLS
        self.round = 0
        self.leader = 0
        self.waiting = [0]
        """The seats still to act in this phase, in order. While picking, all of them may act."""
        self.ranking = list(range(IDOLS))
        self.starting_ranking = self.ranking
        self.idols: list[list[int]] = [[] for _ in range(seats)]
        self.hands: list[list[int]] = [[] for _ in range(seats)]
        self.played: list[list[int]] = [[] for _ in range(seats)]
        """Face down until all are in."""
        self.pile = list(DECK)
        self.discards: list[int] = []
        self.kinds_shown: list[list[int]] = []
        """For each round so far, each seat's kind of hand."""
        self.events: list[dict[str, Any]] | None = None

    def clone(self) -> "Table":
        twin = Table(self.seats, self.roster, self.genocide, self.rng.clone())
        twin.phase, twin.round, twin.leader = self.phase, self.round, self.leader
        twin.ranking, twin.starting_ranking = self.ranking.copy(), self.starting_ranking
        twin.waiting, twin.kinds_shown = self.waiting.copy(), self.kinds_shown.copy()
        twin.pile, twin.discards = self.pile.copy(), self.discards.copy()
        twin.idols = [idols.copy() for idols in self.idols]
        twin.hands = [hand.copy() for hand in self.hands]
        twin.played = [cards.copy() for cards in self.played]
        return twin

    def note(self, kind: str, **details: object) -> None:
        """Events hold only what everyone may see."""
        if self.events is not None:
            self.events.append({"kind": kind, "round": self.round, "ranking": self.ranking.copy(), **details})

    def from_the_leader(self) -> list[int]:
        return [(self.leader + offset) % self.seats for offset in range(self.seats)]

    def deciding(self) -> list[int]:
        return self.waiting.copy() if self.phase == PICKING else self.waiting[:1]

    def options(self, seat: int) -> list[int]:
        if self.phase == PICKING:
            return actions.picks(self.hands[seat])
        if self.phase == SECOND_STEP:
            return actions.second_steps(self.played[seat])
        if self.phase == FIRST_STEP:
            return actions.first_steps(self.idols[seat])
        if self.phase == REDRAWING:
            return actions.redraws(self.hands[seat])
        taken = [idol for idols in self.idols for idol in idols]
        return [actions.action(actions.TAKE_IDOL, idol) for idol in range(IDOLS) if idol not in taken]

    def take(self, seat: int, action: i64) -> None:
        """Carry out one of the seat's options, and play on to the next decision."""
        values = actions.values_of(action)
        if self.phase == PICKING:
            self.lay_down(seat, values)
            if not self.waiting:
                self._show_hands()
        elif self.phase == TAKING_IDOLS:
            self._take_idol(seat, values[0])
        elif self.phase == REDRAWING:
            self._redraw(seat, [WILD] * values[0] + self.hands[seat][: values[1]])
        else:
            self._take_step(seat, action)

    def _take_idol(self, seat: int, idol: int) -> None:
        self.idols[seat].append(idol)
        self.note("take_idol", seat=seat, idol=idol)
        if len(self.idols[-1]) < self.idols_each:
            self.waiting = [(seat + 1) % self.seats]
            return
        self.rng.shuffle(self.ranking)
        self.rng.shuffle(self.pile)
        self.starting_ranking = self.ranking.copy()
        self.leader = best_seat(self.ranking, self.idols)
        self.note("deal")
        self._refill()

    def _refill(self) -> None:
        for seat in self.from_the_leader():
            hand = self.hands[seat]
            while len(hand) < HAND_SIZE:
                if not self.pile:
                    self.pile, self.discards = self.discards, self.pile
                    self.rng.shuffle(self.pile)
                    self.note("reshuffle")
                hand.append(self.pile.pop())
            hand.sort()
        self.waiting = [seat for seat in self.from_the_leader() if self.must_redraw(seat)][:1]
        if self.waiting:
            self.phase = REDRAWING
            self.note("too_many_wilds", seat=self.waiting[0], cards=self.hands[self.waiting[0]].copy())
        else:
            self._begin_round()

    def must_redraw(self, seat: int) -> bool:
        return self.hands[seat].count(WILD) >= TOO_MANY_WILDS

    def _redraw(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.hands[seat].remove(card)
        self.discards += cards
        self.note("redraw", seat=seat, cards=cards)
        self._refill()

    def _begin_round(self) -> None:
        if self.round:
            self.leader = (self.leader + 1) % self.seats
        self.round += 1
        self.phase, self.waiting = PICKING, self.from_the_leader()
        self.note("round", seat=self.leader)

    def lay_down(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.hands[seat].remove(card)
        self.played[seat] = cards
        self.waiting.remove(seat)

    def _show_hands(self) -> None:
        kinds = [int(kind_of(cards)) for cards in self.played]
        self.kinds_shown.append(kinds)
        self.waiting = [seat for seat in self.from_the_leader() if kinds.count(kinds[seat]) == 1]
        if self.events is not None:
            hands = [
                {
                    "cards": self.played[seat].copy(),
                    "hand": KIND_NAMES[kind],
                    "collided": kinds.count(kind) > 1,
                }
                for seat, kind in enumerate(kinds)
            ]
            self.note("show", hands=hands)
        if self.genocide and not self.waiting:
            self.ranking.reverse()
            self.note("genocide")
        self._resolve_next_hand()

    def _resolve_next_hand(self) -> None:
        if not self.waiting:
            self._end_round()
            return
        self.phase = FIRST_STEP
        steps = self.options(self.waiting[0])
        if len(steps) == 1:
            self._take_step(self.waiting[0], steps[0])

    def _take_step(self, seat: int, step: i64) -> None:
        cards = self.played[seat]
        self.ranking = actions.ranking_after(self.ranking, self.roster, cards, step)
        if self.events is not None:
            verb, target = actions.VERB_NAMES[actions.verb_of(step)], actions.values_of(step)[0]
            self.note(verb, seat=seat, target=target, hand=KIND_NAMES[kind_of(cards)])
        if self.phase == FIRST_STEP:
            self.phase = SECOND_STEP
        else:
            self.waiting.pop(0)
            self._resolve_next_hand()

    def _end_round(self) -> None:
        for seat in range(self.seats):
            self.discards += self.played[seat]
            self.played[seat] = []
        if self.round == self.rounds:
            self.phase = OVER
            self.note("end")
        else:
            self._refill()
