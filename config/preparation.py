"""Brings a data folder, new or old, up to this version before a command uses it."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _
from filelock import FileLock

from cards.shipped import load_shipped_cards
from config.backups import back_up_before
from decks.starters import load_starters
from play.ranking.models import load_roster


def open_database() -> None:
    """A shell that lacks a club's settings must not back up, or sign in to, an empty SQLite file instead."""
    marker = settings.DATA_FOLDER / "uses_postgresql"
    if connection.vendor == "sqlite" and marker.exists():
        message = _(
            "This Dojo keeps its data in PostgreSQL, but DATABASE_URL is not set. "
            "Set it, or delete %(file)s to use SQLite."
        )
        raise ImproperlyConfigured(message % {"file": marker})
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        message = _("The database cannot be opened: %(cause)s")
        raise ImproperlyConfigured(message % {"cause": error}) from error
    if connection.vendor == "postgresql":
        marker.touch()


def prepare_data() -> None:
    with FileLock(settings.DATA_FOLDER / "preparation.lock"):
        migrate()
        load_shipped_cards()
        load_starters()
        load_roster()


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations:
        back_up_before("upgrade")
    call_command("migrate", verbosity=0, interactive=False)
