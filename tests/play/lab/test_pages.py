import csv
import io
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.models import Card, CatalogRevision
from decks.contents import Contents
from decks.editing import replace_contents
from decks.lifecycle import create_deck, delete_deck
from decks.models import Deck
from play.games.models import StoredGame
from play.jobs.chunks import run_next_chunk
from play.jobs.submitting import cancel
from play.lab.models import Simulation

KINDS = ["goldfish", "matchup", "gauntlet", "comparison", "matrix"]
DECK_SHEETS = ["winning-turn", "win-rate", "endings", "gauges", "stalls", "cards"]
SHEETS = {
    "goldfish": DECK_SHEETS,
    "matchup": DECK_SHEETS,
    "gauntlet": ["opponents", *DECK_SHEETS],
    "comparison": ["difference", "win-rate"],
    "matrix": ["matrix", "standings"],
}


@pytest.fixture
def decks(deck, rival):
    """Fields that fit every kind's form."""
    both = [deck.pk, rival.pk]
    return {"deck": deck.pk, "other": rival.pk, "vs": rival.pk, "opponents": both, "decks": both}


def table(client, run, name):
    reply = client.get(f"{run.get_absolute_url()}{name}.csv")
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


@pytest.mark.parametrize("kind", KINDS)
def test_a_run_has_a_page_at_every_stage_and_a_csv_for_every_chart(as_player, start, decks, kind):
    assert as_player.get(f"/lab/new/{kind}/").status_code == 200
    run = start(kind, finished=False, **decks)
    address = run.get_absolute_url()
    assert "No worker is running" in as_player.get(address).text
    run_next_chunk()
    assert "So far" in as_player.get(address).text
    cancel(run.job)
    assert "was cancelled" in as_player.get(address).text

    run = start(kind, **decks)
    page = as_player.get(run.get_absolute_url()).text
    assert "hx-get" not in page
    for fact in ("Greedy bot", "Draw 2 cards a turn.", "<dt>Seed</dt><dd>1</dd>"):
        assert fact in page
    for name in SHEETS[kind]:
        assert f"{name}.csv" in page
        assert table(as_player, run, name)
    assert run.get_absolute_url() in as_player.get("/lab/").text


