from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from accounts.models import User
from cards.catalog import current_catalog
from cards.collection.sheets import HEADINGS, TEXT_COLUMNS, table_rows
from cards.command import DojoCommand
from cards.tables.writing import csv_text, save_table


class Command(DojoCommand):
    help = "Prints the owner's collection as CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--output", type=Path, help="Write this file instead; .xlsx makes a workbook.")

    def handle(self, *, output: Path | None, **options: Any) -> None:
        rows = table_rows(User.objects.owner(), current_catalog())
        if output is None:
            self.stdout.write(csv_text(HEADINGS, rows))
        else:
            save_table(str(output), HEADINGS, rows, TEXT_COLUMNS)
