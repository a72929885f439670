"""The lab's kinds of job. A step is one seed of one pairing, and the pairings advance together."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct, structs

from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.cards import Deck
from engine.unlimited.table_rules import RULES_VERSION
from engine.unlimited.tally import Counts, Tally
from play.jobs.work import Tally as AnyTally
from play.jobs.work import Work, deal

# Following every card and gauge slows a game down, and this many pin a share to within a point.
WATCHED_GAMES = 10_000


class Entrant(Struct, frozen=True):
    name: str
    deck: Deck
    deck_id: int | None = None
    key: str = ""
    """What a form calls it."""


class Pairing(NamedTuple):
    """Places among the entrants. With no opponent, the deck plays the practice dummy."""

    deck: int
    opponent: int | None


class Experiment(Work[AnyTally], frozen=True):
    entrants: tuple[Entrant, ...]
    pairings: tuple[Pairing, ...]
    games_each: int
    conditions: Matchup
    """The seed, bots and rules. Each pairing fills in its own decks."""
    rules_version: int = RULES_VERSION

    def step_count(self) -> int:
        return self.games_each * len(self.pairings)

    def matchup(self, index: int) -> Matchup:
        """Each pairing takes the next seed. Sharing shuffles would make their sum look surer than it is."""
        deck, opponent = self.pairings[index]
        return structs.replace(
            self.conditions,
            deck=self.entrants[deck].deck,
            vs=None if opponent is None else self.entrants[opponent].deck,
            seed=self.conditions.seed + index,
        )

    def dealt(self, steps: range) -> Iterator[tuple[Matchup, range]]:
        for index, games in enumerate(deal(steps, len(self.pairings))):
            yield self.matchup(index), games

    def opponents(self) -> list[Entrant]:
        return [self.entrants[each.opponent] for each in self.pairings if each.opponent is not None]

    def unscripted(self) -> list[str]:
        """The numbers of the cards, in any of the decks, whose text is not simulated."""
        cards = (card for entrant in self.entrants for card in entrant.deck.cards)
        return sorted({card.number for card in cards if card.is_unscripted})


def play(matchup: Matchup, games: range, **options: bool) -> Tally:
    return play_games(matchup, games.start, games.stop, **options) if games else Tally()


class Findings(Struct):
    by_pairing: list[Tally]
    watched: Tally
    """The first games once more, with what the first entrant's cards and gauges did in them."""

    def total(self) -> Tally:
        return sum(self.by_pairing, Tally())


class Series(Experiment[Findings], frozen=True):
    """A goldfish run, a matchup, a gauntlet or a matrix."""

    watched_each: int = 0

    def run(self, steps: range) -> Findings:
        findings = Findings([], Tally())
        for matchup, games in self.dealt(steps):
            to_watch = max(0, self.watched_each - games.start)
            watched = play(matchup, games[:to_watch], statistics=True)
            findings.watched += watched
            findings.by_pairing.append(
                structs.replace(watched, statistics=None) + play(matchup, games[to_watch:])
            )
        return findings

    def merge(self, first: Findings, second: Findings) -> Findings:
        pairs = zip(first.by_pairing, second.by_pairing, strict=True)
        return Findings([one + other for one, other in pairs], first.watched + second.watched)

    def result(self, findings: Findings) -> dict[str, Any]:
        """What the command and the API give."""
        conditions, total = self.conditions, findings.total()
        against_dummy = not self.opponents()
        return conditions.result(total) | {
            "seed": conditions.seed,
            "bot": conditions.bot,
            "vs_bot": "dummy" if against_dummy else conditions.vs_bot,
            "first": conditions.first,
            "dummy": structs.asdict(conditions.dummy) if against_dummy else None,
            "rules_version": self.rules_version,
            "unscripted": self.unscripted(),
        }


class Duel(Counts):
    """Two decks' games against one opponent, seed by seed."""

    first: Tally
    second: Tally
    only_first_won: int
    only_second_won: int


class Comparison(Experiment[list[Duel]], frozen=True):
    """The first entrant is in every pairing, and the second plays each of its games too."""

    def second_matchup(self, first: Matchup) -> Matchup:
        return structs.replace(first, deck=self.entrants[1].deck, baseline=first.deck)

    def run(self, steps: range) -> list[Duel]:
        return [self.duel(matchup, games) for matchup, games in self.dealt(steps)]

    def duel(self, matchup: Matchup, games: range) -> Duel:
        tallies = [play(each, games, outcomes=True) for each in (matchup, self.second_matchup(matchup))]
        first_won, second_won = (
            {index for index, outcome in enumerate(tally.outcomes.pop(games.start, "")) if outcome == "W"}
            for tally in tallies
        )
        return Duel(tallies[0], tallies[1], len(first_won - second_won), len(second_won - first_won))

    def merge(self, first: list[Duel], second: list[Duel]) -> list[Duel]:
        return [one + other for one, other in zip(first, second, strict=True)]
