import csv
import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.catalog import current_catalog
from cards.collection.models import Holding
from cards.errors import InputError
from cards.importing.card_table import card_rows
from cards.importing.columns import COLUMNS, HEADINGS
from cards.importing.imports import import_cards
from cards.models import Card, CardSet, Change, Printing, Title
from cards.shipped import load_shipped_cards
from cards.tables.cells import by_spelling, word_key
from cards.tables.writing import table_bytes
from cards.text import lookup_key
from cards.vocabulary import CardType, Color, Duration, Icon
from tests.conftest import CASES


def imported(text):
    return import_cards(text.encode())


def problems_of(text):
    with pytest.raises(InputError) as refusal:
        imported(text)
    return refusal.value.problems


def test_the_export_says_what_the_imported_table_said(catalog):
    call_command("export_cards", stdout=(output := io.StringIO()))
    exported = {row["number"]: row for row in csv.DictReader(output.getvalue().splitlines())}
    original = list(csv.DictReader((CASES / "cards.csv").read_text("utf-8").splitlines()))
    assert len(exported) == len(original)
    for row in original:
        assert exported[row["number"]].items() >= row.items()
    assert not imported(output.getvalue()).draft


def test_japanese_headings_and_values_mean_the_same_as_english_ones(db, printing):
    load_shipped_cards()
    table = (
        "カード番号,カード名,作品,収録弾,種類,色,レベル,ＡＴ,GP(陽),アイコン,特徴,確認済み\r\n"
        "ＱＡ－００１,試し,閃乱カグラ,第２弾,バトル,陽,－,＋３,１,連閃・重撃,斬撃,○\r\n"
        "QA-002,試し,,vol.2,サポートカード,青,,,,なし,コスチューム,\r\n"
        "QA-003,試し,,2,キャラクター,なし,Lv.３,,,,,\r\n"
    )
    assert not import_cards(table.encode("cp932")).new_places
    battle, costume, character = (printing(f"QA-00{digit}") for digit in "123")
    card = battle.card
    assert (battle.number, card.type, card.color, card.level) == ("QA-001", "battle", "red", None)
    assert (card.at, card.gp_yang, card.icons, card.trait) == (3, 1, ["heavy", "chain"], "slash")
    assert card.confirmed
    assert costume.card.definition.is_costume
    assert (character.card.level, character.card.at) == (3, None)
    assert {each.set.name for each in (battle, costume, character)} == {"Vol. 2"}


def test_a_blank_cell_or_a_missing_column_leaves_a_field_alone(catalog, printing):
    outcome = imported("number,name,at,set\nt-010,,0,\nT-011,,,\n")
    card = printing("T-010").card
    assert (card.number, card.name, card.at, card.df, card.title.name) == ("T-010", "火花斬り", 0, 1, "Test")
    assert str(outcome) == "Cards added: 0. Changed: 1. Unchanged: 1."


def test_every_problem_is_listed_by_row_and_nothing_is_changed(catalog, everything):
    before = everything()
    assert problems_of(
        "number,Colour,level,same_as,title\n"
        "N-1,red,,,New\n"
        "N-2,pink,9,,\n"
        "N-3,,,N-99,\n"
        ",red,,,\n"
        "N-1,blue,,,\n"
        "2014-01-10,,,,\n"
        "N-4,blue,,N-1,\n"
        "N-5,,,N-6,\nN-6,,,N-5,\n"
    ) == (
        "Line 3, Colour: “pink” is not one of: red, blue, yellow, green, purple.",
        "Line 3, level: 9 is not between 1 and 5.",
        "Line 4, same_as: No card has the number N-99.",
        "Line 5: The card has no number.",
        "Line 6: N-1 is also in another row, which differs (Line 2).",
        "Line 7, number: A spreadsheet seems to have turned this number into “2014-01-10”. "
        "Format the column as text.",
        "Line 8, Colour: Another printing of this card says otherwise (Line 2).",
        "Line 9, same_as: These rows point at one another in a circle.",
        "Line 10, same_as: These rows point at one another in a circle.",
    )
    assert everything() == before


