"""Reads image files that people give, and stores photos as plain JPEGs with no metadata."""

import hashlib
import io
import math
import re
import struct
import warnings
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from pillow_heif import register_heif_opener

from cards.command import require_size_within
from cards.errors import InputError
from cards.images.pictures import as_jpeg, pixels_of
from cards.models import Photo

MAX_BYTES = 30_000_000
MAX_PIXELS = 52_000_000
# Enough for three rows of cards at print quality.
LARGEST_USEFUL = (3600, 3600)
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
ONE_SCAN_TO_THE_END = re.compile(rb"\xff\xda(?:[^\xff]++|\xff\x00)*+\xff\xd9")

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow warns of sizes that are refused here anyway.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class Shot(NamedTuple):
    image: Image.Image
    taken: str
    """When, as the camera wrote it, which sorts in order of time. Blank if unknown."""


def store_photo(data: bytes) -> Photo:
    """Checks and stores the picture of one whole card. A photo that Dojo made keeps its bytes and digest."""
    image = read_image(data).image
    if not is_plain_jpeg(data):
        data = as_jpeg(ImageOps.fit(image, pixels_of("large"), Image.Resampling.LANCZOS))
    digest = hashlib.sha256(data).hexdigest()
    return Photo.objects.get_or_create(digest=digest, defaults={"image": data})[0]


def read_image(data: bytes, within: tuple[int, int] = LARGEST_USEFUL) -> Shot:
    """Upright, in sRGB, bare of metadata and shrunk to lie `within` a size."""
    require_size_within(len(data), MAX_BYTES)
    too_large = _("This image has more than %(limit)s megapixels. Save a smaller copy.") % {
        "limit": MAX_PIXELS // 10**6
    }
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise InputError(too_large)
        shrink = max(1, max(image.size) / max(within))
        image.draft("RGB", (math.ceil(image.width / shrink), math.ceil(image.height / shrink)))
        camera = image.getexif().get_ifd(ExifTags.IFD.Exif)
        ImageOps.exif_transpose(image, in_place=True)
        upright = in_rgb(image)
    except Image.DecompressionBombError as error:
        raise InputError(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error) as error:
        raise InputError(_("This is not a JPEG, PNG, WebP or HEIC image, or it is damaged.")) from error
    upright.thumbnail(within)
    if profile := image.info.get("icc_profile"):
        # Phones shoot in a wider gamut, and their colours would fade if the profile were just dropped.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(
                upright, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True
            )
    upright.info = {}
    moment = (
        camera.get(tag, "") for tag in (ExifTags.Base.DateTimeOriginal, ExifTags.Base.SubsecTimeOriginal)
    )
    return Shot(upright, re.sub("[^0-9]", "", "".join(map(str, moment)))[:20])


def in_rgb(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        image = image.point(lambda value: value / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    see_through = image.convert("RGBA")
    on_white = Image.new("RGB", image.size, "white")
    on_white.paste(see_through, mask=see_through)
    return on_white


def is_plain_jpeg(data: bytes) -> bool:
    """No larger than a stored photo, and with nothing in it but the picture."""
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    width, height = pixels_of("large")
    return (
        isinstance(image, JpegImageFile)
        and image.mode == "RGB"
        and image.width <= width
        and image.height <= height
        and [(name, len(body)) for name, body in image.applist] == [("APP0", 14)]
        and ONE_SCAN_TO_THE_END.fullmatch(data, data.find(b"\xff\xda")) is not None
    )
