from argparse import ArgumentParser
from typing import Any

from accounts.models import User
from cards.catalog import current_catalog
from cards.collection.owned import owned_counts
from cards.command import DojoCommand
from decks.contents import Contents
from decks.lists import read_list_file, write_list
from decks.models import Zone
from play.jobs.local import add_jobs_argument, run_here, whole_number
from play.lab.planning import MAX_GAMES
from play.lab.terminal import add_rule_argument, paragraphs, read_rules
from play.opponents import Contender, default_opponents
from play.seeds import MAX_SEED
from play.tuner import planning
from play.tuner.outcome import Outcome


class Command(DojoCommand):
    help = "Improve a deck list, or complete one that lacks cards. The list goes to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("deck", help="A deck-list file, or - for standard input.")
        add("--vs", action="append", default=[], metavar="DECK", help="An opponent. By default, the title's.")
        add("--seconds", type=whole_number(1, planning.MAX_SECONDS), metavar="N", help="By default, 30.")
        add(
            "--games",
            type=whole_number(1, MAX_GAMES),
            metavar="N",
            help="Stop after about this many games. Without --seconds, a seed always gives the same list.",
        )
        add("--seed", type=whole_number(0, MAX_SEED), metavar="S", help="By default, a new one.")
        add("--owned", action="store_true", help="Add only cards from the owner's collection.")
        add("--lock", action="append", default=[], metavar="NUMBER", help="A card that must stay.")
        add(
            "--most-changes",
            type=whole_number(1, planning.MAX_CHANGES),
            metavar="N",
            help="Take out at most this many cards.",
        )
        add("--vs-bot", choices=planning.OPPONENT_BOTS, help="Who plays the opponents. By default, greedy.")
        add_rule_argument(parser)
        add_jobs_argument(parser)

    def handle(self, *, deck: str, vs: list[str], jobs: int, **given: Any) -> None:
        catalog = current_catalog()
        mine, *opponents = (Contender(*read_list_file(path, catalog)) for path in (deck, *vs))
        wishes = planning.Wishes.among(
            given,
            opponents=opponents or default_opponents(planning.title_to_tune(mine), catalog),
            owned=owned_counts(User.objects.owner()) if given["owned"] else None,
            locked=planning.cards_numbered(given["lock"], catalog),
            rules=read_rules(given["rule"]),
            **({"seconds": given["seconds"]} if given["games"] else {}),
        )
        outcome = Outcome(*run_here(planning.plan_tuning(mine, wishes, catalog), jobs), catalog)
        tuned = outcome.contents(printed_as=mine.contents)
        self.stdout.write(write_list(Contents.of((*tuned.lines, *mine.contents.in_zone(Zone.MAYBE)))))
        self.stderr.write(summary(outcome), style_func=str)


def summary(outcome: Outcome) -> str:
    answer = outcome.answer()
    swaps = [
        f"{sign}{each.copies} {each.number} {each}"
        + (f" ({Zone.CHARACTERS.label})" * (each.zone != Zone.BATTLE))
        for sign, side in (("-", outcome.removed), ("+", outcome.added))
        for each in side
    ]
    facts = [f"{name}: {value}" for name, value in outcome.facts()]
    return paragraphs([answer.headline, answer.detail], swaps, facts, list(outcome.warnings()))
