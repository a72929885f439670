"""From chosen decks and options to an experiment, for pages, the API and the command alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Literal

from django.utils.translation import gettext as _
from msgspec import structs

from cards.catalog import Catalog
from cards.errors import InputError
from engine.unlimited.batch import Matchup
from engine.unlimited.cards import Deck
from engine.unlimited.dummy import Dummy
from engine.unlimited.table_rules import DEFAULT_RULES, TableRules
from play.bots import DEFAULT_BOT, SEARCH_BOT
from play.lab.experiments import WATCHED_GAMES, Comparison, Entrant, Pairing, Series
from play.opponents import Contender, playable_cards
from play.seeds import given_or_new

DEFAULT_GAMES = 10_000
MAX_GAMES = 5_000_000
MAX_SEARCH_GAMES = 5_000
MAX_DECKS = 10
FIRST_CHOICES = ("alternate", "me", "them")


@dataclass(frozen=True)
class Options:
    """Each is already within its own bounds. `games` is for each pairing."""

    games: int = DEFAULT_GAMES
    seed: int | None = None
    bot: str = DEFAULT_BOT
    vs_bot: str = DEFAULT_BOT
    first: Literal["me", "them", "alternate"] = "alternate"
    dummy_df: int = 0
    dummy_hits: int = 0
    rules: TableRules = DEFAULT_RULES

    @classmethod
    def among(cls, given: dict[str, Any]) -> "Options":
        """Whatever is missing or blank keeps its default."""
        return cls(
            **{name: given[name] for name in cls.__dataclass_fields__ if given.get(name) not in (None, "")}
        )


def plan_test(deck: Contender, opponents: Sequence[Contender], options: Options, catalog: Catalog) -> Series:
    """A goldfish run with no opponent, a matchup with one, and a gauntlet with more."""
    if opponents and (options.dummy_df or options.dummy_hits):
        raise InputError(_("The practice dummy’s settings do not apply against a deck."))
    pairings = [Pairing(0, place) for place in range(1, len(opponents) + 1)] or [Pairing(0, None)]
    series = Series(**plan([deck, *opponents], pairings, options, catalog))
    return structs.replace(series, watched_each=WATCHED_GAMES // len(pairings))


def plan_matrix(decks: Sequence[Contender], options: Options, catalog: Catalog) -> Series:
    if len(decks) < 2:
        raise InputError(_("Choose at least two decks."))
    pairings = [Pairing(*places) for places in combinations(range(len(decks)), 2)]
    return Series(**plan(decks, pairings, replace(options, vs_bot=options.bot), catalog))


def plan_comparison(
    first: Contender, second: Contender, opponents: Sequence[Contender], options: Options, catalog: Catalog
) -> Comparison:
    if not opponents:
        raise InputError(_("Choose at least one opponent."))
    pairings = [Pairing(0, place) for place in range(2, len(opponents) + 2)]
    return Comparison(**plan([first, second, *opponents], pairings, options, catalog, games_a_step=2))


def plan(
    decks: Sequence[Contender],
    pairings: Sequence[Pairing],
    options: Options,
    catalog: Catalog,
    games_a_step: int = 1,
) -> dict[str, Any]:
    """The fields that every experiment has."""
    if len(decks) > MAX_DECKS:
        raise InputError(_("A run may have at most %(limit)s decks in all.") % {"limit": MAX_DECKS})
    searches = options.bot == SEARCH_BOT or (len(decks) > 1 and options.vs_bot == SEARCH_BOT)
    require_games_within_limit(options.games * len(pairings) * games_a_step, searches)
    entrants = tuple(map(entrant_of, decks))
    titles = {title for each in decks if (title := each.contents.title())} if searches else set()
    conditions = Matchup(
        Deck(),
        seed=given_or_new(options.seed),
        bot=options.bot,
        vs_bot=options.vs_bot,
        first=options.first,
        rules=options.rules,
        dummy=Dummy(options.dummy_df, options.dummy_hits),
        pool=tuple(card for title in titles for card in playable_cards(title, catalog)),
    )
    return {
        "entrants": entrants,
        "pairings": tuple(pairings),
        "games_each": options.games,
        "conditions": conditions,
    }


def entrant_of(deck: Contender) -> Entrant:
    """Raises `InputError` if it cannot play."""
    return Entrant(deck.name, deck.playable(), deck.deck.pk if deck.deck else None, deck.key)


def require_games_within_limit(games: int, searches: bool) -> None:
    if searches and games > MAX_SEARCH_GAMES:
        message = _("That makes %(games)s games. The expert bot thinks for long, so its limit is %(limit)s.")
        raise InputError(message % {"games": f"{games:,}", "limit": f"{MAX_SEARCH_GAMES:,}"})
    if games > MAX_GAMES:
        message = _("That makes %(games)s games, and the limit for one run is %(limit)s.")
        raise InputError(message % {"games": f"{games:,}", "limit": f"{MAX_GAMES:,}"})
