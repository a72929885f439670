"""Where everything goes on a card. Lengths are in tenths of a millimetre."""

from functools import lru_cache
from random import Random

from PIL import Image

from cards.images.drawing import art, crests
from cards.images.drawing.canvas import Canvas
from cards.images.drawing.lettering import Block, balanced, ems, fit
from cards.images.drawing.palettes import (
    BACK,
    COLORS,
    FADED_INK,
    GOLD,
    INK,
    PAPER,
    UNKNOWN,
    WHITE,
    Palette,
    Rgb,
    character_palette,
    mixed,
)
from cards.images.drawing.patterns import SEIGAIHA
from cards.images.drawing.symbols import ICONS
from cards.images.face import Face

WIDTH, HEIGHT = 630, 880
MIDDLE = WIDTH / 2
LEFT, TOP, RIGHT, BOTTOM = 22, 22, 608, 832
TEXT_WIDTH = 536
STATS_HEIGHT = 124


def blank_card(width: int, color: Rgb) -> Canvas:
    return Canvas(Image.new("RGB", (width, round(width * HEIGHT / WIDTH)), color), width / WIDTH)


def draw_face(face: Face, width: int) -> Image.Image:
    palette = palette_of(face)
    card = blank_card(width, palette.frame)
    name, other_name, text = set_words(face)
    stats_top = BOTTOM - (STATS_HEIGHT if face.stats else 0)
    words_height = max(132, 46 + name.height + other_name.height + (text.height + 20 if text.lines else 0))
    words_top = stats_top - words_height

    window = Canvas(paint_art(face, palette, card, words_top), card.scale)
    for top, bottom, color in ((words_top, stats_top, PAPER), (stats_top, BOTTOM, palette.night)):
        window.image.paste(color, (0, card.pixels(top - TOP), window.image.width, card.pixels(bottom - TOP)))
    card.panel((LEFT, TOP, RIGHT, BOTTOM), window.image, 18)
    card.panel((LEFT, words_top - 3, RIGHT, words_top + 2), GOLD)
    card.panel((LEFT - 2, TOP - 2, RIGHT + 2, BOTTOM + 2), GOLD, 20, outline=4)

    add_words(card, words_top, words_height, name, other_name, text)
    add_labels(card, face, palette, words_top)
    add_seal(card, face, palette)
    add_requirement(card, face)
    add_icons(card, face, palette, words_top)
    add_stats(card, face, palette)
    card.write(face.number, complex(LEFT + 14, 856), 28, palette.on_frame, align=0, width=380)
    card.write(face.rarity, complex(RIGHT - 14, 856), 28, palette.on_frame, align=1, width=160)
    return card.image


def palette_of(face: Face) -> Palette:
    if face.color in COLORS:
        return COLORS[face.color]
    return character_palette(Random(face.seed).random()) if face.is_character else UNKNOWN


def set_words(face: Face) -> tuple[Block, Block, Block]:
    name = fit(face.name, (TEXT_WIDTH, 76), (66, 42), leading=1.14)
    if name.lines != [face.name]:
        name = balanced(fit(face.name, (TEXT_WIDTH, 104), (45, 22), leading=1.14), face.name)
    other_name = fit(face.other_name, (TEXT_WIDTH, 38), (28, 15), leading=1.25, bold=False)
    room = 200 if face.stats else 290
    return name, other_name, fit(face.text, (TEXT_WIDTH, room), (30, 14), leading=1.32, bold=False)


def paint_art(face: Face, palette: Palette, card: Canvas, bottom: float) -> Image.Image:
    size = card.size_of((LEFT, TOP, RIGHT, BOTTOM))
    height = bottom - TOP
    middle, radius = complex(MIDDLE - LEFT, round(height * 0.54)), min(176, height * 0.35)
    window = art.Window((size[0], card.pixels(height)), card.scale, middle, radius)
    paint = art.character_art if face.is_character else art.skill_art
    return paint(face, palette, window).crop((0, 0, *size))


def add_words(card: Canvas, top: float, height: float, name: Block, other_name: Block, text: Block) -> None:
    top += 30 if text.lines else 7 + (height - name.height - other_name.height) / 2
    card.write_block(name, complex(MIDDLE, top), INK)
    card.write_block(other_name, complex(MIDDLE, top + name.height), FADED_INK)
    if text.lines:
        top += name.height + other_name.height + 8
        left = MIDDLE - TEXT_WIDTH / 2
        card.panel((left, top, left + TEXT_WIDTH, top + 2), mixed(PAPER, GOLD, 0.8))
        card.write_block(text, complex(left, top + 12), INK, align=0)


