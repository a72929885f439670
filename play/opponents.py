"""Decks that can play, and whom a deck plays by default.

Opponents come from the deck's own title, because one title's numbers say nothing about another's.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import Title
from cards.text import translated
from decks.contents import Contents, contents_of_each
from decks.models import Deck, DeckLine
from engine.unlimited import cards as engine_cards
from engine.unlimited.start import can_play, problems_to_play
from play.built_decks import STYLES, build_deck

MAX_DEFAULT_OPPONENTS = 6
MAX_DUMMY_HITS = 100
RECENT_DECKS_CONSIDERED = 20


class Contender(NamedTuple):
    """A named deck: a stored one, one read from a file, or one built automatically."""

    name: str
    contents: Contents
    deck: Deck | None = None
    key: str = ""
    """What a form calls it: a stored deck's id, or a word for a built one."""

    def problems(self) -> list[str]:
        """Why it cannot play a game, if it cannot."""
        return [translated(problem.message) for problem in problems_to_play(self.contents.for_engine())]

    def playable(self) -> engine_cards.Deck:
        """Raises `InputError`, with every reason."""
        if problems := self.problems():
            raise InputError(_("“%(deck)s” cannot play yet.") % {"deck": self.name}, *problems)
        return self.contents.for_engine()


def contenders(decks: Iterable[Deck], catalog: Catalog) -> list[Contender]:
    decks = list(decks)
    contents = contents_of_each(decks, catalog)
    return [Contender(str(deck), contents[deck.pk].without_maybe(), deck, str(deck.pk)) for deck in decks]


def playable_cards(title: Title, catalog: Catalog) -> list[engine_cards.Card]:
    """The pool from which a search bot guesses hidden cards."""
    cards = (card.definition for card in catalog.cards.values() if card.title_id == title.pk)
    return list(filter(can_play, cards))


def default_opponents(
    title: Title, catalog: Catalog, user: User | None = None, *, besides: Iterable[Deck] = ()
) -> list[Contender]:
    """The title's starter decks; failing those, the user's own decks of it; failing those, built ones.

    All can play. There are none only if too few of the title's cards are known to build a deck.
    """
    in_title = Exists(DeckLine.objects.filter(deck=OuterRef("pk"), card__title=title))
    decks = Deck.objects.filter(in_title).exclude(pk__in=[deck.pk for deck in besides])
    sources = [
        decks.starters().order_by("pk"),
        *([decks.owned_by(user).order_by("-updated")] if user else []),
    ]
    for source in sources:
        candidates = contenders(source[:RECENT_DECKS_CONSIDERED], catalog)
        fit = (each for each in candidates if each.contents.title() == title and not each.problems())
        if found := list(islice(fit, MAX_DEFAULT_OPPONENTS)):
            return found
    return built_opponents(title, catalog)


def built_opponents(title: Title, catalog: Catalog) -> list[Contender]:
    return [
        Contender(str(STYLES[style].name), contents, key=f"built-{title.pk}-{style}")
        for contents, style in built_decks(title.pk, catalog).items()
    ]


@lru_cache(maxsize=8)
def built_decks(title_id: int, catalog: Catalog) -> dict[Contents, str]:
    """Each different deck once, with its style. A small title may give the same deck for every style."""
    cards = [card for card in catalog.cards.values() if card.title_id == title_id]
    return {contents: key for key, style in STYLES.items() if (contents := build_deck(cards, style))}
