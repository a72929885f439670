"""Cuts cards out of a photo, as if they had been shot from straight above."""

from collections.abc import Callable, Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from PIL import Image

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


def cross(first: complex, second: complex) -> float:
    """Positive if the second points to the right of the first."""
    return (first.conjugate() * second).imag


def bends(corners: Corners) -> list[float]:
    """Twice the area that each corner spans with its neighbours: positive where the outline turns right."""
    points = [complex(*corner) for corner in corners]
    return [cross(points[i - 1] - points[i - 2], points[i] - points[i - 1]) for i in range(4)]


def can_be_a_card(corners: Corners) -> bool:
    """Not crossed, mirrored, dented or vanishingly small."""
    return min(bends(corners)) > 0.001


def perspective(corners: Corners) -> tuple[float, ...]:
    """a to h of the map from the unit square: (ax + by + c, dx + ey + f) / (gx + hy + 1)."""
    first, second, third, fourth = (complex(*corner) for corner in corners)
    right, bottom, skew = second - third, fourth - third, first - second + third - fourth
    area = cross(right, bottom)
    g, h = cross(skew, bottom) / area, cross(right, skew) / area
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
