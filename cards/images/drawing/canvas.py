"""A picture that is drawn on in its own units, whatever its size in pixels."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw

from cards.images.drawing.lettering import Block, font, size_to_fit
from cards.images.drawing.palettes import Rgb
from cards.images.drawing.stencil import Stencil

Box = tuple[float, float, float, float]
Figure = Callable[[Stencil], None]


@lru_cache(maxsize=128)
def rounded_mask(size: tuple[int, int], radius: float, outline: float = 0) -> Image.Image:
    fineness = 3
    large = Image.new("L", (size[0] * fineness, size[1] * fineness))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, large.width - 1, large.height - 1),
        radius * fineness,
        fill=0 if outline else 255,
        outline=255,
        width=max(1, round(outline * fineness)),
    )
    return large.reduce(fineness)


@lru_cache(maxsize=64)
def figure_mask(figure: Figure, pixels: int) -> Image.Image:
    """A figure that lies within 1 of its middle."""
    stencil = Stencil((pixels, pixels), pixels / 2)
    figure(stencil)
    return stencil.mask()


@lru_cache(maxsize=512)
def text_mask(text: str, pixels: int, bold: bool) -> tuple[Image.Image, int, int]:
    """With its offset from the start of the baseline. Labels and numbers recur from card to card."""
    typeface = font(pixels, bold)
    left, top, right, bottom = map(int, typeface.getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, typeface, anchor="ls")
    return mask, left, top


class Canvas:
    def __init__(self, image: Image.Image, scale: float) -> None:
        self.image = image
        self.scale = scale

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def size_of(self, box: Box) -> tuple[int, int]:
        left, top, right, bottom = map(self.pixels, box)
        return max(1, right - left), max(1, bottom - top)

    def panel(self, box: Box, paint: Rgb | int | Image.Image, radius: float = 0, outline: float = 0) -> None:
        """A rounded box, or only its outline, in a colour or a picture of its size."""
        mask = rounded_mask(self.size_of(box), radius * self.scale, outline * self.scale)
        self.image.paste(paint, (self.pixels(box[0]), self.pixels(box[1])), mask)

    def stamp(self, mask: Image.Image, at: complex, paint: Rgb) -> None:
        corner = at * self.scale - complex(*mask.size) / 2
        self.image.paste(paint, (round(corner.real), round(corner.imag)), mask)

    def disc(self, at: complex, radius: float, color: Rgb) -> None:
        width = self.pixels(radius) * 2
        self.stamp(rounded_mask((width, width), width / 2), at, color)

    def figure(self, figure: Figure, at: complex, radius: float, color: Rgb) -> None:
        self.stamp(figure_mask(figure, self.pixels(radius) * 2), at, color)

    def write(
        self,
        text: str,
        at: complex,
        size: float,
        color: Rgb | int,
        *,
        align: float = 0.5,
        width: float | None = None,
        bold: bool = True,
    ) -> None:
        """One line, level with `at`, which is its left end (`align` 0), middle or right end (1)."""
        size = size_to_fit(text, width, size, bold) if width else size
        mask, bearing, top = text_mask(text, int(size * self.scale), bold)
        baseline = self.pixels(at.imag + 0.37 * size)
        left = round(at.real * self.scale - align * mask.width) + (bearing if align == 0 else 0)
        self.image.paste(color, (left, baseline + top), mask)

    def write_block(self, block: Block, at: complex, color: Rgb | int, align: float = 0.5) -> None:
        """`at` is on the block's top edge."""
        for line, middle in block.placed_at(at):
            self.write(line, middle, block.size, color, align=align, bold=block.bold)
