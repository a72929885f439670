"""The picture of each printing as a JPEG, made on first use and kept in the data folder."""

import io
import shutil
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from PIL import Image, ImageOps

from cards.images.addresses import WIDTHS, Size, face_language, version_of
from cards.images.drawing.layout import HEIGHT, WIDTH, draw_back, draw_face
from cards.images.face import face_of
from cards.models import Card, Photo, Printing


def picture_of(printing: Printing, size: Size) -> bytes:
    """Its photo, or else a face drawn in the reader's language."""
    language = face_language()
    folder = folder_of(printing)
    variant = f"{language}-{size}"
    path = folder / f"{variant}-{version_of(printing, language)}.jpg"
    with suppress(FileNotFoundError):
        return path.read_bytes()
    if printing.photo_id:
        picture = resized_photo(printing.photo_id, size)
    else:
        picture = drawn_card(printing.card, printing.number, printing.rarity, size)
    # A full disk, or a file that another process has open, only means making the picture again.
    with suppress(OSError):
        for stale in folder.glob(f"{variant}-*"):
            stale.unlink()
        write_whole(path, picture)
    return picture


def image_of(printing: Printing, size: Size) -> Image.Image:
    return Image.open(io.BytesIO(picture_of(printing, size)))


def forget_pictures(printing: Printing) -> None:
    shutil.rmtree(folder_of(printing), ignore_errors=True)


def folder_of(printing: Printing) -> Path:
    return Path(settings.DATA_FOLDER, "faces", str(printing.pk))


def drawn_card(card: Card, number: str, rarity: str = "", size: Size = "large") -> bytes:
    """Draws any card, saved or not, and keeps nothing."""
    return as_jpeg(draw_face(face_of(card, number, rarity), WIDTHS[size]))


@cache
def card_back(size: Size) -> bytes:
    return as_jpeg(draw_back(WIDTHS[size]))


def pixels_of(size: Size) -> tuple[int, int]:
    return WIDTHS[size], WIDTHS[size] * HEIGHT // WIDTH


def resized_photo(digest: str, size: Size) -> bytes:
    stored = bytes(Photo.objects.get(pk=digest).image)
    photo = Image.open(io.BytesIO(stored))
    if photo.size == pixels_of(size):
        return stored
    return as_jpeg(ImageOps.fit(photo.convert("RGB"), pixels_of(size), Image.Resampling.LANCZOS))


def as_jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    # Without full colour resolution, lettering on red and blue smears.
    image.save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def write_whole(path: Path, data: bytes) -> None:
    """No reader ever sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{uuid.uuid4().hex}")
    unfinished.write_bytes(data)
    unfinished.replace(path)
