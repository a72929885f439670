import io
import json

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.models import Card, CatalogRevision
from decks.contents import Contents
from decks.lifecycle import create_deck
from decks.lists import write_list
from play.jobs.chunks import run_next_chunk
from play.jobs.models import Job
from play.lab import planning
from play.opponents import contenders
from tests.conftest import CASES
from tests.play.jobs.running import finish

LIST = CASES / "lists" / "clean.txt"
API = "/api/simulations/"


def simulate(*arguments):
    output = io.StringIO()
    call_command("simulate", *map(str, arguments), stdout=output)
    return output.getvalue()


def post(client, **body):
    return client.post(API, body, content_type="application/json")


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ("", {}),
        ("--dummy-df 4 --dummy-hits 2 --first them", {"dummy_df": 4, "dummy_hits": 2, "first": "them"}),
        ("--vs VS", {"vs": True}),
        (
            "--vs VS --bot random --vs-bot guard --rule draw=1 --rule tie=defender",
            {"vs": True, "bot": "random", "vs_bot": "guard", "rules": {"draw": 1, "tie": "defender"}},
        ),
    ],
)
def test_one_seed_gives_one_result_through_the_command_and_the_api(as_player, deck, options, fields):
    reply = post(
        as_player, deck=deck.pk, games=101, seed=7, **fields | ({"vs": deck.pk} if "vs" in fields else {})
    )
    assert (reply.status_code, reply.json()["status"]) == (202, "queued")
    finish(Job.objects.get())
    stored = as_player.get(f"{API}{reply.json()['id']}/").json()
    assert (stored["status"], stored["result"]["games"]) == ("done", 101)
    arguments = [LIST, *(LIST if each == "VS" else each for each in options.split()), "--games=101", "--json"]
    for jobs in (1, 3):
        assert json.loads(simulate(*arguments, "--seed=7", f"--jobs={jobs}")) == stored["result"]
    assert (
        json.loads(simulate(*arguments, "--seed=8", "--jobs=1"))["win_turns"] != stored["result"]["win_turns"]
    )


@pytest.mark.parametrize("kind", ["gauntlet", "matrix", "comparison"])
def test_a_result_is_the_same_however_its_games_are_chunked(catalog, deck, rival, kind):
    one, other = contenders([deck, rival], catalog)
    options = planning.Options(games=9, seed=3)
    work = {
        "gauntlet": replace(planning.plan_test(one, [one, other, other], options, catalog), watched_each=5),
        "matrix": planning.plan_matrix([one, other, one], options, catalog),
        "comparison": planning.plan_comparison(one, other, [one, other, one], options, catalog),
    }[kind]
    whole = work.run(range(27))

    @settings(max_examples=8)
    @given(st.sets(st.integers(1, 26), min_size=1), st.randoms())
    def check(cuts, chance):
        edges = [0, *sorted(cuts), 27]
        parts = [work.run(steps) for steps in map(range, edges, edges[1:])]
        chance.shuffle(parts)
        merged = parts.pop()
        for part in parts:
            merged = work.merge(merged, part)
        assert merged == whole

    check()


def test_a_run_plays_the_cards_as_they_were_when_it_was_started(as_player, deck):
    expected = json.loads(simulate(LIST, "--games=30", "--seed=1", "--jobs=1", "--json"))
    run_id = post(as_player, deck=deck.pk, games=30, seed=1).json()["id"]
    Card.objects.update(dp=0)
    CatalogRevision.advance()
    finish(Job.objects.get())
    assert as_player.get(f"{API}{run_id}/").json()["result"] == expected


def test_an_unfinished_run_has_only_a_partial_result_and_keeps_it_when_cancelled(as_player, deck):
    address = f"{API}{post(as_player, deck=deck.pk, games=1000).json()['id']}/"
    run_next_chunk()
    running = as_player.get(address).json()
    assert (running["status"], running["result"], running["no_worker"]) == ("running", None, True)
    assert running["partial_result"]["games"] == 1
    cancelled = as_player.post(f"{address}cancel/").json()
    assert (cancelled["status"], cancelled["partial_result"]) == ("cancelled", running["partial_result"])
    assert as_player.delete(address).status_code == 204
    assert not Job.objects.exists()


def test_a_stranger_can_neither_see_a_run_nor_play_a_private_deck(
    as_player, as_stranger, stranger, deck, contents
):
    address = f"{API}{post(as_player, deck=deck.pk).json()['id']}/"
    own = create_deck(stranger, "Own", contents)
    replies = [
        as_stranger.get(address),
        as_stranger.delete(address),
        as_stranger.post(f"{address}cancel/"),
        post(as_stranger, deck=deck.pk),
        post(as_stranger, deck=own.pk, vs=deck.pk),
        post(as_stranger, deck=own.pk, opponents=[own.pk, deck.pk]),
    ]
    assert {reply.status_code for reply in replies} == {404}
    assert as_stranger.get(API).json()["results"] == []


@pytest.mark.parametrize(
    "fields",
    [
        {"games": 0},
        {"games": -1},
        {"games": 10**9},
        {"seed": 2**63},
        {"seed": "x"},
        {"bot": "cheat"},
        {"deck": 10**30},
        {"dummy_df": -1},
        {"rules": {"draw": 0}},
        {"rules": []},
    ],
)
def test_the_api_refuses_bad_options_by_name(as_player, deck, fields):
    reply = post(as_player, **{"deck": deck.pk} | fields)
    assert (reply.status_code, reply.json()["fields"].keys()) == (400, fields.keys())
    assert not Job.objects.exists()


def test_the_limit_on_games_counts_every_opponent(as_player, deck):
    reply = post(as_player, deck=deck.pk, opponents=[deck.pk] * 2, games=planning.MAX_GAMES)
    assert reply.json() == {"error": "That makes 10,000,000 games, and the limit for one run is 5,000,000."}


def test_an_unfinished_deck_is_refused_with_the_reason(as_player, player, deck, contents, tmp_path):
    short = Contents(contents.lines[:-1])
    reply = post(as_player, deck=deck.pk, vs=create_deck(player, "Short", short).pk)
    assert reply.status_code == 400
    assert "“Short” cannot play yet.\nThe battle deck has" in reply.json()["error"]
    (tmp_path / "short.txt").write_text(write_list(short), encoding="utf-8")
    with pytest.raises(CommandError, match="of its 40 cards") as refusal:
        simulate(tmp_path / "short.txt")
    assert refusal.value.returncode == 2


def test_a_deck_with_an_unknown_number_is_refused_with_the_card(as_player, deck):
    Card.objects.filter(printings__number="T-010").update(at=None)
    CatalogRevision.advance()
    error = post(as_player, deck=deck.pk).json()["error"]
    assert str(Card.objects.get(printings__number="T-010")) in error
    assert "unknown" in error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games=-1"], "must be from 1 to 5,000,000"),
        (["--jobs=0"], "must be from 1"),
        (["--rule=draw=99"], "not a table rule"),
        (["--rule=mulligan"], "not a table rule"),
        (["--vs", LIST, "--dummy-df=3"], "do not apply against a deck"),
        (["--vs", "missing.txt"], "missing.txt"),
    ],
)
def test_the_command_refuses_bad_options(catalog, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(LIST, *arguments)


def test_without_json_the_command_answers_in_words(catalog):
    text = simulate(LIST, "--games=50", "--seed=5", "--jobs=1")
    assert text.startswith("Usually wins by turn ")
    assert "Seed: 5" in text
