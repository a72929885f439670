import hashlib
import io
import json
import re
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageStat

from cards.images.pictures import image_of, picture_of
from decks.exports import tabletop_simulator
from decks.exports.formats import export
from tests.cards.images.shots import opened


def unzipped(job, kind):
    with zipfile.ZipFile(io.BytesIO(export(job, kind))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved_objects(files):
    return json.loads(files["Saves/Saved Objects/紅蓮-a-b.json"])["ObjectStates"]


def cached(files, address):
    return opened(files[f"Mods/Images/{re.sub('[^A-Za-z0-9]', '', address)}.jpg"])


@pytest.mark.parametrize("cards_a_sheet", [69, 2])
def test_each_card_id_points_at_that_cards_face(job_of, catalog, monkeypatch, cards_a_sheet):
    monkeypatch.setattr(tabletop_simulator, "CARDS_A_SHEET", cards_a_sheet)
    files = unzipped(job_of(), "tts")
    battle, characters = saved_objects(files)
    expected = (battle, ["T-010P"] * 3 + ["T-012"] * 3 + ["T-033"] * 2), (characters, ["T-001", "T-002"])
    for pile, numbers in expected:
        assert pile["Name"] == "DeckCustom"
        assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
        for card_id, number in zip(pile["DeckIDs"], numbers, strict=True):
            sheet = pile["CustomDeck"][str(card_id // 100)]
            image = cached(files, sheet["FaceURL"])
            width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
            row, column = divmod(card_id % 100, sheet["NumWidth"])
            slot = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            difference = ImageChops.difference(slot, image_of(catalog.with_number(number), "small"))
            assert max(ImageStat.Stat(difference).mean) < 3
            assert cached(files, sheet["BackURL"]).size == (756, 1056)


def test_a_sheet_of_any_size_is_within_the_games_limits():
    for cards in range(1, tabletop_simulator.CARDS_A_SHEET + 1):
        columns, rows = tabletop_simulator.sheet_grid(cards)
        assert 2 <= columns <= 10
        assert 2 <= rows <= 7
        assert cards < columns * rows
        assert max(378 * columns, 528 * rows) <= 4096


def test_a_lone_character_is_a_card_and_not_a_deck(job_of):
    (lone,) = saved_objects(unzipped(job_of("[Characters]\n1 T-001"), "tts"))
    assert (lone["Name"], lone["CardID"], list(lone["CustomDeck"])) == ("Card", 100, ["1"])


def test_hosted_images_are_named_as_their_addresses_say(job_of):
    files = unzipped(job_of(images_at="https://example.org/cards/"), "tts")
    sheet = saved_objects(files)[0]["CustomDeck"]["1"]
    uploads = {
        sheet[side].replace("https://example.org/cards/", "Upload/") for side in ("FaceURL", "BackURL")
    }
    assert uploads == {name for name in files if name.endswith(".jpg")}


def test_udonarium_gets_two_face_down_stacks_and_images_named_by_their_hash(job_of, catalog):
    files = unzipped(job_of(name='<a & "b">\x0b'), "udonarium")
    battle, characters = (ElementTree.fromstring(files.pop(name)) for name in ("data.xml", "characters.xml"))
    assert all(name == hashlib.sha256(data).hexdigest() + ".jpg" for name, data in files.items())
    assert max(map(len, files.values())) < 2 * 1024**2
    assert battle.tag == "card-stack"
    assert battle.findtext("data[@name='card-stack']/data[@name='common']/data[@name='name']") == '<a & "b"> '
    assert [card.get("state") for card in battle.iterfind("node[@name='cardRoot']/card")] == ["1"] * 8

    def image(card, side):
        return files[card.findtext(f"data[@name='card']/data[@name='image']/data[@name='{side}']") + ".jpg"]

    for card, number in zip(characters.iter("card"), ["T-001", "T-002"], strict=True):
        assert image(card, "front") == picture_of(catalog.with_number(number), "large") != image(card, "back")
