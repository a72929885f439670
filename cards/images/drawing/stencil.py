"""Smooth shapes. Pillow's own have jagged edges, so they are cut out large and then shrunk."""

from PIL import Image, ImageDraw

from cards.images.drawing.shapes import Outline

SOLID, CLEAR = 255, 0


class Stencil:
    """A mask of `size` pixels, on which one unit is `unit` pixels and 0 is the middle."""

    def __init__(self, size: tuple[int, int], unit: float, fineness: int = 3) -> None:
        self.fineness = fineness
        self.image = Image.new("L", (size[0] * fineness, size[1] * fineness))
        self.pen = ImageDraw.Draw(self.image)
        self.unit = unit * fineness
        self.middle = complex(*self.image.size) / 2

    def pixels(self, outline: Outline) -> list[tuple[float, float]]:
        points = (self.middle + point * self.unit for point in outline)
        return [(point.real, point.imag) for point in points]

    def fill(self, outline: Outline, ink: int = SOLID) -> None:
        self.pen.polygon(self.pixels(outline), ink)

    def line(self, outline: Outline, width: float, ink: int = SOLID) -> None:
        self.pen.line(self.pixels(outline), ink, max(1, round(width * self.unit)))

    def stroke(self, outline: Outline, width: float, ink: int = SOLID) -> None:
        """A line with round ends and joints."""
        self.line(outline, width, ink)
        for point in outline:
            self.disc(point, width / 2, ink)

    def inlay(self, outline: Outline, gap: float = 0.04, ink: int = SOLID) -> None:
        """A shape parted from its neighbours by a thin gap, as in a dyed crest."""
        self.fill(outline, ink)
        self.stroke([*outline, outline[0]], gap, CLEAR)

    def disc(self, at: complex, radius: float, ink: int = SOLID) -> None:
        self.pen.ellipse(self.pixels([at - radius * (1 + 1j), at + radius * (1 + 1j)]), ink)

    def ring(self, at: complex, radius: float, width: float, ink: int = SOLID) -> None:
        corners = self.pixels([at - radius * (1 + 1j), at + radius * (1 + 1j)])
        self.pen.ellipse(corners, outline=ink, width=max(1, round(width * self.unit)))

    def mask(self) -> Image.Image:
        return self.image.reduce(self.fineness)
