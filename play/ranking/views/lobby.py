"""Finding, starting and joining games."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.requests import UserRequest
from play.games import seating
from play.games.limits import MAX_GUEST_NAME
from play.games.models import Status
from play.games.storing import page_of_games
from play.ranking.forms import JoinForm, NewGameForm
from play.ranking.match import RANKING, setup_of, start_battle
from play.ranking.models import SiteRoster
from play.ranking.wording import player_names


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: UserRequest) -> HttpResponse:
    form = NewGameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(start_battle(request.user, form.rivals(), genocide=form.cleaned_data["genocide"]))
    context = {
        "form": form,
        "roster": SiteRoster.current().roster,
        "page": page_of_games(request.user, RANKING.name, request.GET.get("page")),
        "player_names": player_names,
    }
    return render(request, "ranking/home.html", context, status=400 if form.is_bound else 200)


@require_POST
def again(request: UserRequest, game_id: int) -> HttpResponse:
    """The same bots and option, with an open seat for each other person."""
    sitting = seating.sitting_at(request, RANKING.name, game_id)
    rivals = ["" if seat.is_person else seat.bot for seat in sitting.others]
    return redirect(start_battle(request.user, rivals, genocide=setup_of(sitting.game).genocide))


@login_not_required
@require_POST
def start_now(request: HttpRequest, game_id: int) -> HttpResponse:
    sitting = seating.sitting_at(request, RANKING.name, game_id)
    seating.start_without_the_rest(sitting, RANKING.stand_in)
    return redirect(sitting.game)


@login_not_required
@require_POST
def leave(request: HttpRequest, game_id: int) -> HttpResponse:
    """A guest gives up their seat before the game begins, and is shown the invitation again."""
    sitting = seating.sitting_at(request, RANKING.name, game_id)
    if sitting.game.status != Status.WAITING or sitting.seat.user_id:
        return redirect(sitting.game)
    seating.leave(sitting.seat)
    return redirect("ranking:join", sitting.game.invitation)


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def accept_invitation(request: HttpRequest, invitation: str) -> HttpResponse:
    game = seating.invited_to(RANKING.name, invitation)
    if seating.find_sitting(request, game.pk):
        return redirect(game)
    seating.require_open_seat(game)
    initial = {"name": request.user.get_username()[:MAX_GUEST_NAME]}
    form = JoinForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        seating.join(request, game, form.cleaned_data["name"])
        return redirect(game)
    context = {"form": form, "host": game.seats.exclude(user=None).first(), "setup": setup_of(game)}
    return render(request, "ranking/join.html", context, status=400 if form.is_bound else 200)