def test_a_number_that_lost_its_leading_zeros_is_not_taken_for_a_new_card(db):
    imported("number\n007\n")
    assert "dropped the zeros of 007" in problems_of("number,at\n7,1\n")[0]


def test_a_row_of_totals_is_not_a_card(db):
    imported("number,at\nA-1,600000\nA-2,600000\n合計,1200000\n")
    assert list(current_catalog().printings_by_number) == ["a-1", "a-2"]


def test_a_script_is_checked_on_import(db):
    [problem] = problems_of("number,script\nN-1,on hit: draw 1\nN-2,on hit: drew 1\n")
    assert problem.startswith("Line 3, script: Line 1, column 9")


def test_a_reprint_may_come_before_its_card_or_point_at_another_reprint(db, printing):
    imported("number,same_as,name\nA-3,A-2,\nA-2,A-9,Spark\nA-9,,\n")
    card = printing("A-3").card
    assert ([each.number for each in card.all_printings], card.name) == (["A-9", "A-3", "A-2"], "Spark")


def test_a_card_found_to_be_a_reprint_joins_the_other_and_keeps_its_copies(db, printing, player):
    imported("number,same_as,title,set\nA-1,,Old,One\nA-1P,A-1,,Promos\nB-1,,New,Two\n")
    Holding.objects.create(owner=player, printing=printing("A-1"), quantity=2)
    imported("number,same_as\nA-1,B-1\n")
    card = printing("A-1").card
    assert [each.number for each in card.all_printings] == ["B-1", "A-1", "A-1P"]
    assert {each.set.title.name for each in card.all_printings} == {"New"}
    assert (Card.objects.count(), Holding.objects.get().printing.card) == (1, card)


def test_an_import_never_takes_a_card_out_of_a_deck(catalog, put_in_a_deck, everything):
    put_in_a_deck("T-011")
    before = everything()
    assert "still hold T-011" in problems_of("number,same_as\nT-011,T-010\n")[0]
    assert everything() == before


def test_printings_follow_their_card_to_another_title(catalog, printing):
    imported("number,title\nT-010,Other\n")
    homes = [(each.set.title.name, each.set.name) for each in printing("T-010").card.all_printings]
    assert homes == [("Other", "Test 1"), ("Other", "Test 2")]


def test_the_command_names_the_file_and_the_line_and_exits_with_2(db, tmp_path):
    (path := tmp_path / "box.csv").write_text("number,at\nA-1,x\n")
    with pytest.raises(CommandError, match=r"box\.csv: Line 2, at") as refusal:
        call_command("import_cards", path)
    assert refusal.value.returncode == 2


def test_the_command_previews_and_puts_new_cards_in_a_set(db, printing, tmp_path, capsys):
    imported("number,set\nA-1,Vol. 1\n")
    (path := tmp_path / "box.csv").write_text("number,quantity\nA-2,3\n")
    call_command("import_cards", path, "--preview")
    assert "Cards added: 1." in capsys.readouterr().out
    assert printing("A-2") is None
    call_command("import_cards", path, "--set", "1")
    assert printing("A-2").set == printing("A-1").set
    with pytest.raises(CommandError, match="no title or set called “9”"):
        call_command("import_cards", path, "--set", "9")


def test_the_number_of_queries_does_not_grow_with_each_row(db, django_assert_max_num_queries):
    for at in (1, 2):
        with django_assert_max_num_queries(50):
            imported("number,at\n" + "".join(f"A-{index},{at}\n" for index in range(300)))
    assert {card.at for card in current_catalog().cards.values()} == {2}


