"""What surrounds a crest, which covers everything within 1 of the middle."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from random import Random

from cards.images.drawing.shapes import UP, around, placed, polygon, star, turn
from cards.images.drawing.stencil import CLEAR, Stencil

Flourish = Callable[[Stencil, Random], None]
FAR = 4


def slashes(cut: Stencil, chance: Random) -> None:
    way = turn(chance.choice([-1, 1]) * chance.uniform(0.07, 0.16))
    steps = [step / 12 - 1 for step in range(25)]
    for offset in (-1.25, -0.8, -0.35, 0.3, 0.75, 1.2):
        length, width, shift = chance.uniform(1.6, 2.6), chance.uniform(0.03, 0.17), chance.uniform(-0.6, 0.6)
        spine = [complex(length * t + shift, offset + 0.3 * t * t) for t in steps]
        edge = [point - 1j * width * (1 - t * t) for point, t in zip(spine, steps, strict=True)]
        cut.fill(placed(spine + edge[::-1], way), chance.randint(130, 240))


def burst(cut: Stencil, chance: Random) -> None:
    for way in around(chance.randint(22, 34), chance.random()):
        width, reach = chance.uniform(0.03, 0.1), chance.uniform(1.45, 2.5)
        cut.fill(placed([0.7 + width * 1j, reach, 0.7 - width * 1j], way), chance.randint(120, 230))


def ripples(cut: Stencil, chance: Random) -> None:
    sides = chance.choice([6, 8, 72])
    for step in range(5, 0, -1):
        radius = 1.08 + 0.21 * step
        cut.fill(polygon(sides, radius, 0.5), 230 - 32 * step)
        cut.fill(polygon(sides, radius - 0.085 + 0.012 * step, 0.5), CLEAR)


def rays(cut: Stencil, chance: Random) -> None:
    count = chance.choice([12, 16, 20])
    for way in around(count):
        cut.fill(placed([0, FAR * turn(-0.25 / count), FAR * turn(0.25 / count)], UP * way), 70)


def mist(cut: Stencil, chance: Random) -> None:
    for height in (-0.95, -0.2, 0.6):
        middle = complex(
            chance.choice([-1, 1]) * chance.uniform(0.8, 1.4), height + chance.uniform(-0.1, 0.1)
        )
        for row in range(3):
            at, half = middle + complex(chance.uniform(-0.4, 0.4), 0.16 * row), (0.7, 0.25, 0.6)[row]
            cut.stroke([at - half, at + half], 0.17, 130)


def streams(cut: Stencil, chance: Random) -> None:
    way, phase = turn(chance.uniform(-0.12, 0.12)), chance.random()
    steps = [step / 8 for step in range(-24, 25)]
    for line in range(-5, 6):
        spine = [complex(x, 0.15 * line + 0.4 * sin(tau * (x / 4 + phase + line / 70))) for x in steps]
        edge = [point + 0.07j * cos(pi * (point.real / 3 + line / 5)) ** 2 for point in spine]
        cut.fill(placed(spine + edge[::-1], way), 190 - 20 * abs(line))


def sparks(cut: Stencil, chance: Random) -> None:
    for way in around(18, chance.random()):
        spark = star(4, 1, 0.25) if chance.random() < 0.5 else polygon(12, 0.22)
        cut.fill(placed(spark, chance.uniform(0.05, 0.13), way * chance.uniform(1.15, 2)), 235)


def orbit(cut: Stencil, chance: Random) -> None:
    cut.ring(0, 1.2, 0.025)
    for way in around(8, 0.5):
        cut.disc(1.19 * way, 0.06)


def spearheads(cut: Stencil, chance: Random) -> None:
    for way in around(8):
        cut.fill(placed([1, 1.2 + 0.13j, 1.6, 1.2 - 0.13j], way))


def corona(cut: Stencil, chance: Random) -> None:
    cut.fill(star(32, 1.62, 1.2), 130)


# A character gains one with each level after the first.
HALOS: list[Flourish] = [orbit, spearheads, corona, rays]
FLOURISHES: dict[str, list[Flourish]] = {"slash": [slashes], "strike": [burst], "guard": [ripples]}
QUIET_FLOURISHES: list[Flourish] = [mist, streams, rays]
