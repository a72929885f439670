from cards.models import Card
from tests.decks.building import card_id, deck_of


def test_the_home_page_shows_each_deck_as_a_tile_and_no_name_as_markup(catalog, player, as_player):
    card = Card.objects.get(pk=card_id("T-010"))
    card.name_en = "<b>Bold</b>"
    card.save()
    deck_of(player, "T-001\n3 T-010", name="<b>Mine</b>")
    page = as_player.get("/").text
    assert "deck-tile-faces" in page
    assert "3/40" in page
    assert "<b>" not in page
