"""A run's numbers as tables. Each chart, its table and its CSV file are drawn from the same rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from cards.catalog import Catalog
from engine.unlimited.tally import CardCounts, Tally
from play.figures import Count, Mean, Points, Share, share
from play.intervals import Estimate, paired_difference, win_rate
from play.lab.experiments import Comparison, Duel, Findings, Series

ENDINGS = {
    "damage": gettext_lazy("Five points of damage"),
    "overrun": gettext_lazy("Damage that empties the battle deck"),
    "deck_out": gettext_lazy("No card left to draw"),
}


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: Sequence[str]
    rows: Sequence[Any]

    def plain_rows(self) -> list[list[Any]]:
        def plain(cell: object) -> object:
            if isinstance(cell, int | float):
                return round(float(cell), 4) if isinstance(cell, float) else int(cell)
            return None if cell is None else str(cell)

        return [[plain(cell) for cell in row] for row in self.rows]


class Rate(NamedTuple):
    label: str
    games: Count
    wins: Count
    value: Share
    low: Share
    high: Share

    @classmethod
    def of(cls, label: str, wins: int, games: int) -> "Rate":
        return cls(label, Count(games), Count(wins), *map(Share, win_rate(wins, games)))

    def side_of_even(self) -> int:
        return Estimate(self.value, self.low, self.high).side_of(0.5)


def rates(title: str, subject: str, rows: Sequence[Rate]) -> Sheet:
    headings = [subject, _("Games"), _("Wins"), _("Win rate"), _("Interval from"), _("Interval to")]
    return Sheet(title, headings, [row for row in rows if row.games])


def by_turn_order(total: Tally) -> Sheet:
    rows = [
        Rate.of(_("All games"), total.wins, total.games),
        Rate.of(_("Going first"), total.wins_first, total.games_first),
        Rate.of(_("Going second"), total.wins - total.wins_first, total.games - total.games_first),
    ]
    return rates(_("Win rate"), _("Turn order"), rows)


def by_opponent(series: Series, findings: Findings) -> Sheet:
    pairs = zip(series.opponents(), findings.by_pairing, strict=True)
    rows = [Rate.of(opponent.name, tally.wins, tally.games) for opponent, tally in pairs]
    return rates(_("Against each opponent"), _("Opponent"), sorted(rows, key=lambda row: -row.value))


class EndingTurn(NamedTuple):
    turn: int
    wins: Count
    won: Share
    won_by_now: Share
    losses: Count


def ending_turns(total: Tally) -> Sheet:
    turns = total.win_own_turns | total.loss_own_turns
    rows, so_far = [], 0
    for turn in range(min(turns, default=1), max(turns, default=0) + 1):
        wins = total.win_own_turns.get(turn, 0)
        so_far += wins
        losses = Count(total.loss_own_turns.get(turn, 0))
        rows.append(
            EndingTurn(turn, Count(wins), Share(wins / total.games), Share(so_far / total.games), losses)
        )
    headings = [_("Your turn"), _("Wins"), _("Share of games"), _("Won by then"), _("Losses")]
    return Sheet(_("The turn on which it wins"), headings, rows)


class Ending(NamedTuple):
    outcome: str
    way: str
    games: Count
    part: Share


def endings(total: Tally) -> Sheet:
    counted = [
        (outcome, str(ENDINGS[reason]), games)
        for outcome, reasons in ((_("Won"), total.win_reasons), (_("Lost"), total.loss_reasons))
        for reason, games in sorted(reasons.items(), key=lambda each: (-each[1], each[0]))
    ]
    counted += [(pgettext("game", "Drawn"), _("Turn limit"), total.draws)] if total.draws else []
    rows = [Ending(outcome, way, Count(games), Share(games / total.games)) for outcome, way, games in counted]
    return Sheet(_("How games end"), [_("Outcome"), _("Cause"), _("Games"), _("Share of games")], rows)


class Position(NamedTuple):
    turn: int
    games: Count
    yang: Mean
    yin: Mean
    level: Mean
    hand: Mean


def gauges(watched: Tally) -> Sheet:
    turns = watched.statistics.turns if watched.statistics else {}
    rows = [
        Position(
            turn, Count(at.games), *(Mean(sum_ / at.games) for sum_ in (at.yang, at.yin, at.level, at.hand))
        )
        for turn, at in sorted(turns.items())
    ]
    headings = [_("Your turn"), _("Games"), _("Yang"), _("Yin"), _("Level"), _("Cards in hand")]
    return Sheet(_("The gauges by turn"), headings, rows)


class Stall(NamedTuple):
    turn: int
    games: Count
    nothing_to_play: Share
    no_attack: Share


def stalls(watched: Tally) -> Sheet:
    turns = watched.statistics.turns if watched.statistics else {}
    rows = [
        Stall(turn, Count(at.games), Share(at.nothing_to_play / at.games), Share(at.no_attack / at.games))
        for turn, at in sorted(turns.items())
    ]
    headings = [_("Your turn"), _("Games"), _("Nothing to play"), _("No card to attack with")]
    return Sheet(_("Hands with nothing to play"), headings, rows)


class CardUse(NamedTuple):
    name: str
    number: str
    copies: int
    used: Share | None
    stuck: Share | None
    usable_from: Mean | None
    early_win_rate: Share | None
    early_gain: Points | None


def card_uses(series: Series, watched: Tally, catalog: Catalog) -> Sheet:
    counted = watched.statistics.cards if watched.statistics else {}
    rows = []
    for card, copies in series.entrants[0].deck.battle:
        counts, printing = counted.get(card.number, CardCounts()), catalog.with_number(card.number)
        early = share(counts.drawn_early_wins, counts.drawn_early)
        late = share(watched.wins - counts.drawn_early_wins, watched.games - counts.drawn_early)
        rows.append(
            CardUse(
                str(printing.card if printing else card),
                card.number,
                copies,
                share(counts.used, counts.drawn),
                share(counts.stuck, counts.drawn),
                Mean(counts.usable_turns / counts.usable) if counts.usable else None,
                early,
                None if early is None or late is None else Points(early - late),
            )
        )
    headings = [
        _("Card"),
        _("Number"),
        _("Copies"),
        _("Used when drawn"),
        _("Left in hand"),
        _("Usable from turn"),
        _("Win rate if drawn early"),
        _("Change in points"),
    ]
    return Sheet(_("Card by card"), headings, sorted(rows, key=lambda row: -(row.used or 0)))


def series_sheets(series: Series, findings: Findings, catalog: Catalog) -> dict[str, Sheet]:
    total = findings.total()
    return ({"opponents": by_opponent(series, findings)} if len(series.pairings) > 1 else {}) | {
        "winning-turn": ending_turns(total),
        "win-rate": by_turn_order(total),
        "endings": endings(total),
        "gauges": gauges(findings.watched),
        "stalls": stalls(findings.watched),
        "cards": card_uses(series, findings.watched, catalog),
    }


def matrix_sheets(series: Series, findings: Findings) -> dict[str, Sheet]:
    """The best deck comes first in both."""
    records: list[dict[int, tuple[int, int]]] = [{} for _ in series.entrants]
    for (deck, opponent), tally in zip(series.pairings, findings.by_pairing, strict=True):
        assert opponent is not None
        records[deck][opponent], records[opponent][deck] = (
            (tally.wins, tally.games),
            (tally.losses, tally.games),
        )
    overall = [
        Rate.of(entrant.name, *map(sum, zip(*record.values(), strict=True)))
        for entrant, record in zip(series.entrants, records, strict=True)
    ]
    order = sorted(range(len(overall)), key=lambda place: -overall[place].value)
    grid = [
        [overall[deck].label, *(share(*records[deck].get(opponent, (0, 0))) for opponent in order)]
        for deck in order
    ]
    return {
        "standings": rates(_("Against the field"), _("Deck"), [overall[place] for place in order]),
        "matrix": Sheet(
            _("Deck against deck"), [_("Deck"), *(overall[place].label for place in order)], grid
        ),
    }


class Difference(NamedTuple):
    label: str
    seeds: Count
    first: Share
    second: Share
    value: Points
    low: Points
    high: Points

    @classmethod
    def of(cls, label: str, duel: Duel) -> "Difference":
        seeds = duel.first.games
        estimate = paired_difference(duel.only_first_won, duel.only_second_won, seeds)
        first, second = Share(duel.first.wins / seeds), Share(duel.second.wins / seeds)
        return cls(label, Count(seeds), first, second, *map(Points, estimate))

    def side_of_even(self) -> int:
        return Estimate(self.value, self.low, self.high).side_of(0)


def comparison_sheets(comparison: Comparison, duels: list[Duel]) -> dict[str, Sheet]:
    first, second = (entrant.name for entrant in comparison.entrants[:2])
    total = sum(duels[1:], duels[0])
    pairs = zip(comparison.opponents(), duels, strict=True)
    rows = [Difference.of(opponent.name, duel) for opponent, duel in pairs if duel.first.games]
    headings = [
        _("Opponent"),
        _("Seeds"),
        first,
        second,
        _("Difference in points"),
        _("Interval from"),
        _("Interval to"),
    ]
    both = [
        Rate.of(name, tally.wins, tally.games)
        for name, tally in ((first, total.first), (second, total.second))
    ]
    title = _("“%(deck)s” compared with “%(other)s”") % {"deck": first, "other": second}
    overall = [Difference.of(_("All opponents"), total)] if len(duels) > 1 else []
    return {
        "difference": Sheet(title, headings, overall + rows),
        "win-rate": rates(_("Win rate"), _("Deck"), both),
    }
