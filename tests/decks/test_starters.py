import json
import re

import pytest
from django.utils import translation

from cards.catalog import current_catalog
from cards.shipped import load_shipped_cards
from decks.contents import contents_of
from decks.models import Deck
from decks.starters import load_starters
from decks.verdicts import verdict_json
from tests.decks.building import stored

ENTRY = {"file": "a.txt", "name": "Sparks", "name_ja": "火花", "about": "Hits.", "about_ja": "殴る。"}


@pytest.fixture
def ship(catalog, tmp_path):
    def load(text, entries=(ENTRY,)):
        (tmp_path / "a.txt").write_text(text)
        (tmp_path / "index.json").write_text(json.dumps(entries))
        load_starters(tmp_path)

    return load


def test_the_examples_that_a_newcomer_is_shown_work_with_the_practice_set(as_player):
    load_shipped_cards()
    load_starters()
    example = re.search(r"<pre>(.*)</pre>", as_player.get("/decks/paste/").text, re.DOTALL)[1]
    builder = as_player.post("/decks/paste/", {"text": example}, follow=True).text
    assert stored(Deck.objects.exclude(owner=None).get()) == {"PRAC-033": 3, "PRAC-039": 2}
    typed = re.search(r'placeholder="Quick add: ([^"]+)', builder)[1]
    answer = as_player.get("/decks/suggestions/", {"text": typed}).json()
    assert [card["number"] for card in answer["cards"]] == ["PRAC-033"]


def test_the_shipped_starters_are_legal_and_need_no_advice(db):
    load_shipped_cards()
    load_starters()
    verdicts = [verdict_json(contents_of(deck, current_catalog())) for deck in Deck.objects.starters()]
    assert len(verdicts) >= 2
    assert [(each["legal"], each["advice"]) for each in verdicts] == [(True, [])] * len(verdicts)


def test_unchanged_files_cost_one_query(ship, django_assert_num_queries):
    ship("3 T-010")
    with django_assert_num_queries(1):
        ship("3 T-010")


def test_a_starter_follows_its_file_and_keeps_its_id(ship):
    ship("3 T-010")
    deck = Deck.objects.starters().get()
    ship("", entries=[])
    assert not Deck.objects.starters().exists()
    ship("2 T-011", [ENTRY | {"name": "Kicks"}])
    assert (Deck.objects.starters().get(pk=deck.pk).name, stored(deck)) == ("Kicks", {"T-011": 2})


def test_a_starter_whose_card_was_renumbered_stays_as_it_was(ship):
    ship("3 T-010")
    ship("3 T-999")
    assert stored(Deck.objects.starters().get()) == {"T-010": 3}


def test_a_starter_is_shown_and_copied_in_the_readers_language(ship, as_player, player):
    ship("3 T-010")
    starter = Deck.objects.starters().get()
    with translation.override("ja"):
        assert (str(starter), starter.about) == ("火花", "殴る。")
    as_player.post(f"/decks/{starter.pk}/copy/", headers={"Accept-Language": "ja"})
    copy = player.decks.get()
    assert (copy.name, copy.visibility, stored(copy)) == ("火花", "private", {"T-010": 3})
    assert as_player.post(f"/decks/{starter.pk}/edits/", [], "application/json").status_code == 404