def add_labels(card: Canvas, face: Face, palette: Palette, level_with: float) -> None:
    """What kind of card it is, and whether it is only for practice, on the edge of the picture."""
    for label, align, ground, color in (
        (face.kind, 0, palette.night, WHITE),
        (face.practice_label, 1, GOLD, INK),
    ):
        if label:
            width = min(370, ems(label) * 25 + 34)
            left = LEFT + 18 + align * (RIGHT - LEFT - 36 - width)
            card.panel((left - 2, level_with - 23, left + width + 2, level_with + 21), GOLD, 22)
            card.panel((left, level_with - 21, left + width, level_with + 19), ground, 20)
            card.write(label, complex(left + width / 2, level_with - 1), 25, color, width=width - 30)


def add_seal(card: Canvas, face: Face, palette: Palette) -> None:
    """The colour's glyph, or a character's level."""
    middle = 92 + 92j
    card.panel((0, 0, middle.real, middle.imag), palette.frame)
    card.disc(middle, 82, palette.frame)
    card.disc(middle, 73, GOLD)
    if face.is_character:
        card.write(face.level_label, middle - 44j, 26, INK, width=70)
        card.write(str(face.level or "?"), middle + 14j, 108, INK)
    else:
        card.disc(middle, 68, PAPER)
        card.write(face.glyph, middle, 92, mixed(palette.deep, palette.bright, 0.3))


def add_requirement(card: Canvas, face: Face) -> None:
    """A tab for each gauge that must hold cards: Yang is light and Yin dark, as well as red and blue."""
    right = RIGHT - 14.0
    for color, glyph, points in reversed(face.requirement):
        ground, ink = (PAPER, COLORS[color].frame) if color == "red" else (COLORS[color].night, WHITE)
        card.panel((right - 164, 36, right, 136), GOLD, 50)
        card.panel((right - 160, 40, right - 4, 132), ground, 46)
        card.disc(complex(right - 116, 86), 35, COLORS[color].frame)
        card.write(glyph, complex(right - 116, 86), 46, WHITE)
        card.write(points, complex(right - 48, 86), 88, ink, width=62)
        right -= 172


def add_icons(card: Canvas, face: Face, palette: Palette, bottom: float) -> None:
    for across, (icon, label) in zip((RIGHT - 72, LEFT + 72, MIDDLE), face.icons, strict=False):
        middle = complex(across, bottom - 108)
        card.disc(middle, 60, GOLD)
        card.disc(middle, 56, palette.night)
        card.figure(ICONS[icon], middle - 6j, 42, WHITE)
        card.panel((middle.real - 52, middle.imag + 38, middle.real + 52, middle.imag + 70), GOLD, 16)
        card.write(label, middle + 53j, 24, INK, width=90)


def add_stats(card: Canvas, face: Face, palette: Palette) -> None:
    level_with = BOTTOM - STATS_HEIGHT / 2
    shares = [1.1 + ems(value) for _label, value in face.stats]
    left = float(LEFT + 6)
    for (label, value), share in zip(face.stats, shares, strict=True):
        width = (RIGHT - LEFT - 12) * share / sum(shares)
        if left > LEFT + 6:
            card.panel(
                (left - 1, level_with - 38, left + 1, level_with + 38), mixed(palette.night, GOLD, 0.4)
            )
        middle = complex(left + width / 2, level_with)
        size = min(104, (width - 76) / ems(value))
        if size < 60:
            card.write(label, middle - 38j, 28, GOLD)
            card.write(value, middle + 16j, 72, WHITE, width=width - 20)
        else:
            start = middle - (50 + size * ems(value)) / 2
            card.write(label, start + 0.37j * (size - 34), 34, GOLD, align=0, width=46)
            card.write(value, start + 50, size, WHITE, align=0)
        left += width


@lru_cache(maxsize=2)
def draw_back(width: int) -> Image.Image:
    card = blank_card(width, BACK.frame)
    box = (LEFT, TOP, RIGHT, HEIGHT - TOP)
    middle = complex(MIDDLE, HEIGHT / 2)
    window = art.Window(card.size_of(box), card.scale, middle - complex(LEFT, TOP), 182)
    waves = art.sky(window, BACK, SEIGAIHA, 5)
    waves.disc(window.middle, 196, GOLD)
    art.add_crest(waves, window, crests.tomoe, (COLORS["red"].frame, PAPER), Random(0))
    card.panel(box, waves.image, 18)
    card.panel((LEFT - 2, TOP - 2, RIGHT + 2, HEIGHT - TOP + 2), GOLD, 20, outline=4)
    card.panel((LEFT + 14, TOP + 14, RIGHT - 14, HEIGHT - TOP - 14), GOLD, 8, outline=1.5)
    card.write("神楽道場", middle - 290j, 64, GOLD)
    card.write("K A G U R A   D O J O", middle + 290j, 34, GOLD)
    return card.image
