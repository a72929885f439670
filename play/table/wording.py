"""What the table calls its players and outcomes."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.text import translated
from engine.unlimited.records import RuleBrokenError
from play.games.models import Seat

BOT_NAMES = {
    "dummy": gettext_lazy("Practice dummy"),
    "guard": gettext_lazy("Guard bot"),
    "random": gettext_lazy("Random bot"),
    "greedy": gettext_lazy("Greedy bot"),
    "expert": gettext_lazy("Expert bot"),
}


def name_of(seat: Seat) -> str:
    return str(BOT_NAMES[seat.bot] if seat.bot and not seat.name else seat)


def numbered_players() -> list[str]:
    return [_("Player %(number)s") % {"number": number} for number in (1, 2)]


def broken_rule(error: RuleBrokenError) -> str:
    cause = translated(error.message)
    if error.turn == 0:
        return _("The record breaks a rule before the first turn. %(cause)s") % {"cause": cause}
    return _("The record breaks a rule on turn %(turn)s. %(cause)s") % {"turn": error.turn, "cause": cause}
