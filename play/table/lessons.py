"""The teaching game. Each lesson is offered while it applies, and the page shows each one once."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_lazy as _

from engine.unlimited.events import Event
from play.table.choices import Menu

LATE_TURN = 6

TEXTS = {
    "goal": _("Welcome to the dojo! Deal 5 damage to win. These five slots count your opponent’s damage."),
    "attack": _(
        "You may attack once a turn. Choose a glowing card: its AT is added to your character’s, and must "
        "match their DF plus any card that they defend with."
    ),
    "defend": _(
        "You are under attack! A card adds its DF to your character’s, and one with a tick stops the "
        "attack. Or keep your cards, and take the hit."
    ),
    "gauge": _("A yellow card can go to either gauge. Choose the one that the cards in your hand need."),
    "follow": _(
        "After a hit, chain gives another battle, and flight an aerial one for green cards only. The price: "
        "the card is discarded, and misses its gauge."
    ),
    "heavy": _("Heavy cards can be played together. Each extra one adds only its AT or DF."),
    "effect": _("This card’s text gives you a choice. Select its picture to read it."),
    "gauges": _(
        "Used red cards fill your Yang gauge, and blue ones your Yin gauge. Stronger cards need a fuller "
        "gauge, and never spend it."
    ),
    "levels": _(
        "Whoever is hit levels up: the character becomes damage, and the next one steps in. So the player "
        "who is behind grows stronger."
    ),
    "why_not": _("A dim card cannot be played now. Select it to see why. Undo takes back a move."),
    "support": _(
        "You may use one support card a turn, before you attack. A costume stays on, and adds to every "
        "battle."
    ),
    "swap": _(
        "A character in your hand, of your level or lower, can replace your current one or fight as a "
        "battle card."
    ),
    "deck": _("Watch your deck: if it is empty when you must draw, you lose."),
}


def lessons_for(menu: Menu, events: Sequence[Event], seat: int) -> list[dict[str, str]]:
    """The most urgent comes first. `points_at` is the part of the page that it lights up."""
    due = [("goal", "their-damage"), *on_the_decision(menu), *on_the_past(events, seat), *on_the_hand(menu)]
    return [{"key": key, "points_at": part, "text": str(TEXTS[key])} for key, part in due]


def on_the_decision(menu: Menu) -> Iterator[tuple[str, str]]:
    if menu.kind == "turn" and any(offer.kind == "attack" for offer in menu.offers):
        yield "attack", "hand"
    elif menu.kind in ("defend", "follow", "gauge"):
        yield menu.kind, "hand" if menu.kind == "defend" else "offers"
    elif menu.kind in ("add_attack", "add_defense"):
        yield "heavy", "hand"
    elif menu.card:
        yield "effect", "prompt-card"


def on_the_past(events: Sequence[Event], seat: int) -> Iterator[tuple[str, str]]:
    if any(event.seat == seat and event.target in ("yang", "yin") for event in events):
        yield "gauges", "my-gauges"
    if damage := next((event for event in events if event.kind == "damage"), None):
        yield "levels", "my-character_deck" if damage.seat == seat else "their-character_deck"
    if any(event.kind == "turn" and event.amount >= LATE_TURN for event in events):
        yield "deck", "my-deck"


def on_the_hand(menu: Menu) -> Iterator[tuple[str, str]]:
    if menu.kind == "turn" and menu.why_not:
        yield "why_not", "hand"
    for kind in ("support", "swap"):
        if any(offer.kind == kind for offer in menu.offers):
            yield kind, "hand"
