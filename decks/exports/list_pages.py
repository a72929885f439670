"""Lays out the printable deck list. Lengths are in points."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from PIL import Image

from cards.images.drawing.canvas import Canvas
from cards.images.drawing.lettering import fit, without_missing_letters
from cards.images.face import face_of
from decks.contents import Line
from decks.exports.job import Job
from decks.verdicts import outcome_of

DOTS_PER_POINT = 3.5
MARGIN, ROW_HEIGHT = 42, 22
BLACK, GREY, RULE = 0, 90, 190


class Page:
    def __init__(self, width: float, height: float) -> None:
        paper = Image.new("L", (round(width * DOTS_PER_POINT), round(height * DOTS_PER_POINT)), "white")
        self.canvas = Canvas(paper, DOTS_PER_POINT)
        self.width, self.bottom = width - 2 * MARGIN, height - MARGIN
        self.top: float = MARGIN
        self.written: list[tuple[str, complex, float]] = []

    def cell(
        self, words: str, span: tuple[float, float], size: float, *, shade: int = BLACK, bold: bool = False
    ) -> None:
        """In the current row, between two shares of the width. Long words shrink and wrap."""
        left, right = (MARGIN + share * self.width for share in span)
        height = max(ROW_HEIGHT - 2, 1.2 * size)
        block = fit(words, (right - left - 6, height), (size, 5.5), leading=1.15, bold=bold)
        corner = complex(left, self.top + (ROW_HEIGHT - block.height) / 2)
        self.canvas.write_block(block, corner, shade, align=0)
        self.written += [(line, middle, block.size) for line, middle in block.placed_at(corner)]

    def rule(self, span: tuple[float, float] = (0, 1), shade: int = RULE) -> None:
        """Under the current row."""
        left, right = (MARGIN + share * self.width for share in span)
        box = (left, self.top + ROW_HEIGHT - 0.6, right, self.top + ROW_HEIGHT)
        self.canvas.panel(box, shade)


def list_pages(job: Job, width: float, height: float) -> Iterator[Page]:
    page = Page(width, height)
    add_head(page, job)
    for label, lines in ((_("Character deck"), job.characters), (_("Battle deck"), job.battle)):
        page.top += ROW_HEIGHT / 2
        for index, line in enumerate(lines):
            if page.top + (1 if index else 2) * ROW_HEIGHT > page.bottom:
                yield page
                page = Page(width, height)
            if index == 0 or page.top == MARGIN:
                page.cell(str(sum(each.copies for each in lines)), (0, 0.05), 12, bold=True)
                page.cell(label, (0.05, 1), 12, bold=True)
                page.rule(shade=BLACK)
                page.top += ROW_HEIGHT
            add_line(page, line)
    yield page


def add_head(page: Page, job: Job) -> None:
    page.cell(without_missing_letters(job.name), (0, 0.82), 22, bold=True)
    page.cell(outcome_of(job.contents.verdict().legal), (0.82, 1), 10, shade=GREY)
    page.top += 1.6 * ROW_HEIGHT
    blanks = {
        pgettext("deck list", "Player"): (0, 0.36),
        pgettext("deck list", "Event"): (0.39, 0.76),
        pgettext("deck list", "Date"): (0.79, 1),
    }
    for label, span in blanks.items():
        page.cell(label, span, 8, shade=GREY)
        page.rule(span, GREY)
    page.top += ROW_HEIGHT


def add_line(page: Page, line: Line) -> None:
    face = face_of(line.card, line.printing.number)
    mark = f"{face.level_label} {face.level or '?'}" if face.is_character else face.glyph
    page.cell(str(line.copies), (0, 0.05), 11, bold=True)
    page.cell(face.number, (0.05, 0.18), 9.5)
    page.cell(face.name, (0.18, 0.52), 10)
    page.cell(face.other_name, (0.52, 0.77), 8.5, shade=GREY)
    page.cell(mark, (0.77, 0.82), 8.5)
    page.cell(face.kind, (0.82, 1), 8.5, shade=GREY)
    page.rule()
    page.top += ROW_HEIGHT
