"""Guesses where the corners of a card, or of a page of cards, are in a photo."""

from math import dist

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cards.images.cropping import CARD_MM, WHOLE_PHOTO, Corners, bends, can_be_a_card, cross

SIDE = 400
RIM = 8


def guess_corners(photo: Image.Image) -> Corners:
    """Whatever stands out from a plain background, unless the photo has a card's shape already."""
    short, long = sorted(photo.size)
    is_cropped = abs(short / long - CARD_MM[0] / CARD_MM[1]) < 0.015
    corners = list((None if is_cropped else corners_around(outline_in(photo))) or WHOLE_PHOTO)
    top_left, top_right, _, bottom_left = ((x * photo.width, y * photo.height) for x, y in corners)
    lies_on_its_side = dist(top_left, top_right) > 1.1 * dist(top_left, bottom_left)
    return [corners[-1], *corners[:-1]] if lies_on_its_side else corners


def outline_in(photo: Image.Image) -> list[complex]:
    """Points on the edges of whatever differs from the photo's rim."""
    small = photo.resize((SIDE, SIDE), Image.Resampling.BOX)
    rim = Image.new("L", small.size, 255)
    rim.paste(0, (RIM, RIM, SIDE - RIM, SIDE - RIM))
    background = ImageStat.Stat(small, rim)
    red, green, blue = ImageChops.difference(
        small, Image.new("RGB", small.size, tuple(background.median))
    ).split()
    contrast = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    threshold = max(28, 3 * max(background.stddev))
    stands_out = contrast.point([255 * (value > threshold) for value in range(256)])
    cores = stands_out.filter(ImageFilter.MinFilter(3))
    edges = ImageChops.difference(cores.filter(ImageFilter.MaxFilter(3)), cores)
    return [complex(i % SIDE + 0.5, i // SIDE + 0.5) / SIDE for i, lit in enumerate(edges.tobytes()) if lit]


def corners_around(points: list[complex]) -> Corners | None:
    if not points:
        return None
    rough = [farthest(points, towards) for towards in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
    spans = bends([(corner.real, corner.imag) for corner in rough])
    # Cards fill a good part of a photo, and their opposite sides are about equal.
    if min(spans) < max(0.08, 0.5 * max(spans)):
        return None
    # A card's corners are round, so the true ones lie further out, where its straight sides would meet.
    sides = [straight_side(points, rough[index], rough[index - 3]) for index in range(4)]
    met = [meeting(sides[index - 1], sides[index]) for index in range(4)]
    sharp = [found if abs(found - near) < 0.06 else near for found, near in zip(met, rough, strict=True)]
    corners = [(round(min(1, max(0, each.real)), 4), round(min(1, max(0, each.imag)), 4)) for each in sharp]
    return corners if can_be_a_card(corners) else None


def farthest(points: list[complex], towards: complex) -> complex:
    return max(points, key=lambda point: (point / towards).real)


def straight_side(points: list[complex], start: complex, end: complex) -> tuple[complex, complex]:
    """The outermost point near each end of a side, going clockwise."""
    side = end - start
    first, second = (
        farthest([near, *(each for each in points if abs(((each - near) / side).real) < 0.08)], -1j * side)
        for near in (start + 0.16 * side, end - 0.16 * side)
    )
    return first, second


def meeting(first: tuple[complex, complex], second: tuple[complex, complex]) -> complex:
    along, other = first[1] - first[0], second[1] - second[0]
    return first[0] + along * cross(second[0] - first[0], other) / (cross(along, other) or 1)
