from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest
from play.games.models import Seat
from play.games.seating import held_by, leave


@login_not_required
@require_safe
def revision(request: HttpRequest, game_id: int) -> HttpResponse:
    """What a waiting page polls. It reads one number, and never builds the game."""
    seats = Seat.objects.filter(held_by(request), game__pk=game_id)
    number = seats.values_list("game__revision", flat=True).first()
    if number is None:
        raise Http404
    return JsonResponse({"revision": number})


@require_POST
def delete(request: UserRequest, game_id: int) -> HttpResponse:
    seat = get_object_or_404(request.user.seats.all(), game__pk=game_id)
    kind = seat.game.kind
    leave(seat)
    messages.success(request, _("The game is deleted."))
    return redirect(f"{kind}:home")
