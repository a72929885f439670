import pytest

from cards.importing.imports import import_cards
from cards.models import Change
from cards.shipped import load_shipped_cards

HUGE = 10**30


def test_the_card_page_says_what_is_unknown_and_what_is_not_simulated(db, as_player, printing):
    import_cards(b"number,type,at,text,confirmed\nN-1,character,0,<i>Draw</i>,\nN-2,,,,\nN-3,,,,yes\n")
    first, second, third = (as_player.get(printing(f"N-{digit}").get_absolute_url()).text for digit in "123")
    assert "until these are known: Level, DF." in first
    assert "Not simulated" in first
    assert "&lt;i&gt;Draw" in first
    assert "Nobody has confirmed" in second
    assert "This card has no text" in third


def test_the_sets_page_says_what_each_set_is_missing(db, as_editor, printing):
    load_shipped_cards()
    assert "Real cards are not included" in as_editor.get("/cards/").text
    import_cards(b"number,set,type\nQA-1,1,support\n")
    page = as_editor.get("/cards/sets/").text
    assert "98 cards are not listed yet" in page
    assert page.count("No cards yet. Start here.") == 3
    assert "Skill or support type" in as_editor.get(printing("QA-1").set.get_absolute_url()).text


def test_pages_take_a_constant_number_of_queries(catalog, as_editor, printing, django_assert_max_num_queries):
    one = printing("T-010")
    for address in (
        *(
            "/cards/",
            "/cards/sets/",
            "/cards/files/",
            "/cards/new/",
            "/cards/changes/",
            "/cards/changes/{change}/",
        ),
        *(one.get_absolute_url(), one.set.get_absolute_url(), f"/cards/printings/{one.pk}/edit/"),
    ):
        address = address.format(change=Change.objects.get().pk)
        with django_assert_max_num_queries(6):
            assert as_editor.get(address).status_code == 200


def test_only_editors_change_cards(catalog, as_player, printing, everything):
    one, before = printing("T-011"), everything()
    for address in (
        *("new/", "preview/", "sets/new/", "files/import/", f"changes/{Change.objects.get().pk}/undo/"),
        *(f"printings/{one.pk}/edit/", f"printings/{one.pk}/delete/", f"sets/{one.set_id}/list/"),
    ):
        assert as_player.post(f"/cards/{address}").status_code == 403
    assert as_player.get("/cards/changes/").status_code == 403
    assert everything() == before


@pytest.mark.parametrize(
    "address",
    [
        *(f"{HUGE}/", f"sets/{HUGE}/", f"changes/{HUGE}/", f"printings/{HUGE}/edit/", "files/template.pdf"),
        *("files/?set=%00", "files/export/?part=set-²", "files/export/?kind=pdf"),
    ],
)
def test_an_address_that_names_nothing_is_not_found(catalog, as_editor, address):
    assert as_editor.get(f"/cards/{address}").status_code == 404
