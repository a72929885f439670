from typing import Any

from cards.catalog import current_catalog
from cards.command import DojoCommand
from cards.importing.card_table import card_rows
from cards.importing.columns import COLUMNS
from cards.tables.writing import csv_text


class Command(DojoCommand):
    help = "Prints the catalog as a card table, in CSV."

    def handle(self, **options: Any) -> None:
        self.stdout.write(csv_text(list(COLUMNS), card_rows(current_catalog().printings.values())))
