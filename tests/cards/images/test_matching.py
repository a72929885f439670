import pytest

from cards.catalog import current_catalog
from cards.images.matching import named_by, printings_in, propose
from cards.images.models import Upload
from cards.models import Printing


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("T-010.jpg", "T-010"),
        ("t_010.HEIC", "T-010"),
        ("Ｔ－０１０.png", "T-010"),
        ("T010 (2).jpg", "T-010"),
        ("T-010P front.jpg", "T-010P"),
        ("T-010_火花斬り.jpg", "T-010"),
        ("火花斬り.jpg", "T-010"),
        ("water_mirror.webp", "T-013"),
        ("T-010X.jpg", None),
        ("T-0100.jpg", None),
        ("Shizuku.jpg", None),
        ("IMG_0010.jpg", None),
        (".jpg", None),
    ],
)
def test_a_file_name_is_matched_only_when_it_is_sure(catalog, name, number):
    assert named_by(name, catalog) == (number and catalog.with_number(number))


def add_reprints(catalog, *numbers):
    for number in numbers:
        Printing.objects.create(card_id=catalog.with_number("T-010").card_id, number=number)
    return current_catalog()


def test_a_name_that_fits_two_numbers_is_not_matched(catalog):
    catalog = add_reprints(catalog, "A-1", "A/1")
    assert named_by("a_1.jpg", catalog) is None
    assert named_by("A-1.jpg", catalog).number == "A-1"


def test_a_set_is_in_counting_order(catalog):
    catalog = add_reprints(catalog, "A-10", "A-9", "A-100")
    assert [each.number for each in printings_in(None, catalog)] == ["A-9", "A-10", "A-100"]


def proposed(catalog, expected, *uploads):
    uploads = [Upload(pk=pk, **{"grid": 1} | fields) for pk, fields in enumerate(uploads, 1)]
    proposals = propose(uploads, [catalog.with_number(number) for number in expected], catalog)
    return {each.upload.name: [one and one.number for one in each.printings] for each in proposals}


def test_photos_follow_the_time_of_shooting_and_then_their_names(catalog):
    uploads = [{"name": "10"}, {"name": "9"}, {"name": "a", "taken": "2014"}, {"name": "b", "taken": "2013"}]
    assert proposed(catalog, ["T-001", "T-002", "T-003"], *uploads) == {
        "b": ["T-001"],
        "a": ["T-002"],
        "9": ["T-003"],
        "10": [None],
    }


def test_a_card_that_a_file_names_is_left_out_of_the_order(catalog):
    uploads = [{"name": "page.jpg", "grid": 3}, {"name": "T-002.jpg"}]
    assert proposed(catalog, ["T-001", "T-002", "T-003"], *uploads) == {
        "page.jpg": ["T-001", "T-003", *[None] * 7],
        "T-002.jpg": ["T-002"],
    }
