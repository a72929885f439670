"""Finds cards in a photo, and cuts them out as if they had been shot from straight above."""

from collections.abc import Callable, Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

CARD_MM = (63, 88)
USUAL_GAP_MM = 5

Point = tuple[float, float]
Corners = Sequence[Point]
"""Clockwise from the card's own top left, as shares of the photo's width and height."""

WHOLE_PHOTO: Corners = [(0, 0), (1, 0), (1, 1), (0, 1)]


class Crop(NamedTuple):
    corners: Corners
    grid: int = 1
    gap_mm: float = USUAL_GAP_MM


def bends(corners: Corners) -> list[float]:
    """Twice the area that each corner spans with its neighbours: positive where the outline turns right."""
    points = [complex(*corner) for corner in corners]
    return [
        ((points[i - 1] - points[i - 2]).conjugate() * (points[i] - points[i - 1])).imag for i in range(4)
    ]


def can_be_a_card(corners: Corners) -> bool:
    """Not crossed, mirrored, dented or vanishingly small."""
    return min(bends(corners)) > 0.001


def perspective(corners: Corners) -> tuple[float, ...]:
    """a to h of the map from the unit square: (ax + by + c, dx + ey + f) / (gx + hy + 1)."""
    first, second, third, fourth = (complex(*corner) for corner in corners)
    right, bottom, skew = second - third, fourth - third, first - second + third - fourth
    area = (right.conjugate() * bottom).imag
    g, h = (skew.conjugate() * bottom).imag / area, (right.conjugate() * skew).imag / area
    across, down = second * (1 + g) - first, fourth * (1 + h) - first
    return across.real, down.real, first.real, across.imag, down.imag, first.imag, g, h


def projection(corners: Corners) -> Callable[[float, float], Point]:
    a, b, c, d, e, f, g, h = perspective(corners)
    return lambda x, y: ((a * x + b * y + c) / (g * x + h * y + 1), (d * x + e * y + f) / (g * x + h * y + 1))


def pockets(crop: Crop) -> list[Corners]:
    """The corners of each card, in reading order."""
    onto_photo = projection(crop.corners)

    def share(index: int, edge: float, card_mm: int) -> float:
        pitch = card_mm + crop.gap_mm
        return (index * pitch + edge * card_mm) / (crop.grid * pitch - crop.gap_mm)

    return [
        [onto_photo(share(column, x, CARD_MM[0]), share(row, y, CARD_MM[1])) for x, y in WHOLE_PHOTO]
        for row, column in product(range(crop.grid), repeat=2)
    ]


def cut_out(photo: Image.Image, crop: Crop, size: tuple[int, int]) -> list[Image.Image]:
    # A perspective transform samples without averaging, so fine print survives only if shrunk beforehand.
    corners = [(x * photo.width, y * photo.height) for x, y in crop.corners]
    shrink = dist(corners[0], corners[1]) / (size[0] * crop.grid)
    if shrink > 1.2:
        smaller = max(1, round(photo.width / shrink)), max(1, round(photo.height / shrink))
        photo = photo.resize(smaller, Image.Resampling.LANCZOS, reducing_gap=2)
    return [straightened(photo, pocket, size) for pocket in pockets(crop)]


def straightened(photo: Image.Image, corners: Corners, size: tuple[int, int]) -> Image.Image:
    a, b, c, d, e, f, g, h = perspective([(x * photo.width, y * photo.height) for x, y in corners])
    width, height = size
    per_pixel = (a / width, b / height, c, d / width, e / height, f, g / width, h / height)
    return photo.transform(size, Image.Transform.PERSPECTIVE, per_pixel, Image.Resampling.BICUBIC)


def guess_corners(photo: Image.Image) -> Corners:
    """Whatever stands out from a plain background, unless the photo has a card's shape already."""
    short, long = sorted(photo.size)
    is_cropped = abs(short / long - CARD_MM[0] / CARD_MM[1]) < 0.015
    corners = list((None if is_cropped else outline_on_background(photo)) or WHOLE_PHOTO)
    top_left, top_right, _, bottom_left = ((x * photo.width, y * photo.height) for x, y in corners)
    lies_on_its_side = dist(top_left, top_right) > 1.1 * dist(top_left, bottom_left)
    return [corners[-1], *corners[:-1]] if lies_on_its_side else corners


def outline_on_background(photo: Image.Image) -> Corners | None:
    side = 300
    small = photo.resize((side, side), Image.Resampling.BOX)
    rim = Image.new("L", small.size, 255)
    rim.paste(0, (6, 6, side - 6, side - 6))
    background = ImageStat.Stat(small, rim)
    red, green, blue = ImageChops.difference(
        small, Image.new("RGB", small.size, tuple(background.median))
    ).split()
    contrast = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    threshold = max(28, 3 * max(background.stddev))
    stands_out = contrast.point([255 * (value > threshold) for value in range(256)])
    without_specks = stands_out.filter(ImageFilter.MinFilter(3)).filter(ImageFilter.MaxFilter(3))
    points = [(i % side + 0.5, i // side + 0.5) for i, lit in enumerate(without_specks.tobytes()) if lit]
    if not points:
        return None

    def farthest(towards: Point) -> Point:
        x, y = max(points, key=lambda point: point[0] * towards[0] + point[1] * towards[1])
        return x / side, y / side

    corners = [farthest(towards) for towards in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    # Cards fill a good part of a photo, and their opposite sides are about equal.
    return corners if min(bends(corners)) > max(0.08, 0.5 * max(bends(corners))) else None
