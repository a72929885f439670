import json
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from engine.unlimited.batch import Matchup, watch_game
from play.games.models import StoredGame
from play.table.replays import store_replay
from tests.engine.cases import DECK, read_cases
from tests.play.table.sitting import Tab, start, starter


def upload(client, data):
    return client.post("/play/import/", {"record": SimpleUploadedFile("game.json", data)})


@pytest.mark.parametrize("opponent", ["dummy", "greedy"])
def test_an_exported_game_imports_as_the_same_game(as_player, as_stranger, starters, opponent):
    played = Tab(as_player, start(as_player, starter("chains"), opponent=opponent, always_ask="on"))
    played.send({"kind": "draw", "seat": 0, "amount": 2})
    played.play_out(random.Random(1))
    imported = Tab(as_stranger, upload(as_stranger, as_player.get(f"{played.address}record/").content).url)
    assert [event | {"text": ""} for event in imported.events] == [
        event | {"text": ""} for event in played.events
    ]
    assert "Imported" in as_stranger.get("/play/").text


def test_a_finished_game_is_shown_under_corrected_rules_and_a_live_one_says_why_not(as_player, deck):
    finished, live = Tab(as_player, start(as_player, deck)), start(as_player, deck)
    finished.play_out(random.Random(1))
    StoredGame.objects.update(rules_version=0, moves=[[0, "no longer a move"]])
    assert Tab(as_player, finished.address).log == finished.log
    assert "cannot go on" in as_player.get(live).text


def test_a_replay_names_cards_in_the_readers_language(as_player, deck):
    tab = Tab(as_player, start(as_player, deck))
    tab.send("resign")
    as_player.cookies["django_language"] = "ja"
    assert "見習い アカネ" in Tab(as_player, tab.address).log[0]


def test_a_sample_opens_for_its_user_without_joining_their_list(player, as_player, catalog):
    replay = watch_game(Matchup(DECK, seed=1, first="them"), 0)
    tab = Tab(as_player, store_replay(player, replay, ["My deck", "The dummy"]).get_absolute_url())
    assert tab.scene["result"]["heading"] == "My deck wins"
    assert "My deck" not in as_player.get("/play/").text
    assert tab.send("end_turn").json()["result"] == tab.scene["result"]


def test_a_faulty_record_is_refused_with_its_cause(as_player, catalog):
    broken = next(case for case in read_cases("games.jsonl") if "error" in case["expected"])
    causes = {
        json.dumps(broken["record"]).encode(): f"breaks a rule on turn {broken['expected']['error']['turn']}",
        b"{": "not valid JSON",
        b" " * 2_000_001: "larger than the limit",
    }
    for data, cause in causes.items():
        page = as_player.get(upload(as_player, data).url).text
        assert "game.json: " in page
        assert cause in page
    assert not StoredGame.objects.exists()
