"""Brings a data folder, new or old, up to this version before a command uses it."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from cards.shipped import load_shipped_cards
from config.backups import back_up_before
from decks.starters import load_starters
from play.ranking.models import load_roster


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
