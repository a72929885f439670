"""A Dojo whose owner has stored one of everything, and what they can see of it."""

import io
import json
import re
import time
from zipfile import ZipFile

from tests.cards.images.shots import encoded, quartered
from tests.conftest import CASES
from tests.decks.building import LEGAL_LIST

DECK_NAME = "アカネの炎 🔥"
RECORD = json.loads((CASES / "games.jsonl").read_text(encoding="utf-8").partition("\n")[0])


def live_in(dojo):
    """The Dojo must be serving."""
    dojo.output("import_cards", CASES / "cards.csv")
    (dojo.folder / "owned.csv").write_text("number,quantity,note\nT-010,2,サイン入り\n", encoding="utf-8")
    dojo.output("import_collection", "owned.csv")
    with dojo.api() as api, dojo.pages() as pages:
        new_deck = {"name": DECK_NAME, "text": LEGAL_LIST, "notes": "Go first.", "tags": ["rush"]}
        deck = api.post("/api/decks/", json=new_deck).raise_for_status().json()["id"]

        pages.post("/photos/waiting/", files={"photo": ("T-010.jpg", encoded(quartered()))}, data={"grid": 1})
        whole = {"grid": 1, "corners": "[[0,0],[1,0],[1,1],[0,1]]", "number": "T-010"}
        assert pages.post("/photos/waiting/1/save/", data=whole).status_code < 400

        game = {"deck": deck, "opponent": "dummy", "first": 0, "seed": 7}
        assert pages.post("/play/new/", data=game).headers["Location"] == "/play/1/"
        imported = pages.post("/play/import/", files={"record": json.dumps(RECORD["record"])})
        assert imported.headers["Location"] == "/play/2/"

        assert pages.post("/ranking/", data={"players": 3}).headers["Location"] == "/ranking/3/"

        run_to_its_end(api, "/api/simulations/", deck=deck, games=50, seed=1)
        run_to_its_end(api, "/api/tunings/", deck=deck, seconds=1, seed=1)


def run_to_its_end(api, address, **options):
    run = api.post(address, json=options).raise_for_status().json()
    while run["status"] in ("queued", "running"):
        time.sleep(0.1)
        run = api.get(f"{address}{run['id']}/").json()
    assert run["status"] == "done"


def all_that_is_in(dojo):
    """The Dojo must be serving."""
    dojo.output("export_pack", "pack.zip")
    with dojo.pages() as pages:
        own = pages.get("/account/data/").raise_for_status().content
        scene = re.search(r'<script id="scene"[^>]*>(.*?)</script>', pages.get("/play/1/").text)[1]
    # The addresses of pictures are signed with each installation's own key.
    live_game = json.loads(re.sub(r"/faces/\d+/\w+/", "", scene))
    return unzipped(own) | unzipped((dojo.folder / "pack.zip").read_bytes()) | live_game


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
