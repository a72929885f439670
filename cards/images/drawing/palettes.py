from colorsys import hls_to_rgb
from typing import NamedTuple

Rgb = tuple[int, int, int]

INK = (30, 27, 36)
FADED_INK = (92, 84, 88)
PAPER = (251, 246, 234)
WHITE = (255, 255, 255)
GOLD = (232, 200, 128)
DARK_GOLD = (176, 132, 58)


class Palette(NamedTuple):
    frame: Rgb
    on_frame: Rgb
    night: Rgb
    deep: Rgb
    bright: Rgb
    glow: Rgb


COLORS = {
    "red": Palette((190, 42, 38), WHITE, (46, 10, 18), (116, 14, 34), (226, 68, 44), (255, 176, 104)),
    "blue": Palette((36, 88, 182), WHITE, (10, 18, 48), (16, 36, 104), (42, 120, 214), (140, 222, 248)),
    "yellow": Palette((240, 188, 44), INK, (48, 32, 8), (140, 78, 8), (230, 160, 20), (255, 226, 120)),
    "green": Palette((22, 128, 80), WHITE, (6, 34, 30), (8, 72, 62), (34, 160, 104), (190, 240, 156)),
    "purple": Palette((114, 58, 174), WHITE, (28, 12, 48), (54, 20, 104), (146, 72, 204), (252, 164, 226)),
}
UNKNOWN = Palette((112, 112, 122), WHITE, (30, 30, 36), (58, 58, 68), (120, 120, 132), (196, 196, 204))
BACK = Palette((20, 20, 34), GOLD, (12, 12, 24), (16, 18, 42), (48, 52, 108), (112, 118, 186))


def character_palette(hue: float) -> Palette:
    """Black lacquer and gold, with a muted tint, so that a character is never taken for a coloured card."""

    def tint(lightness: float, saturation: float) -> Rgb:
        red, green, blue = (round(255 * part) for part in hls_to_rgb(hue, lightness, saturation))
        return red, green, blue

    return Palette((26, 24, 32), GOLD, (16, 15, 21), tint(0.1, 0.3), tint(0.27, 0.26), tint(0.56, 0.36))


def mixed(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(first, second, strict=True))
    return red, green, blue
