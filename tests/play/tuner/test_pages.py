import re

import pytest
from django.urls import reverse
from markupsafe import escape

from decks.contents import Contents, Line, contents_of
from decks.editing import editing, replace_contents
from decks.lifecycle import create_deck, delete_deck
from decks.lists import read_list
from decks.models import Cause, Deck
from play.jobs.chunks import run_next_chunk
from play.jobs.submitting import MAX_OPEN_JOBS
from play.tuner.models import Tuning
from tests.play.jobs.running import finish
from tests.play.tuner.lists import FEEBLE, UNFINISHED


@pytest.fixture
def ask(as_player, rival):
    def post(address, **fields):
        return as_player.post(address, {"source": "title", "opponents": rival.key, "seconds": 1} | fields)

    return post


def apply(client, tuning, **fields):
    return client.post(f"{tuning.get_absolute_url()}apply/", fields)


def test_the_form_passes_on_every_wish_and_offers_them_again(as_player, ask, deck, catalog, collect):
    collect(1)
    locked = catalog.with_number("T-033").card.pk
    fields = {"locked": locked, "most_changes": 5, "seed": 0, "vs_bot": "random", "draw": 1, "seconds": 7}
    reply = ask(f"/decks/{deck.pk}/improve/", source="owned", **fields)
    task = Tuning.objects.get().outcome(catalog).task
    assert reply.url == Tuning.objects.get().get_absolute_url()
    assert (task.goal, task.budget.seconds, task.space.most_changes) == ("improve", 7, 5)
    assert (task.conditions.seed, task.conditions.vs_bot, task.conditions.rules.draw) == (0, "random", 1)
    assert [task.card_ids[place] for place in task.space.locked.battle] == [locked] * 3
    assert task.space.stock[task.card_ids.index(catalog.with_number("T-011").card.pk)] == 1
    again = as_player.get(f"/decks/{deck.pk}/improve/?like={Tuning.objects.get().pk}").text
    assert all(part in again for part in (f'"locked" value="{locked}" checked', '"seconds" value="7"'))


def test_the_form_suggests_ten_changes_and_remembers_no_limit(as_player, ask, deck, catalog):
    address = f"/decks/{deck.pk}/improve/"
    assert '"most_changes" value="10"' in as_player.get(address).text
    ask(address, most_changes="")
    assert Tuning.objects.get().outcome(catalog).task.space.most_changes is None
    assert '"most_changes" value=' not in as_player.get(f"{address}?like={Tuning.objects.get().pk}").text


def test_one_tick_keeps_the_character_deck(as_player, ask, deck, catalog):
    address = f"/decks/{deck.pk}/improve/"
    ask(address, keep_characters="on")
    space = Tuning.objects.get().outcome(catalog).task.space
    assert space.locked == (space.original.ladder, ())
    again = as_player.get(f"{address}?like={Tuning.objects.get().pk}").text
    assert re.findall(r'name="(locked|keep_characters)"[^>]* checked', again) == ["keep_characters"]


def test_cards_to_put_in_are_marked_when_the_collection_has_too_few(as_player, tuning, catalog, collect):
    assert "You own" not in as_player.get(tuning.get_absolute_url()).text
    collect(1)
    outcome = tuning.outcome(catalog)
    short = [each for each in outcome.added if outcome.contents().copies_needed()[each.card.pk] > 1]
    assert as_player.get(tuning.get_absolute_url()).text.count("You own 1 of") == len(short) > 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seconds": 301}, "less than or equal to 300"),
        ({"opponents": []}, "required"),
        ({"vs_bot": "expert"}, "valid choice"),
        ({"locked": "x"}, "valid choice"),
    ],
)
def test_a_wish_past_a_limit_is_refused(ask, deck, fields, cause):
    reply = ask(f"/decks/{deck.pk}/improve/", **fields)
    assert (reply.status_code, Tuning.objects.count()) == (400, 0)
    assert cause in reply.text


def test_a_deck_with_every_card_locked_and_one_run_too_many_are_refused(ask, deck, feeble):
    address = f"/decks/{deck.pk}/improve/"
    assert "Every card is locked" in ask(address, locked=list(feeble.copies_needed())).text
    replies = [ask(address) for _ in range(MAX_OPEN_JOBS + 1)]
    assert [reply.status_code for reply in replies] == [302] * MAX_OPEN_JOBS + [400]


@pytest.mark.parametrize(
    ("text", "offer"),
    [(FEEBLE, "Improve this deck"), (UNFINISHED, "Complete this deck"), ("4 T-010", "cannot be tuned yet")],
)
def test_the_tab_offers_what_suits_the_deck(as_player, player, catalog, text, offer):
    deck = create_deck(player, "Deck", read_list(text, catalog))
    assert offer in as_player.get(f"/decks/{deck.pk}/improve/").text


