import pytest

from cards.collection import ledger
from cards.collection.models import Change
from cards.collection.owned import owned_counts
from tests.cards.collection.holdings import counts, give, held


def step(client, **fields):
    return client.post("/collection/step/", fields)


def enter(client, text, **fields):
    return client.post("/collection/add/card/", {"text": text, "quantity": 1} | fields).text


def test_the_stepper_counts_a_card_over_its_printings(as_player, player, catalog):
    card = catalog.with_number("T-010").card
    give(player, "T-010P", 2)
    assert step(as_player, card=card.pk, by=3).json() == {"count": 5}
    assert step(as_player, printing=catalog.with_number("T-010P").pk, by=-1).json() == {"count": 1}
    assert owned_counts(player) == {card.pk: 4}


def test_the_stepper_takes_the_plainest_copies_and_stops_at_none(as_player, player, catalog):
    card = catalog.with_number("T-010").card
    give(player, "T-010", 1, condition="damaged", note="Signed")
    give(player, "T-010", 1, foil=True)
    give(player, "T-010", 1, condition="near_mint")
    give(player, "T-010P", 1)
    step(as_player, card=card.pk, by=-2)
    assert held(player) == [("T-010", 1, False, "damaged", "Signed"), ("T-010", 1, True, "", "")]
    assert step(as_player, card=card.pk, by=-9).json() == {"count": 0}
    assert held(player) == []


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"by": 10**9}, 400), ({"by": "x"}, 400), ({"by": 9999}, 400), ({"by": 1, "card": 10**30}, 404)],
)
def test_a_bad_step_changes_nothing(as_player, player, catalog, fields, status):
    give(player, "T-010", 1)
    assert step(as_player, **{"card": catalog.with_number("T-010").card_id} | fields).status_code == status
    assert counts(player) == [("T-010", 1)]


@pytest.mark.parametrize("text", ["T-011", "ｔ－０１１", "t011", "T-11", "t 11", "sunrise kick", "朝日蹴り"])
def test_a_card_is_entered_by_its_number_or_name(as_player, player, catalog, text):
    assert "You now own 2 copies." in enter(as_player, text, quantity=2, foil="on", condition="near_mint")
    assert held(player) == [("T-011", 2, True, "near_mint", "")]


def test_within_a_set_the_last_digits_or_the_name_pick_its_printing(as_player, player, catalog):
    for text in ("10", "Spark Cut"):
        enter(as_player, text, set=catalog.with_number("T-010P").set_id)
    assert "no card “10”" in enter(as_player, "10")
    assert counts(player) == [("T-010P", 2)]


def test_a_name_that_fits_two_cards_is_refused_with_both(as_player, player, catalog):
    assert "T-006 Shizuku, T-007 Shizuku" in enter(as_player, "シズク")
    assert held(player) == []


@pytest.mark.parametrize(
    "text",
    [
        "T-010 x3",
        "t-010x3",
        "T-010*3",
        "ｔー０１０　×３",
        "T-010 3枚",
        "3 T-010",
        "3x Spark Cut",
        "10 x3",
        "3 10",
    ],
)
def test_a_count_can_be_typed_with_the_card(as_player, player, catalog, text):
    enter(as_player, text, set=catalog.with_number("T-010").set_id)
    assert counts(player) == [("T-010", 3)]


@pytest.mark.parametrize("text", ["T-010 x0", "T-010 x99999", "T-010 3", "-3 T-010"])
def test_a_count_that_is_wrong_or_unclear_adds_nothing(as_player, player, catalog, text):
    assert "refused" in enter(as_player, text)
    assert held(player) == []


def test_only_an_editor_may_create_an_unknown_card(as_player, as_editor, catalog):
    assert 'value="Z-9"' in enter(as_editor, "ｚー９")
    assert "Create and add" not in enter(as_editor, "Sprak Cut")
    assert "Create and add" not in enter(as_editor, "T-010 3")
    assert "ask a catalog editor" in enter(as_player, "Z-9")
    assert as_player.post("/collection/add/new-card/", {"text": "Z-9", "quantity": 1}).status_code == 403


def test_last_digits_that_are_unknown_are_offered_as_a_whole_number(as_editor, catalog):
    assert 'value="T-077"' in enter(as_editor, "77", set=catalog.with_number("T-010").set_id)


def test_a_number_that_cannot_be_created_is_offered_again(as_editor, editor, catalog):
    reply = as_editor.post("/collection/add/new-card/", {"text": "Z" * 41, "quantity": 2}).text
    assert "longer than the limit" in reply
    assert "Create and add" in reply
    assert held(editor) == []


def test_undoing_a_change_leaves_later_ones_standing(as_player, player, catalog):
    first = give(player, "T-010", 2, note="From Rin")
    give(player, "T-010", 1)
    as_player.post(f"/collection/changes/{first.pk}/undo/")
    assert held(player) == [("T-010", 1, False, "", "")]


def test_a_change_is_undone_once_and_only_by_its_owner(as_player, as_stranger, player, catalog):
    give(player, "T-010", 5)
    address = f"/collection/changes/{give(player, 'T-010', 2).pk}/undo/"
    assert [each.post(address).status_code for each in (as_stranger, as_player, as_player)] == [404, 302, 404]
    assert counts(player) == [("T-010", 5)]


def test_many_small_changes_do_not_push_an_import_out_of_the_log(player, catalog, monkeypatch):
    monkeypatch.setattr(ledger, "CHANGES_KEPT", 2)
    Change.objects.filter(pk=give(player, "T-011", 1).pk).update(kind="import")
    for _ in range(4):
        give(player, "T-010", 1)
    assert sorted(Change.objects.values_list("kind", flat=True)) == ["entry", "entry", "import"]


def pocket_fields(*piles, **others):
    fields = {
        f"form-{index}-{name}": value for index, pile in enumerate(piles) for name, value in pile.items()
    }
    return fields | {"form-TOTAL_FORMS": len(piles), "form-INITIAL_FORMS": 1} | others


def test_a_pocket_regrades_copies_and_sets_a_wish(as_player, player, catalog):
    give(player, "T-010", 3)
    piles = {"quantity": 2, "condition": "damaged"}, {"quantity": 1, "foil": "on", "note": "Prize"}
    address = f"/collection/printings/{catalog.with_number('T-010').pk}/"
    assert as_player.post(address, pocket_fields(*piles, wanted=4)).status_code == 204
    assert held(player) == [("T-010", 1, True, "", "Prize"), ("T-010", 2, False, "damaged", "")]
    assert player.wishes.get().quantity == 4


def test_an_emptied_count_in_a_pocket_is_asked_about(as_player, player, catalog):
    give(player, "T-010", 3)
    address = f"/collection/printings/{catalog.with_number('T-010').pk}/"
    assert "Say how many" in as_player.post(address, pocket_fields({"quantity": ""})).text
    assert counts(player) == [("T-010", 3)]
