"""Plain cards, and positions in which a script has just been played."""

from tests.engine.positions import Position, battle, character, support

PLAIN = battle()
RED, BLUE, GREEN = battle(color="red"), battle(color="blue"), battle(color="green")
SLASH, GUARD = battle(trait="slash"), battle(trait="guard", df=9)
HEAVY = battle(icons=("heavy",))
THREE = [RED, RED, BLUE]
SHIZUKU = character(person="Shizuku", level=3)


def use(script, hand=(), **zones):
    card = support(script)
    return Position(hand=[card, *hand], **zones).do("support", card)


def attack(script, hand=(), fields=None, **zones):
    card = battle(script, **fields or {})
    return Position(hand=[card, *hand], **zones).do("attack", card)
