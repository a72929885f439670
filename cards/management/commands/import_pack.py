from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.command import DojoCommand, reading
from cards.importing.packs import MAX_PACK_BYTES, import_pack


class Command(DojoCommand):
    help = "Adds and updates cards, scripts and photos from a card pack, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="The pack, or - for standard input.")

    def handle(self, *, file: str, **options: Any) -> None:
        with reading(file, MAX_PACK_BYTES) as data:
            self.stdout.write(str(import_pack(data, name=Path(file).name)))
