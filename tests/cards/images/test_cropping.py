from math import dist

import pytest
from PIL import Image, ImageDraw

from cards.images.cropping import WHOLE_PHOTO, Crop, cut_out, projection
from cards.images.finding import guess_corners
from tests.cards.images.shots import (
    POCKETS,
    QUARTERS,
    binder_page,
    corner_colors,
    look_alike,
    quartered,
)

ASKEW = [(0.3, 0.15), (0.72, 0.2), (0.85, 0.9), (0.12, 0.8)]


def test_a_card_shot_at_an_angle_comes_out_square_on():
    (card,) = cut_out(quartered((600, 800), ASKEW), Crop(ASKEW), (126, 176))
    assert look_alike(corner_colors(card), QUARTERS)
    assert look_alike(corner_colors(card, inset=0.47), QUARTERS)


def test_the_far_half_of_a_card_is_the_smaller_in_the_photo():
    onto_photo = projection([(0.25, 0), (0.75, 0), (1, 1), (0, 1)])
    assert onto_photo(0.5, 0.5) == pytest.approx((0.5, 1 / 3))


def test_the_order_of_the_corners_turns_the_card():
    (card,) = cut_out(quartered(), Crop([*WHOLE_PHOTO[2:], *WHOLE_PHOTO[:2]]), (63, 88))
    assert look_alike(corner_colors(card), QUARTERS[2:] + QUARTERS[:2])


@pytest.mark.parametrize("gap", [0, 5, 12])
def test_a_binder_page_gives_nine_cards_and_none_of_the_gaps(gap):
    page = binder_page(gap)
    cards = cut_out(page, Crop(guess_corners(page), 3, gap), (126, 176))
    for card, color in zip(cards, POCKETS, strict=True):
        assert look_alike(corner_colors(card), [color] * 4)


def test_a_card_on_a_plain_table_is_found():
    assert max(map(dist, guess_corners(quartered((600, 800), ASKEW)), ASKEW)) < 0.01


def test_round_corners_do_not_make_the_guess_clip_the_card():
    photo = Image.new("RGB", (600, 800), "tan")
    ImageDraw.Draw(photo).rounded_rectangle((90, 120, 509, 719), 30, "navy")
    assert (
        max(map(dist, guess_corners(photo), [(0.15, 0.15), (0.85, 0.15), (0.85, 0.9), (0.15, 0.9)])) < 0.004
    )


@pytest.mark.parametrize(
    "photo",
    [quartered((630, 880), ASKEW), Image.new("RGB", (300, 400)), Image.new("RGB", (1, 1))],
    ids=["a scan with a plain border", "blank", "one pixel"],
)
def test_a_photo_with_no_background_is_taken_whole(photo):
    assert guess_corners(photo) == WHOLE_PHOTO


def test_a_card_on_its_side_is_stood_up():
    photo = quartered().transpose(Image.Transpose.ROTATE_90)
    (card,) = cut_out(photo, Crop(guess_corners(photo)), (63, 88))
    assert look_alike(corner_colors(card), QUARTERS)
