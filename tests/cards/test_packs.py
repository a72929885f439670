import io
import json
import zipfile
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from cards.catalog import current_catalog
from cards.editing.edits import save_card
from cards.editing.undoing import undo
from cards.errors import InputError
from cards.images.photo_files import store_photo
from cards.images.photos import set_photos
from cards.importing.packs import import_pack, write_pack
from cards.importing.selection import select
from cards.models import Card, CardSet, CatalogRevision, Change, Photo, Printing, Title
from cards.tables.writing import csv_text
from cards.text import lookup_key
from tests.cards.test_importing import cards, texts


def png(color):
    Image.new("RGB", (63, 88), color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def empty_the_catalog():
    for model in (Card, CardSet, Title, Photo):
        model.objects.all().delete()
    CatalogRevision.advance()


def pack_of(members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return file.getvalue()


def manifest(**fields):
    return json.dumps({"format": "dojo-pack/1", **fields})


GOOD = {"pack.json": manifest(photos={"A-1": "a.png"}), "cards.csv": "number\nA-1\n", "a.png": png("red")}


def test_a_pack_makes_an_identical_catalog_in_an_empty_one(catalog, editor, printing, everything, tmp_path):
    title = Title.objects.create(name="=Third", name_ja="三", is_practice=True)
    CardSet.objects.create(
        title=title, name="Empty", name_ja="空", released=date(2014, 3, 1), expected_count=9
    )
    for number, color in (("T-010", "red"), ("T-010P", "blue"), ("T-011", "red")):
        set_photos(editor, {printing(number): store_photo(png(color))})
    save_card(editor, printing("T-011").pk, {"effect": "on hit: draw 1\non block: draw 2"})
    original = everything()
    call_command("export_pack", path := tmp_path / "all.zip")
    assert not import_pack(path.read_bytes()).draft

    empty_the_catalog()
    call_command("import_pack", path, stdout=io.StringIO())
    assert everything() == original
    assert Photo.objects.count() == 2


def test_a_pack_of_one_set_takes_along_the_cards_that_it_reprints(catalog, printing, tmp_path):
    call_command("export_pack", path := tmp_path / "two.zip", title="test", set_name="Test 2")
    with pytest.raises(CommandError, match="no title or set called “Test 3”"):
        call_command("export_pack", path, title="test", set_name="Test 3")
    empty_the_catalog()
    assert len(import_pack(path.read_bytes()).added) == 8
    assert printing("T-010P").card.number == "T-010"


def test_a_pack_that_was_zipped_again_inside_a_folder_is_read(db, printing):
    import_pack(pack_of({f"My pack/{name}": data for name, data in GOOD.items()}))
    assert bytes(printing("A-1").photo.image).startswith(b"\xff\xd8")


def test_undoing_a_pack_brings_back_the_photo_that_it_replaced(db, printing, editor):
    import_pack(pack_of(GOOD))
    first = printing("A-1").photo_id
    import_pack(pack_of(GOOD | {"a.png": png("blue")}))
    assert printing("A-1").photo_id != first
    undo(editor, Change.objects.latest("pk").pk)
    assert printing("A-1").photo_id == first


REFUSED = {
    "damaged": b"PK but no zip",
    "not a card pack": pack_of({"cards.csv": "number\n"}),
    "format is “dojo-pack/2”": pack_of(GOOD | {"pack.json": '{"format": "dojo-pack/2", "photos": 1}'}),
    r"pack.json: .*titles\[0\].name": pack_of(GOOD | {"pack.json": manifest(titles=[{"name": ""}])}),
    "b.png: The pack lacks this file": pack_of(GOOD | {"pack.json": manifest(photos={"A-1": "b.png"})}),
    "a.png: This is not a JPEG": pack_of(GOOD | {"a.png": "<svg/>"}),
    "photo for A-1, which is not": pack_of(GOOD | {"cards.csv": "number\nA-2\n"}),
    "Line 2, at": pack_of(GOOD | {"cards.csv": "number,at\nA-1,x\n"}),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_pack_is_refused_and_leaves_nothing_behind(db, reason):
    with pytest.raises(InputError, match=reason):
        import_pack(REFUSED[reason])
    assert [model.objects.count() for model in (Photo, Card, Title)] == [0, 0, 0]


reusing_the_database = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@settings(reusing_the_database, max_examples=20)
@given(name=texts.filter(lookup_key), other=texts, values=st.lists(cards, max_size=3))
def test_every_pack_imports_back_unchanged(db, everything, name, other, values):
    with transaction.atomic():
        title = Title.objects.create(name=name, name_ja=other)
        card_set = CardSet.objects.create(title=title, name=name, name_ja=other, expected_count=9)
        for index, fields in enumerate(values):
            card = Card.objects.create(title=title, **fields)
            Printing.objects.create(card=card, number=f"={index}", set=card_set)
        original = everything()
        write_pack(select(current_catalog()), file := io.BytesIO())
        empty_the_catalog()
        import_pack(file.getvalue())
        assert everything() == original
        transaction.set_rollback(True)


def assert_imported_or_refused(pack):
    with transaction.atomic():
        try:
            outcome = import_pack(pack)
        except InputError:
            assert [model.objects.count() for model in (Photo, Card, Title)] == [0, 0, 0]
        else:
            assert len(current_catalog().printings) == len(outcome.added)
        transaction.set_rollback(True)


@settings(reusing_the_database, max_examples=100)
@given(
    compression=st.sampled_from([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA]),
    place=st.integers(0, 800),
    damage=st.binary(min_size=1, max_size=4),
)
def test_a_damaged_pack_is_imported_or_refused(db, compression, place, damage):
    pack = pack_of(GOOD, compression)
    assert_imported_or_refused(pack[:place] + damage + pack[place + len(damage) :])


names = st.sampled_from(["A", "a", " A", "Ａ", "1", "Vol. 1", "\u200b", "\x01", "", "x" * 101]) | texts
packed_sets = st.fixed_dictionaries(
    {"name": names},
    optional={
        "name_ja": names,
        "released": st.sampled_from([None, "2014-03-01", "soon"]),
        "expected_count": st.sampled_from([None, 0, 9, -1, 2**40]),
    },
)
packed_titles = st.fixed_dictionaries(
    {"name": names}, optional={"name_ja": names, "sets": st.lists(packed_sets, max_size=3)}
)


@settings(reusing_the_database, max_examples=60)
@given(titles=st.lists(packed_titles, max_size=3), title=names, card_set=names)
def test_a_pack_with_any_titles_and_sets_is_imported_or_refused(db, titles, title, card_set):
    table = csv_text(["number", "title", "set"], [["A-1", title, card_set]])
    assert_imported_or_refused(pack_of({"pack.json": manifest(titles=titles), "cards.csv": table}))


def test_the_browser_previews_imports_and_exports_a_pack(catalog, as_editor, printing):
    def send(**fields):
        return as_editor.post(
            "/cards/files/import/", {"file": SimpleUploadedFile("A.ZIP", pack_of(GOOD)), **fields}
        )

    assert "A-1" in send().text
    assert not Photo.objects.exists()
    send(revision=f"seen {current_catalog().revision}")
    reply = as_editor.get(
        "/cards/files/export/", {"kind": "pack", "part": f"title-{printing('A-1').card.title_id}"}
    )
    names = zipfile.ZipFile(io.BytesIO(b"".join(reply.streaming_content))).namelist()
    assert names == ["pack.json", "cards.csv", f"photos/{printing('A-1').photo_id}.jpg"]
