import pytest

from cards.catalog import current_catalog
from cards.editing.edits import save_card
from cards.editing.numbering import next_number, number_range
from cards.errors import InputError
from cards.models import Change
from tests.cards.forms import filled_in


def edit_page(printing):
    return f"/cards/printings/{printing.pk}/edit/"


def save(client, address, **typed):
    return client.post(address, filled_in(client.get(address), "card-editor") | typed)


def test_numbers_count_up_as_they_are_written():
    following = {"A-009": "A-010", "V1-99R": "V1-100R", "09/99": "10/99", "1/001": "1/002", "PROMO": ""}
    assert {number: next_number(number) for number in following} == following
    assert number_range("V1-008", "v1-010") == number_range("V1-008", "10") == ["V1-008", "V1-009", "V1-010"]
    assert number_range("1/99", "2/99") == ["1/99", "2/99"]
    for last in ("V2-010", "W1-010", "V1-007", "V1-9999", "V1", "9" * 40):
        with pytest.raises(InputError):
            number_range("V1-008", last)


def test_save_and_next_opens_the_next_number_in_the_same_set(catalog, as_editor, printing):
    card_set = printing("T-030").set
    typed = {"type": "battle", "color": "red", "at": "３", "icons": ["chain"], "level": "2", "trait": "斬撃"}
    reply = save(as_editor, f"/cards/new/?number=T-099&set={card_set.pk}", next="", **typed)
    card = printing("T-099").card
    assert (card.title, card.at, card.df, card.level) == (card_set.title, 3, None, None)
    assert (card.icons, card.trait) == (["chain"], "slash")
    following = filled_in(as_editor.get(reply.url), "card-editor")
    assert (following["number"], following["set"], following["at"]) == (["T-100"], [str(card_set.pk)], [""])


def test_filling_in_a_list_goes_on_down_the_set(catalog, as_editor, printing):
    assert save(as_editor, edit_page(printing("T-008")), next="").url == edit_page(printing("T-010"))
    assert as_editor.get("/cards/new/?number=t-010").url == edit_page(printing("T-010"))


def test_a_new_number_is_offered_the_set_of_its_series(catalog, as_editor, printing):
    assert filled_in(as_editor.get("/cards/new/?number=x-011"), "card-editor")["set"] == [
        str(printing("X-010").set_id)
    ]


def test_a_new_card_is_offered_the_set_of_the_last_one(catalog, as_editor, editor, printing):
    save_card(editor, None, {"number": "N-1", "title": "Test", "set": "Test 2"})
    assert filled_in(as_editor.get("/cards/new/"), "card-editor")["set"] == [str(printing("N-1").set_id)]


def test_saving_any_card_untouched_changes_nothing(catalog, as_editor, editor, printing):
    save_card(editor, printing("T-001").pk, {"text": "two\nlines", "color": "red", "confirmed": True})
    changes = Change.objects.count()
    for number in ("T-001", "T-010P", "T-023", "T-030", "T-033"):
        assert save(as_editor, edit_page(printing(number))).status_code == 302
    assert Change.objects.count() == changes


def test_only_what_was_edited_is_saved_and_a_blank_clears(catalog, as_editor, editor, printing):
    opened = filled_in(as_editor.get(address := edit_page(printing("T-023"))), "card-editor")
    save_card(editor, printing("T-023").pk, {"df": 9})
    as_editor.post(address, opened | {"at": "", "icons": [], "number": "T-123", "set": ""})
    card = printing("T-123").card
    assert (card.at, card.df, card.icons, card.pk) == (None, 9, [], catalog.with_number("T-023").card_id)
    assert (printing("T-123").set, card.title.name) == (None, "Test")


def test_changing_the_type_drops_the_fields_of_the_old_one(catalog, as_editor, printing):
    save(as_editor, edit_page(printing("T-023")), type="character", level="2")
    card = printing("T-023").card
    assert (card.level, card.at, card.dp, card.color, card.icons) == (2, 2, None, "", [])


def test_a_reprint_takes_its_card_as_it_is(catalog, as_editor, printing):
    save(as_editor, "/cards/new/?same_as=T-011", number="T-011P", rarity="PR", name="ignored")
    assert (printing("T-011P").card.number, printing("T-011P").card.name) == ("T-011", "朝日蹴り")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"number": "t-010"}, "already the number of"),
        ({"number": "-"}, "required"),
        ({"at": "lots"}, "not a whole number"),
        ({"name": "a\0b"}, "control character"),
        ({"name": "x" * 201}, "limit of 200"),
        ({"effect": "on hit: drew 1"}, "Line 1, column 9"),
        ({"same_as": "N-1"}, "No card has the number"),
        ({"set": "9" * 30}, "valid choice"),
    ],
)
def test_bad_input_is_explained_and_the_rest_is_kept(catalog, as_editor, printing, everything, typed, reason):
    before = everything()
    reply = save(as_editor, edit_page(printing("T-011")), name_en="Typed", **typed)
    assert (reply.status_code, everything()) == (400, before)
    assert reason in reply.text
    assert 'value="Typed"' in reply.text


def test_the_preview_draws_what_is_typed_and_says_what_is_missing(catalog, as_editor, printing):
    one, other = (as_editor.post("/cards/preview/", {"type": "character", "at": at}).text for at in "1x")
    assert "until these are known: Level, DF." in one
    assert "“x” is not a whole number" in other
    assert one.split('"')[3] != other.split('"')[3]


def test_the_preview_reads_a_script_back_or_says_what_is_wrong_with_it(db, as_editor):
    def preview(script):
        return as_editor.post("/cards/preview/", {"type": "battle", "effect": script}).text

    assert "draw" in preview("on hit: draw 1").partition("effect-reading")[2]
    assert "自分はカードを1枚引く。" in preview("on hit: draw 1")
    assert "never happens" in preview("on entry: draw 1")
    assert "Line 1, column 9" in preview("on hit: drew 1")


def test_a_range_lists_the_numbers_that_are_new(catalog, as_editor, printing):
    card_set = printing("T-030").set
    address = f"/cards/sets/{card_set.pk}/list/"
    page = as_editor.post(address, {"first": "T-034", "last": "T-037"}, follow=True).text
    assert "2 new cards were listed" in page
    assert "Fill in T-036" in page
    assert (printing("T-037").set, printing("T-037").card.type) == (card_set, "")
    assert "must come after" in as_editor.post(address, {"first": "T-050", "last": "T-040"}).text


def test_an_editor_can_add_a_set_once(catalog, as_editor):
    typed = {"title": "test", "name": "Promos", "expected_count": "5"}
    assert "It should have 5" in as_editor.post("/cards/sets/new/", typed, follow=True).text
    assert as_editor.post("/cards/sets/new/", typed).status_code == 400
    assert len(current_catalog().titles) == 2


def test_a_deletion_leads_to_its_undo(catalog, as_editor, printing):
    page = as_editor.post(f"/cards/printings/{printing('T-011').pk}/delete/", follow=True).text
    assert "Deleted: T-011 朝日蹴り" in page
    change = Change.objects.latest("pk")
    assert "<del>Sunrise Kick</del>" in as_editor.get(f"/cards/changes/{change.pk}/").text
    as_editor.post(f"/cards/changes/{change.pk}/undo/")
    assert "Undid: T-011" in as_editor.get(printing("T-011").get_absolute_url()).text
