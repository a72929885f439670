"""Outlines as lists of complex numbers, so that multiplying one turns and scales it. y points down."""

from cmath import rect
from collections.abc import Iterable, Iterator
from math import tau

Outline = list[complex]
UP = -1j


def turn(share: float) -> complex:
    """Multiply by this to turn clockwise by a share of a full circle."""
    return rect(1, tau * share)


def around(count: int, offset: float = 0) -> Iterator[complex]:
    """Evenly spaced turns. The offset is a share of the gap between two."""
    return (turn((index + offset) / count) for index in range(count))


def placed(outline: Iterable[complex], by: complex = 1, at: complex = 0) -> Outline:
    return [point * by + at for point in outline]


def arc(radius: float, start: float, end: float, at: complex = 0, steps: int = 24) -> Outline:
    """Clockwise from the top, in shares of a circle."""
    return [at + UP * radius * turn(start + (end - start) * step / steps) for step in range(steps + 1)]


def curve(start: complex, *controls: complex) -> Outline:
    """Cubic Bézier segments: after the start, two handles and an end for each."""
    points = [start]
    for first, second, end in zip(controls[::3], controls[1::3], controls[2::3], strict=True):
        for t in (step / 14 for step in range(1, 15)):
            s = 1 - t
            points.append(s**3 * start + 3 * s * s * t * first + 3 * s * t * t * second + t**3 * end)
        start = end
    return points


def mirrored(half: Outline) -> Outline:
    """A whole outline from its right half."""
    return half + [-point.conjugate() for point in reversed(half)]


def polygon(sides: int, radius: float, offset: float = 0) -> Outline:
    return placed(around(sides, offset), UP * radius)


def star(points: int, outer: float, inner: float) -> Outline:
    return [UP * way * (inner if index % 2 else outer) for index, way in enumerate(around(2 * points))]
