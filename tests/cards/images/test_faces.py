from random import Random

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from cards.catalog import current_catalog
from cards.images.addresses import back_url, face_url
from cards.images.drawing import motifs
from cards.images.drawing.layout import draw_face
from cards.images.drawing.palettes import COLORS
from cards.images.drawing.stencil import Stencil
from cards.images.face import face_of
from cards.images.pictures import drawn_card, folder_of, picture_of
from cards.models import Card, Printing, Title
from cards.vocabulary import CardType, Color, Icon
from tests.cards.images.shots import look_alike, opened


def change(number, **fields):
    card = Card.objects.get(printings__number=number)
    vars(card).update(fields)
    card.save()
    return current_catalog().with_number(number)


def test_a_visitor_with_the_address_gets_a_face_to_keep(client, catalog):
    for size, pixels in (("small", (378, 528)), ("large", (756, 1056))):
        reply = client.get(face_url(catalog.with_number("T-010"), size))
        assert "immutable" in reply["Cache-Control"]
        assert opened(reply.content).size == opened(client.get(back_url(size)).content).size == pixels


def test_one_address_does_not_lead_to_another_card(client, catalog):
    known, other = catalog.with_number("T-010"), catalog.with_number("T-011")
    for pk in (other.pk, 10**17):
        assert client.get(face_url(known).replace(f"/{known.pk}/", f"/{pk}/")).status_code == 404


def test_the_address_changes_when_the_picture_does_and_only_then(client, catalog):
    before = face_url(catalog.with_number("T-010"))
    picture = client.get(before).content
    assert face_url(change("T-010", confirmed=True)) == before

    printing = change("T-010", at=9)
    assert client.get(before).url == face_url(printing) != before
    assert client.get(face_url(printing)).content != picture
    assert len(list(folder_of(printing).glob("en-small-*"))) == 1


def test_the_address_and_not_the_browser_decides_the_language(client, catalog):
    printing = catalog.with_number("T-010")
    with translation.override("ja"):
        address, japanese = face_url(printing), drawn_card(printing.card, "T-010", "C", "small")
    assert client.get(address, headers={"Accept-Language": "en"}).content == japanese
    assert client.get(face_url(printing), headers={"Accept-Language": "ja"}).content != japanese


def test_addresses_take_no_queries(catalog, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert len({face_url(printing) for printing in catalog.printings.values()}) == len(catalog.printings)


def test_a_face_is_drawn_once_and_goes_with_its_printing(catalog):
    printing = catalog.with_number("T-010P")
    picture_of(printing, "small")
    (kept,) = folder_of(printing).glob("en-small-*")
    kept.write_bytes(b"kept")
    assert picture_of(printing, "small") == b"kept"

    Printing.objects.filter(pk=printing.pk).delete()
    assert not kept.exists()


@pytest.mark.parametrize("color", Color.values)
def test_the_frame_has_the_cards_colour(color):
    picture = opened(drawn_card(Card(type="battle", color=color), "N-1"))
    assert look_alike([picture.getpixel((8, 500))], [COLORS[color].frame])


def test_art_follows_the_card_and_the_person_rather_than_the_printing(catalog):
    def seed(number):
        return face_of(catalog.with_number(number).card, number).seed

    assert seed("T-010") == seed("T-010P") != seed("T-011")
    assert seed("T-001") == seed("T-005") != seed("T-006")


def test_an_unknown_number_is_a_question_mark_and_never_zero():
    face = face_of(Card(type="battle", at=0, dp=2, gp_yang=0), "N-1")
    assert face.stats == (("AT", "0"), ("DF", "?"), ("DP", "2"))
    assert face.requirement == (("blue", "陰", "?"),)
    assert face.name == "N-1"


def test_only_practice_cards_are_labelled_so():
    labels = [face_of(Card(title=Title(is_practice=each)), "N-1").practice_label for each in (True, False)]
    assert labels == ["Practice card", ""]


def test_every_crest_is_a_different_figure():
    groups = [motifs.ABSTRACT, *motifs.BY_KANJI.values(), *motifs.BY_TRAIT.values()]
    crests = {crest for group in [*groups, motifs.crests_for("", "costume")] for crest in group}
    figures = set()
    for crest in crests:
        for seed in range(4):
            cut = Stencil((40, 40), 18)
            crest(cut, Random(seed))
            assert 0.15 < 1 - cut.mask().histogram()[0] / 1600 < 0.85, crest
        figures.add(cut.mask().tobytes())
    assert len(figures) == len(crests)


words = st.text(st.characters(codec="utf-8"), max_size=200) | st.sampled_from(
    [" ", "\n", "\u200b", "忍" * 200]
)
points = st.none() | st.integers(0, 99)
stats = st.none() | st.integers(-(10**6), 10**6)


@given(
    st.builds(
        dict,
        **dict.fromkeys(["name", "name_en", "text", "trait", "person"], words),
        **dict.fromkeys(["dp", "gp_yang", "gp_yin"], points),
        type=st.sampled_from(["", *CardType.values]),
        color=st.sampled_from(["", *Color.values]),
        level=st.none() | st.integers(1, 5),
        icons=st.lists(st.sampled_from(Icon.values)),
        at=stats,
        df=stats,
    ),
    words,
)
def test_any_card_can_be_drawn_with_its_words_inside_the_frame(fields, number):
    picture = draw_face(face_of(Card(**fields), number, number), 189)
    for left in (0, 186):
        assert len(picture.crop((left, 60, left + 3, 245)).getcolors()) == 1