@pytest.mark.parametrize(
    ("first", "own_turn"), [("me", lambda turn: (turn + 1) // 2), ("them", lambda turn: turn // 2)]
)
def test_the_chart_counts_the_players_own_turns(as_player, start, deck, first, own_turn):
    run = start("goldfish", deck=deck.pk, first=first, games=50)
    result = as_player.get(f"/api/simulations/{run.pk}/").json()["result"]
    charted = {int(row["Your turn"]): int(row["Wins"]) for row in table(as_player, run, "winning-turn")}
    assert {turn: wins for turn, wins in charted.items() if wins} == {
        own_turn(int(turn)): wins for turn, wins in result["win_turns"].items()
    }


def test_a_deck_that_never_wins_is_told_so(as_player, start, deck):
    run = start("goldfish", deck=deck.pk, dummy_df=999, dummy_hits=1)
    page = as_player.get(run.get_absolute_url()).text
    assert "Never beats the dummy" in page
    assert "DF 999, and deals 1 damage every turn" in page


def test_a_matrix_cell_is_the_matchup_of_its_two_decks(as_player, start, decks):
    [all_games, *_] = table(as_player, start("matchup", **decks), "win-rate")
    grid = {row["Deck"]: row for row in table(as_player, start("matrix", **decks), "matrix")}
    assert grid["Sparks"]["Rival"] == all_games["Win rate"]
    assert float(grid["Rival"]["Sparks"]) == pytest.approx(1 - float(all_games["Win rate"]))
    assert grid["Sparks"]["Sparks"] == ""


def test_a_deck_compared_with_itself_wins_the_very_same_seeds(as_player, start, decks, deck):
    run = start("comparison", **decks | {"other": deck.pk})
    assert {row["Difference in points"] for row in table(as_player, run, "difference")} == {"0.0"}
    assert "Too close to tell" in as_player.get(run.get_absolute_url()).text


def test_a_result_says_when_a_deck_or_one_of_its_cards_has_changed(as_player, start, decks, deck, contents):
    address = start("matchup", **decks).get_absolute_url()

    def says_changed():
        return "“Sparks” or one of its cards has changed" in as_player.get(address).text

    Card.objects.update(name_en="Renamed")
    CatalogRevision.advance()
    assert not says_changed()
    replace_contents(deck, Contents(contents.lines[:-1]))
    assert says_changed()
    assert "Deck changed since" in as_player.get("/lab/").text
    replace_contents(Deck.objects.get(pk=deck.pk), contents)
    assert not says_changed()
    Card.objects.filter(printings__number="T-010").update(at=9)
    CatalogRevision.advance()
    assert says_changed()


@pytest.mark.parametrize("kind", ["matchup", "gauntlet", "comparison"])
def test_a_sample_win_and_loss_open_as_replays(as_player, as_stranger, start, decks, deck, kind):
    address = start(kind, **decks | {"vs": deck.pk}).get_absolute_url()
    for outcome, winner in (("win", 0), ("loss", 1)):
        assert f"{address}sample/{outcome}/" in as_player.get(address).text
        assert "Sparks" in as_player.post(f"{address}sample/{outcome}/", follow=True).text
        assert StoredGame.objects.latest("pk").winner == winner
    assert as_stranger.post(f"{address}sample/win/").status_code == 404


def test_there_is_no_sample_of_a_loss_that_never_happened(as_player, start, deck):
    address = start("goldfish", deck=deck.pk).get_absolute_url()
    assert as_player.post(f"{address}sample/win/", follow=True).status_code == 200
    assert as_player.post(f"{address}sample/loss/").status_code == 404


def test_running_again_does_not_offer_another_deck_in_the_place_of_a_deleted_one(
    as_player, start, decks, rival
):
    address = start("matchup", **decks).get_absolute_url()
    delete_deck(rival)
    page = as_player.get(f"{address}again/").text
    assert re.search(r'<select name="vs".*?selected>(.*?)<', page, re.DOTALL)[1] == "Choose a deck"


def test_a_result_outlives_its_deck(as_player, start, deck):
    address = start("goldfish", deck=deck.pk).get_absolute_url()
    delete_deck(deck)
    assert "Sparks against" in as_player.get(address).text
    Deck.objects.filter(pk=deck.pk).delete()
    assert "Sparks against" in as_player.get(address).text


def test_a_result_names_the_cards_whose_text_was_not_simulated(as_player, start, deck):
    Card.objects.filter(printings__number="T-010").update(text="Win.", name_en="Wordy")
    CatalogRevision.advance()
    run = start("goldfish", deck=deck.pk)
    assert "played on their numbers: Wordy." in as_player.get(run.get_absolute_url()).text
    assert as_player.get(f"/api/simulations/{run.pk}/").json()["result"]["unscripted"] == ["T-010"]


def test_a_decks_page_offers_opponents_built_from_its_title(as_player, start, deck):
    key = f"built-{Card.objects.get(printings__number='T-010').title_id}-mixed"
    assert f'value="{key}"' in as_player.get(f"/decks/{deck.pk}/simulate/").text
    assert "(automatic)" in as_player.get(start("matchup", deck=deck.pk, vs=key).get_absolute_url()).text


def test_a_comparison_starts_with_another_deck_that_can_play(as_player, player, deck, rival, contents):
    create_deck(player, "Short", Contents(contents.lines[:3]))
    form = as_player.get(f"/lab/new/comparison/?deck={deck.pk}").text
    assert re.search(r'name="other".*?value="([^"]+)" selected', form, re.DOTALL)[1] == str(rival.pk)


@pytest.mark.parametrize("lines", [0, 3])
def test_an_unfinished_deck_is_told_why_it_cannot_play(as_player, player, contents, lines):
    deck = create_deck(player, "Short", Contents(contents.lines[:lines]))
    assert "of its 40 cards" in as_player.get(f"/decks/{deck.pk}/simulate/").text
    reply = as_player.post("/lab/new/goldfish/", {"deck": deck.pk, "games": 5})
    assert reply.status_code == 400
    assert "of its 40 cards" in reply.text


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("junk", ["", "\0", "9" * 30, "-1"])
def test_a_form_refuses_junk(as_player, deck, kind, junk):
    names = ["deck", "other", "vs", "opponents", "decks", "games", "seed", "bot", "draw"]
    assert as_player.post(f"/lab/new/{kind}/", dict.fromkeys(names, junk)).status_code == 400
    assert not Simulation.objects.exists()


def test_a_decks_name_stays_text(as_player, player, start, contents, decks):
    named = create_deck(player, "=1+1<script>", contents)
    run = start("matrix", decks=[named.pk, decks["deck"]])
    assert "1<script>" not in as_player.get(run.get_absolute_url()).text
    assert "=1+1<script>" not in [row["Deck"] for row in table(as_player, run, "standings")]


def test_only_its_owner_can_see_or_delete_a_run(as_player, as_stranger, start, deck):
    address = start("goldfish", deck=deck.pk).get_absolute_url()
    for private in (address, f"{address}cards.csv", f"{address}again/", f"/decks/{deck.pk}/simulate/"):
        assert as_stranger.get(private).status_code == 404
    assert as_stranger.post(f"{address}delete/").status_code == 404
    assert as_stranger.post("/lab/new/goldfish/", {"deck": deck.pk, "games": 5}).status_code == 400
    assert "Sparks" not in as_stranger.get("/lab/").text
    as_player.post(f"{address}delete/")
    assert as_player.get(address).status_code == 404


def test_the_list_of_runs_takes_a_constant_number_of_queries(as_player, start, decks):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            as_player.get("/lab/")
        return len(captured)

    start("goldfish", games=1, **decks)
    with_one = queries()
    for kind in KINDS:
        start(kind, games=1, **decks)
    assert queries() == with_one
