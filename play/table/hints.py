"""What the expert bot would do in the player's place."""

from typing import Any

from django.utils.translation import gettext as _

from cards.errors import InputError
from engine.rng import Rng
from engine.unlimited.bots import ExpertBot
from engine.unlimited.terms import Verb
from play.table.choices import timings_ahead
from play.table.match import END_TURN, OWN_TIMINGS, Match


def hint_for(match: Match, seat: int) -> dict[str, Any]:
    """One of the moves on the player's menu, and the chance of winning that the expert sees in it."""
    if not match.is_solo or seat not in match.deciding():
        raise InputError(_("Hints are for your own move, against a bot."))
    match.guess_from_title(seat)
    views = [game.view(seat) for game, _question in timings_ahead(match.game, seat)]
    for view in [view for view in views if view.option_count() > 1] or views[:1]:
        # A fixed seed gives the same hint when it is asked for again.
        best = ExpertBot().rank(view, Rng(0))[0]
        if best.action != Verb.PASS:
            break
    ends_turn = best.action == Verb.PASS and views[0].decision() in OWN_TIMINGS
    return {"move": END_TURN if ends_turn else best.action, "chance": best.win_chance}
