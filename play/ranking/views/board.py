"""The board, and the requests that its script makes. Guests may use all of them."""

from typing import Annotated, Literal

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from msgspec import Meta, Struct

from play.games import absence
from play.games.invitations import Invitation
from play.games.models import Status
from play.games.playing import Play
from play.games.requests import read_request
from play.games.seating import sitting_at
from play.ranking.match import RANKING, Match, RankingMove, setup_of
from play.ranking.scenes import cast_of, scene_of
from play.ranking.wording import hand_guide, player_names


class Progress(Struct):
    since: Annotated[int, Meta(ge=0)] = 0


class MoveRequest(Progress, kw_only=True):
    ticket: str
    move: RankingMove


class AbsenceRequest(Progress, kw_only=True):
    wish: Literal["step_away", "come_back", "go_on"]


def play_at(request: HttpRequest, game_id: int) -> Play[Match]:
    return Play(RANKING, sitting_at(request, RANKING.name, game_id))


@login_not_required
@require_safe
def page(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    sitting, game = play.sitting, play.sitting.game
    setup = setup_of(game)
    context = {"game": game, "sitting": sitting, "setup": setup}
    if game.status == Status.WAITING:
        context |= {"link": Invitation.to(game, request), "names": player_names(sitting.seats)}
        return render(request, "ranking/waiting.html", context)
    if play.is_outdated and not play.has_ended:
        return render(request, "games/outdated.html", context)
    told = msgspec.to_builtins(scene_of(sitting, None if play.has_ended else play.resume()))
    context |= {"scene": told, "cast": cast_of(setup.roster), "hands": hand_guide()}
    return render(request, "ranking/board.html", context)


@login_not_required
@require_safe
def scene(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    return reply(play, read_request(request, Progress), None if play.has_ended else play.resume())


@login_not_required
@require_POST
def move(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    asked = read_request(request, MoveRequest)
    return reply(play, asked, None if play.has_ended else play.move(asked.ticket, asked.move))


@login_not_required
@require_POST
def away(request: HttpRequest, game_id: int) -> HttpResponse:
    play = play_at(request, game_id)
    asked = read_request(request, AbsenceRequest)
    if play.sitting.game.status == Status.LIVE:
        if asked.wish == "come_back":
            absence.come_back(play.sitting)
        elif asked.wish == "step_away":
            absence.step_away(play.sitting, RANKING.stand_in)
        else:
            absence.go_on_without_the_absent(play.sitting, RANKING.stand_in)
        play.reload()
    return reply(play, asked, None if play.has_ended else play.resume())


def reply(play: Play[Match], progress: Progress, match: Match | None) -> HttpResponse:
    return HttpResponse(
        msgspec.json.encode(scene_of(play.sitting, match, progress.since)), "application/json"
    )
