"""Brings a data folder, new or old, up to this version before a command uses it."""

import sqlite3
from contextlib import closing

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from filelock import FileLock

from cards.shipped import load_shipped_cards


def prepare_data() -> None:
    with FileLock(settings.DATA_FOLDER / "preparation.lock"):
        migrate()
        load_shipped_cards()


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations and connection.vendor == "sqlite":
        copy_database_aside()
    call_command("migrate", verbosity=0, interactive=False)


def copy_database_aside() -> None:
    folder = settings.DATA_FOLDER / "backups"
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3")) as copy:
        connection.connection.backup(copy)
