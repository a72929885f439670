"""What pages call the players."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from play.games.models import Seat

EVERY_BOT = {
    "dummy": gettext_lazy("Practice dummy"),
    "guard": gettext_lazy("Guard bot"),
    "random": gettext_lazy("Random bot"),
    "greedy": gettext_lazy("Greedy bot"),
    "heuristic": gettext_lazy("Heuristic bot"),
    "expert": gettext_lazy("Expert bot"),
}


def names_of_bots(bots: Iterable[str]) -> dict[str, StrOrPromise]:
    """Those that play one of the games."""
    return {bot: EVERY_BOT[bot] for bot in bots}


def name_of(seat: Seat) -> str:
    return str(EVERY_BOT[seat.bot] if seat.bot and not seat.name else seat)