AWKWARD = [*"='+-@\",;:\t\n|#?", "_x000D_", "none", "007", "火", "ｱ", "é"]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(exclude_categories=["C"]), max_size=5).map(
    lambda parts: "".join(parts).strip()
)
cards = st.fixed_dictionaries(
    dict.fromkeys(["name", "name_en", "person", "text", "text_en"], texts)
    | dict.fromkeys(["at", "df"], st.none() | st.integers(-2000, 2000))
    | dict.fromkeys(["level", "dp", "gp_yang", "gp_yin"], st.none() | st.integers(1, 5))
    | {
        "type": st.sampled_from(["", *CardType.values]),
        "color": st.sampled_from(["", *Color.values]),
        "duration": st.sampled_from(["", *Duration.values]),
        "trait": st.sampled_from(["", "costume", "投擲"]),
        "icons": st.sampled_from([[], ["flight"], Icon.values]),
        "confirmed": st.booleans(),
    }
)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(name=texts.filter(lookup_key), values=st.lists(st.tuples(cards, st.integers(1, 2)), max_size=4))
def test_every_export_imports_back_unchanged(db, everything, kind, name, values):
    with transaction.atomic():
        title = Title.objects.create(name=name)
        card_set = CardSet.objects.create(title=title, name=name)
        for index, (fields, printings) in enumerate([({}, 1), *values]):
            card = Card.objects.create(title=title, **fields)
            for prefix in ["=", "0"][:printings]:
                Printing.objects.create(card=card, number=f"{prefix}0{index}", set=card_set, rarity="SR+")
        original = everything()
        data = table_bytes(kind, list(COLUMNS), card_rows(current_catalog().printings.values()))
        assert not import_cards(data).draft
        transaction.set_rollback(True)
    with transaction.atomic():
        import_cards(data)
        assert everything() == original
        transaction.set_rollback(True)


def send(client, text, **fields):
    file = SimpleUploadedFile("box.csv", text.encode())
    return client.post("/cards/files/import/", {"file": file, **fields}, headers={"HX-Request": "true"})


def seen():
    return f"seen {current_catalog().revision}"


def test_the_browser_previews_an_import_and_then_makes_it(catalog, as_editor, printing):
    table, test_2 = "number,at,price\nT-010,4,\nN-1,1,\n", printing("T-030").set
    preview = send(as_editor, table, set=test_2.pk).text
    assert "<del>2</del> → <ins>4</ins>" in preview
    assert "not read: price" in preview
    assert printing("N-1") is None

    reply = send(as_editor, table, set=test_2.pk, revision=seen())
    assert reply["HX-Redirect"] == "/cards/sets/"
    assert (printing("N-1").set, printing("N-1").card.title) == (test_2, test_2.title)
    assert (printing("T-010").set.name, printing("T-010").card.at) == ("Test 1", 4)
    assert str(Change.objects.latest("pk")) == "Imported: box.csv"


def test_the_preview_says_when_new_cards_would_be_in_no_set(catalog, as_editor, printing):
    assert "1 new card would be in no set" in send(as_editor, "number\nA-1\n").text
    assert "in no set" not in send(as_editor, "number\nA-1\n", set=printing("T-010").set_id).text


def test_a_preview_that_has_gone_stale_is_shown_again(catalog, as_editor, printing):
    revision = seen()
    imported("number,at\nT-010,5\n")
    assert "has changed since" in send(as_editor, "number,at\nT-010,4\n", revision=revision).text
    assert printing("T-010").card.at == 5


def test_the_browser_lists_problems_as_text(catalog, as_editor):
    page = as_editor.post("/cards/files/import/", {"pasted": "number\tcolor\nN-1\t<b>\nN-2\tpink\n"}).text
    assert "2 problems" in page
    assert "Line 2, color: “&lt;b&gt;”" in page
    assert "Choose a file" in as_editor.post("/cards/files/import/").text


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_template_and_a_sets_sheet_can_be_imported(catalog, as_player, printing, kind):
    assert import_cards(as_player.get(f"/cards/files/template.{kind}").content).ignored_headings == []
    sheet = as_player.get("/cards/files/export/", {"kind": kind, "part": f"set-{printing('T-030').set_id}"})
    assert import_cards(sheet.content).unchanged == 8


def test_the_manual_gives_every_column_with_headings_that_are_read():
    manual = (CASES.parent.parent / "docs" / "adding-cards.md").read_text(encoding="utf-8")
    documented = dict(re.findall(r"^\| `(\w+)` \| (.+?) \|", manual, re.MULTILINE))
    assert list(documented) == list(COLUMNS)
    known = by_spelling(HEADINGS)
    for column, headings in documented.items():
        assert {known.get(word_key(each)) for each in headings.split(", ")} == {column}
