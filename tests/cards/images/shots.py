"""Made-up photos of cards."""

import io

from PIL import ExifTags, Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()

TABLE = (70, 70, 70)
RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 200, 60), (40, 60, 230), (240, 220, 40)
QUARTERS = [RED, GREEN, BLUE, YELLOW]
POCKETS = [(255 - 25 * index, 25 * index, 200) for index in range(9)]


def encoded(image, kind="JPEG", *, taken=None, orientation=None, **options):
    exif = Image.Exif()
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = taken
    if orientation:
        exif[ExifTags.Base.Orientation] = orientation
    file = io.BytesIO()
    image.save(file, kind, **({"exif": exif.tobytes()} if taken or orientation else {}), **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(bytes(data)))


def quartered(size=(252, 352), corners=((0, 0), (1, 0), (1, 1), (0, 1))):
    """A card on a table, whose quarters are red, green, blue and yellow, clockwise from its top left.

    Its middle is where its diagonals cross, as in a real photo.
    """
    photo = Image.new("RGB", size, TABLE)
    points = [complex(x * size[0], y * size[1]) for x, y in corners]
    first, second = points[2] - points[0], points[3] - points[1]
    along = ((points[1] - points[0]).conjugate() * second).imag / (first.conjugate() * second).imag
    middle = points[0] + along * first
    for index, color in enumerate(QUARTERS):
        corner = points[index]
        outline = [(points[index - 1] + corner) / 2, corner, (corner + points[index - 3]) / 2, middle]
        ImageDraw.Draw(photo).polygon([(point.real, point.imag) for point in outline], color)
    return photo


def binder_page(gap_mm=5):
    """Nine plain cards, at 3 pixels a millimetre, within a margin of 60 pixels."""
    across, down = 3 * (63 + gap_mm), 3 * (88 + gap_mm)
    page = Image.new("RGB", (2 * across + 189 + 120, 2 * down + 264 + 120), TABLE)
    for index, color in enumerate(POCKETS):
        left, top = 60 + index % 3 * across, 60 + index // 3 * down
        page.paste(color, (left, top, left + 189, top + 264))
    return page


def corner_colors(image, inset=0.03):
    places = ((inset, inset), (1 - inset, inset), (1 - inset, 1 - inset), (inset, 1 - inset))
    return [image.getpixel((int(x * image.width), int(y * image.height))) for x, y in places]


def look_alike(colors, expected, tolerance=14):
    pairs = zip(colors, expected, strict=True)
    return all(abs(a - b) <= tolerance for one, other in pairs for a, b in zip(one, other, strict=True))
