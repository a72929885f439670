import io

import pypdfium2
import pytest
from PIL import Image

from cards.catalog import current_catalog
from cards.errors import InputError
from cards.images.drawing.palettes import COLORS
from cards.models import Card
from decks.exports.formats import export
from decks.exports.job import Job
from decks.exports.printouts import cards_to_print
from decks.lists import read_list
from tests.cards.images.shots import look_alike

MM = 25.4 / 72
LONG_NAME = "超絶秘伝忍法・紅蓮地獄極楽浄土千本桜花吹雪乱れ咲き【真・改】"


def boxes_in_mm(page):
    cards = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM])
    return [[edge * MM for edge in card.get_bounds()] for card in cards]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_proxies_measure_63_by_88_mm_within_a_printable_margin(job_of, paper, size):
    pdf = pypdfium2.PdfDocument(export(job_of(paper=paper), "pdf"))
    assert [len(boxes_in_mm(page)) for page in pdf] == [9, 1]
    assert [length * MM for length in pdf[0].get_size()] == pytest.approx(size, abs=0.01)
    boxes = boxes_in_mm(pdf[0])
    assert len(set(map(tuple, boxes))) == 9
    for left, bottom, right, top in boxes:
        assert (right - left, top - bottom) == pytest.approx((63, 88), abs=0.01)
        assert min(left, bottom, size[0] - right, size[1] - top) > 7


def test_cut_marks_line_up_with_the_edges_of_the_cards(job_of):
    page = pypdfium2.PdfDocument(export(job_of(), "pdf"))[0].render(scale=10 * MM).to_pil().convert("L")
    across = {round(x / 10) for x in range(page.width) if page.getpixel((x, 50)) < 200}
    down = {round(y / 10) for y in range(page.height) if page.getpixel((50, y)) < 200}
    for marks, edges in ((across, [10.5, 73.5, 136.5, 199.5]), (down, [16.5, 104.5, 192.5, 280.5])):
        assert {min(edges, key=lambda edge: abs(edge - mark)) for mark in marks} == set(edges)
        assert all(min(abs(edge - mark) for edge in edges) <= 0.5 for mark in marks)


def test_only_the_copies_that_are_lacking_need_proxies(job_of, catalog):
    text = "[Characters]\n1 T-001\n[Battle]\n2 T-001\n3 T-010P\n1 T-012"
    counts = {"T-001": 2, "T-010": 1, "T-012": 4}
    owned = {catalog.with_number(number).card_id: count for number, count in counts.items()}
    assert [each.number for each in cards_to_print(job_of(text, owned=owned))] == [
        "T-010P",
        "T-010P",
        "T-001",
    ]
    with pytest.raises(InputError, match="You own every card"):
        export(job_of("[Battle]\n1 T-012", owned=owned), "pdf")


def test_the_printable_list_names_every_card_and_runs_on_to_further_pages(catalog):
    card = Card.objects.get(printings__number="T-010")
    card.name = LONG_NAME
    card.save()
    numbers = [card.number for card in catalog.cards.values() if not card.title.is_practice]
    contents = read_list("[Battle]\n" + "\n".join(f"1 {each}" for each in numbers), current_catalog())
    pdf = pypdfium2.PdfDocument(export(Job(LONG_NAME * 3, contents), "list"))
    text = "".join("".join(page.get_textpage().get_text_range() for page in pdf).split())
    assert len(pdf) == 2
    assert [number for number in numbers if number not in text] == []
    assert text.count(LONG_NAME) == 4


def test_the_picture_shows_the_battle_deck_by_colour_and_no_maybe_card(job_of):
    picture = Image.open(io.BytesIO(export(job_of(name=LONG_NAME * 3), "png")))
    frames = [picture.getpixel((48 + 268 * column + 4, 900)) for column in range(4)]
    assert picture.format == "PNG"
    assert look_alike(frames, [*(COLORS[each].frame for each in ("red", "blue", "red")), (18, 19, 29)])


@pytest.mark.parametrize("kind", ["png", "pdf", "list", "tts", "udonarium"])
def test_unfinished_decks_are_exported_but_not_empty_or_huge_ones(job_of, kind):
    for text in ("[Characters]\n1 T-001", "[Battle]\n1 T-010"):
        assert export(job_of(text), kind)[:2] in (b"\x89P", b"%P", b"PK")
    for text, cause in (("[Maybe]\n1 T-010", "no cards"), ("99 T-010\n22 T-011", "more than 120")):
        with pytest.raises(InputError, match=cause):
            export(job_of(text), kind)
