"""A photo's way from the camera to a card."""

import io
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from PIL import Image

from accounts.models import User
from cards.editing.draft import Draft, locked_catalog
from cards.errors import InputError
from cards.images.cropping import Crop, cut_out
from cards.images.finding import guess_corners
from cards.images.models import Upload
from cards.images.photo_files import read_image, store_photo
from cards.images.pictures import as_jpeg, pixels_of
from cards.models import Change, Photo, Printing

MAX_WAITING = 200


def receive(owner: User, name: str, data: bytes, grid: int) -> Upload:
    if owner.uploads.count() >= MAX_WAITING:
        raise InputError(
            _("%(limit)s photos are already waiting. Save or discard some first.") % {"limit": MAX_WAITING}
        )
    image, taken = read_image(data)
    return owner.uploads.create(
        name=name, taken=taken, grid=grid, corners=guess_corners(image), image=as_jpeg(image)
    )


def preview(upload: Upload, crop: Crop) -> bytes:
    """The cards as they would be saved, small and side by side."""
    width, height = (length // crop.grid for length in pixels_of("small"))
    photo = Image.open(io.BytesIO(upload.image))
    photo.draft(
        "RGB", (photo.width // 4 or 1, photo.height // 4 or 1) if max(photo.size) > 2000 else photo.size
    )
    sheet = Image.new("RGB", pixels_of("small"))
    for index, card in enumerate(cut_out(photo, crop, (width, height))):
        sheet.paste(card, (index % crop.grid * width, index // crop.grid * height))
    return as_jpeg(sheet)


def save_cards(upload: Upload, crop: Crop, printings: Sequence[Printing | None]) -> None:
    """Gives each printing its card from the photo, all or none. `None` passes over a pocket."""
    cards = cut_out(Image.open(io.BytesIO(upload.image)), crop, pixels_of("large"))
    pictures = {printing: as_jpeg(card) for printing, card in zip(printings, cards, strict=True) if printing}
    with transaction.atomic():
        set_photos(upload.owner, {printing: store_photo(picture) for printing, picture in pictures.items()})
        upload.delete()


def set_photos(editor: User, photos: Mapping[Printing, Photo | None]) -> None:
    """As one change in the catalog's log. `None` brings back the drawn face. Former photos stay, for undo."""
    with locked_catalog() as catalog:
        draft = Draft()
        for printing, photo in photos.items():
            if printing.pk not in catalog.printings:
                raise InputError(_("No card has the number “%(number)s”.") % {"number": printing.number})
            draft.update(catalog.printings[printing.pk], photo_id=photo and photo.pk)
        draft.commit(editor, Change.Action.EDIT, ", ".join(printing.number for printing in photos))
