import io

import pytest
from django.core.management import CommandError, call_command

from decks.contents import contents_of
from decks.lists import read_list
from decks.models import Deck
from play.tuner.models import Tuning
from tests.conftest import CASES
from tests.play.jobs.running import finish
from tests.play.tuner.lists import FEEBLE

API = "/api/tunings/"
OPPONENT = CASES / "lists" / "clean.txt"


@pytest.fixture
def tune(catalog, tmp_path):
    def run(*arguments, text=FEEBLE):
        (path := tmp_path / "deck.txt").write_text(text, encoding="utf-8")
        output, messages = io.StringIO(), io.StringIO()
        call_command("tune", *map(str, (path, "--jobs=1", *arguments)), stdout=output, stderr=messages)
        return output.getvalue(), messages.getvalue()

    return run


def post(client, address=API, **body):
    return client.post(address, body, content_type="application/json")


def test_the_command_prints_the_list_alone_and_the_same_from_any_number_of_processes(site):
    arguments = ("tune", "-", "--vs", OPPONENT, "--games=2500", "--seed=3")
    alone, shared = (site.run(*arguments, f"--jobs={jobs}", text_in=FEEBLE) for jobs in (1, 2))
    assert (alone.stdout, alone.stderr) == (shared.stdout, shared.stderr)
    assert all(part in alone.stderr for part in ("raise the win rate", "Seed: 3", "Played by: Greedy"))
    assert site.run("validate_deck", "-", text_in=alone.stdout).returncode == 0


def test_with_nothing_found_the_command_gives_the_list_back(tune, catalog):
    text = OPPONENT.read_text(encoding="utf-8") + "\n[Maybe]\n1 T-028\n"
    output, messages = tune("--seconds=1", "--vs-bot=dummy", "--games=1000", text=text)
    assert read_list(output, catalog) == read_list(text, catalog)
    assert "found no improvement" in messages


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--lock=T-011", "Only cards in the deck"),
        ("--lock=Z-1", "No card has the number Z-1"),
        ("--vs=missing.txt", "missing.txt"),
        ("--seconds=301", "from 1 to 300"),
    ],
)
def test_the_command_names_what_is_wrong(tune, option, cause):
    with pytest.raises(CommandError, match=cause):
        tune(option)


def test_the_api_reports_and_applies_a_result(as_player, tuning, deck, catalog):
    result = as_player.get(f"{API}{tuning.pk}/").json()["result"]
    assert result["found"]
    assert 0 < result["gain"]["low"] < result["gain"]["value"] <= result["win_rate"]["value"]
    assert (result["seed"], result["bot"], result["rules"]["draw"], result["unscripted"]) == (
        1,
        "greedy",
        2,
        [],
    )
    assert post(as_player, f"{API}{tuning.pk}/apply/", copy=True).json()["deck"] != deck.pk
    assert post(as_player, f"{API}{tuning.pk}/apply/").json() == {"deck": deck.pk}
    held = {(line.zone, line.card.number): line.copies for line in contents_of(deck, catalog).lines}
    assert all(held[each["zone"], each["number"]] >= each["copies"] for each in result["added"])


def test_the_api_starts_cancels_and_deletes_a_run(as_player, deck, catalog):
    reply = post(as_player, deck=deck.pk, locked=["t-010p"])
    address = f"{API}{reply.json()['id']}/"
    assert (reply.status_code, reply.json()["status"], reply.json()["result"]) == (202, "queued", None)
    assert len(Tuning.objects.get().outcome(catalog).task.space.locked.battle) == 3
    assert post(as_player, f"{address}cancel/").json()["status"] == "cancelled"
    assert post(as_player, f"{address}apply/").status_code == 400
    assert as_player.delete(address).status_code == 204


def test_the_api_builds_from_a_collection(as_player, catalog, collect):
    collect(2)
    address = f"{API}{post(as_player, title='test', owned_only=True, seconds=1).json()['id']}/"
    finish(Tuning.objects.get().job)
    assert as_player.get(address).json()["goal"] == "build"
    built = Deck.objects.get(pk=post(as_player, f"{address}apply/", copy=True).json()["deck"])
    assert contents_of(built, catalog).verdict().legal


def test_tuning_a_public_deck_cannot_change_it(as_stranger, deck, feeble, catalog):
    Deck.objects.filter(pk=deck.pk).update(visibility="public")
    address = f"{API}{post(as_stranger, deck=deck.pk, seconds=1).json()['id']}/"
    finish(Tuning.objects.get().job)
    assert post(as_stranger, f"{address}apply/").status_code == 400
    assert contents_of(deck, catalog) == feeble


@pytest.mark.parametrize(
    "body", [{}, {"title": "Nothing"}, {"title": "Other"}, {"title": "Test", "seconds": 0}]
)
def test_the_api_refuses_what_cannot_be_run(as_player, catalog, body):
    assert post(as_player, **body).status_code == 400


def test_the_schema_has_the_tuner(as_player):
    schema = as_player.get("/api/schema/?format=json").json()
    assert {API, API + "{id}/", API + "{id}/apply/", API + "{id}/cancel/"} <= schema["paths"].keys()
    assert "gain" in schema["components"]["schemas"]["TuningResult"]["properties"]
