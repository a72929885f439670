"""What the table calls its players and outcomes."""

from django.utils.translation import gettext as _

from cards.text import translated
from engine.unlimited.records import RuleBrokenError


def numbered_players() -> list[str]:
    return [_("Player %(number)s") % {"number": number} for number in (1, 2)]


def broken_rule(error: RuleBrokenError) -> str:
    cause = translated(error.message)
    if error.turn == 0:
        return _("The record breaks a rule before the first turn. %(cause)s") % {"cause": cause}
    return _("The record breaks a rule on turn %(turn)s. %(cause)s") % {"turn": error.turn, "cause": cause}
