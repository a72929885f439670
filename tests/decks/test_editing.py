import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.catalog import current_catalog
from cards.models import Card
from decks.contents import contents_of
from decks.editing import replace_contents
from decks.history import contents_at
from decks.lists import read_list
from tests.decks.building import LEGAL_LIST, Tab, card_id, count, deck_of, stored

UNDO, REDO = {"do": "undo"}, {"do": "redo"}


@pytest.fixture
def deck(catalog, player):
    return deck_of(player, "1 T-010")


@pytest.fixture
def tab(as_player, deck):
    return Tab(as_player, deck)


def notes(text):
    return {"do": "notes", "text": text}


def test_an_edit_is_saved_and_answered_with_the_verdict(tab, deck):
    assert tab.do(count("T-010", 3)) == [None]
    assert stored(deck) == {"T-010": 4}
    [remark] = [each for each in tab.state["remarks"] if each["code"] == "copy_limit"]
    assert (tab.state["legal"], remark["cards"]) == (False, [card_id("T-010")])


def test_an_edit_that_is_sent_again_applies_once(tab, deck):
    edit = tab.edit(count("T-010", 1))
    assert tab.send(edit, edit) + tab.send(edit) == [None] * 3
    assert stored(deck) == {"T-010": 2}


def test_an_edit_that_changed_nothing_changes_nothing_when_repeated(tab, deck):
    removal = tab.edit(count("T-011", -1))
    tab.send(removal)
    tab.do(count("T-011", 1))
    tab.send(removal)
    assert stored(deck)["T-011"] == 1


def test_edits_from_two_tabs_add_up(tab, as_player, deck):
    other = Tab(as_player, deck)
    tab.do(count("T-010", 1), {"do": "tag", "add": ["fast"]})
    other.do(count("T-010", 1), count("T-011", 2), {"do": "tag", "add": ["red", "FAST"]})
    assert (stored(deck), other.state["tags"]) == ({"T-010": 3, "T-011": 2}, ["fast", "red"])


def test_notes_written_in_two_tabs_are_both_kept(tab, as_player, deck):
    tab.do(notes("Old plan"))
    other = Tab(as_player, deck)
    base = other.state["revision"]
    tab.do(notes("Old plan\nMore red"))
    other.send(other.edit(notes("More blu"), base=base), other.edit(notes("More blue"), base=base))
    assert other.state["notes"] == "More blue\nMore red"
    other.do(notes("Just blue"))
    assert other.state["notes"] == "Just blue"


def test_a_refused_edit_changes_nothing_and_spares_its_neighbours(tab, deck):
    broken = {"do": "paste", "text": "3 T-012\n3 Nothing", "replace": True}
    first, refusal, last = tab.do(count("T-011", 1), broken, count("T-013", 1))
    assert (first, last, refusal[:7]) == (None, None, "Line 2:")
    assert stored(deck) == {"T-010": 1, "T-011": 1, "T-013": 1}


def test_a_paste_adds_or_replaces_and_keeps_the_maybe_list(tab, deck):
    tab.do(count("T-020", 1, "maybe"), {"do": "paste", "text": "2 T-010\nT-011", "replace": False})
    assert stored(deck) == {"T-010": 3, "T-011": 1}
    tab.do({"do": "paste", "text": LEGAL_LIST, "replace": True})
    assert (tab.state["legal"], stored(deck, "maybe")) == (True, {"T-020": 1})


def test_a_chosen_printing_follows_its_card_between_zones(tab, deck, catalog):
    promo, other = catalog.with_number("T-010P"), catalog.with_number("T-011")
    move = count("T-010", -1)["steps"] + count("T-010", 1, "maybe")["steps"]
    tab.do({"do": "reprint", "card": promo.card_id, "printing": promo.pk}, {"do": "count", "steps": move})
    assert (stored(deck), stored(deck, "maybe")) == ({}, {"T-010P": 1})
    assert tab.do({"do": "reprint", "card": promo.card_id, "printing": other.pk}) != [None]


def test_a_replacement_from_elsewhere_is_one_edit_that_the_builder_can_undo(tab, deck, catalog):
    replace_contents(deck, read_list(LEGAL_LIST, catalog))
    assert deck.revision == 1
    tab.do(UNDO)
    assert stored(deck) == {"T-010": 1}


def test_a_new_edit_ends_redoing(tab, deck):
    tab.do(count("T-011", 1), UNDO, count("T-012", 1), REDO)
    assert stored(deck) == {"T-010": 1, "T-012": 1}


def test_undo_passes_over_a_card_that_has_left_the_catalog(tab, deck):
    tab.do(count("T-011", 1), count("T-011", -1))
    Card.objects.get(pk=card_id("T-011")).delete()
    assert tab.do(UNDO) == [None]
    assert stored(deck) == {"T-010": 1}
    assert contents_at(deck, 0, current_catalog()) == contents_of(deck, current_catalog())


steps = st.tuples(
    st.sampled_from(["T-001", "T-010", "T-011"]), st.integers(-3, 3), st.sampled_from(["battle", "maybe"])
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(st.lists(steps, max_size=8))
def test_every_version_can_be_recalled_and_every_edit_undone_and_redone(catalog, player, as_player, changes):
    deck = deck_of(player, "1 T-010")
    tab, versions = Tab(as_player, deck), [contents_of(deck, catalog)]
    for change in changes:
        tab.do(count(*change))
        versions.append(contents_of(deck, catalog))
    tab.do(*[UNDO] * len(changes))
    assert contents_of(deck, catalog) == versions[0]
    tab.do(*[REDO] * len(changes))
    assert contents_of(deck, catalog) == versions[-1]
    deck.refresh_from_db()
    assert [contents_at(deck, revision, catalog) for revision in range(len(versions))] == versions


def test_limits_refuse_an_edit(tab, deck):
    refusals = tab.do(
        notes("a" * 20_001),
        {"do": "tag", "add": ["a" * 31]},
        {"do": "paste", "text": "99 T-010", "replace": False},
        {"do": "count", "steps": [{"zone": "battle", "card": 10**18, "by": 1}]},
    )
    assert all(refusals)
    assert tab.state["revision"] == 0


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{}",
        b"\xff",
        b'[{"other":' + b"[" * 100_000,
        rb'[{"client": "a", "sequence": 0, "base": 0, "operation": {"do": "notes", "text": "\u0000"}}]',
        rb'[{"client": "a", "sequence": 0, "base": 0, "operation": {"do": "notes", "text": "\ud800"}}]',
        b'[{"client": "a", "sequence": 99999999999, "base": 0, "operation": {"do": "undo"}}]',
    ],
    ids=["empty", "object", "bytes", "deep", "nul", "surrogate", "huge"],
)
def test_a_malformed_request_is_a_400(as_player, deck, body):
    assert as_player.post(f"/decks/{deck.pk}/edits/", body, "application/json").status_code == 400


def test_an_edit_takes_the_same_few_queries_on_any_deck(
    as_player, player, catalog, django_assert_num_queries
):
    for text in ("1 T-010", LEGAL_LIST):
        tab = Tab(as_player, deck_of(player, text))
        edit = tab.edit(count("T-010", 1))
        with django_assert_num_queries(13):
            tab.send(edit)
