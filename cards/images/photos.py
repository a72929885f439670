"""A photo's way from the camera to a card."""

import io
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from PIL import Image

from accounts.models import User
from cards.errors import InputError
from cards.images.cropping import Crop, cut_out
from cards.images.finding import guess_corners
from cards.images.models import Upload
from cards.images.photo_files import read_image, store_photo
from cards.images.pictures import as_jpeg, forget_pictures, pixels_of
from cards.models import CatalogRevision, Photo, Printing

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
        for printing, picture in pictures.items():
            set_photo(printing, store_photo(picture))
        upload.delete()


@transaction.atomic
def set_photo(printing: Printing, photo: Photo | None) -> None:
    """`None` brings back the drawn face. A photo that no printing shows any more is deleted."""
    stored = Printing.objects.filter(pk=printing.pk)
    former = stored.values_list("photo", flat=True).first()
    stored.update(photo=photo)
    Photo.objects.filter(pk=former, printing=None).delete()
    CatalogRevision.advance()
    forget_pictures(printing)
