"""All that a seat's page is told. Nothing reaches the browser but through here."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import to_builtins

from cards.catalog import current_catalog
from cards.text import translated
from engine.unlimited.events import Event, event_message
from play.games.models import Status
from play.games.names import name_of
from play.games.playing import Play
from play.games.seating import Sitting
from play.table.card_book import CardBook
from play.table.choices import menu_for
from play.table.film import Film
from play.table.lessons import lessons_for
from play.table.match import RESIGN, Match


def live_scene(play: Play[Match], match: Match, since: int = 0) -> dict[str, Any]:
    """`since` is how many events the page already has."""
    sitting, film = play.sitting, match.film()
    if sitting.game.status == Status.FINISHED:
        return finished_scene(sitting, film)
    seat, book = sitting.seat.number, CardBook(film.cards, current_catalog())
    since = since if since <= len(film.events) else 0
    events = [event.seen_by(seat) for event in film.events[since:]]
    view, menu = match.game.view(seat).to_json(), menu_for(match.game, seat, book)
    shown = [event.card for event in events]
    if menu:
        shown += [offer.card for offer in menu.offers]
    if since == 0:
        shown += film.openings[seat].ladder
        shown += [card.number for card in match.decks[seat].cards if card.is_unscripted]
    return scene(sitting, film, book, events, shown) | {
        "since": since,
        "ticket": sitting.game.ticket(seat),
        "menu": to_builtins(menu),
        "timing": view["timing"],
        "sums": view["sums"],
        "modifiers": [player["modifiers"] for player in view["players"]],
        "can_undo": play.can_undo,
        "lessons": lessons_for(menu, film.events, seat) if menu and match.setup.teaches else [],
    }


def finished_scene(sitting: Sitting, film: Film) -> dict[str, Any]:
    """Nothing is secret any more."""
    game, book = sitting.game, CardBook(film.cards, current_catalog())
    result = {
        "winner": game.winner,
        "heading": outcome_heading(sitting),
        "has_record": film.record is not None,
    }
    return scene(sitting, film, book, film.events, book) | {
        "since": 0,
        "result": result,
        "seed": game.seed if game.setup else None,
    }


def scene(
    sitting: Sitting, film: Film, book: CardBook, events: list[Event], shown: Iterable[str | None]
) -> dict[str, Any]:
    game, seat = sitting.game, sitting.seat.number
    names = [name_of(each) for each in sitting.seats]
    speakers = [
        pgettext("the reader, as a player", "You") if game.setup and each == seat else name
        for each, name in enumerate(names)
    ]
    return {
        "revision": game.revision,
        "rewinds": game.rewinds,
        "seat": seat,
        "is_player": bool(game.setup),
        "players": [
            {
                "name": name,
                "deck_size": opening.deck_size,
                "ladder": opening.ladder
                if each == seat or game.status == Status.FINISHED
                else [None] * len(opening.ladder),
            }
            for each, (name, opening) in enumerate(zip(names, film.openings, strict=True))
        ],
        "events": [to_builtins(event) | {"text": sentence(event, speakers, book)} for event in events],
        "cards": {number: book.describe(number) for number in sorted(set(filter(None, shown)))},
    }


def sentence(event: Event, players: list[str], book: CardBook) -> str:
    if event.kind == RESIGN and event.seat is not None:
        return _("%(player)s resigned.") % {"player": players[event.seat]}
    return translated(event_message(event, players, book))


def outcome_heading(sitting: Sitting) -> str:
    game = sitting.game
    if game.winner is None:
        return pgettext("outcome of a game", "Draw")
    if not game.setup:
        return _("%(player)s wins") % {"player": name_of(sitting.seats[game.winner])}
    return _("You win!") if game.winner == sitting.seat.number else _("You lose")
