"""PDFs: proxies to cut out, and a deck list to hand in."""

import io
from collections import Counter
from itertools import product
from typing import Final

from django.utils.translation import gettext as _
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas as Pdf

from cards.errors import InputError
from cards.images.cropping import CARD_MM
from cards.images.pictures import picture_of
from cards.models import Printing
from decks.exports.job import Job, every_copy
from decks.exports.list_pages import list_pages

PAPERS = {"a4": A4, "letter": LETTER}
CARD_WIDTH, CARD_HEIGHT = (length * mm for length in CARD_MM)
ACROSS = DOWN = 3
SEARCHABLE_FONT = "HeiseiKakuGo-W5"
INVISIBLE: Final = 3

# Encoding pictures as text makes the file a quarter larger, and takes most of the time.
rl_config.useA85 = 0


class Jpeg(ImageReader):
    """ReportLab embeds a JPEG as it is. It asks for the pixels only to tell one picture from another."""

    _dataA = None  # noqa: N815 - ReportLab reads the transparency from here.

    def __init__(self, file: bytes) -> None:
        super().__init__(io.BytesIO(file))
        self.file = file

    def getRGBData(self) -> bytes:  # noqa: N802
        return self.file


def new_pdf(job: Job, file: io.BytesIO) -> Pdf:
    pdf = Pdf(file, PAPERS[job.paper])
    pdf.setTitle(job.name)
    pdf.setCreator("Kagura Dojo")
    pdf.setViewerPreference("PrintScaling", "None")
    return pdf


def cards_to_print(job: Job) -> list[Printing]:
    spare = Counter(job.owned)
    lacking = []
    for printing in every_copy(job.characters + job.battle):
        spare[printing.card_id] -= 1
        if spare[printing.card_id] < 0:
            lacking.append(printing)
    return lacking


def proxies(job: Job) -> bytes:
    """Cards touch, so that one cut parts two."""
    cards = cards_to_print(job)
    if not cards:
        raise InputError(_("You own every card in this deck, so there is nothing to print."))
    file = io.BytesIO()
    pdf = new_pdf(job, file)
    for printing in dict.fromkeys(cards):
        pdf.beginForm(f"card{printing.pk}")
        pdf.drawImage(Jpeg(picture_of(printing, "large")), 0, 0, CARD_WIDTH, CARD_HEIGHT)
        pdf.endForm()

    width, height = PAPERS[job.paper]
    xs = [width / 2 + (index - ACROSS / 2) * CARD_WIDTH for index in range(ACROSS + 1)]
    ys = [height / 2 - (index - DOWN / 2) * CARD_HEIGHT for index in range(DOWN + 1)]
    for first in range(0, len(cards), ACROSS * DOWN):
        for (bottom, left), printing in zip(product(ys[1:], xs[:-1]), cards[first:], strict=False):
            pdf.saveState()
            pdf.translate(left, bottom)
            pdf.doForm(f"card{printing.pk}")
            pdf.restoreState()
        add_cut_marks(pdf, xs, ys, width, height)
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def add_cut_marks(pdf: Pdf, xs: list[float], ys: list[float], width: float, height: float) -> None:
    """Lines through the margins, and a small cross at each corner for when the margins are cut off."""
    clear = 0.8 * mm
    pdf.setLineWidth(0.3)
    for x in xs:
        pdf.lines([(x, 0, x, ys[-1] - clear), (x, ys[0] + clear, x, height)])
    for y in ys:
        pdf.lines([(0, y, xs[0] - clear, y), (xs[-1] + clear, y, width, y)])
    # Black on white shows against a frame of any colour.
    for shade, thickness in ((1, 1.1), (0, 0.3)):
        pdf.setStrokeGray(shade)
        pdf.setLineWidth(thickness)
        for x, y in product(xs, ys):
            pdf.lines([(x - clear, y, x + clear, y), (x, y - clear, x, y + clear)])


def deck_list(job: Job) -> bytes:
    """ReportLab cannot embed the Japanese font, so pages are pictures, over text that can be searched."""
    registerFont(UnicodeCIDFont(SEARCHABLE_FONT))
    file = io.BytesIO()
    pdf = new_pdf(job, file)
    width, height = PAPERS[job.paper]
    for page in list_pages(job, width, height):
        pdf.drawImage(ImageReader(page.canvas.image), 0, 0, width, height)
        hidden = pdf.beginText()
        hidden.setTextRenderMode(INVISIBLE)
        for words, start, size in page.written:
            hidden.setFont(SEARCHABLE_FONT, size)
            hidden.setTextOrigin(start.real, height - start.imag - 0.37 * size)
            hidden.textOut(words)
        pdf.drawText(hidden)
        pdf.showPage()
    pdf.save()
    return file.getvalue()
