import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from benchmarks.installation import Installation
from tests.config.lived_in import all_that_is_in, live_in
from tests.decks.building import LEGAL_LIST
from tests.servers import new_database


@pytest.fixture(scope="module")
def original(install):
    with install().serving() as dojo:
        live_in(dojo)
        dojo.contents = all_that_is_in(dojo)
        dojo.backup = dojo.folder / "everything.dojo"
        dojo.output("backup", dojo.backup)
        yield dojo


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def dojo(request, tmp_path):
    if request.param == "SQLite":
        return Installation(tmp_path)
    return Installation(tmp_path, DATABASE_URL=new_database(request.getfixturevalue("postgres")))


def test_a_backup_brings_everything_back_into_either_database(original, dojo):
    dojo.output("restore", original.backup)
    with dojo.serving("--no-worker"), dojo.api() as api:
        assert all_that_is_in(dojo) == original.contents
        assert any(name.endswith(".jpg") for name in original.contents)
        assert api.post("/api/decks/", json={"text": LEGAL_LIST}).status_code == 201


def test_a_backup_taken_while_decks_are_saved_holds_only_whole_decks(original):
    stop = threading.Event()

    def save_decks(api):
        while not stop.wait(0.01):
            api.post("/api/decks/", json={"name": "Busy", "text": LEGAL_LIST}).raise_for_status()

    with original.api() as api:
        writer = threading.Thread(target=save_decks, args=[api])
        writer.start()
        try:
            original.output("backup", "busy.dojo")
        finally:
            stop.set()
            writer.join()
    with closing(sqlite3.connect(original.folder / "busy.dojo")) as backup:
        assert backup.execute("PRAGMA foreign_key_check").fetchall() == []
        sizes = backup.execute(
            "SELECT DISTINCT (SELECT sum(count) FROM decks_deckline WHERE deck_id = decks_deck.id)"
            " FROM decks_deck WHERE name = 'Busy'"
        )
        assert sizes.fetchall() == [(45,)]


def test_restore_replaces_data_only_when_asked_and_keeps_a_copy(original, dojo):
    (dojo.folder / "mine.csv").write_text("number,quantity\nPRAC-001,7\n")
    dojo.output("import_collection", "mine.csv")

    refused = dojo.run("restore", original.backup)
    assert refused.returncode == 2
    assert "--overwrite" in refused.stderr
    (dojo.folder / "cut.dojo").write_bytes(original.backup.read_bytes()[:50_000])
    for unreadable in ("cut.dojo", "mine.csv", "missing.dojo"):
        failed = dojo.run("restore", unreadable, "--overwrite")
        assert failed.returncode == 2
        assert unreadable in failed.stderr
    assert "PRAC-001" in dojo.output("export_collection")

    dojo.output("restore", original.backup, "--overwrite")
    assert "PRAC-001" not in dojo.output("export_collection")
    [kept] = (dojo.folder / "data/backups").iterdir()
    dojo.output("restore", kept, "--overwrite")
    assert "PRAC-001" in dojo.output("export_collection")


def test_a_backup_that_postgresql_refuses_leaves_the_data_as_it_was(original, postgres, tmp_path):
    dojo = Installation(tmp_path, DATABASE_URL=new_database(postgres))
    before = dojo.output("export_cards")
    with closing(sqlite3.connect(shutil.copy(original.backup, tmp_path / "odd.dojo"))) as backup, backup:
        backup.execute("UPDATE decks_deck SET notes = char(0)")
    refused = dojo.run("restore", "odd.dojo", "--overwrite")
    assert refused.returncode == 2
    assert "odd.dojo: The database refused" in refused.stderr
    assert dojo.output("export_cards") == before
