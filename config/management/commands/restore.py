from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db import connection
from django.utils.translation import gettext as _

from cards.command import DojoCommand
from cards.errors import InputError
from config.backups import back_up_before, opened_backup, restore
from config.preparation import migrate


class Command(DojoCommand):
    help = "Bring back everything from a backup, into SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="Replace the data that is there.")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        in_use = bool(connection.introspection.table_names())
        if in_use and not overwrite:
            raise InputError(_("This Dojo already holds data. Add --overwrite to replace it."))
        try:
            with opened_backup(file) as backup:
                migrate()
                if in_use:
                    kept = back_up_before("restore")
                    self.stdout.write(_("The data that was here is kept in %(file)s.") % {"file": kept})
                restore(backup)
        except InputError as error:
            raise error.within(file) from error
        self.stdout.write(_("Restored from %(file)s.") % {"file": file})
