"""Quick add: the count and the cards that a half-typed line may mean."""

from cards.catalog import Catalog
from cards.models import Card
from cards.search.finding import find_cards, named_exactly
from cards.text import lookup_key, normalise
from decks.list_lines import Reading, copies_in, likeliest_reading

MAX_SUGGESTIONS = 8


def suggest(text: str, title: str, held: set[str], catalog: Catalog) -> tuple[int, list[Card]]:
    """A negative count takes cards out, so the deck's own, whose ids are `held`, then come first."""
    text = normalise(text)
    reading = Reading("1", text) if named_exactly(catalog, text) else likeliest_reading(text)
    count = reading.written_count
    copies = copies_in(Reading(count.removeprefix("-"), "")) * (-1 if count.startswith("-") else 1)
    search = find_cards(catalog, reading.card)
    if search.suggestions:
        search = find_cards(catalog, search.suggestions[0])
    exact, start = named_exactly(catalog, reading.card), lookup_key(reading.card)
    found = within_title(search.cards, title) or search.cards
    starting = {
        card.id for key, cards in catalog.cards_by_name.items() if key.startswith(start) for card in cards
    }
    best = exact + sorted(found, key=lambda card: card.id not in starting)
    if copies < 0:
        best.sort(key=lambda card: str(card.id) not in held)
    return copies, list(dict.fromkeys(best[:MAX_SUGGESTIONS]))


def within_title(cards: list[Card], title: str) -> list[Card]:
    """`title` is an id as the page sent it, or blank for every title."""
    return [card for card in cards if str(card.title_id) == title] if title else cards
