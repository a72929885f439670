from functools import lru_cache

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.models import Printing
from cards.progress import progress_by_set
from cards.vocabulary import Color
from decks.glances import glances_at
from decks.models import Deck
from play.games.models import Status

DECKS_SHOWN = 3
GAMES_SHOWN = 3


@require_safe
def home(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    own = list(Deck.objects.owned_by(request.user).order_by("-updated")[:DECKS_SHOWN])
    decks = own or list(Deck.objects.starters().order_by("pk")[:DECKS_SHOWN])
    real_sets = [each for each in progress_by_set(catalog).values() if not each.set.title.is_practice]
    seats = request.user.seats.filter(game__is_sample=False).select_related("game")
    context = {
        "hand": one_of_each_color(catalog),
        "decks": decks,
        "has_decks": bool(own),
        "glances": glances_at(decks, catalog),
        "has_played": seats.exists(),
        "open_seats": seats.filter(game__status=Status.LIVE)
        .only("user", "label", "game__kind", "game__updated")
        .order_by("-game__updated")[:GAMES_SHOWN],
        "real_listed": sum(len(each.printings) for each in real_sets),
        "real_expected": sum(each.expected for each in real_sets),
    }
    return render(request, "home.html", context)


@lru_cache(maxsize=1)
def one_of_each_color(catalog: Catalog) -> list[Printing]:
    """Photographed cards if there are any, so that the page shows the player's own game."""
    chosen: dict[str, Printing] = {}
    for printing in sorted(catalog.printings.values(), key=lambda each: (not each.photo_id, each.pk)):
        chosen.setdefault(printing.card.color, printing)
    return [chosen[color] for color in Color.values if color in chosen]


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        # A kept connection looks open until it is used.
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("no database", "text/plain", 503)
    return HttpResponse("ok", "text/plain")
