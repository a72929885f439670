"""One picture of a whole deck, to post."""

import io
from collections import Counter
from math import ceil

from django.utils.translation import gettext as _
from PIL import Image

from cards.images.drawing.canvas import Canvas
from cards.images.drawing.lettering import ems, fit, without_missing_letters
from cards.images.drawing.palettes import COLORS, GOLD, INK, WHITE, mixed
from cards.images.drawing.patterns import SEIGAIHA, pattern_mask
from cards.images.pictures import image_of
from cards.vocabulary import COLOR_GLYPHS
from decks.contents import Line
from decks.exports.job import Job
from decks.verdicts import outcome_of

CARD_WIDTH, CARD_HEIGHT = 252, 352
FEWEST_COLUMNS, MOST_COLUMNS = 7, 9
GAP, MARGIN = 16, 48
CELL_WIDTH, CELL_HEIGHT = CARD_WIDTH + GAP, CARD_HEIGHT + 66
HEAD_HEIGHT, LABEL_HEIGHT = 170, 62
NIGHT, PANEL, MUTED = (18, 19, 29), (30, 32, 48), (172, 174, 196)


def poster(job: Job) -> bytes:
    characters, battle = job.characters, job.battle
    battle_rows = ceil(len(battle) / MOST_COLUMNS)
    columns = max(FEWEST_COLUMNS, ceil(len(battle) / (battle_rows or 1)))
    # The summary takes two cards' room beside the characters.
    character_rows = max(1, ceil(len(characters) / (columns - 2)))
    battle_top = HEAD_HEIGHT + LABEL_HEIGHT + character_rows * CELL_HEIGHT
    width = 2 * MARGIN + columns * CELL_WIDTH - GAP
    height = battle_top + LABEL_HEIGHT + battle_rows * CELL_HEIGHT + 20

    # Sites refuse large files, so a deck of many different cards gets smaller ones.
    scale = 1 if character_rows + battle_rows <= 4 else 0.75
    sheet = Canvas(Image.new("RGB", (round(width * scale), round(height * scale)), NIGHT), scale)
    add_head(sheet, job, width)
    add_zone(sheet, _("Character deck"), characters, HEAD_HEIGHT, columns - 2)
    colors = Counter(job.contents.colors())
    add_colors(sheet, colors, width - MARGIN - CELL_WIDTH - CARD_WIDTH, HEAD_HEIGHT + LABEL_HEIGHT)
    add_zone(sheet, _("Battle deck"), battle, battle_top, columns)
    file = io.BytesIO()
    # Harder compression takes much longer, and saves little.
    sheet.image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def add_head(sheet: Canvas, job: Job, width: int) -> None:
    height = HEAD_HEIGHT - 10
    band = sheet.size_of((0, 0, width, height))
    sheet.image.paste(PANEL, (0, 0, *band))
    sheet.image.paste(mixed(PANEL, MUTED, 0.1), (0, 0), pattern_mask(SEIGAIHA, band, 18))
    sheet.panel((0, height, width, height + 3), GOLD)

    room = width - 2 * MARGIN - 380
    name = fit(without_missing_letters(job.name), (room, 88), (68, 24))
    sheet.write_block(name, complex(MARGIN, 60 - name.height / 2), WHITE, align=0)
    titles = dict.fromkeys(str(line.card.title) for line in job.characters + job.battle)
    sheet.write_block(fit(" · ".join(titles), (room, 36), (28, 20)), complex(MARGIN, 106), MUTED, align=0)
    sheet.write(_("Kagura Dojo"), complex(width - MARGIN, 60), 40, GOLD, align=1)
    sheet.write(outcome_of(job.contents.verdict().legal), complex(width - MARGIN, 122), 28, MUTED, align=1)


def add_zone(sheet: Canvas, label: str, lines: list[Line], top: int, columns: int) -> None:
    level_with = top + LABEL_HEIGHT / 2 - 2
    sheet.write(label, complex(MARGIN, level_with), 30, GOLD, align=0)
    total = str(sum(line.copies for line in lines))
    sheet.write(total, complex(MARGIN + 30 * ems(label) + 16, level_with), 30, WHITE, align=0)
    for index, line in enumerate(lines):
        row, column = divmod(index, columns)
        add_card(sheet, line, MARGIN + column * CELL_WIDTH, top + LABEL_HEIGHT + row * CELL_HEIGHT)


def add_card(sheet: Canvas, line: Line, left: int, top: int) -> None:
    box = (left, top, left + CARD_WIDTH, top + CARD_HEIGHT)
    face = image_of(line.printing, "small")
    face.draft("RGB", sheet.size_of(box))
    sheet.panel(box, face.resize(sheet.size_of(box), Image.Resampling.HAMMING), radius=12)
    sheet.panel(box, mixed(NIGHT, MUTED, 0.3), radius=12, outline=1)

    level_with = top + CARD_HEIGHT + 29
    sheet.panel((left, level_with - 20, left + 60, level_with + 20), GOLD, radius=10)
    sheet.write(f"×{line.copies}", complex(left + 29, level_with), 30, INK, width=54)
    name = fit(str(line.card), (CARD_WIDTH - 70, 44), (18, 14), leading=1.15, bold=False)
    sheet.write_block(name, complex(left + 69, level_with - name.height / 2), WHITE, align=0)


def add_colors(sheet: Canvas, counts: Counter[str], left: int, top: int) -> None:
    """A bar for each colour in the battle deck."""
    right = left + CELL_WIDTH + CARD_WIDTH
    sheet.panel((left, top, right, top + CARD_HEIGHT), PANEL, radius=12)
    longest = max(1, *(counts[color] for color in COLORS))
    for index, (color, palette) in enumerate(COLORS.items()):
        level_with, start = top + 52 + 62 * index, left + 96
        sheet.disc(complex(left + 52, level_with), 25, palette.frame)
        sheet.write(COLOR_GLYPHS[color], complex(left + 52, level_with), 30, palette.on_frame)
        if counts[color]:
            end = start + (right - start - 90) * counts[color] // longest
            sheet.panel((start, level_with - 13, end, level_with + 13), palette.frame, radius=6)
            start = end + 14
        sheet.write(str(counts[color]), complex(start, level_with), 34, WHITE, align=0)