def test_the_result_shows_the_swaps_the_gain_and_what_they_rest_on(as_player, tuning, deck, catalog):
    outcome, text = tuning.outcome(catalog), as_player.get(tuning.get_absolute_url()).text
    assert f"A gain of {outcome.gain.value} points" in text
    assert all(escape(each) in text for each in outcome.added + outcome.removed)
    assert all(fact in text for fact in ("Greedy", "The attacker wins ties.", "<dt>Seed</dt><dd>1</dd>"))
    assert outcome.answer().headline in as_player.get(f"/decks/{deck.pk}/improve/").text


def test_applying_is_one_edit_that_keeps_printings_and_the_maybe_list_and_can_be_undone(
    as_player, tuning, deck, feeble, catalog
):
    promo, idea = catalog.with_number("T-010P"), Line("maybe", catalog.with_number("T-028").card, 1)
    lines = [
        line._replace(chosen_printing=promo) if line.card == promo.card else line for line in feeble.lines
    ]
    replace_contents(deck, before := Contents.of([*lines, idea]))
    assert [apply(as_player, tuning).url for _ in range(2)] == [deck.get_absolute_url()] * 2
    after = contents_of(deck, catalog)
    assert after.for_engine() == tuning.outcome(catalog).contents().for_engine() != feeble.for_engine()
    assert idea in after.lines
    assert promo in [line.chosen_printing for line in after.lines]
    assert deck.edits.filter(cause=Cause.TUNE).count() == 1
    assert "Applied: open the deck" in as_player.get(tuning.get_absolute_url()).text
    with editing(deck) as editor:
        editor.commit(editor.reversal(Cause.UNDO, catalog), Cause.UNDO)
    assert set(contents_of(deck, catalog).lines) == set(before.lines)


def test_a_deck_that_has_changed_is_not_overwritten_but_can_be_copied_once(as_player, tuning, deck, catalog):
    replace_contents(deck, changed := read_list(FEEBLE.replace("1 T-030", "1 T-031"), catalog))
    page = as_player.get(apply(as_player, tuning).url).text
    assert "The deck has changed since this run" in page
    assert "Apply to this deck" not in page
    addresses = {apply(as_player, tuning, copy="").url for _ in range(2)}
    copy = Deck.objects.get(name="Feeble (tuned)")
    assert addresses == {copy.get_absolute_url()}
    assert contents_of(copy, catalog).for_engine() == tuning.outcome(catalog).contents().for_engine()
    assert contents_of(deck, catalog).for_engine() == changed.for_engine()


def test_a_result_outlives_its_deck(as_player, tuning, deck):
    delete_deck(deck)
    assert apply(as_player, tuning).url == tuning.get_absolute_url()
    assert "Save as a new deck" in as_player.get(tuning.get_absolute_url()).text
    assert not deck.edits.exists()


def test_a_run_under_way_or_cancelled_has_no_figure_and_nothing_to_apply(as_player, ask, deck):
    address = ask(f"/decks/{deck.pk}/improve/", seconds=300).url
    tuning = Tuning.objects.get()
    run_next_chunk()
    assert "Trying other cards" in as_player.get(address).text
    as_player.post(reverse("jobs:cancel", args=[tuning.job_id]))
    assert "it has nothing to suggest" in as_player.get(address).text
    assert [apply(as_player, tuning, **fields).url for fields in ({}, {"copy": ""})] == [address] * 2
    assert as_player.post(f"{address}delete/").url == f"/decks/{deck.pk}/improve/"
    assert not Tuning.objects.exists()


def test_the_best_deck_of_a_collection_is_saved_as_a_new_deck(as_player, ask, feeble, catalog, collect):
    address = f"/tuner/?title={feeble.title().pk}"
    assert "You own 0 cards" in as_player.get(address).text
    assert "do not make a legal deck" in ask(address, source="owned").text
    collect(2)
    ask(address, source="owned")
    tuning = Tuning.objects.get()
    finish(tuning.job)
    apply(as_player, tuning, copy="")
    built = contents_of(Deck.objects.get(name="Best of Test"), catalog)
    assert (built.verdict().legal, max(built.copies_needed().values())) == (True, 2)


def test_a_stranger_gets_404(as_stranger, tuning, deck):
    run, api = tuning.get_absolute_url(), f"/api/tunings/{tuning.pk}/"
    reads = [run, api, f"/decks/{deck.pk}/improve/"]
    writes = [f"{run}apply/", f"{run}delete/", f"{api}apply/", f"{api}cancel/", f"/decks/{deck.pk}/improve/"]
    assert {as_stranger.get(each).status_code for each in reads} == {404}
    assert {as_stranger.post(each).status_code for each in writes} == {404}
    assert as_stranger.post("/api/tunings/", {"deck": deck.pk}, "application/json").status_code == 404
    assert as_stranger.get("/api/tunings/").json()["results"] == []
