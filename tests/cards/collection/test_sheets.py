import io
import json

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.catalog import current_catalog
from cards.collection import ledger
from cards.collection.forms import tidy_note
from cards.collection.models import Condition
from cards.collection.sheets import collection_download, import_collection
from cards.errors import InputError
from cards.models import Card
from tests.cards.collection.holdings import counts, give, held


def load(user, text, encoding="utf-8", **options):
    return import_collection(user, current_catalog(), text.encode(encoding), "mine.csv", **options)


AWKWARD = [
    "=1+1",
    "'=x",
    "-",
    "@a",
    "#N/A",
    'a,"b";c',
    "007",
    "1-10",
    "a\nb",
    "_x000D_",
    "ｶﾀｶﾅ",
    "Total",
    "'",
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=12).map(tidy_note)
piles = st.tuples(
    st.sampled_from(["T-010", "T-010P", "T-006", "T-007"]),
    st.booleans(),
    st.sampled_from(["", *Condition.values]),
)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=texts, holdings=st.dictionaries(piles, st.tuples(st.integers(1, 9999), texts), max_size=5))
def test_every_export_imports_back_unchanged(player, stranger, catalog, kind, name, holdings):
    card = Card.objects.get(printings__number="T-010")
    card.name = name
    card.save()
    player.holdings.all().delete()
    for (number, foil, condition), (quantity, note) in holdings.items():
        give(player, number, quantity, foil=foil, condition=condition, note=note)

    exported = collection_download(player, current_catalog(), kind).content
    import_collection(stranger, current_catalog(), exported, "export", replace=True)
    assert held(stranger) == held(player)


