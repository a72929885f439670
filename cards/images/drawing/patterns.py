"""Traditional Japanese patterns, each drawn as one cell that repeats."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from math import sin, sqrt, tau
from typing import NamedTuple

from PIL import Image

from cards.images.drawing.shapes import around, placed, polygon
from cards.images.drawing.stencil import CLEAR, Stencil

HAIRLINE = 0.028


def lattice(height: float) -> Iterator[complex]:
    """The corners and middles of the cell and its neighbours, top row first."""
    for row, column in product(range(-3, 5), range(-1, 2)):
        yield complex(column + row % 2 / 2, row * height / 2)


def seigaiha(cell: Stencil) -> None:
    for middle in lattice(0.5):
        cell.disc(middle, 0.5, CLEAR)
        for radius in (0.5, 0.38, 0.26, 0.14):
            cell.ring(middle, radius, HAIRLINE)


def shippo(cell: Stencil) -> None:
    for middle in lattice(1):
        cell.ring(middle, 0.5 + HAIRLINE / 2, HAIRLINE)
        cell.fill(placed(polygon(4, 0.07), at=middle))


def asanoha(cell: Stencil) -> None:
    for middle, way in product(lattice(sqrt(3)), around(6)):
        cell.line([middle, middle + way / 2], HAIRLINE * 0.7)
        cell.line([middle, middle + way * 1j / sqrt(3)], HAIRLINE * 0.7)


def kikko(cell: Stencil) -> None:
    for middle in lattice(sqrt(3)):
        for radius, width in ((1 / sqrt(3), HAIRLINE * 1.6), (0.45, HAIRLINE * 0.7)):
            corners = placed(polygon(6, radius), at=middle)
            cell.line([*corners, corners[0]], width)
        for way in around(6):
            cell.disc(middle + 0.13 * way, 0.045)


def yagasuri(cell: Stencil) -> None:
    for top, side in product((-2j, -1j, 0), (-1, 1)):
        vane = [0.02 * side + 0.25j, 0.25 * side, 0.25 * side + 0.5j, 0.02 * side + 0.75j]
        cell.fill(placed(vane, at=top), 150)
        cell.fill(placed(vane, at=top + 0.5j - 0.5 * side), 150)


def tatewaku(cell: Stencil) -> None:
    for side, gap in product((-1, 1), (0.21, 0.29)):
        heights = (step / 20 for step in range(-20, 21))
        cell.line([complex(side * (gap + 0.13 * sin(tau * y / 1.6)), y) for y in heights], HAIRLINE)


def hishi(cell: Stencil) -> None:
    for middle, radius in product(lattice(0.62), (0.5, 0.33, 0.16)):
        corners = [radius, 0.62j * radius, -radius, -0.62j * radius, radius]
        cell.line(placed(corners, at=middle), HAIRLINE * 0.8)


class Pattern(NamedTuple):
    draw: Callable[[Stencil], None]
    height: float
    """Of a cell, whose width is 1."""


SEIGAIHA = Pattern(seigaiha, 0.5)
ASANOHA = Pattern(asanoha, sqrt(3))
PATTERNS = [
    SEIGAIHA,
    ASANOHA,
    Pattern(shippo, 1),
    Pattern(kikko, sqrt(3)),
    Pattern(yagasuri, 1),
    Pattern(tatewaku, 1.6),
    Pattern(hishi, 0.62),
]


@lru_cache(maxsize=64)
def cell_mask(pattern: Pattern, width: int) -> Image.Image:
    cell = Stencil((width, round(width * pattern.height)), width, fineness=4)
    pattern.draw(cell)
    return cell.mask()


def pattern_mask(pattern: Pattern, size: tuple[int, int], cells_across: int) -> Image.Image:
    cell = cell_mask(pattern, -(-size[0] // cells_across))
    mask = Image.new("L", size)
    for corner in product(range(0, size[0], cell.width), range(0, size[1], cell.height)):
        mask.paste(cell, corner)
    return mask
