import pytest

from cards.catalog import Catalog, current_catalog
from cards.collection.models import Holding
from cards.editing.edits import delete_printing, save_card
from cards.editing.undoing import undo
from cards.errors import InputError
from cards.importing.imports import import_cards
from cards.models import Change

MIXED_IMPORT = (
    b"number,title,set,at,same_as\nT-010,Other,,7,\nN-1,New,First,1,\nT-011,,,,T-012\nN-2,,,,T-013\n"
)


def latest():
    return Change.objects.latest("pk").pk


def test_an_import_is_undone_whole_and_the_undo_can_be_undone(catalog, editor, everything):
    before = everything()
    import_cards(MIXED_IMPORT)
    after, change = everything(), latest()
    undo(editor, change)
    assert everything() == before
    assert current_catalog().cards.keys() == catalog.cards.keys()
    with pytest.raises(InputError, match="already been undone"):
        undo(editor, change)
    undo(editor, latest())
    assert everything() == after


def test_an_undo_keeps_later_edits_of_other_fields_and_refuses_to_lose_one(catalog, editor, printing):
    changes = []
    for values in ({"at": 5}, {"df": 5}, {"df": 6}):
        save_card(editor, printing("T-011").pk, values)
        changes.append(latest())
    undo(editor, changes[0])
    with pytest.raises(InputError, match="changed again since"):
        undo(editor, changes[1])
    assert (printing("T-011").card.at, printing("T-011").card.df) == (3, 6)


@pytest.mark.parametrize("later", [b"number,at\nN-1,3\n", b"number,same_as\nN-1P,N-1\n"])
def test_a_card_that_has_been_worked_on_since_is_not_removed_by_an_undo(db, editor, printing, later):
    import_cards(b"number\nN-1\n")
    change = latest()
    import_cards(later)
    with pytest.raises(InputError, match="changed again since"):
        undo(editor, change)
    undo(editor, latest())
    undo(editor, change)
    assert printing("N-1") is None


def test_a_set_that_has_gained_other_cards_outlives_the_undo(db, editor, printing):
    import_cards(b"number,title,set\nN-1,New,First\n")
    change = latest()
    import_cards(b"number,title,set\nN-2,New,First\n")
    undo(editor, change)
    assert (printing("N-1"), printing("N-2").set.name) == (None, "First")


def test_a_deleted_card_comes_back_as_it_was_unless_its_number_was_taken(
    catalog, editor, printing, everything
):
    before = everything()
    for number in ("T-010", "T-011"):
        delete_printing(editor, printing(number).pk)
        assert printing(number) is None
        undo(editor, latest())
    assert everything() == before

    delete_printing(editor, printing("T-011").pk)
    deletion = latest()
    save_card(editor, None, {"number": "T-011"})
    with pytest.raises(InputError, match="since been taken"):
        undo(editor, deletion)


def test_nothing_that_a_deck_or_collection_holds_can_be_removed(
    catalog, editor, player, printing, put_in_a_deck, everything
):
    before, the_import = everything(), latest()
    put_in_a_deck("T-011")
    line = put_in_a_deck("T-010")
    line.printing = printing("T-010P")
    line.save()
    Holding.objects.create(owner=player, printing=printing("T-012"), quantity=1)
    for number in ("T-011", "T-010P", "T-012"):
        with pytest.raises(InputError, match=f"still hold {number}"):
            delete_printing(editor, printing(number).pk)
    with pytest.raises(InputError, match="T-010, T-010P, T-011, T-012"):
        undo(editor, the_import)
    assert everything() == before


def test_reloading_takes_over_the_cards_that_did_not_change_and_only_those(catalog, editor, printing):
    save_card(editor, printing("T-010P").pk, {"rarity": "SP"})
    now = current_catalog()
    assert [card.number for pk, card in now.cards.items() if card is not catalog.cards[pk]] == ["T-010"]
    assert catalog.with_number("T-010P").rarity == "PR"
    afresh = Catalog("")
    for pk, each in afresh.printings.items():
        assert each.stored_values() == now.printings[pk].stored_values()

    title = afresh.with_number("X-001").card.title
    title.name = "Renamed"
    title.save()
    assert printing("X-001").card.definition.title == "Renamed"
