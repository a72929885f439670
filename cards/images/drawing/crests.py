"""Emblems in the manner of family crests. Each lies within 1 of its middle, and chance varies it."""

from collections.abc import Callable
from math import pi, sin
from random import Random

from cards.images.drawing.shapes import UP, arc, around, curve, mirrored, placed, polygon, star, turn
from cards.images.drawing.stencil import CLEAR, Stencil

Crest = Callable[[Stencil, Random], None]
GAP = 0.045


def heart(cut: Stencil, chance: Random, radius: float = 0.17) -> None:
    cut.disc(0, radius + GAP, CLEAR)
    cut.disc(0, radius)
    if chance.random() < 0.5:
        cut.disc(0, radius * 0.45, CLEAR)


def stamens(cut: Stencil, count: int, length: float) -> None:
    for way in around(count):
        for lean, reach in ((0, length), (-0.045, length * 0.8), (0.045, length * 0.8)):
            tip = UP * way * turn(lean) * reach
            cut.line([0, tip], 0.022, CLEAR)
            cut.disc(tip, 0.036, CLEAR)


def cherry(cut: Stencil, chance: Random) -> None:
    petal = mirrored([*curve(0, 0.42 - 0.4j, 0.52 - 0.78j, 0.14 - 1j), -0.86j])
    if chance.random() < 0.5:
        for way in around(5, 0.5):
            cut.inlay(placed(petal, way * 0.94), ink=170)
    for way in around(5):
        cut.inlay(placed(petal, way))
    stamens(cut, 5, 0.5)
    heart(cut, chance, 0.11)


def plum(cut: Stencil, chance: Random) -> None:
    count = chance.choice([5, 5, 6])
    for way in around(count):
        cut.disc(0.63 * UP * way, 0.63 * sin(pi / count) - GAP / 2)
        cut.fill(placed([0, 0.07 - 0.36j, -0.46j, -0.07 - 0.36j], way * turn(0.5 / count)))
    stamens(cut, count, 0.66)
    heart(cut, chance)


def bellflower(cut: Stencil, chance: Random) -> None:
    count = chance.choice([4, 5, 5, 6])
    edge = 0.62 * UP * turn(0.5 / count)
    petal = mirrored([0, *curve(edge, edge * 1.15 - 0.16j, 0.14 - 0.86j, -1.02j)])
    for way in around(count, 0.5):
        cut.fill(placed([0, 0.2 - 0.7j, -0.98j, -0.2 - 0.7j], way), 170)
    for way in around(count):
        cut.inlay(placed(petal, way))
        cut.fill(placed([0, 0.05 - 0.4j, -0.62j, -0.05 - 0.4j], way), CLEAR)
    heart(cut, chance, 0.13)


def chrysanthemum(cut: Stencil, chance: Random) -> None:
    count = chance.choice([10, 12, 14])
    for reach, offset in [(1.0, 0.5), (0.66, 0.0)][: chance.randint(1, 2)]:
        tip = 0.8 * sin(pi / count)
        petal = [0, *arc(tip, -0.27, 0.27, UP * (1 - tip), steps=10)]
        for way in around(count, offset):
            cut.inlay(placed(petal, way * reach))
    heart(cut, chance, 0.2)


def lotus(cut: Stencil, chance: Random) -> None:
    count = chance.choice([6, 8])
    petal = mirrored(curve(0, 0.5 - 0.5j, 0.3 - 0.76j, -1.03j))
    for reach, offset, ink in ((1, 0.5, 170), (0.95, 0, 255), (0.56, 0.5, 255)):
        for way in around(count, offset):
            cut.inlay(placed(petal, way * reach), ink=ink)
    heart(cut, chance, 0.13)


def tomoe(cut: Stencil, chance: Random) -> None:
    count, head, tail = chance.choice([(2, 0.42, 0.66), (3, 0.36, 0.52), (3, 0.36, 0.52)])
    middle = 0.86 - head
    steps = [step / 40 for step in range(41)]
    outer = [UP * turn(tail * t) * (1 - 0.14 * (1 - t) ** 2) for t in steps]
    inner = [UP * turn(tail * t) * (1 - (0.14 + head * 1.2) * (1 - t) ** 1.9) for t in steps]
    start = turn(chance.random())
    for way in around(count):
        cut.fill(placed(outer + inner[::-1], way * start))
        cut.disc(UP * way * start * middle, head)


def shuriken(cut: Stencil, chance: Random) -> None:
    count = chance.choice([4, 4, 6, 8])
    tip = UP * 1.02 * turn(chance.choice([0, 0.06]))
    for way in around(count):
        for side, ink in ((-1, 255), (1, 185)):
            root = 0.42 * UP * turn(side * 0.5 / count)
            cut.fill(
                placed([0, *curve(root, root * 0.8 + tip * 0.15, tip * 0.7 + root * 0.2, tip)], way), ink
            )
    cut.disc(0, 0.26, CLEAR)
    cut.ring(0, 0.21, 0.08)


