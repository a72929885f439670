"""Who sits where: finding a visitor's seat, joining by invitation, and leaving."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from cards.errors import InputError
from play.games.limits import require_room
from play.games.models import Seat, Status, StoredGame

GUEST_KEY = "guest"


@dataclass
class Sitting:
    """A game, from one of its seats."""

    game: StoredGame
    seats: list[Seat]
    seat: Seat

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.number != self.seat.number]

    @property
    def is_host(self) -> bool:
        """The first person at the table, so the part passes on if they leave."""
        return self.seat == next(seat for seat in self.seats if seat.is_person)

    @property
    def is_solo(self) -> bool:
        """Every other seat has been a bot's from the start."""
        return all(seat.bot and not seat.is_person for seat in self.others)


def held_by(request: HttpRequest) -> Q:
    """A guest who signs in keeps their seats."""
    holder = Q(user=request.user) if request.user.is_authenticated else Q(pk=None)
    if key := request.session.get(GUEST_KEY):
        holder |= Q(guest=key)
    return holder


def find_sitting(request: HttpRequest, game_id: int) -> Sitting | None:
    mine = (
        Seat.objects.filter(held_by(request), game__pk=game_id).select_related("game").defer("game__archive")
    )
    seat = mine.first()
    return Sitting(seat.game, list(seat.game.seats.all()), seat) if seat else None


def sitting_at(request: HttpRequest, kind: str, game_id: int) -> Sitting:
    """The one rule for who may see a game: only those who sit at it."""
    sitting = find_sitting(request, game_id)
    if sitting is None or sitting.game.kind != kind:
        raise Http404
    return sitting


def invited_to(kind: str, invitation: str) -> StoredGame:
    return get_object_or_404(StoredGame.objects.defer("archive"), kind=kind, invitation=invitation)


def require_open_seat(game: StoredGame) -> None:
    if game.status != Status.WAITING:
        raise InputError(_("Every seat at this game has been taken."))


@transaction.atomic
def join(request: HttpRequest, game: StoredGame, name: str, brings: bytes = b"", label: str = "") -> None:
    """Takes the first open seat, unless the visitor has one. The game is live once none is open."""
    # Writing first makes two people who join at once take turns.
    touch(game.pk)
    if game.seats.filter(held_by(request)).exists():
        return
    open_seats = [seat for seat in game.seats.all() if seat.is_open]
    if not open_seats:
        raise InputError(_("Every seat at this game has been taken."))
    seat = open_seats[0]
    if isinstance(request.user, User):
        require_room(request.user, for_live_game=True)
        seat.user = request.user
    else:
        seat.guest = request.session.setdefault(GUEST_KEY, secrets.token_urlsafe(18))
    seat.name, seat.brings, seat.label = name, brings or seat.brings, label or seat.label
    seat.save()
    if len(open_seats) == 1:
        StoredGame.objects.filter(pk=game.pk).update(status=Status.LIVE)


@transaction.atomic
def start_without_the_rest(sitting: Sitting, bot: str) -> None:
    """Gives every open seat to a bot."""
    if not sitting.is_host:
        raise InputError(_("Only the host can start the game early."))
    game = sitting.game
    touch(game.pk)
    game.seats.filter(pk__in=[seat.pk for seat in game.seats.all() if seat.is_open]).update(bot=bot)
    StoredGame.objects.filter(pk=game.pk, status=Status.WAITING).update(status=Status.LIVE)


@transaction.atomic
def leave(seat: Seat) -> None:
    """Deletes the game for one player. If another member sits at it, they keep it.

    A bot then plays on in the seat. Before the game has begun, the seat is open again instead.
    """
    touch(seat.game_id)
    has_begun = not StoredGame.objects.filter(pk=seat.game_id, status=Status.WAITING).exists()
    Seat.objects.filter(pk=seat.pk).update(user=None, guest="", bot="", name="", label="", has_left=has_begun)
    if not Seat.objects.filter(game=seat.game_id).exclude(user=None).exists():
        StoredGame.objects.filter(pk=seat.game_id).delete()


def touch(game_id: int) -> None:
    StoredGame.objects.filter(pk=game_id).update(revision=F("revision") + 1, updated=timezone.now())


@receiver(pre_delete, sender=User)
def leave_every_game(instance: User, **details: Any) -> None:
    for seat in instance.seats.all():
        leave(seat)
