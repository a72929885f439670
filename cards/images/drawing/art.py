"""The abstract picture on a card: a sky, a pattern, a flourish and a crest, all chosen by a seed."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from cards.images.drawing.canvas import Canvas
from cards.images.drawing.crests import Crest
from cards.images.drawing.flourishes import FLOURISHES, HALOS, QUIET_FLOURISHES, Flourish, sparks
from cards.images.drawing.motifs import ABSTRACT, crests_for
from cards.images.drawing.palettes import DARK_GOLD, GOLD, PAPER, Palette, Rgb, mixed
from cards.images.drawing.patterns import PATTERNS, Pattern, pattern_mask
from cards.images.drawing.shapes import around
from cards.images.drawing.stencil import CLEAR, Stencil
from cards.images.face import Face


class Window(NamedTuple):
    """The picture's size in pixels, then where its crest goes, in the card's units."""

    size: tuple[int, int]
    scale: float
    middle: complex
    radius: float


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


def sky(window: Window, palette: Palette, pattern: Pattern, cells_across: int) -> Canvas:
    """A glow around the crest, in which the pattern's lines are a little brighter."""
    lines = pattern_mask(pattern, window.size, cells_across).point([value // 7 for value in range(256)])
    glow = ImageChops.subtract(radiance(window.size, window.middle * window.scale), lines)
    glow.putpalette(shades(palette.glow, palette.bright, palette.deep))
    return Canvas(glow.convert("RGB"), window.scale)


def add_flourishes(
    art: Canvas, window: Window, flourishes: list[Flourish], color: Rgb, chance: Random
) -> None:
    cut = Stencil(window.size, window.radius * window.scale, fineness=2)
    cut.middle = window.middle * window.scale * cut.fineness
    for flourish in flourishes:
        flourish(cut, chance)
    art.image.paste(color, mask=cut.mask())


def add_crest(art: Canvas, window: Window, crest: Crest, colors: tuple[Rgb, Rgb], chance: Random) -> None:
    ground, ink = colors
    art.disc(window.middle, window.radius * 1.05, ground)
    pixels = art.pixels(window.radius) * 2
    cut = Stencil((pixels, pixels), 0.4 * pixels)
    crest(cut, chance)
    cut.unit *= 1.25
    chance.choice(RINGS)(cut)
    art.stamp(cut.mask(), window.middle, ink)


def skill_art(face: Face, palette: Palette, window: Window) -> Image.Image:
    chance = Random(face.seed)
    art = sky(window, palette, chance.choice(PATTERNS), chance.choice([5, 6, 8]))
    flourishes = [chance.choice(FLOURISHES.get(face.trait, QUIET_FLOURISHES)), sparks][: chance.randint(1, 2)]
    add_flourishes(art, window, flourishes, mixed(palette.glow, PAPER, 0.45), chance)
    colors = chance.choice([(palette.night, GOLD), (palette.deep, PAPER), (PAPER, palette.deep)])
    add_crest(art, window, chance.choice(crests_for(face.japanese_name, face.trait)), colors, chance)
    return art.image


def character_art(face: Face, palette: Palette, window: Window) -> Image.Image:
    """One person keeps a crest and a pattern. Each level makes the crest larger and adds to its halo."""
    chance, level = Random(face.seed), face.level or 1
    art = sky(window, palette, chance.choice(PATTERNS), 6)
    window = window._replace(radius=window.radius * (0.72 + 0.05 * level))
    add_flourishes(art, window, HALOS[: level - 1][::-1], mixed(GOLD, DARK_GOLD, 0.2), Random(face.seed))
    add_crest(art, window, chance.choice(ABSTRACT), (palette.night, GOLD), chance)
    return art.image
