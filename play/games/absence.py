"""A bot plays for a person who is away. They keep their seat, and may come back to it at any time."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.errors import InputError
from play.games.models import Seat, Status, StoredGame
from play.games.seating import Sitting, touch

PATIENCE = timedelta(minutes=2)


def seconds_of_patience(sitting: Sitting) -> float | None:
    """How long until the seat may go on without those that it waits for. None if it is not waiting."""
    game, seat = sitting.game, sitting.seat
    if game.status != Status.LIVE or not game.deciding or seat.number in game.deciding or seat.is_away:
        return None
    return max(0.0, (game.updated + PATIENCE - timezone.now()).total_seconds())


def may_step_away(sitting: Sitting) -> bool:
    """Someone must stay, or the bots would finish the game at once."""
    return any(seat.is_present for seat in sitting.others)


@transaction.atomic
def go_on_without_the_absent(sitting: Sitting, bot: str) -> None:
    game = sitting.game
    # Writing first makes this take turns with a move that arrives at the last moment.
    touch(game.pk)
    is_unchanged = StoredGame.objects.filter(pk=game.pk, revision=game.revision + 1).exists()
    if not is_unchanged or seconds_of_patience(sitting) != 0:
        raise InputError(_("You can go on without a player only after waiting two minutes for their move."))
    game.seats.filter(number__in=game.deciding, bot="").update(bot=bot)


@transaction.atomic
def step_away(sitting: Sitting, bot: str) -> None:
    game = sitting.game
    touch(game.pk)
    # Read again after writing, in case the others have just stepped away too.
    sitting.seats = list(game.seats.all())
    if not may_step_away(sitting):
        raise InputError(_("Nobody else is playing, so the game will wait for you."))
    game.seats.filter(pk=sitting.seat.pk).update(bot=bot)


@transaction.atomic
def come_back(sitting: Sitting) -> None:
    # Otherwise asking again and again would keep the others' wait from ever running out.
    if sitting.seat.is_away:
        touch(sitting.game.pk)
        Seat.objects.filter(pk=sitting.seat.pk).update(bot="")