def test_a_note_like_a_formula_stays_text_in_a_spreadsheet(as_player, player, catalog):
    give(player, "T-010", 1, note="=1+1")
    cell = openpyxl.load_workbook(io.BytesIO(as_player.get("/collection/export/xlsx/").content)).active["H2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert ",'=1+1" in as_player.get("/collection/export/csv/").text


TABLES = {
    "Moxfield": """Count,Tradelist Count,Name,Edition,Condition,Foil,Collector Number
2,1,Spark Cut,t2,Near Mint,foil,T-010P""",
    "Deckbox": """Count,Tradelist Count,Name,Edition,Card Number,Condition,Foil
2,0,Spark Cut,Test 2,10,Near Mint,foil""",
    "ManaBox": """Binder Name,Name,Set code,Set name,Collector number,Foil,Quantity,Condition
A,Spark Cut,T2,Test 2,10,foil,2,near_mint""",
    "Japanese, with a title and a total": """手持ち
カード番号,カード名,枚数,キラ,状態
Ｔ－０１０Ｐ,火花斬り,２枚,○,美品
合計,,2,,""",
    "a checklist": "NUMBER;QTY;Foil;Condition\nt-010p;1;yes;NM\n;;;\nT-011;;;\nZ-1;0;;\nT-010P;1,0;TRUE;nm",
    "a row for each copy": "name\tset\tfoil\tcondition" + "\nSpark Cut\ttest 2\tfoil\tMint" * 2,
}


@pytest.mark.parametrize("table", TABLES)
def test_tables_of_other_tools_and_habits_give_the_same_cards(player, catalog, table):
    load(player, TABLES[table], "cp932")
    assert held(player) == [("T-010P", 2, True, "near_mint", "")]


def test_every_faulty_row_is_listed_and_nothing_changes(player, catalog):
    give(player, "T-012", 1)
    rows = [
        "T-010,,1,",
        "Z-1,,1,",
        "T-010,,-1,",
        ",Shizuku,1,",
        "T-010,Launcher,1,",
        "T-011,,1,soggy",
        "T-010,,9999,",
    ]
    with pytest.raises(InputError) as refusal:
        load(player, "\n".join(["number,name,quantity,condition", *rows]), replace=True)
    assert refusal.value.problems == (
        "Line 3: The catalog has no card “Z-1”.",
        "Line 4, quantity: -1 is not between 0 and 9999.",
        "Line 5: “Shizuku” fits several cards: T-006 Shizuku, T-007 Shizuku. Give the whole number.",
        "Line 6: The number is that of T-010 Spark Cut, but the name is that of T-021 Launcher.",
        "Line 7, condition: “soggy” is not one of: NM, LP, MP, HP, DMG.",
        "Line 8: That would make more than 9999 copies of T-010.",
    )
    assert counts(player) == [("T-012", 1)]


def test_a_count_under_an_unknown_heading_is_not_taken_for_one_copy(player, catalog):
    with pytest.raises(InputError, match="Anzahl"):
        load(player, "number,Anzahl\nT-010,3")


def test_adding_keeps_both_notes(player, catalog):
    give(player, "T-010", 1, note="Signed")
    load(player, "number,quantity,note\nT-010,1,From Rin\nT-010,1,Signed")
    assert held(player) == [("T-010", 3, False, "", "Signed; From Rin")]


def test_a_replacement_is_undone_with_its_notes(player, catalog):
    give(player, "T-010", 2, foil=True, note="Signed")
    give(player, "T-011", 2, note="Bent")
    before = held(player)
    outcome = load(player, "number,quantity\nT-011,3\nT-012,1", replace=True)
    assert counts(player) == [("T-011", 3), ("T-012", 1)]
    ledger.undo(player, outcome.change.pk)
    assert held(player) == before


def upload(client, text):
    return client.post("/collection/files/", {"file": SimpleUploadedFile("mine.csv", text.encode())})


def test_an_upload_is_previewed_and_then_imported_once(as_player, as_stranger, player, catalog):
    give(player, "T-011", 4)
    address = upload(as_player, "number,quantity\nT-010,3").url
    assert "−4" in as_player.get(address, {"mode": "replace"}).text
    assert counts(player) == [("T-011", 4)]
    assert [each.post(address).status_code for each in (as_stranger, as_player, as_player)] == [404, 302, 404]
    assert counts(player) == [("T-010", 3), ("T-011", 4)]


def test_a_confirmed_upload_is_read_before_the_database_is_locked(as_player, player, catalog):
    address = upload(as_player, "no table at all").url
    with CaptureQueriesContext(connection) as queries:
        assert as_player.post(address).status_code == 400
    # Taking the upload is the first thing done under the lock.
    assert [each["sql"].split()[0] for each in queries if "pendingimport" in each["sql"]] == ["SELECT"]


def test_an_old_preview_cannot_import_a_newer_upload(as_player, player, catalog):
    address = upload(as_player, "number,quantity\nT-010,3").url
    upload(as_player, "number,quantity\nT-011,3")
    assert as_player.post(address).status_code == 404


def test_the_commands_add_to_and_print_the_owners_collection(catalog, tmp_path, capsys):
    path = tmp_path / "mine.csv"
    path.write_text("number,quantity\nT-011,2")
    for options in ([], [], ["--preview"]):
        call_command("import_collection", path, "--json", *options)
    assert [json.loads(line)["total"] for line in capsys.readouterr().out.splitlines()] == [2, 4, 6]
    call_command("export_collection", "--output", tmp_path / "all.xlsx")
    call_command("import_collection", tmp_path / "all.xlsx", stdout=io.StringIO())
    call_command("export_collection")
    assert capsys.readouterr().out.splitlines() == [
        "number,name,set,rarity,quantity,foil,condition,note",
        "T-011,朝日蹴り,Test 1,C,8,,,",
    ]


def test_the_command_names_the_file_and_line_of_a_fault(catalog, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("number,quantity\nT-011,many")
    with pytest.raises(CommandError, match=r"mine\.csv: Line 2, quantity") as refusal:
        call_command("import_collection", path)
    assert refusal.value.returncode == 2
