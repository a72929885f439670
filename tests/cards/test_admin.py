import pytest

from cards.editing.undoing import undo
from cards.models import Change
from tests.cards.forms import filled_in


def submit(client, address, **typed):
    form_id = f"{address.split('/')[3]}_form"
    return client.post(address, filled_in(client.get(address), form_id) | typed)


def act(client, action, *cards):
    chosen = {"action": action, "_selected_action": [card.pk for card in cards], "post": "yes"}
    return client.post("/admin/cards/card/", chosen)


def test_an_edit_in_the_admin_reaches_the_catalog_and_can_be_undone(
    catalog, admin_client, editor, printing, everything
):
    before = everything()
    address = f"/admin/cards/card/{printing('T-010').card_id}/change/"
    typed = {"printings-0-number": "T-110", "printings-1-DELETE": "on", "printings-TOTAL_FORMS": "3"}
    submit(admin_client, address, at="8", **typed, **{"printings-2-number": "T-000"})
    card = printing("t-110").card
    assert (card.at, [each.number for each in card.all_printings]) == (8, ["T-110", "T-000"])
    undo(editor, Change.objects.latest("pk").pk)
    assert everything() == before


def test_a_new_card_needs_a_printing_from_its_own_title(catalog, admin_client, printing):
    title, address = printing("T-010").card.title_id, "/admin/cards/card/add/"
    assert submit(admin_client, address, title=title).status_code == 200
    typed = {"title": title, "trait": "コスチューム", "printings-0-number": "N-1"}
    reply = submit(admin_client, address, **typed, **{"printings-0-set": printing("X-001").set_id})
    assert "must belong to the card" in reply.text
    assert "Line 1, column 9" in submit(admin_client, address, effect="on hit: drew 1", **typed).text
    assert submit(admin_client, address, **typed).status_code == 302
    assert printing("N-1").card.trait == "costume"


def test_a_sets_details_can_be_edited_and_undone(catalog, admin_client, editor, printing):
    submit(admin_client, f"/admin/cards/cardset/{printing('T-011').set_id}/change/", released="2014-03-01")
    assert printing("T-011").set.released.year == 2014
    undo(editor, Change.objects.latest("pk").pk)
    assert printing("T-011").set.released is None


def test_bulk_actions_reach_the_catalog_and_spare_decks(catalog, admin_client, printing, put_in_a_deck):
    cards = [printing(number).card for number in ("T-010", "T-011")]
    act(admin_client, "confirm", *cards)
    assert printing("T-011").card.confirmed
    put_in_a_deck("T-011")
    act(admin_client, "delete_selected", *cards)
    assert printing("T-010P")
    act(admin_client, "delete_selected", cards[0])
    assert printing("T-010P") is None


@pytest.mark.parametrize("model", ["card", "cardset", "title"])
def test_each_list_takes_few_queries(catalog, admin_client, model, django_assert_max_num_queries):
    with django_assert_max_num_queries(10):
        assert admin_client.get(f"/admin/cards/{model}/").status_code == 200
