"""The pictograms of the three icons."""

from cards.images.drawing.canvas import Figure
from cards.images.drawing.shapes import arc, curve, mirrored, placed, turn
from cards.images.drawing.stencil import CLEAR, Stencil


def weight(cut: Stencil) -> None:
    cut.ring(-0.56j, 0.32, 0.15)
    cut.fill(mirrored([0.5 - 0.34j, 0.78 + 0.66j]))


def links(cut: Stencil) -> None:
    link = arc(0.3, 0, 0.5, 0.22) + arc(0.3, 0.5, 1, -0.22)
    way = turn(-1 / 8)
    for shift in (-0.37, 0.37):
        cut.stroke(placed([*link, link[0]], way, shift * way), 0.19)


def wing(cut: Stencil) -> None:
    edge = curve(-0.72 + 0.72j, -0.8 - 0.3j, 0.1 - 0.4j, 0.78 - 0.8j, 0.8 - 0.1j, 0.35 + 0.62j, -0.4 + 0.52j)
    cut.fill(edge)
    cut.fill([-0.2 - 0.02j, 0.9 - 0.36j, 0.9 - 0.16j], CLEAR)
    cut.fill([-0.34 + 0.26j, 0.7 + 0.12j, 0.6 + 0.3j], CLEAR)


ICONS: dict[str, Figure] = {"heavy": weight, "chain": links, "flight": wing}
