from django.db.models import Count, Q
from django.utils.translation import gettext as _

from accounts.models import User
from cards.errors import InputError
from play.games.models import Status

MAX_GAMES = 2000
MAX_LIVE_GAMES = 100
MAX_SAMPLES = 30
MAX_MOVES = 3000
MAX_GUEST_NAME = 30


def require_room(user: User, *, for_live_game: bool) -> None:
    counts = user.seats.filter(game__is_sample=False).aggregate(
        all=Count("pk"), live=Count("pk", filter=~Q(game__status=Status.FINISHED))
    )
    if counts["all"] >= MAX_GAMES:
        raise InputError(_("You can keep %(limit)s games. Delete some first.") % {"limit": MAX_GAMES})
    if for_live_game and counts["live"] >= MAX_LIVE_GAMES:
        raise InputError(
            _("You can have %(limit)s unfinished games. Finish or delete one first.")
            % {"limit": MAX_LIVE_GAMES}
        )
