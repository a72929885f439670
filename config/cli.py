"""The `dojo` command."""

import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

# These only describe the program.
DATALESS_COMMANDS = {"check", "help", "makemigrations", "version"}
# These manage the database's shape themselves.
UNPREPARED_COMMANDS = {"migrate", "restore", "showmigrations"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    arguments = sys.argv[1:]
    try:
        django.setup()
        get_ready_for(*arguments)
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    execute_from_command_line(["dojo", *arguments])


def get_ready_for(command: str = "help", *options: str) -> None:
    if command in DATALESS_COMMANDS or command.startswith("-") or {"-h", "--help"} & set(options):
        return
    from config.preparation import open_database, prepare_data

    open_database()
    if command not in UNPREPARED_COMMANDS:
        prepare_data()
