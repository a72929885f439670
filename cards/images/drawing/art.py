"""The abstract picture on a card: a sky, a pattern, a flourish and a crest, all chosen by a seed."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin, tau
from random import Random

from PIL import Image, ImageChops, ImageOps

from cards.images.drawing import crests
from cards.images.drawing.canvas import Canvas
from cards.images.drawing.palettes import DARK_GOLD, GOLD, PAPER, Palette, Rgb, mixed
from cards.images.drawing.patterns import PATTERNS, Pattern, pattern_mask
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


FLOURISHES: dict[str, list[Flourish]] = {"slash": [slashes], "strike": [burst], "guard": [ripples]}
QUIET_FLOURISHES: list[Flourish] = [mist, streams, rays]


def plain_ring(cut: Stencil) -> None:
    cut.ring(0, 1, 0.07)


def double_ring(cut: Stencil) -> None:
    cut.ring(0, 1, 0.05)
    cut.ring(0, 0.91, 0.018)


def beaded_ring(cut: Stencil) -> None:
    cut.ring(0, 1, 0.022)
    for way in around(40):
        cut.disc(0.915 * way, 0.028)


def snow_ring(cut: Stencil) -> None:
    cut.ring(0, 1, 0.1)
    for way in around(6, 0.5):
        cut.disc(0.96 * way, 0.085, CLEAR)
        cut.disc(0.95 * way, 0.045)


RINGS = [plain_ring, double_ring, beaded_ring, snow_ring]


@lru_cache(maxsize=32)
def radiance(size: tuple[int, int], middle: complex) -> Image.Image:
    """Dark at a point, given in pixels, and lighter away from it."""
    step = 256 / (1.5 * size[0])
    corner = 128 + 128j - middle * step
    view = (step, 0, corner.real, 0, step, corner.imag)
    return Image.radial_gradient("L").transform(
        size, Image.Transform.AFFINE, view, Image.Resampling.BILINEAR, fillcolor=255
    )


@lru_cache(maxsize=64)
def shades(inner: Rgb, between: Rgb, outer: Rgb) -> bytes:
    ramp = Image.frombytes("L", (256, 1), bytes(range(256)))
    return ImageOps.colorize(
        ramp, inner, outer, between, blackpoint=20, midpoint=85, whitepoint=185
    ).tobytes()


def sky(
    size: tuple[int, int], middle: complex, palette: Palette, pattern: Pattern, cells: int
) -> Image.Image:
    """A glow around the middle, in which the pattern's lines are a little brighter."""
    lines = pattern_mask(pattern, size, cells).point([value // 7 for value in range(256)])
    glow = ImageChops.subtract(radiance(size, middle), lines)
    glow.putpalette(shades(palette.glow, palette.bright, palette.deep))
    return glow.convert("RGB")


def add_flourishes(
    art: Canvas, middle: complex, radius: float, flourishes: list[Flourish], color: Rgb, chance: Random
) -> None:
    cut = Stencil(art.image.size, radius * art.scale, fineness=2)
    cut.middle = middle * art.scale * cut.fineness
    for flourish in flourishes:
        flourish(cut, chance)
    art.image.paste(color, mask=cut.mask())


def add_crest(
    art: Canvas, middle: complex, radius: float, crest: crests.Crest, ground: Rgb, color: Rgb, chance: Random
) -> None:
    art.disc(middle, radius * 1.05, ground)
    pixels = art.pixels(radius) * 2
    cut = Stencil((pixels, pixels), pixels / 2)
    chance.choice(RINGS)(cut)
    cut.unit *= 0.8
    crest(cut, chance)
    art.stamp(cut.mask(), middle, color)


def skill_art(
    size: tuple[int, int],
    scale: float,
    middle: complex,
    radius: float,
    palette: Palette,
    seed: str,
    trait: str,
) -> Image.Image:
    chance = Random(seed)
    backdrop = sky(size, middle * scale, palette, chance.choice(PATTERNS), chance.choice([5, 6, 8]))
    art = Canvas(backdrop, scale)
    flourishes = [chance.choice(FLOURISHES.get(trait, QUIET_FLOURISHES)), sparks][: chance.randint(1, 2)]
    add_flourishes(art, middle, radius, flourishes, mixed(palette.glow, PAPER, 0.45), chance)
    ground, color = chance.choice([(palette.night, GOLD), (palette.deep, PAPER), (PAPER, palette.deep)])
    crest = chance.choice(crests.BY_TRAIT.get(trait, crests.ABSTRACT))
    add_crest(art, middle, radius, crest, ground, color, chance)
    return art.image


def character_art(
    size: tuple[int, int],
    scale: float,
    middle: complex,
    radius: float,
    palette: Palette,
    seed: str,
    level: int,
) -> Image.Image:
    """One person keeps a crest and a pattern. Each level makes the crest larger and adds to its halo."""
    chance = Random(seed)
    art = Canvas(sky(size, middle * scale, palette, chance.choice(PATTERNS), 6), scale)
    radius *= 0.66 + 0.06 * level

    def halo(cut: Stencil, chance: Random) -> None:
        if level >= 5:
            rays(cut, chance)
        if level >= 4:
            cut.fill(star(32, 1.62, 1.2), 130)
        if level >= 3:
            for way in around(8):
                cut.fill(placed([1, 1.2 + 0.13j, 1.3 + 0.08 * level, 1.2 - 0.13j], way))
        if level >= 2:
            cut.ring(0, 1.2, 0.025)
            for way in around(8, 0.5):
                cut.disc(1.19 * way, 0.06)

    add_flourishes(art, middle, radius, [halo], mixed(GOLD, DARK_GOLD, 0.2), Random(seed))
    add_crest(art, middle, radius, chance.choice(crests.ABSTRACT), palette.night, GOLD, chance)
    return art.image
