"""What Dojo's commands have in common."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from cards.errors import InputError


class DojoCommand(BaseCommand):
    # The checks import every view, which would double the time that a short command takes.
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except InputError as error:
            raise CommandError(str(error), returncode=2) from error

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))


@contextmanager
def reading(name: str, limit: int) -> Iterator[bytes]:
    """A file's bytes, or standard input's for `-`. Problems found inside the block name the file."""
    try:
        yield read_at_most(name, limit)
    except InputError as error:
        raise error.within(name) from error


@contextmanager
def writing(name: str) -> Iterator[IO[bytes]]:
    try:
        with Path(name).open("wb") as file:
            yield file
    except OSError as error:
        raise InputError(error.strerror or str(error)).within(name) from error


def read_at_most(name: str, limit: int) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            # A read sets aside all the memory that it is allowed, however small the file.
            size = 0 if name == "-" else Path(name).stat().st_size
            require_size_within(size, limit)
            data = file.read((size or limit) + 1)
    except OSError as error:
        raise InputError(error.strerror or str(error)) from error
    require_size_within(len(data), limit)
    return data


def require_size_within(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            _("The file is larger than the limit of %(limit)s kB.") % {"limit": f"{limit // 1000:,}"}
        )
