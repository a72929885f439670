"""Random legal decks and table rules."""

from engine.unlimited.cards import Deck
from engine.unlimited.table_rules import TableRules


def random_deck(pool, rng):
    levels = range(1, 2 + rng.below(5))
    characters = [rng.choice([card for card in pool if card.level == level]) for level in levels]
    battle = []
    while len(battle) < 40:
        card = rng.choice(pool)
        too_many_costumes = card.is_costume and sum(other.is_costume for other in battle) == 3
        if (characters + battle).count(card) < 3 and not too_many_costumes:
            battle.append(card)
    return Deck.of(characters, battle)


def random_rules(rng):
    return TableRules(
        draw=1 + rng.below(3),
        tie=rng.choice(["attacker", "defender"]),
        aerial_defense=rng.choice(["aerial", "any"]),
        heavy_extras=rng.choice(["gauge", "discard"]),
    )
