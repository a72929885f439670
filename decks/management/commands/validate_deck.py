from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import current_catalog
from cards.command import DojoCommand
from cards.errors import InputError
from decks.lists import read_list_file
from decks.verdicts import VerdictJson, outcome_of, verdict_json

LEGAL, NOT_LEGAL, UNREADABLE = range(3)


class Command(DojoCommand):
    help = "Checks deck lists. Exits with 0 if all are legal, 1 if not, and 2 if one cannot be read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a deck list, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print a verdict a line, as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        catalog, owner = current_catalog(), User.objects.owner()
        status = LEGAL
        for file in options["files"]:
            try:
                verdict = verdict_json(read_list_file(file, catalog).contents, owner)
            except InputError as error:
                status = UNREADABLE
                self.stderr.write(str(error))
                if options["json"]:
                    self.write_json({"error": str(error)})
                continue
            status = max(status, LEGAL if verdict["legal"] else NOT_LEGAL)
            if options["json"]:
                self.write_json(verdict)
            else:
                self.describe(file, verdict)
        if status:
            raise SystemExit(status)

    def describe(self, file: str, verdict: VerdictJson) -> None:
        self.stdout.write(f"{file}: {outcome_of(verdict['legal'])}")
        for problem in verdict["problems"]:
            self.stdout.write(f"  - {problem['message']}")
        for advice in verdict["advice"]:
            self.stdout.write("  - " + _("Advice: %(message)s") % {"message": advice["message"]})
