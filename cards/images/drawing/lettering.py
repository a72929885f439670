"""Fonts, and fitting Japanese and English text into a box."""

import re
from functools import lru_cache
from typing import NamedTuple

import noto_cjk_sans_jp_bold
import noto_cjk_sans_jp_regular
from PIL import ImageFont

MEASURING_SIZE = 200
OPENING = "「『（(［\\[【〈《〔｛“‘"
CLOSING = "、。，．,.・：；:;！？!?」』）)］\\]】〉》〕｝”’ー〜…々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
# A line may break around any Japanese letter, but not after an opening mark or before a closing one.
UNBREAKABLE = re.compile(f"[{OPENING}]*(?:[!-,.-\u2fff]+-?|\\S)[{CLOSING}]*\\s*")


@lru_cache(maxsize=128)
def font(pixels: int, bold: bool = True) -> ImageFont.FreeTypeFont:
    family = noto_cjk_sans_jp_bold if bold else noto_cjk_sans_jp_regular
    return ImageFont.truetype(family.FONT_PATH, max(1, pixels))


@lru_cache(maxsize=8192)
def advance(letter: str, bold: bool) -> float:
    return font(MEASURING_SIZE, bold).getlength(letter) / MEASURING_SIZE


def ems(text: str, bold: bool = True) -> float:
    """Its width at size 1."""
    return sum(advance(letter, bold) for letter in text)


def without_missing_letters(text: str) -> str:
    """The font draws a box for what it lacks, such as emoji."""
    box = bytes(font(24).getmask("\U0010ffff"))
    return "".join(letter for letter in text if letter.isspace() or bytes(font(24).getmask(letter)) != box)


def size_to_fit(text: str, width: float, largest: float, bold: bool = True) -> float:
    return min(largest, width / ems(text, bold)) if ems(text, bold) else largest


def wrap(text: str, width: float, bold: bool = True) -> list[str]:
    """Lines of at most `width` ems."""
    lines = []
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for word in UNBREAKABLE.findall(paragraph):
            for piece in [word] if ems(word.rstrip(), bold) <= width else word:
                if line and used + ems(piece.rstrip(), bold) > width:
                    lines.append(line.rstrip())
                    line, used = "", 0.0
                line += piece
                used += ems(piece, bold)
        if line.strip():
            lines.append(line.rstrip())
    return lines


class Block(NamedTuple):
    lines: list[str]
    size: float
    leading: float
    bold: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.leading

    def placed_at(self, top: complex) -> list[tuple[str, complex]]:
        """Each line, with the point that is level with its middle."""
        return [
            (line, top + 1j * (row + 0.5) * self.size * self.leading) for row, line in enumerate(self.lines)
        ]


def fit(
    text: str, box: tuple[float, float], sizes: tuple[float, float], leading: float = 1.2, bold: bool = True
) -> Block:
    """The text as large as fits, from the first size down to the second, below which it is cut short."""
    (width, height), (size, smallest) = box, sizes
    while True:
        block = Block(wrap(text, width / size, bold), size, leading, bold)
        if block.height <= height:
            return block
        if size == smallest:
            *whole, last = block.lines[: max(1, int(height / size / leading))]
            return block._replace(lines=[*whole, wrap(last, width / size - 1, bold)[0] + "…"])
        size = max(smallest, size * 0.95)


def balanced(block: Block, text: str) -> Block:
    """The same number of lines, made about equally long."""
    width = max(ems(line, block.bold) for line in block.lines)
    longest_word = max(ems(word.rstrip(), block.bold) for word in UNBREAKABLE.findall(text))
    while (width := width - 0.5) >= longest_word:
        lines = wrap(text, width, block.bold)
        if len(lines) != len(block.lines):
            break
        block = block._replace(lines=lines)
    return block
