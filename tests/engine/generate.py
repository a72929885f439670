"""Random legal decks, table rules and scripts."""

import re

from msgspec.structs import replace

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


PHRASES = {
    "line": [
        *["{when}{if}{flag}: {sentences}"] * 6,
        *["while in play{if}: {modifier}", "while in play, even if not first: {modifier} and {modifier}"],
        "use only if {condition}",
    ],
    "when": [
        *("on attack", "on defense", "on hit", "on block", "on damage", "on entry", "on use", "on use"),
        *("at start of {side} turn", "at end of {side} turn"),
    ],
    "if": ["", "", ", if {condition}"],
    "flag": ["", "", ", once per turn", ", even if not first"],
    "sentences": ["{sentence}", "{sentence}. {sentence}"],
    "sentence": [
        *("{action}", "{action} and {action}", "if {condition}, {sentence}", "you may {action}"),
        *("you may {cost} to {action}", "choose one: {action} or {action} and {action}"),
    ],
    "cost": [
        "discard {n} {cards}",
        "discard this card",
        "take 1 damage",
        "discard 1 card from {side} {open}",
        "mill 2",
    ],
    "modifier": [
        *("{signed} {stat}{per}", "{who} gets {signed} {stat}", "{side} {cards} get {signed} {stat}"),
        *("gain {icon}", "{side} {cards} gain {icon}", "{who} cannot use {kind} cards"),
    ],
    "action": [
        *["{modifier}{lasts}"] * 4,
        *("{who} draws {n}{per}", "{who} mills {n}", "{who} discards {many} {cards}", "heal {n}"),
        *(
            "{who} discards {n} cards at random",
            "discard {side} hand",
            "discard {many} {cards} from {side} {open}",
        ),
        *(
            "search your deck for {many} {cards}",
            "take back {many} {cards}",
            "take {many} {cards} from {side} {open}",
        ),
        *("put {many} {cards} from your hand {to}", "put {many} {cards} from your discard {to}"),
        *("put 1 card from your yang into your yin", "put 1 {cards} from your deck into your yin"),
        *(
            "put the top card of your deck into your yang",
            "put top 2 cards of opponent's deck into their yin",
        ),
        *(
            "put this card {to}",
            "discard this card",
            "return this card to your hand",
            "remove {side} costume",
        ),
        *("deal 1 damage", "take 1 damage"),
    ],
    "condition": ["{fact}", "{fact}", "{fact} and {fact}", "{fact} or {fact}"],
    "fact": [
        *("{amount} {compare} {amount}", "{amount} is {n} or more", "{side} {open} has at least {n} {cards}"),
        *("{side} card is {not}{kind}", "{side} character is {not}{kind}", "{who} wears no costume"),
        *("{who} played a card", "the battle is {not}aerial", "it is {not}your turn", "you are attacking"),
        "you are defending",
    ],
    "amount": ["{n}", "{side} level", "{side} hand", "{side} deck", "{side} discard", "{side} {open}"],
    "compare": ["is", "is at least", "is at most", "is more than", "is less than"],
    "cards": ["cards", "{kind} cards"],
    "kind": [
        "red",
        "blue or yellow",
        "green",
        "{icon}",
        "slash",
        "support",
        "level 2 or lower",
        '"Akane"',
        "costume",
    ],
    "per": ["", "", " for each {cards} in {side} {open}", " for each of {side} levels"],
    "lasts": ["", "", " this battle", " this turn", " until your next turn", " permanently"],
    "to": ["into your yang", "into your yin", "on top of your deck"],
    "open": ["yang", "yin", "yang", "yin", "damage", "support"],
    "many": ["{n}", "up to {n}"],
    "side": ["your", "opponent's"],
    "who": ["you", "opponent"],
    "icon": ["heavy", "chain", "flight"],
    "stat": ["AT", "DF", "DP"],
    "signed": ["+1", "+2", "-1"],
    "not": ["", "not "],
    "n": ["0", "1", "1", "2", "3"],
}


def expand(text, rng):
    return re.sub(r"\{(\w+)\}", lambda field: expand(rng.choice(PHRASES[field[1]]), rng), text)


def random_script(rng):
    lines = [
        expand("{line}", rng),
        expand("{when}: {sentences}", rng),
        expand("from hand{if}: {sentence}", rng),
    ]
    return "\n".join(line for line in lines if rng.below(3))


def with_random_scripts(pool, rng):
    durations = [None, "instant", "turn", "next_turn", "permanent"]
    return [replace(card, script=random_script(rng), duration=rng.choice(durations)) for card in pool]
