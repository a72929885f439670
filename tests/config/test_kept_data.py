"""Each zip in kept_data/ is a data folder that an earlier version wrote, through `lived_in.live_in`."""

from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from benchmarks.installation import Installation
from tests.config.lived_in import DECK_NAME, RECORD, live_in, unzipped

KEPT = Path(__file__).with_name("kept_data")


@pytest.fixture(scope="module", params=sorted(path.stem for path in KEPT.glob("*.zip")))
def dojo(request, tmp_path_factory):
    dojo = Installation(tmp_path_factory.mktemp("kept"))
    with ZipFile(KEPT / f"{request.param}.zip") as archive:
        archive.extractall(dojo.folder / "data")
    with dojo.serving("--no-worker"):
        yield dojo


@pytest.fixture(scope="module")
def api(dojo):
    with dojo.api() as client:
        yield client


@pytest.fixture(scope="module")
def pages(dojo):
    with dojo.pages() as client:
        yield client


def only(api, address):
    [entry] = api.get(address).json()["results"]
    return entry


def test_the_deck_is_whole(api):
    listed = only(api, "/api/decks/")
    assert (listed["name"], listed["tags"], listed["legal"]) == (DECK_NAME, ["rush"], True)
    deck = api.get(f"/api/decks/{listed['id']}/").json()
    assert deck["notes"] == "Go first."
    assert "3 T-010" in deck["text"]


def test_the_cards_their_photo_and_the_collection_are_there(dojo, api):
    card = only(api, "/api/cards/?q=T-010")
    assert (card["name"], card["at"], len(card["printings"])) == ("火花斬り", 2, 2)
    owned = only(api, "/api/collection/")
    assert (owned["number"], owned["quantity"], owned["note"]) == ("T-010", 2, "サイン入り")
    dojo.output("export_pack", "pack.zip")
    assert sum(name.endswith(".jpg") for name in unzipped((dojo.folder / "pack.zip").read_bytes())) == 1


@pytest.mark.parametrize("game", ["/play/1/", "/ranking/3/"])
def test_an_unfinished_game_goes_on(pages, game):
    scene = pages.get(f"{game}scene/").json()
    move = {"ticket": scene["ticket"], "move": scene["menu"]["offers"][0]["move"]}
    assert pages.post(f"{game}move/", json=move).json()["revision"] > scene["revision"]


def test_a_finished_game_gives_its_record(pages):
    assert pages.get("/play/2/").status_code == 200
    assert pages.get("/play/2/record/").json()["turns"] == RECORD["record"]["turns"]


def test_results_are_still_shown(api, pages):
    run, tuning = only(api, "/api/simulations/"), only(api, "/api/tunings/")
    assert (run["result"]["games"], run["result"]["wins"]) == (50, 50)
    assert tuning["result"]["seed"] == 1
    assert pages.get(f"/lab/runs/{run['id']}/").status_code == 200
    assert pages.get(f"/tuner/runs/{tuning['id']}/").status_code == 200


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
