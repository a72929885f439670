"""A saved object for Tabletop Simulator, laid out like the game's own folder. See docs/exports.md."""

import hashlib
import io
import json
import re
from math import ceil, sqrt
from typing import Any

from django.utils.translation import gettext as _
from PIL import Image

from cards.images.pictures import as_jpeg, card_back, image_of, pixels_of
from cards.models import Printing
from cards.text import in_readers_language
from decks.exports.job import Job, every_copy

MAX_COLUMNS, MAX_ROWS = 10, 7
# The game keeps a sheet's last slot for the face that other players see of a card in hand.
CARDS_A_SHEET = MAX_COLUMNS * MAX_ROWS - 1
# The game looks in its cache before it fetches an image, so this address is never used. It cannot exist.
NOWHERE = "http://kagura-dojo.invalid/"

State = dict[str, Any]


class SavedObject:
    def __init__(self, job: Job) -> None:
        self.images_at = job.images_at
        self.files: dict[str, bytes] = {}
        self.sheets: dict[int, State] = {}
        self.card_ids: dict[Printing, int] = {}
        self.back_url = self.add_image(card_back("large"))
        printings = list(dict.fromkeys(line.printing for line in job.characters + job.battle))
        for first in range(0, len(printings), CARDS_A_SHEET):
            self.add_sheet(printings[first : first + CARDS_A_SHEET])

    def add_image(self, jpeg: bytes) -> str:
        """Gives its address, which changes with the image because the game caches by address for ever."""
        name = hashlib.sha256(jpeg).hexdigest()[:20]
        if self.images_at:
            self.files[f"Upload/{name}.jpg"] = jpeg
            return f"{self.images_at.rstrip('/')}/{name}.jpg"
        self.files[f"Mods/Images/{re.sub('[^A-Za-z0-9]', '', NOWHERE + name)}.jpg"] = jpeg
        return NOWHERE + name

    def add_sheet(self, printings: list[Printing]) -> None:
        key = len(self.sheets) + 1
        columns, rows = sheet_grid(len(printings))
        width, height = pixels_of("small")
        sheet = Image.new("RGB", (columns * width, rows * height))
        for slot, printing in enumerate(printings):
            sheet.paste(image_of(printing, "small"), (slot % columns * width, slot // columns * height))
            self.card_ids[printing] = key * 100 + slot
        sheet.paste(Image.open(io.BytesIO(card_back("small"))), (sheet.width - width, sheet.height - height))
        self.sheets[key] = {
            "FaceURL": self.add_image(as_jpeg(sheet)),
            "BackURL": self.back_url,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }

    def card(self, printing: Printing, position: float) -> State:
        card_id = self.card_ids[printing]
        text = in_readers_language(printing.card.text, printing.card.text_en)
        return {
            "Name": "Card",
            "Nickname": str(printing.card),
            "Description": f"{printing.number}\n{text}".strip(),
            "Transform": face_down_at(position),
            "CardID": card_id,
            "CustomDeck": {card_id // 100: self.sheets[card_id // 100]},
        }

    def pile(self, name: str, printings: list[Printing], position: float) -> State:
        """The first printing is on top. The game has no deck of one card."""
        cards = [self.card(printing, position) for printing in printings]
        if len(cards) == 1:
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Nickname": name,
            "Transform": face_down_at(position),
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": self.sheets,
            "ContainedObjects": cards,
        }


def sheet_grid(cards: int) -> tuple[int, int]:
    """Columns and rows, with a slot to spare."""
    rows = max(2, ceil(sqrt((cards + 1) * MAX_ROWS / MAX_COLUMNS)))
    return max(2, ceil((cards + 1) / rows)), rows


def face_down_at(position: float) -> State:
    axes = {"pos": (position, 1, 0), "rot": (0, 180, 180), "scale": (1, 1, 1)}
    return {
        name + axis: value for name, values in axes.items() for axis, value in zip("XYZ", values, strict=True)
    }


def tabletop_simulator_files(job: Job) -> dict[str, bytes]:
    saved = SavedObject(job)
    piles = ((job.name, job.battle, 0), (_("Character deck"), job.characters, 3))
    states = [saved.pile(name, every_copy(lines), position) for name, lines, position in piles if lines]
    document = json.dumps({"SaveName": job.name, "ObjectStates": states}, ensure_ascii=False, indent=1)
    return {f"Saves/Saved Objects/{job.file_stem}.json": document.encode(), **saved.files}
