from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import current_catalog
from cards.collection.sheets import import_collection
from cards.command import DojoCommand, reading
from cards.tables.reading import MAX_TABLE_BYTES


class Command(DojoCommand):
    help = "Adds a table (CSV, TSV, XLSX or JSON) to the owner's collection, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The table, or - for standard input.")
        parser.add_argument("--replace", action="store_true", help="Make the table the whole collection.")
        parser.add_argument("--preview", action="store_true", help="Print the outcome, and save nothing.")
        parser.add_argument("--json", action="store_true", help="Print the outcome as JSON.")

    def handle(self, *, file: str, replace: bool, preview: bool, json: bool, **options: Any) -> None:
        owner, catalog = User.objects.owner(), current_catalog()
        with reading(file, MAX_TABLE_BYTES) as data:
            outcome = import_collection(
                owner, catalog, data, Path(file).name, replace=replace, preview=preview
            )
        if outcome.ignored_headings:
            headings = ", ".join(outcome.ignored_headings)
            self.stderr.write(_("These columns were not read: %(headings)s.") % {"headings": headings})
        if outcome.uncounted_rows:
            self.stderr.write(_("Rows that count no card: %(count)s.") % {"count": outcome.uncounted_rows})
        if preview:
            self.stderr.write(_("This is a preview. Nothing was saved."))
        if json:
            self.write_json(outcome.summary())
        else:
            self.stdout.write(
                _("Cards added: %(added)s. Removed: %(removed)s. In all: %(total)s.") % outcome.summary()
            )
