"""Card stacks for Udonarium, which reads each XML file in a zip as one object. See docs/exports.md."""

import hashlib
from xml.etree.ElementTree import Element, SubElement, tostring

from django.utils.translation import gettext as _

from cards.images.pictures import card_back, picture_of
from cards.models import Printing
from cards.tables.cells import UNPRINTABLE
from decks.exports.job import Job, every_copy

ON_THE_TABLE = {"location.name": "table", "location.x": "0", "location.y": "0", "posZ": "0", "rotate": "0"}
FACE_DOWN = "1"
SQUARES_WIDE = "2"


def udonarium_files(job: Job) -> dict[str, bytes]:
    files: dict[str, bytes] = {}

    def add_image(jpeg: bytes) -> str:
        identifier = hashlib.sha256(jpeg).hexdigest()
        files[f"{identifier}.jpg"] = jpeg
        return identifier

    back = add_image(card_back("large"))
    fronts = {
        line.printing: add_image(picture_of(line.printing, "large")) for line in job.characters + job.battle
    }
    stacks = (("data.xml", job.name, job.battle), ("characters.xml", _("Character deck"), job.characters))
    for file_name, name, lines in stacks:
        if lines:
            files[file_name] = stack(name, every_copy(lines), fronts, back)
    return files


def stack(name: str, top_first: list[Printing], fronts: dict[Printing, str], back: str) -> bytes:
    root = tabletop_object("card-stack", {}, {"name": name})
    cards = SubElement(root, "node", name="cardRoot")
    for printing in top_first:
        images = {"front": fronts[printing], "back": back}
        card = tabletop_object("card", images, {"name": str(printing.card), "size": SQUARES_WIDE})
        card.set("state", FACE_DOWN)
        cards.append(card)
    return bytes(tostring(root, "UTF-8", xml_declaration=True))


def tabletop_object(kind: str, images: dict[str, str], common: dict[str, str]) -> Element:
    element = Element(kind, ON_THE_TABLE)
    data = SubElement(element, "data", name=kind)
    image_data, common_data, _detail = (
        SubElement(data, "data", name=part) for part in ("image", "common", "detail")
    )
    for name, identifier in {"imageIdentifier": "", **images}.items():
        SubElement(image_data, "data", type="image", name=name).text = identifier
    for name, value in common.items():
        SubElement(common_data, "data", name=name).text = UNPRINTABLE.sub(" ", value)
    return element
