"""Making stored games, and listing them."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db import transaction
from django.db.models import Prefetch, QuerySet

from accounts.models import User
from engine.game import Result
from play.games.kinds import Kind
from play.games.limits import MAX_SAMPLES, require_room
from play.games.models import Seat, Status, StoredGame, new_seed

GAMES_A_PAGE = 20


def start_game(
    kind: Kind[Any], host: User, setup: bytes, seats: Sequence[Seat], seed: int | None = None
) -> StoredGame:
    """`seats` are new, in order, and one is the host's. One with neither a user nor a bot is left open."""
    require_room(host, for_live_game=True)
    game = StoredGame(
        kind=kind.name,
        rules_version=kind.rules_version,
        setup=setup,
        seed=new_seed() if seed is None else seed,
        status=Status.WAITING if any(seat.is_open for seat in seats) else Status.LIVE,
    )
    return save_new(game, seats)


def store_finished(
    kind: Kind[Any], owner: User, seats: Sequence[Seat], result: Result, archive: bytes, *, is_sample: bool
) -> StoredGame:
    """A game that was played elsewhere. One of the seats must be the owner's."""
    if is_sample:
        samples = StoredGame.objects.filter(seats__user=owner, is_sample=True).order_by("-pk")
        StoredGame.objects.filter(
            pk__in=list(samples.values_list("pk", flat=True)[MAX_SAMPLES - 1 :])
        ).delete()
    else:
        require_room(owner, for_live_game=False)
    game = StoredGame(
        kind=kind.name,
        rules_version=kind.rules_version,
        status=Status.FINISHED,
        winner=result.winner,
        reason=result.reason,
        archive=archive,
        is_sample=is_sample,
    )
    return save_new(game, seats)


@transaction.atomic
def save_new(game: StoredGame, seats: Sequence[Seat]) -> StoredGame:
    game.save()
    for number, seat in enumerate(seats):
        seat.game, seat.number = game, number
        seat.name = seat.name or (seat.user.username if seat.user else "")
    Seat.objects.bulk_create(seats)
    return game


def seats_of(user: User, kind: str) -> QuerySet[Seat]:
    """The user's seat at each of their games, newest first. Each has `game` and `game.seats` loaded."""
    return (
        user.seats.filter(game__kind=kind, game__is_sample=False)
        .select_related("game")
        .defer("brings", "game__setup", "game__moves", "game__archive")
        .prefetch_related(Prefetch("game__seats", Seat.objects.defer("brings")))
        .order_by("-game__updated")
    )


def page_of_games(user: User, kind: str, number: str | None) -> Page[Seat]:
    return Paginator(seats_of(user, kind), GAMES_A_PAGE).get_page(number)
