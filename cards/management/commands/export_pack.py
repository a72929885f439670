from argparse import ArgumentParser
from typing import Any

from cards.catalog import current_catalog
from cards.command import DojoCommand, writing
from cards.importing.packs import write_pack
from cards.importing.selection import add_selection_options, select_by_name


class Command(DojoCommand):
    help = "Writes a card pack: one zip of cards, scripts and photos that another Dojo can import."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The zip to write.")
        add_selection_options(parser)

    def handle(self, *, file: str, title: str, set_name: str, **options: Any) -> None:
        selection = select_by_name(current_catalog(), title, set_name)
        with writing(file) as output:
            write_pack(selection, output)
