from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from cards.command import DojoCommand, reading
from cards.importing.imports import import_cards
from cards.tables.reading import MAX_TABLE_BYTES


class Command(DojoCommand):
    help = "Adds and updates cards from a table (CSV, TSV, XLSX or JSON), all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The card table, or - for standard input.")

    def handle(self, *, file: str, **options: Any) -> None:
        with reading(file, MAX_TABLE_BYTES) as data:
            outcome = import_cards(data, name=Path(file).name)
        if outcome.ignored_headings:
            self.stderr.write(
                _("These columns were not read: %(headings)s.")
                % {"headings": ", ".join(outcome.ignored_headings)}
            )
        self.stdout.write(str(outcome))
