"""The game's closed lists of words, with their labels."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class CardType(models.TextChoices):
    CHARACTER = "character", _("Character")
    BATTLE = "battle", _("Battle")
    SUPPORT = "support", _("Support")


class Color(models.TextChoices):
    RED = "red", _("Red · Yang")
    BLUE = "blue", _("Blue · Yin")
    YELLOW = "yellow", _("Yellow · Flash")
    GREEN = "green", _("Green · Aerial Rave")
    PURPLE = "purple", _("Purple · Secret Art")


# Colour is never the only signal: each has a character that goes wherever the colour does.
COLOR_GLYPHS = {"red": "陽", "blue": "陰", "yellow": "閃", "green": "翔", "purple": "秘"}


class Icon(models.TextChoices):
    HEAVY = "heavy", _("Heavy")
    CHAIN = "chain", _("Chain")
    FLIGHT = "flight", _("Flight")


class Duration(models.TextChoices):
    INSTANT = "instant", _("At once")
    TURN = "turn", _("Until the end of the turn")
    NEXT_TURN = "next_turn", _("Until your next turn")
    PERMANENT = "permanent", _("Stays in play")


# Skill and support types are open lists; these are the ones that the rules name.
TRAITS = {
    "slash": pgettext_lazy("trait", "Slash"),
    "strike": pgettext_lazy("trait", "Strike"),
    "guard": pgettext_lazy("trait", "Guard"),
    "costume": pgettext_lazy("trait", "Costume"),
    "item": pgettext_lazy("trait", "Item"),
    "accessory": pgettext_lazy("trait", "Accessory"),
    "event": pgettext_lazy("trait", "Event"),
}
