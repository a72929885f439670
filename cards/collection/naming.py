"""Which printing a typed number or name means. It never guesses."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.collection.models import MAX_QUANTITY
from cards.editing.numbering import counting_order, place_in_series
from cards.errors import InputError
from cards.models import Printing
from cards.tables.cells import excerpt, half_width, whole_number
from cards.text import lookup_key
from cards.wording import number_and_name

COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,9}) ?(?:[xX] |[×*枚] ?| )(?P<card>.+)")
COUNT_LAST = re.compile(
    r"(?P<card>.+?)(?: [xX×*] ?|[×*] ?|(?<=[0-9])x| (?=[0-9]+枚))(?P<count>[0-9]{1,9})枚?"
)


class UnknownCardError(InputError):
    pass


def ending_in(text: str, printings: Iterable[Printing]) -> list[Printing]:
    """`12` is short for `T-012`, among printings that are already narrowed to a set or a name."""
    digits = lookup_key(text)
    if not digits.isdecimal() or len(digits) > 40:
        return []
    return [printing for printing in printings if place_in_series(printing.number_key) == int(digits)]


def numbered_like(catalog: Catalog, text: str) -> list[Printing]:
    """`t12` is `T-012` without its hyphen and zeros. Digits alone are a place in a set instead."""
    if not any(map(str.isalpha, text)):
        return []
    typed = counting_order(text)
    return [each for each in catalog.printings.values() if counting_order(each.number) == typed]


def without_count(catalog: Catalog, text: str) -> tuple[str, int | None]:
    """Splits `3x T-010` or `T-010 x3`. A whole name or number is never split."""
    if not (catalog.with_number(text) or catalog.named(text)):
        for pattern in (COUNT_LAST, COUNT_FIRST):
            if match := pattern.fullmatch(half_width(text)):
                return match["card"], whole_number(match["count"], 1, MAX_QUANTITY)
    return text, None


def only_one(text: str, candidates: list[Printing]) -> Printing:
    if not candidates:
        raise UnknownCardError(_("The catalog has no card “%(text)s”.") % {"text": excerpt(text)})
    if len(candidates) > 1:
        raise InputError(
            _("“%(text)s” fits several cards: %(cards)s. Give the whole number.")
            % {"text": excerpt(text), "cards": ", ".join(map(number_and_name, candidates[:10]))}
        )
    return candidates[0]


def typed_printing(catalog: Catalog, text: str, set_id: int | None = None) -> Printing:
    """A whole number, the last digits of one in the chosen set, or a name."""
    if printing := catalog.with_number(text):
        return printing
    named = catalog.named(text)
    in_set = catalog.printings_by_set.get(set_id, []) if set_id else []
    candidates = ending_in(text, in_set) or [each for each in in_set if each.card in named]
    candidates = candidates or [card.all_printings[0] for card in named] or numbered_like(catalog, text)
    start, _space, end = half_width(text).rpartition(" ")
    # Otherwise an editor would be offered a new card with a count in its number.
    if not candidates and end.isdecimal() and numbered_like(catalog, start):
        raise InputError(_("For several copies, add x3 after the number."))
    return only_one(text, candidates)


def listed_printing(catalog: Catalog, number: str, name: str, set_name: str) -> Printing:
    """What a table's row means. Other tools give a name, a set, and a number within that set."""
    named = catalog.named(name) if name else []
    if number and (printing := catalog.with_number(number)):
        if named and printing.card not in named:
            raise InputError(
                _("The number is that of %(numbered)s, but the name is that of %(named)s.")
                % {"numbered": number_and_name(printing), "named": number_and_name(named[0].all_printings[0])}
            )
        return printing
    if not number and not name:
        raise InputError(_("There is no card number or name."))
    key = lookup_key(set_name)
    sets = [
        pk for pk, each in catalog.sets.items() if key and key in map(lookup_key, (each.name, each.name_ja))
    ]
    if name:
        printings = [each for card in named for each in card.all_printings]
        printings = [each for each in printings if each.set_id in sets] or printings
    else:
        printings = [each for pk in sets for each in catalog.printings_by_set[pk]]
    if number:
        return only_one(number, ending_in(number, printings))
    return only_one(name, list({each.card_id: each for each in reversed(printings)}.values())[::-1])
