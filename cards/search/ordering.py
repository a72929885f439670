"""The order of a search's results."""

from cards.models import Card
from cards.search.filters import FILTER_NAMES, Filters, numbers_by_card
from cards.vocabulary import SPELLINGS


def in_order(cards: list[Card], filters: Filters) -> list[Card]:
    """The cards come in order of number, which breaks every tie. Unknown values go last either way."""
    for order in reversed(dict.fromkeys(filters.order)):
        ranks = ranks_by(FILTER_NAMES[order.lstrip("-")], cards, filters)
        known = sorted(
            (card for card in cards if card.id in ranks),
            key=lambda card: ranks[card.id],
            reverse=order.startswith("-"),
        )
        cards = known + [card for card in cards if card.id not in ranks]
    return cards


def ranks_by(meaning: str, cards: list[Card], filters: Filters) -> dict[int, int] | dict[int, str]:
    if meaning == "number":
        return {card.id: card.all_printings[0].sort_key for card in cards}
    if meaning == "name":
        return filters.index.sort_names()
    if meaning in SPELLINGS:
        groups = filters.groups(meaning)
        return {pk: rank for rank, word in enumerate(SPELLINGS[meaning]) for pk in groups.get(word, ())}
    return numbers_by_card(filters.groups(meaning))
