"""The part of the catalog that an export holds."""

from argparse import ArgumentParser
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.editing.draft import Draft
from cards.errors import InputError
from cards.importing.places import Places
from cards.models import CardSet, Printing, Title
from engine.unlimited.cards import DEFAULT_TITLE


class Selection(NamedTuple):
    titles: list[Title]
    sets: list[CardSet]
    printings: list[Printing]
    """Each card's first printing comes before its others."""


def select(catalog: Catalog, part: Title | CardSet | None = None) -> Selection:
    """A set takes the other printings of its cards along, so that `same_as` always has its row."""
    if isinstance(part, CardSet):
        cards = dict.fromkeys(printing.card for printing in catalog.printings_by_set[part.pk])
        printings = [printing for card in cards for printing in card.all_printings]
        sets = dict.fromkeys([part, *(printing.set for printing in printings if printing.set)])
        return Selection([part.title], list(sets), printings)
    titles = [part] if part else list(catalog.titles.values())
    return Selection(
        titles,
        [each for each in catalog.sets.values() if not part or each.title == part],
        [each for each in catalog.printings.values() if not part or each.card.title == part],
    )


def select_by_name(catalog: Catalog, title_name: str, set_name: str) -> Selection:
    if not (title_name or set_name):
        return select(catalog)
    return select(catalog, named_part(catalog, title_name, set_name))


def named_part(catalog: Catalog, title_name: str, set_name: str) -> Title | CardSet:
    places = Places(catalog, Draft())
    title = places.title(title_name or DEFAULT_TITLE)
    part = places.card_set(title, set_name) or title
    if places.draft.added:
        raise InputError(_("There is no title or set called “%(name)s”.") % {"name": places.draft.added[0]})
    return part


def add_selection_options(parser: ArgumentParser) -> None:
    parser.add_argument("--title", default="", help="Only this title.")
    parser.add_argument(
        "--set", dest="set_name", default="", help=f"Only this set of --title or {DEFAULT_TITLE}."
    )
