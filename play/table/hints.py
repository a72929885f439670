"""What the expert bot would do in the player's place."""

from typing import Any

from django.utils.translation import gettext as _

from cards.errors import InputError
from engine.rng import Rng
from engine.unlimited.bots import make_bot
from engine.unlimited.terms import Verb
from play.table.choices import timings_ahead
from play.table.match import END_TURN, OWN_TIMINGS, Match


def hint_for(match: Match, seat: int) -> dict[str, Any]:
    """One of the moves on the player's menu, and the chance of winning that the expert sees in it."""
    if not match.is_solo or seat not in match.deciding():
        raise InputError(_("Hints are for your own move, against a bot."))
    is_own_timing = match.guessing_view(seat).decision() in OWN_TIMINGS
    for game, _question in timings_ahead(match.game, seat):
        action = make_bot("greedy").choose(game.view(seat), Rng(0))
        if action != Verb.PASS:
            break
    return {"move": END_TURN if is_own_timing and action == Verb.PASS else action, "chance": None}
