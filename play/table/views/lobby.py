"""Finding, starting and joining games."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.command import require_size_within
from cards.errors import InputError
from play.games.names import name_of
from play.games.seating import find_sitting, invited_to, join, require_open_seat, sitting_at
from play.games.storing import page_of_games, seats_of
from play.rules_form import rules_in_words
from play.table.forms import FRIEND, JoinForm, NewGameForm
from play.table.match import TABLE, setup_of
from play.table.record_files import MAX_RECORD_BYTES
from play.table.replays import import_record
from play.table.starting import TEACHING_BOT, play_again, seat_with, start_table, start_teaching_game


@require_safe
def home(request: UserRequest) -> HttpResponse:
    page = page_of_games(request.user, TABLE.name, request.GET.get("page"))
    return render(request, "table/home.html", {"page": page, "name_of": name_of})


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: UserRequest) -> HttpResponse:
    user, catalog = request.user, current_catalog()
    if request.method == "POST":
        form = NewGameForm(user, catalog, request.POST.get("deck", ""), request.POST)
        if form.is_valid():
            data = form.cleaned_data
            opponent = seat_with(data["vs"], bot="" if data["opponent"] == FRIEND else data["opponent"])
            return redirect(start_table(user, data["deck"], opponent, form.setup(), form.chosen_seed()))
    else:
        form = NewGameForm(user, catalog, request.GET.get("deck", ""), initial=initial_choices(request))
        if request.GET.get("deck") and form.contender is None:
            raise Http404
    return render(request, "table/new.html", {"form": form})


def initial_choices(request: UserRequest) -> dict[str, object]:
    """Choosing another deck draws the form again, with the other choices kept."""
    if request.htmx:
        return {**request.GET.dict()}
    if "tutorial" in request.GET:
        teaches = request.GET["tutorial"] == "1"
    else:
        teaches = not seats_of(request.user, TABLE.name).exists()
    initial: dict[str, object] = {"tutorial": True, "opponent": TEACHING_BOT, "first": "1"} if teaches else {}
    return initial | ({"opponent": request.GET["opponent"]} if "opponent" in request.GET else {})


@require_POST
def first_game(request: UserRequest) -> HttpResponse:
    return redirect(start_teaching_game(request.user, current_catalog()))


@require_POST
def again(request: UserRequest, game_id: int) -> HttpResponse:
    sitting = sitting_at(request, TABLE.name, game_id)
    return redirect(play_again(request.user, sitting, same_shuffle=request.POST.get("shuffle") == "same"))


@require_POST
def import_file(request: UserRequest) -> HttpResponse:
    file = request.FILES.get("record")
    try:
        if file is None:
            raise InputError(_("Choose a file."))
        require_size_within(file.size or 0, MAX_RECORD_BYTES)
        return redirect(import_record(request.user, file.read()))
    except InputError as error:
        messages.error(request, str(error.within(file.name) if file else error))
        return redirect("table:home")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def accept_invitation(request: HttpRequest, invitation: str) -> HttpResponse:
    game = invited_to(TABLE.name, invitation)
    if find_sitting(request, game.pk):
        return redirect(game)
    require_open_seat(game)
    form = JoinForm(request.user, current_catalog(), request.POST if request.method == "POST" else None)
    if form.is_valid():
        seat = seat_with(form.contender)
        join(request, game, form.cleaned_data["name"], bytes(seat.brings), seat.label)
        return redirect(game)
    context = {"form": form, "host": game.seats.first(), "rules": rules_in_words(setup_of(game).rules)}
    return render(request, "table/join.html", context)
