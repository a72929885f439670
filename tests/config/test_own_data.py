import io
import json
import random
from zipfile import ZipFile

import pytest
from django.apps import apps

from accounts.models import ApiToken, User
from cards.collection.wishes import set_wish
from decks.history import name_version
from decks.lifecycle import delete_deck
from play.games.models import StoredGame
from play.jobs.models import Job
from play.table.record_files import replay_file
from tests.decks.building import deck_of
from tests.play.jobs.running import finish
from tests.play.table.sitting import SEED, Tab, start

PERSONAL = ("cards.collection", "decks", "play.games", "play.jobs", "play.lab", "play.tuner")


@pytest.fixture
def deck(catalog, player, as_player):
    """Mika has one of everything."""
    deck = deck_of(player, name="../../ひみつ", notes="Go first.", tags=["rush"])
    name_version(deck, deck.revision, "First try")
    delete_deck(deck_of(player, name="Thrown away"))
    as_player.post("/api/collection/", {"number": "T-010", "quantity": 2}, "application/json")
    set_wish(player, catalog.with_number("T-011").card, 3)
    ApiToken.issue(player, name="script")
    Tab(as_player, start(as_player, deck, opponent="dummy", seed=1)).play_out(random.Random(1))
    start(as_player, deck, opponent="dummy")
    as_player.post("/api/simulations/", {"deck": deck.pk, "games": 10, "seed": 1}, "application/json")
    finish(Job.objects.get())
    return deck


def files_for(client):
    with ZipFile(io.BytesIO(client.get("/account/data/").getvalue())) as archive:
        return {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


def test_the_zip_holds_all_that_the_user_stored_in_forms_that_dojo_reads(deck, as_player):
    files = files_for(as_player)

    details = json.loads(files[f"decks/{deck.pk}.json"])
    assert (details["name"], details["notes"], details["tags"]) == ("../../ひみつ", "Go first.", ["rush"])
    assert details["versions"] == [{"name": "First try", "list": files[f"decks/{deck.pk}.txt"]}]
    verdict = as_player.post(
        "/api/decks/validate/", {"text": files[f"decks/{deck.pk}.txt"]}, "application/json"
    )
    assert verdict.json()["legal"]
    assert any("Thrown away" in text for text in files.values())
    assert "T-010" in files["collection.csv"]
    assert "T-011" in files["wishes.csv"]
    [record] = (text for name, text in files.items() if name.startswith("games/"))
    assert replay_file(record.encode(), {}).game.result()
    assert json.loads(files[f"results/{Job.objects.get().pk}.json"])["status"] == "done"


def test_the_zip_gives_away_no_unfinished_game_and_nothing_of_other_users(deck, as_player, as_stranger):
    assert str(SEED) not in "".join(files_for(as_player).values())
    theirs = files_for(as_stranger)
    assert set(theirs) == {"account.json", "collection.csv", "wishes.csv"}
    assert "T-01" not in "".join(theirs.values())


def test_deleting_an_account_leaves_nothing_of_it_and_takes_nothing_else(deck, as_player, stranger):
    kept = deck_of(stranger, name="Somebody else’s")
    as_player.post("/account/delete/", {"username": "Mik"})
    assert StoredGame.objects.count() == 2

    as_player.post("/account/delete/", {"username": "mika"})
    assert list(User.objects.all()) == [stranger]
    assert list(type(deck).objects.all()) == [kept]
    kept.delete()
    personal = (model for model in apps.get_models() if model.__module__.startswith(PERSONAL))
    assert [model for model in personal if model.objects.exists()] == []
