"""Legal decks to start from, when the player's own is unfinished or there is none."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from cards.models import Card
from cards.vocabulary import CardType
from engine.unlimited.construction import BATTLE_DECK_SIZE, COPY_LIMIT
from play.built_decks import STYLES, Style, battle_deck, ladders, worth
from play.tuner.space import Build, Space


def filled_up(space: Space, cards: Sequence[Card]) -> list[Build]:
    """The original, finished by each rule of thumb. `cards` are the space's, in its order."""
    builds = (next(fillings(space, cards, style), None) for style in STYLES.values())
    return list(dict.fromkeys(filter(None, builds)))


def fillings(space: Space, cards: Sequence[Card], style: Style) -> Iterator[Build]:
    places = {card: place for place, card in enumerate(cards)}
    kept = {cards[place].level: place for place in space.original.ladder}
    characters = [
        card
        for card in cards
        if card.type == CardType.CHARACTER and space.room_for(places[card], space.original) > 0
    ]
    # A single card suits any battle deck, and leaves the most characters to go in it.
    for suggested in (*ladders(characters, style), *([card] for card in characters if card.level == 1), []):
        levels = {card.level: places[card] for card in suggested} | kept
        ladder = tuple(levels[level] for level in takewhile(levels.__contains__, count(1)))
        build = space.original.with_ladder(ladder)
        if not ladder or not space.admits_ladder(build):
            continue
        by_worth = sorted(cards, key=lambda card: worth(card, style), reverse=True)
        wanted = battle_deck(list(cards), suggested, style).elements()
        for card in (*wanted, *(card for card in by_worth for _ in range(COPY_LIMIT))):
            if len(build.battle) == BATTLE_DECK_SIZE:
                break
            if space.admits(places[card], longer := Build(ladder, (*build.battle, places[card]))):
                build = longer
        if len(build.battle) == BATTLE_DECK_SIZE:
            yield build
