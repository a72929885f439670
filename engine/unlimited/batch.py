"""Bulk games between bots: any range of a matchup's games gives the same tally, wherever it is played."""

from typing import Any, Literal

from msgspec import Struct, to_builtins

from engine.rng import MASK, game_seed
from engine.unlimited.bots import make_bot
from engine.unlimited.cards import Card, Deck
from engine.unlimited.dummy import Dummy
from engine.unlimited.game import Game
from engine.unlimited.records.replay import Replay
from engine.unlimited.records.writer import Recorder
from engine.unlimited.runner import Runner, first_seat
from engine.unlimited.start import lineup_of, new_table
from engine.unlimited.statistics import Statistician
from engine.unlimited.table_rules import DEFAULT_RULES, RULES_VERSION, TableRules
from engine.unlimited.tally import Tally
from engine.unlimited.terms import ENDING_NAMES


class Matchup(Struct, frozen=True, omit_defaults=True):
    """All that decides a job's games. It round-trips through JSON, so a job can keep it as its snapshot."""

    deck: Deck
    vs: Deck | None = None
    """Without one, `deck` plays the `dummy`."""
    seed: int = 0
    bot: str = "greedy"
    vs_bot: str = "greedy"
    first: Literal["me", "them", "alternate"] = "alternate"
    rules: TableRules = DEFAULT_RULES
    dummy: Dummy = Dummy()
    pool: tuple[Card, ...] = ()
    """What a search bot may guess hidden cards to be: the title's cards."""
    baseline: Deck | None = None
    """Deal `deck` as this similar deck is dealt, each changed card in the place of one that it replaced."""

    def unscripted(self) -> list[str]:
        """The numbers of the cards whose text is not simulated."""
        cards = self.deck.cards + (self.vs.cards if self.vs else [])
        return sorted({card.number for card in cards if card.is_unscripted})

    def result(self, tally: Tally) -> dict[str, Any]:
        """The tally's result, with the rules that were used and the text that was not."""
        return tally.result() | {
            "rules": to_builtins(self.rules),
            "rules_version": RULES_VERSION,
            "unscripted": self.unscripted(),
        }


def _runner(matchup: Matchup) -> Runner:
    mine, theirs = lineup_of(matchup.deck, matchup.baseline), lineup_of(matchup.vs or matchup.dummy)
    table = new_table(mine, theirs, matchup.rules, matchup.pool)
    return Runner(table, make_bot(matchup.bot), make_bot(matchup.vs_bot if matchup.vs else "dummy"))


def play_games(
    matchup: Matchup, start: int, stop: int, *, statistics: bool = False, outcomes: bool = False
) -> Tally:
    """Play games `start` to `stop` - 1. Raises `UnplayableDeckError`.

    A compiled call is deaf to signals while it runs, so keep a range to what takes a second or so.
    """
    runner = _runner(matchup)
    statistician = Statistician(runner.table.player(0).lineup) if statistics else None
    runner.table.listener = statistician
    run = runner.play_range(matchup.seed & MASK, start, stop, matchup.first, outcomes)
    tally = Tally(
        decisions=run.decisions,
        sample_win=None if run.first_win < 0 else run.first_win,
        sample_loss=None if run.first_loss < 0 else run.first_loss,
        outcomes={start: "".join(run.outcomes)} if run.outcomes else {},
        statistics=statistician.statistics() if statistician else None,
    )
    for winner, ending, turn, first, games in run.endings():
        tally.count(winner, ENDING_NAMES[ending], turn, first == 0, games)
    return tally


def watch_game(matchup: Matchup, index: int) -> Replay:
    """Play one of the matchup's games again, with its events and its record. `deck` is in seat 0."""
    runner = _runner(matchup)
    runner.table.listener = recorder = Recorder()
    runner.play(game_seed(matchup.seed, index), first_seat(matchup.first, index))
    return Replay(Game(runner.table), recorder)
