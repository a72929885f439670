"""Crests that picture a thing, where the others only make a pattern."""

from random import Random

from cards.images.drawing.crests import GAP
from cards.images.drawing.shapes import UP, arc, curve, mirrored, placed, star, turn
from cards.images.drawing.stencil import CLEAR, Stencil


def flame(cut: Stencil, chance: Random) -> None:
    tongues = curve(
        0.94j,
        *(0.7 + 0.94j, 0.98 + 0.2j, 0.56 - 0.42j),
        *(0.56 - 0.2j, 0.48 - 0.1j, 0.38 - 0.06j),
        *(0.5 - 0.5j, 0.05 - 0.6j, 0.1 - 1.02j),
        *(-0.3 - 0.75j, -0.4 - 0.4j, -0.3 - 0.08j),
        *(-0.45 - 0.12j, -0.52 - 0.24j, -0.54 - 0.38j),
        *(-0.98 + 0.2j, -0.7 + 0.94j, 0.94j),
    )
    for side, size, ink in ((1, 1, 255), (-1, 0.62, CLEAR), (1, 0.34, 255))[: chance.randint(2, 3)]:
        layer = [complex(side * point.real, point.imag) for point in tongues]
        cut.fill(placed(layer, size, 0.72j * (1 - size)), ink)


def waves(cut: Stencil, chance: Random) -> None:
    cut.disc(complex(chance.choice([-0.3, 0, 0.3]), -0.56), chance.uniform(0.24, 0.32))
    for middle in (-0.56 + 0.36j, 0.56 + 0.36j, 0.74j, -0.9 + 1j, 0.9 + 1j):
        for step in range(7):
            cut.disc(middle, 0.68 - 0.09 * step, 255 if step % 2 else CLEAR)
    cut.fill(arc(1, 0, 1, steps=72) + arc(2, 1, 0, steps=72), CLEAR)


def mountain(cut: Stencil, chance: Random) -> None:
    cut.disc(complex(chance.choice([-0.36, 0.36]), -0.46), 0.38, 170)
    cut.inlay(mirrored(curve(0.17 - 0.52j, 0.3 - 0.1j, 0.6 + 0.26j, 0.92 + 0.44j)), 0.06)
    cut.line([complex(0.12 * step, -0.06 - 0.14 * (step % 2)) for step in range(-4, 5)], 0.05, CLEAR)
    cut.stroke([-0.66 + 0.58j, 0.66 + 0.58j], 0.11)
    cut.stroke([-0.36 + 0.78j, 0.36 + 0.78j], 0.11)


def sun(cut: Stencil, chance: Random) -> None:
    count = chance.choice([8, 12])
    cut.fill(placed(star(count, 0.88, 0.5), turn(0.5 / count)), 170)
    cut.inlay(star(count, 1.08, 0.52))
    cut.disc(0, 0.52, CLEAR)
    cut.disc(0, 0.45)


def fan(cut: Stencil, chance: Random) -> None:
    pivot, ribs = 0.56j, chance.choice([7, 9])
    for rib in range(ribs):
        start, end = (0.28 * ((rib + step) / ribs - 0.5) for step in (0, 1))
        pleat = arc(1.3, start, end, pivot, 3) + arc(0.56, end, start, pivot, 3)
        way = UP * turn((start + end) / 2)
        cut.stroke([pivot - 0.2 * way, pivot + 0.6 * way], 0.04)
        cut.inlay(pleat, 0.025, 200 if rib % 2 else 255)
    cut.disc(-0.37j, 0.22, CLEAR)
    cut.disc(pivot, 0.08)


def kimono(cut: Stencil, chance: Random) -> None:
    sleeve = [0.3 - 0.62j, 0.84 - 0.52j, *curve(0.84 + 0.1j, 0.84 + 0.3j, 0.7 + 0.3j, 0.34 + 0.3j)]
    flower = star(chance.choice([4, 5, 6]), 0.14, 0.06)
    for side in (1, -1):
        cut.inlay([complex(side * point.real, point.imag) for point in sleeve], ink=200)
        cut.fill(placed(flower, at=0.6 * side - 0.05j), CLEAR)
    cut.inlay(mirrored([-0.76j, 0.16 - 0.76j, 0.34 - 0.62j, 0.3, 0.42 + 0.88j]))
    cut.fill([-0.12 - 0.78j, 0.12 - 0.78j, -0.5j], CLEAR)
    for seam in ([0.24 - 0.72j, -0.1 - 0.16j], [-0.24 - 0.72j, -0.33j], [-0.1 + 0.1j, -0.16 + 0.88j]):
        cut.line(seam, 0.035, CLEAR)
    cut.inlay([-0.34 - 0.16j, 0.34 - 0.16j, 0.34 + 0.14j, -0.34 + 0.14j], ink=150)


def gourd(cut: Stencil, chance: Random) -> None:
    way = turn(chance.uniform(-0.08, 0.08))
    cut.disc(0.42j * way, 0.55)
    cut.disc(-0.38j * way, 0.36)
    cut.inlay(placed(mirrored([0.14 - 0.98j, 0.09 - 0.7j]), way))
    for side in (1, -1):
        cord = curve(
            -0.08j,
            side * 0.9 - 0.75j,
            side * 1.1 + 0.05j,
            -0.08j,
            side * 0.7,
            side * 0.6 + 0.3j,
            side * 0.8 + 0.45j,
        )
        cut.stroke(placed(cord, way), 0.11, CLEAR)
        cut.stroke(placed(cord, way), 0.05, 200)
    cut.fill(placed(star(chance.choice([4, 5, 6]), 0.27, 0.12), way, 0.48j * way), CLEAR)


def bell(cut: Stencil, chance: Random) -> None:
    way = turn(chance.uniform(-0.07, 0.07))
    cut.ring(-0.72j * way, 0.26, 0.1)
    cut.disc(0.2j * way, 0.76 + GAP, CLEAR)
    cut.disc(0.2j * way, 0.76)
    cut.inlay(placed(mirrored([0.84 - 0.06j, 0.84 + 0.14j]), way), ink=200)
    cut.line(placed([0.5j, 1j], way), 0.08, CLEAR)
    cut.disc(0.5j * way, 0.13, CLEAR)
