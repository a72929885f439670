"""A backup is one SQLite file, whichever database it was taken from.

Photos are in the database, so the file holds everything. Restoring runs today's migrations on a copy of it,
so that a backup opens in every later version.
"""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management.color import no_style
from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    connection,
    connections,
    models,
    transaction,
)
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.errors import InputError

ROWS_AT_ONCE = 200


def write_backup(path: Path) -> None:
    """Consistent while the site runs. The file appears only when it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            copy_sqlite(connection.connection, draft)
        else:
            with attached(draft) as file, transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                MigrationExecutor(file).migrate(latest_applied(MigrationLoader(connection)))
                copy_rows(DEFAULT_DB_ALIAS, file.alias)
        draft.replace(path)


def back_up_before(occasion: str) -> Path:
    path = settings.DATA_FOLDER / "backups" / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S}.dojo"
    path.parent.mkdir(exist_ok=True)
    write_backup(path)
    return path


@contextmanager
def opened_backup(path: Path) -> Iterator[DatabaseWrapper]:
    """Checks a backup and brings a copy of it up to this version, for `restore`."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER) as folder:
        copy = Path(folder, "backup")
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as source:
                if source.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise InputError(_("This backup is damaged."))
                copy_sqlite(source, copy)
        except sqlite3.Error as error:
            raise InputError(_("This cannot be read as a backup: %(cause)s.") % {"cause": error}) from error
        with attached(copy) as file:
            executor = MigrationExecutor(file)
            applied = executor.loader.applied_migrations
            if ("cards", "0001_initial") not in applied:
                raise InputError(_("This is not a Kagura Dojo backup."))
            if any(migration not in executor.loader.graph.nodes for migration in applied):
                raise InputError(_("This backup is from a newer version of Kagura Dojo. Upgrade first."))
            executor.migrate(executor.loader.graph.leaf_nodes())
            yield file


def restore(backup: DatabaseWrapper) -> None:
    try:
        copy_rows(backup.alias, DEFAULT_DB_ALIAS)
    except (DataError, IntegrityError) as error:
        message = _("The database refused this backup, and is as it was: %(cause)s")
        raise InputError(message % {"cause": error}) from error


def copy_sqlite(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def attached(path: Path) -> Iterator[DatabaseWrapper]:
    # Named for its path, because a restore has one file open while it backs up to another.
    alias = str(path)
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    file = DatabaseWrapper(
        connections.configure_settings({DEFAULT_DB_ALIAS: options})[DEFAULT_DB_ALIAS], alias
    )
    connections[alias] = file
    try:
        yield file
    finally:
        file.close()
        del connections[alias]


def latest_applied(loader: MigrationLoader) -> list[tuple[str, str]]:
    return list({app: (app, name) for app, name in sorted(loader.applied_migrations)}.values())


def copy_rows(source: str, target: str) -> None:
    """Replaces every row of one database with those of another of the same shape, all or nothing."""
    loader = MigrationLoader(connections[source])
    tables = loader.project_state(latest_applied(loader)).apps.get_models(include_auto_created=True)
    operations = connections[target].ops
    with transaction.atomic(using=target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [table._meta.db_table for table in tables]):
            cursor.execute(statement)
        for table in tables:
            keep_timestamps(table)
            rows = table._base_manager.using(source).iterator(ROWS_AT_ONCE)
            while batch := list(islice(rows, ROWS_AT_ONCE)):
                table._base_manager.using(target).bulk_create(batch)
        for statement in operations.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def keep_timestamps(table: type[models.Model]) -> None:
    for field in table._meta.fields:
        if isinstance(field, models.DateField):
            field.auto_now = field.auto_now_add = False
