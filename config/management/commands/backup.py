from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from cards.command import DojoCommand
from cards.errors import InputError
from config.backups import write_backup


class Command(DojoCommand):
    help = "Write everything, images too, to one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if file.resolve() == Path(settings.DATABASES["default"]["NAME"]):
            raise InputError(_("That is the live database. Choose another file.")).within(file)
        try:
            write_backup(file)
        except OSError as error:
            raise InputError(error.strerror or str(error)).within(file) from error
        self.stdout.write(_("Backed up to %(file)s.") % {"file": file})
