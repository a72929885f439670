from argparse import ArgumentParser
from typing import Any

import msgspec

from cards.catalog import current_catalog
from cards.command import DojoCommand
from cards.models import MAX_STAT
from decks.lists import read_list_file
from engine.unlimited.bots import BOTS
from play.jobs.local import add_jobs_argument, run_here, whole_number
from play.lab import planning
from play.lab.terminal import add_rule_argument, read_rules, summary
from play.opponents import MAX_DUMMY_HITS, Contender
from play.seeds import MAX_SEED


class Command(DojoCommand):
    help = "Play a deck list many times, against the practice dummy or another list."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("deck", help="A deck-list file, or - for standard input.")
        add("--vs", metavar="DECK", help="The opponent's list. Without one, it is a goldfish run.")
        add("--games", type=whole_number(1, planning.MAX_GAMES), metavar="N", help="By default, 10,000.")
        add("--seed", type=whole_number(0, MAX_SEED), metavar="S", help="By default, a new one.")
        add("--bot", choices=BOTS, help="Who plays the deck. By default, greedy.")
        add("--vs-bot", choices=BOTS, help="Who plays the opponent's deck. By default, greedy.")
        add("--first", choices=planning.FIRST_CHOICES, help="Who goes first. By default, they alternate.")
        add("--dummy-df", type=whole_number(0, MAX_STAT), metavar="N", help="The practice dummy's DF.")
        add(
            "--dummy-hits",
            type=whole_number(0, MAX_DUMMY_HITS),
            metavar="N",
            help="The dummy deals 1 damage on every Nth turn of its own.",
        )
        add_rule_argument(parser)
        add("--json", action="store_true", help="Print the result as JSON.")
        add_jobs_argument(parser)

    def handle(self, *, deck: str, vs: str | None, rule: list[str], jobs: int, **given: Any) -> None:
        catalog = current_catalog()
        mine, *opponents = (
            Contender(*read_list_file(path, catalog)) for path in (deck, vs) if path is not None
        )
        options = planning.Options.among(given | {"rules": read_rules(rule)})
        series = planning.plan_test(mine, opponents, options, catalog)
        if given["json"]:
            series = msgspec.structs.replace(series, watched_each=0)  # The JSON says nothing of single cards.
        findings = run_here(series, jobs)[1]
        if given["json"]:
            self.write_json(series.result(findings))
        else:
            self.stdout.write(summary(series, findings))
