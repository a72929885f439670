import hashlib
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms

from cards.errors import InputError
from cards.images.photo_files import MAX_BYTES, read_image, store_photo
from tests.cards.images.shots import QUARTERS, corner_colors, encoded, look_alike, opened, quartered

KINDS = ["JPEG", "PNG", "WEBP", "HEIF"]
SAMPLES = [encoded(quartered((63, 88)), kind, taken="2013:03:01 09:30:00") for kind in KINDS]


@pytest.mark.parametrize("kind", KINDS)
def test_a_photo_is_turned_upright_and_loses_its_metadata(db, kind):
    on_its_side = quartered().transpose(Image.Transpose.ROTATE_90)
    data = encoded(on_its_side, kind, orientation=6, taken="2013:03:01 09:30:00")
    assert read_image(data).taken == "20130301093000"

    stored = bytes(store_photo(data).image)
    assert (opened(stored).format, opened(stored).size) == ("JPEG", (756, 1056))
    assert look_alike(corner_colors(opened(stored)), QUARTERS)
    assert b"2013" not in stored
    assert not opened(stored).getexif()


def test_a_stored_photo_is_stored_again_unchanged(db):
    photo = store_photo(encoded(quartered(), "PNG"))
    data = bytes(photo.image)
    photo.delete()
    again = store_photo(data)
    assert (bytes(again.image), again.digest) == (data, hashlib.sha256(data).hexdigest())


@pytest.mark.parametrize(
    "data",
    [
        encoded(quartered(), comment="my address"),
        encoded(quartered(), xmp=b"my address"),
        encoded(quartered()) + b"my address",
        encoded(quartered()) + b"my address\xff\xd9",
    ],
    ids=["comment", "xmp", "after the end", "before a second end"],
)
def test_nothing_rides_along_in_a_jpeg(db, data):
    assert b"my address" in data
    assert b"my address" not in bytes(store_photo(data).image)


@pytest.mark.parametrize(
    ("image", "kind", "color"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("I;16", (9, 9), 32768), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (9, 9), (255, 0, 0, 0)), "JPEG", (0, 255, 255)),
        (Image.new("L", (1, 5000), 40), "JPEG", (40, 40, 40)),
    ],
    ids=["transparent", "16 bits", "CMYK", "a sliver"],
)
def test_unusual_images_keep_their_colour(image, kind, color):
    assert look_alike([read_image(encoded(image, kind)).image.getpixel((0, 0))], [color])


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    data = encoded(Image.new("RGB", (9, 9), "red"), "PNG", icc_profile=red_for_blue)
    assert look_alike([read_image(data).image.getpixel((0, 0))], [(0, 0, 255)])


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [8_000, 12_000, 60_000])
def test_an_oversized_image_is_refused_by_its_header_alone(side):
    small = encoded(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    with pytest.raises(InputError, match="52 megapixels"):
        read_image(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


def test_an_oversized_file_is_refused():
    with pytest.raises(InputError, match="30,000 kB"):
        read_image(bytes(MAX_BYTES + 1))


@pytest.mark.parametrize(
    "data", [b"", b"<svg/>", encoded(quartered(), "GIF"), encoded(quartered())[:1500]], ids=range(4)
)
def test_other_files_are_refused(data):
    with pytest.raises(InputError, match="not a JPEG, PNG, WebP or HEIC"):
        read_image(data)


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.sampled_from(SAMPLES), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused(sample, place, damage):
    try:
        outcome = read_image(sample[:place] + damage + sample[place + len(damage) :]).image.mode
    except InputError:
        outcome = "refused"
    assert outcome in ("RGB", "refused")
