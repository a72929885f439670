"""The board, and the requests that its script makes. Guests may use all of them."""

from typing import Annotated, Any, Literal

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec import Meta, Struct

from cards.catalog import current_catalog
from cards.errors import InputError
from cards.images.addresses import back_url
from play.games.invitations import Invitation
from play.games.models import Status
from play.games.playing import Play
from play.games.requests import read_request
from play.games.seating import sitting_at
from play.rules_form import rules_in_words
from play.table.card_book import CardBook
from play.table.film import Film
from play.table.hints import hint_for
from play.table.match import TABLE, Match, TableMove
from play.table.scenes import finished_scene, live_scene


class Progress(Struct):
    """How much of the game the page already has."""

    since: Annotated[int, Meta(ge=0)] = 0
    rewinds: int = 0


class MoveRequest(Progress, kw_only=True):
    ticket: str
    move: TableMove | Literal["undo"]


def play_at(request: HttpRequest, game_id: int) -> Play[Match]:
    return Play(TABLE, sitting_at(request, TABLE.name, game_id))


@login_not_required
@require_safe
def page(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    sitting, game = play.sitting, play.sitting.game
    context: dict[str, Any] = {"game": game, "sitting": sitting, "back": back_url()}
    if game.status == Status.WAITING:
        return render(request, "games/waiting.html", context | {"link": Invitation.to(game, request)})
    if game.status == Status.FINISHED:
        film = Film.from_archive(game.archive)
        context |= {
            "scene": finished_scene(sitting, film),
            "rules": rules_in_words(film.rules),
            "own_cards": None,
        }
    elif play.is_outdated:
        return render(request, "table/outdated.html", context)
    else:
        match, seat = play.resume(), sitting.seat.number
        own_cards = CardBook(match.decks[seat].cards, current_catalog()) if match.may_change(seat) else None
        context |= {
            "scene": live_scene(play, match),
            "rules": rules_in_words(match.setup.rules),
            "own_cards": own_cards,
        }
    return render(request, "table/board.html", context)


@login_not_required
@require_safe
def scene(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    progress = read_request(request, Progress)
    return reply(play, progress, None if play.has_ended else play.resume())


@login_not_required
@require_POST
def move(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    asked = read_request(request, MoveRequest)
    if play.has_ended:
        match = None
    elif asked.move == "undo":
        match = play.undo(asked.ticket)
    else:
        match = play.move(asked.ticket, msgspec.to_builtins(asked.move))
    return reply(play, asked, match)


def reply(play: Play[Match], progress: Progress, match: Match | None) -> HttpResponse:
    game = play.sitting.game
    if match is None:
        told = finished_scene(play.sitting, Film.from_archive(game.archive))
    else:
        told = live_scene(play, match, progress.since if progress.rewinds == game.rewinds else 0)
    return HttpResponse(msgspec.json.encode(told), "application/json")


@login_not_required
@require_POST
def hint(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    if play.has_ended:
        raise InputError(_("The game is over."))
    return JsonResponse(hint_for(play.resume(), play.sitting.seat.number))


@login_not_required
@require_safe
def record(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    written = Film.from_archive(play.sitting.game.archive).record if play.has_ended else None
    if written is None:
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, f"dojo-game-{game_id}.json")}
    return HttpResponse(msgspec.json.encode(written) + b"\n", "application/json", headers=headers)
