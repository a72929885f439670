from argparse import ArgumentParser
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from cards.command import DojoCommand
from cards.errors import InputError
from engine.ranking.bots import BOTS
from engine.ranking.game import MAX_SEATS, MIN_SEATS
from engine.ranking.hands import KIND_NAMES
from play.jobs.local import add_jobs_argument, run_here, whole_number
from play.ranking.findings import findings
from play.ranking.match import USUAL_BOT
from play.ranking.models import SiteRoster
from play.ranking.trials import DEFAULT_GAMES, MAX_GAMES, Trial
from play.seeds import MAX_SEED


class Command(DojoCommand):
    help = "Let bots play R@nking Battle many times."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        players, games = whole_number(MIN_SEATS, MAX_SEATS), whole_number(1, MAX_GAMES)
        add("--players", type=players, default=4, metavar="N", help="By default, 4.")
        add("--games", type=games, default=DEFAULT_GAMES, metavar="N", help="By default, 2,000.")
        add("--seed", type=whole_number(0, MAX_SEED), metavar="S", help="By default, a new one.")
        add("--bots", nargs="+", choices=BOTS, default=[], help="From seat 1 on. The rest are heuristic.")
        add("--genocide", action="store_true", help="Reverse the ranking when every hand collides.")
        add("--json", action="store_true", help="Print the result as JSON.")
        add_jobs_argument(parser)

    def handle(self, *, players: int, bots: list[str], games: int, seed: int | None, **given: Any) -> None:
        if len(bots) > players:
            raise InputError(_("There are more bots than players."))
        seats = bots + [USUAL_BOT] * (players - len(bots))
        trial = Trial.of(seats, SiteRoster.current().roster, games, seed, genocide=[given["genocide"]])
        tallies = run_here(trial, given["jobs"])[1]
        if given["json"]:
            self.write_json(msgspec.structs.asdict(tallies[0]) | {"hands": KIND_NAMES, "seed": trial.seed})
            return
        self.stdout.write(
            _("Games: %(games)s. Seed: %(seed)s.") % {"games": f"{games:,}", "seed": trial.seed}
        )
        self.stdout.write(_("With genocide") if given["genocide"] else _("Without genocide"))
        for finding in findings(seats, tallies):
            self.stdout.write(f"\n{finding.title}")
            if finding.has_intervals:
                self.stdout.write(_("Beside each rate is its 95%% interval.") % {})
            for label, (rate,) in finding.rows:
                interval = "  ({}–{})".format(*rate.interval) if finding.has_intervals else ""
                self.stdout.write(f"  {rate!s:>6}  {label}{interval}")
