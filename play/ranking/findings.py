"""What a trial's tallies say, as tables for a page or a terminal."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine.ranking.batch import Tally
from play.figures import Share
from play.intervals import win_rate
from play.ranking.wording import BOT_NAMES, HAND_NAMES


class Rate(NamedTuple):
    part: int
    whole: int

    @property
    def share(self) -> Share:
        return Share(win_rate(*self).value)

    @property
    def interval(self) -> list[Share]:
        return [Share(end) for end in win_rate(*self)[1:]]

    def __str__(self) -> str:
        return str(self.share) if self.whole else "–"


class Finding(NamedTuple):
    title: str
    hint: str
    rows: list[tuple[str, list[Rate]]]
    """A label, and a rate for each tally."""
    has_intervals: bool
    """Hands of one game depend on each other, so only rates of wins have them."""

    @property
    def highest(self) -> float:
        return max(rate.share for _label, rates in self.rows for rate in rates)


def findings(bots: Sequence[str], tallies: Sequence[Tally]) -> list[Finding]:
    def rows(labels: Iterable[object], rate: Callable[[Tally, int], Rate]) -> list[tuple[str, list[Rate]]]:
        return [(str(label), [rate(tally, row) for tally in tallies]) for row, label in enumerate(labels)]

    seats = [f"{number}. {BOT_NAMES[bot]}" for number, bot in enumerate(bots, 1)]
    ranks = [_("Rank %(rank)s") % {"rank": rank + 1} for rank in range(len(tallies[0].starts_by_rank))]
    by_rank = rows(ranks, lambda tally, rank: Rate(tally.wins_by_rank[rank], tally.starts_by_rank[rank]))
    return [
        Finding(
            _("Wins by seat"),
            _("A fair share is %(share)s.") % {"share": Share(1 / len(bots))},
            rows(seats, lambda tally, seat: Rate(tally.wins[seat], tally.games)),
            has_intervals=True,
        ),
        Finding(
            _("Wins by starting rank"),
            _("How often a player won, by the rank at which their best idol began."),
            [(rank, rates) for rank, rates in by_rank if any(rate.whole for rate in rates)],
            has_intervals=True,
        ),
        Finding(
            _("Hands played"),
            _("Each hand’s share of all the hands shown."),
            rows(HAND_NAMES.values(), lambda tally, kind: Rate(tally.played[kind], sum(tally.played))),
            has_intervals=False,
        ),
        Finding(
            _("Collisions"),
            _("How often a hand met another of its kind, and did nothing."),
            [
                *rows(
                    HAND_NAMES.values(), lambda tally, kind: Rate(tally.collided[kind], tally.played[kind])
                ),
                (_("Every hand of a round"), [Rate(tally.all_collided, tally.rounds) for tally in tallies]),
            ],
            has_intervals=False,
        ),
    ]
