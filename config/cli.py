"""The `dojo` command."""

import io
import os
import sys

import django
from django.core.management import execute_from_command_line

# These describe the program, or manage the database's shape themselves.
UNPREPARED_COMMANDS = {"check", "help", "makemigrations", "migrate", "restore", "showmigrations", "version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command not in UNPREPARED_COMMANDS and not command.startswith("-"):
        django.setup()
        from config.preparation import prepare_data

        prepare_data()
    execute_from_command_line(["dojo", *sys.argv[1:]])