def pinwheel(cut: Stencil, chance: Random) -> None:
    blade = curve(0, -0.45 - 0.3j, -0.3 - 0.9j, 0.36 - 0.94j, 0.02 - 0.72j, 0.02 - 0.4j, 0.24 - 0.12j)
    for way in around(chance.choice([5, 6, 7, 8])):
        cut.inlay(placed(blade, way))
    heart(cut, chance, 0.2)


def feathers(cut: Stencil, chance: Random) -> None:
    vane = mirrored(
        [*curve(-1j, 0.2 - 0.95j, 0.27 - 0.8j, 0.27 - 0.6j), 0.27 + 0.5j, 0.04 + 0.76j, 0.04 + 1j]
    )
    for way in chance.choice([(turn(-1 / 8), turn(1 / 8)), (turn(-1 / 6), turn(1 / 6), 1)]):
        cut.inlay(placed(vane, way))
        cut.line(placed([-0.8j, 0.72j], way), 0.03, CLEAR)
        for height in (-0.5j, -0.39j, -0.28j, 0.28j, 0.39j, 0.5j):
            cut.line(placed([-0.28 - 0.2j + height, height, 0.28 - 0.2j + height], way), 0.035, CLEAR)


def snowflake(cut: Stencil, chance: Random) -> None:
    twigs = [(0.48, chance.uniform(0.2, 0.28)), (0.72, chance.uniform(0.14, 0.22))]
    for way in around(6):
        cut.stroke([0, 0.94 * UP * way], 0.1)
        for height, length in twigs:
            fork = [UP * height + length * UP * turn(side / 6) * abs(side) for side in (-1, 0, 1)]
            cut.stroke(placed(fork, way), 0.08)
    cut.inlay(polygon(6, 0.34))
    cut.fill(star(6, 0.22, 0.1), CLEAR)


def moon(cut: Stencil, chance: Random) -> None:
    way = UP * turn(chance.uniform(-0.2, 0.2))
    cut.disc(0, 0.97)
    cut.disc(0.25 * way, 0.76, CLEAR)
    cut.fill(placed(star(chance.choice([4, 4, 8]), 0.46, 0.15), at=0.27 * way))


def stars(cut: Stencil, chance: Random) -> None:
    count = chance.choice([6, 7, 8])
    radius = sin(pi / count) / (1 + sin(pi / count))
    for way in around(count):
        cut.disc(UP * way * (1 - radius), radius - GAP / 2)
        cut.fill(placed(star(4, radius * 0.6, radius * 0.2), way, UP * way * (1 - radius)), CLEAR)
    heart(cut, chance, 1 - 2 * radius - GAP)


def diamonds(cut: Stencil, chance: Random) -> None:
    count = chance.choice([3, 4, 6])
    corner = UP * turn(0.5 / count)
    corner *= -0.5 / corner.imag if count > 3 else 0.62
    diamond = mirrored([0, corner, -1.03j])
    for way in around(count):
        cut.inlay(placed(diamond, way), 0.07)
        cut.fill(placed(diamond, way * 0.5, -0.25j * way), CLEAR)
        cut.fill(placed(diamond, way * 0.24, -0.38j * way))


def wheel(cut: Stencil, chance: Random) -> None:
    count = chance.choice([6, 8, 8])
    cut.ring(0, 0.8, 0.17)
    for way in around(count):
        cut.inlay(placed(mirrored([0, 0.12 - 0.48j, 0.06 - 0.8j, 0.12 - 0.86j, -1.05j]), way))
        cut.disc(0.92 * UP * way * turn(0.5 / count), 0.06)
    heart(cut, chance, 0.24)


def blades(cut: Stencil, chance: Random) -> None:
    count = chance.choice([3, 3, 4])
    leaf = mirrored(curve(0, 0.62 - 0.4j, 0.52 - 1.08j, -0.78j))
    for way in around(count, 0.5):
        cut.inlay(placed(leaf, way * (1 if count == 3 else 0.8)), ink=185)
    for way in around(count):
        cut.inlay(placed(mirrored([0, 0.07 - 0.4j, 0.21 - 0.74j, -1.06j]), way))
        cut.line([0, -0.8j * way], 0.025, CLEAR)
    heart(cut, chance, 0.13)


def lightning(cut: Stencil, chance: Random) -> None:
    half = [0.34 - 1.02j, 0.1 - 0.2j, 0.56 - 0.2j]
    for way in around(chance.choice([10, 12]), 0.5):
        cut.disc(0.8 * way, 0.17, 185)
        cut.disc(0.8 * way, 0.06, CLEAR)
    bolt = half + placed(half, -1)
    cut.stroke([*bolt, bolt[0]], 0.14, CLEAR)
    cut.fill(bolt)


def shell(cut: Stencil, chance: Random) -> None:
    for way in around(3, chance.choice([0, 0.5])):
        for radius, ink in ((0.5, 255), (0.4, CLEAR), (0.34, 255)):
            cut.fill(placed(polygon(6, radius), at=0.54 * UP * way), ink)
        cut.fill(placed(star(6, 0.24, 0.1), at=0.54 * UP * way), CLEAR)
