from argparse import ArgumentParser
from typing import Any

from cards.catalog import current_catalog
from cards.command import DojoCommand
from cards.importing.card_table import TEXT_COLUMNS, card_rows
from cards.importing.columns import COLUMNS
from cards.importing.selection import add_selection_options, select_by_name
from cards.tables.writing import csv_text, save_table


class Command(DojoCommand):
    help = "Prints the catalog as a card table, in CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--output", help="Write a .csv or .xlsx file for a spreadsheet instead.")
        add_selection_options(parser)

    def handle(self, *, output: str | None, title: str, set_name: str, **options: Any) -> None:
        rows = card_rows(select_by_name(current_catalog(), title, set_name).printings)
        if output is None:
            self.stdout.write(csv_text(list(COLUMNS), rows))
        else:
            save_table(output, list(COLUMNS), rows, TEXT_COLUMNS)
