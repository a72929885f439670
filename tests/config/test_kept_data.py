"""Data folders that earlier versions wrote."""

import json
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from benchmarks.installation import Installation
from tests.config.lived_in import DECK_NAME, all_that_is_in, live_in

KEPT = Path(__file__).with_name("kept_data")


@pytest.mark.parametrize("kept", [path.name for path in sorted(KEPT.glob("*.zip"))])
def test_an_earlier_versions_data_folder_opens_with_everything_in_it(kept, tmp_path):
    with ZipFile(KEPT / kept) as archive:
        archive.extractall(tmp_path / "data")
    with Installation(tmp_path).serving("--no-worker") as dojo, dojo.api() as api:
        contents = all_that_is_in(dojo)
        [deck] = api.get("/api/decks/").json()["results"]
        assert api.get("/api/simulations/1/").json()["result"]["games"] == 50
    details = json.loads(contents[f"decks/{deck['id']}.json"])
    assert (details["name"], details["notes"], details["tags"]) == (DECK_NAME, "Go first.", ["rush"])
    assert "T-010" in contents[f"decks/{deck['id']}.txt"].decode()
    assert "サイン入り" in contents["collection.csv"].decode()
    names = " ".join(contents)
    assert "games/" in names
    assert ".jpg" in names


def test_this_versions_data_folder_is_kept(tmp_path):
    path = KEPT / f"{version('kagura-dojo')}.zip"
    if path.exists():
        return
    with Installation(tmp_path).serving() as dojo:
        live_in(dojo)
        dojo.output("backup", "dojo.sqlite3")
    with ZipFile(path, "x", ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "dojo.sqlite3", "dojo.sqlite3")
    pytest.fail(f"{path} was missing, and has been written. Commit it.")
