from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from cards.catalog import current_catalog
from cards.command import DojoCommand, reading
from cards.importing import imports
from cards.importing.card_table import read_card_table
from cards.importing.selection import named_part
from cards.models import CardSet
from cards.tables.reading import MAX_TABLE_BYTES


class Command(DojoCommand):
    help = "Adds and updates cards from a table (CSV, TSV, XLSX or JSON), all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The card table, or - for standard input.")
        parser.add_argument("--set", dest="set_name", default="", help="For new cards that name no set.")
        parser.add_argument("--preview", action="store_true", help="Print the outcome, and save nothing.")

    def handle(self, *, file: str, set_name: str, preview: bool, **options: Any) -> None:
        catalog = current_catalog()
        home = named_part(catalog, "", set_name) if set_name else None
        with reading(file, MAX_TABLE_BYTES) as data:
            table = read_card_table(data)
            if isinstance(home, CardSet):
                imports.place_in_set(table, home, catalog)
            if preview:
                outcome = imports.preview(catalog, table)
                self.stderr.write(_("This is a preview. Nothing was saved."))
            else:
                outcome = imports.import_table(table, name=Path(file).name)
        if outcome.ignored_headings:
            self.stderr.write(
                _("These columns were not read: %(headings)s.")
                % {"headings": ", ".join(outcome.ignored_headings)}
            )
        self.stdout.write(str(outcome))
