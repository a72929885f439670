"""What a seat's page is sent: the public events, and that seat's own view."""

from typing import Any

from play.games.absence import may_step_away, seconds_of_patience
from play.games.seating import Sitting
from play.ranking.match import Match, archived_film, setup_of
from play.ranking.menus import menu_for
from play.ranking.roster import Roster
from play.ranking.wording import Narrator, player_names


def scene_of(sitting: Sitting, match: Match | None, since: int = 0) -> dict[str, Any]:
    """Without a match, the game is a finished one. The page already has the events before `since`."""
    game, seat = sitting.game, sitting.seat.number
    roster, players = setup_of(game).roster, player_names(sitting.seats)
    film = match.film if match else archived_film(game)
    narrator = Narrator(roster, players, game.winner)
    scene = {
        "revision": game.revision,
        "ticket": game.ticket(seat),
        "seat": seat,
        "players": players,
        "rounds": film.rounds,
        "winner": game.winner,
        "since": since,
        "events": [event | {"text": narrator.tell(event)} for event in film.events[since:]],
    }
    if match:
        view = match.game.view(seat)
        scene |= {
            "view": view.to_json(),
            "menu": menu_for(view, roster),
            "away": [each.number for each in sitting.seats if each.is_away],
            "may_step_away": may_step_away(sitting),
            "patience": seconds_of_patience(sitting),
        }
    return scene


def cast_of(roster: Roster) -> dict[str, Any]:
    """The roster in the reader's language."""
    return {
        "attributes": [str(attribute) for attribute in roster.attributes],
        "idols": [{"name": str(idol), "attributes": [idol.genre, idol.personality]} for idol in roster.idols],
    }
