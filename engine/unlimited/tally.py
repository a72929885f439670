"""Counts over games. Tallies add up, in any order, to the tally of all their games."""

from typing import Any, Self, TypeVar

from msgspec import Struct

K = TypeVar("K")


def _add(one: dict[K, int], other: dict[K, int]) -> dict[K, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in one | other}


def _raise(counts: dict[K, int], key: K, by: int) -> None:
    counts[key] = counts.get(key, 0) + by


def _earlier(one: int | None, other: int | None) -> int | None:
    return min((index for index in (one, other) if index is not None), default=None)


def _join_runs(runs: dict[int, str]) -> dict[int, str]:
    joined: dict[int, str] = {}
    start = -1
    for index in sorted(runs):
        if start in joined and start + len(joined[start]) == index:
            joined[start] += runs[index]
        else:
            start = index
            joined[start] = runs[index]
    return joined


class Counts(Struct):
    """A struct whose fields all add up."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))


class CardCounts(Counts):
    """One card of the deck under test. Each field counts games, unless it says otherwise."""

    drawn: int = 0
    drawn_wins: int = 0
    drawn_early: int = 0
    """It was in hand by the player's third turn."""
    drawn_early_wins: int = 0
    used: int = 0
    """It was played, swapped in or discarded for its effect. Cycling does not count."""
    used_wins: int = 0
    stuck: int = 0
    """It was in hand at the end."""
    copies_drawn: int = 0
    copies_used: int = 0
    copies_stuck: int = 0
    usable: int = 0
    """A turn of the player's began with its GP or level requirement met."""
    usable_turns: int = 0
    """The sum, over those games, of the first such own turn."""


class TurnCounts(Counts):
    """One own turn of the deck under test, summed over the games that reached it."""

    games: int = 0
    yang: int = 0
    yin: int = 0
    level: int = 0
    hand: int = 0
    """These four are taken after the turn's draw."""
    no_attack: int = 0
    """There was a battle timing, and no card to attack with."""
    nothing_to_play: int = 0
    """The hand had neither a support card to use nor a card to attack with."""


class Statistics(Struct):
    cards: dict[str, CardCounts] = {}
    turns: dict[int, TurnCounts] = {}

    def __add__(self, other: "Statistics") -> "Statistics":
        return Statistics(
            {
                number: self.cards.get(number, CardCounts()) + other.cards.get(number, CardCounts())
                for number in sorted(self.cards | other.cards)
            },
            {
                turn: self.turns.get(turn, TurnCounts()) + other.turns.get(turn, TurnCounts())
                for turn in sorted(self.turns | other.turns)
            },
        )


class Tally(Struct, omit_defaults=True):
    """From the side of the deck under test. Turns count both players' unless they are called own turns."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    games_first: int = 0
    wins_first: int = 0
    decisions: int = 0
    """Those in which a bot had more than one option."""
    win_reasons: dict[str, int] = {}
    loss_reasons: dict[str, int] = {}
    win_turns: dict[int, int] = {}
    loss_turns: dict[int, int] = {}
    win_own_turns: dict[int, int] = {}
    loss_own_turns: dict[int, int] = {}
    sample_win: int | None = None
    """The index of the first game that was won."""
    sample_loss: int | None = None
    outcomes: dict[int, str] = {}
    """If asked for: from the index of a run of games, a `W`, `L` or `D` for each."""
    statistics: Statistics | None = None

    @property
    def draws(self) -> int:
        return self.games - self.wins - self.losses

    def count(self, winner: int, reason: str, turn: int, went_first: bool, games: int) -> None:
        """Add games that ended alike. The deck under test is seat 0, and a draw's winner is neither seat."""
        self.games += games
        self.games_first += games if went_first else 0
        own_turn = (turn + went_first) // 2
        if winner == 0:
            self.wins += games
            self.wins_first += games if went_first else 0
            _raise(self.win_reasons, reason, games)
            _raise(self.win_turns, turn, games)
            _raise(self.win_own_turns, own_turn, games)
        elif winner == 1:
            self.losses += games
            _raise(self.loss_reasons, reason, games)
            _raise(self.loss_turns, turn, games)
            _raise(self.loss_own_turns, own_turn, games)

    def __add__(self, other: "Tally") -> "Tally":
        mine, theirs = self.statistics, other.statistics
        return Tally(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            losses=self.losses + other.losses,
            games_first=self.games_first + other.games_first,
            wins_first=self.wins_first + other.wins_first,
            decisions=self.decisions + other.decisions,
            win_reasons=_add(self.win_reasons, other.win_reasons),
            loss_reasons=_add(self.loss_reasons, other.loss_reasons),
            win_turns=_add(self.win_turns, other.win_turns),
            loss_turns=_add(self.loss_turns, other.loss_turns),
            win_own_turns=_add(self.win_own_turns, other.win_own_turns),
            loss_own_turns=_add(self.loss_own_turns, other.loss_own_turns),
            sample_win=_earlier(self.sample_win, other.sample_win),
            sample_loss=_earlier(self.sample_loss, other.sample_loss),
            outcomes=_join_runs(self.outcomes | other.outcomes),
            statistics=mine + theirs if mine and theirs else mine or theirs,
        )

    def result(self) -> dict[str, Any]:
        """The `result` of the command and the API."""
        return {
            "games": self.games,
            "wins": self.wins,
            "losses": self.losses,
            "draws": self.draws,
            "win_reasons": dict(sorted(self.win_reasons.items())),
            "win_turns": {str(turn): count for turn, count in sorted(self.win_turns.items())},
        }
