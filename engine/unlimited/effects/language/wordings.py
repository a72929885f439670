"""Other ways in which people write the grammar's words and phrases."""

from engine.unlimited.effects import phrases

FILLER = {"the", "gauge", "area", "pile", "size", "icon"}

JAPANESE = {
    **{japanese: english for english, japanese in (*phrases.COLORS.values(), *phrases.ICONS.values())},
    **{japanese: english.strip() for english, japanese in phrases.TYPES.values()},
    **{japanese: english for english, japanese in phrases.TRAITS.items()},
}
"""The words for kinds of card, as they are printed."""

SYNONYMS = {
    **{
        word + "s": word
        for word in ("card", "level", "get", "gain", "draw", "mill", "discard", "take", "wear", "support")
    },
    **JAPANESE,
    "an": "a",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "add": "return",
    "beginning": "start",
    "destroy": "remove",
    "every": "each",
    "recover": "heal",
    "atk": "at",
    "def": "df",
    "has": "have",
    "then": "and",
    ";": ".",
    "can't": "cannot",
    "defence": "defense",
    "their": "opponent's",
    "opponents": "opponent's",
    "higher": "more",
    "lower": "less",
    "fewer": "less",
    "≥": ">=",
    "≤": "<=",
    "==": "=",
}

MEANINGS = {
    "when you attack": "on attack",
    "when this card attacks": "on attack",
    "when this card defends": "on defense",
    "when this card hits": "on hit",
    "when this card blocks": "on block",
    "when you defend": "on defense",
    "when your attack hits": "on hit",
    "when you block a attack": "on block",
    "when you block": "on block",
    "when you take damage": "on damage",
    "when you use this card": "on use",
    "while this card is in play": "while in play",
    "this card get": "you get",
    "this card gain": "you gain",
    "your character get": "you get",
    "opponent's character get": "opponent get",
    **{f"opponent's {stat}": f"opponent get {stat}" for stat in ("at", "df", "dp")},
    **{f"your {stat}": f"you get {stat}" for stat in ("at", "df", "dp")},
    "cannot play": "cannot use",
    "there are": "you have",
    "there is": "you have",
    "if aerial": "if battle is aerial",
    "during a aerial battle": "if battle is aerial",
    # Only at the end of a clause: in "you may take 1 damage to opponent discards 1", "to" follows a cost.
    **{
        f"damage to {opponent} {end}": f"damage {end}"
        for opponent in ("opponent", "your opponent")
        for end in (".", ",", "and")
    },
    # A search always shows its card, and shuffles.
    **{
        f"{shown} {taken} your hand {shuffled}": "into your hand"
        for shown in ("and", ", reveal it and", ", reveal it , and")
        for taken in ("return it to", "put it into")
        for shuffled in (". and shuffle your deck", ", and shuffle your deck", "and shuffle your deck", "")
    },
    "for this battle": "this battle",
    "for this turn": "this turn",
    "until end of battle": "this battle",
    "until end of turn": "this turn",
    "until end of this turn": "this turn",
    "for rest of game": "permanently",
    "for each damage": "for each card in your damage",
    ". if you do ,": "to",
    "is empty": "is 0",
    "are wearing": "wear",
    "is wearing": "wear",
    "battle deck": "deck",
    "discard your costume": "remove your costume",
    "discard opponent's costume": "remove opponent's costume",
}
"""Filler and synonyms are dealt with first. Of two phrases that start alike, the first that fits applies."""

WORDINGS = {
    first: [
        (tuple(phrase.split()), meaning.split())
        for phrase, meaning in MEANINGS.items()
        if phrase.split()[0] == first
    ]
    for first in {phrase.split()[0] for phrase in MEANINGS}
}
"""The same, by first word."""
