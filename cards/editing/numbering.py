"""Card numbers that run in a series."""

import re

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import CardSet
from cards.text import lookup_key, normalise

MAX_RANGE = 1000
DIGITS = re.compile("([0-9]+)")
Parts = tuple[str, ...]


def parts_of(text: str) -> Parts:
    """Its runs of digits and of letters, so that `t_010` is `T-010`."""
    return tuple(re.findall(r"[0-9]+|[^\W0-9_]+", normalise(text)))


def counting_order(text: str) -> list[str]:
    """Puts 2 before 10, and is the same for `t2` and `T-002`."""
    return [part.zfill(20) if part.isdigit() else part for part in parts_of(text)]


def next_number(number: str) -> str:
    """Counts up its last digits, or those before a total: `A-009` gives `A-010`, and `9/99` gives `10/99`."""
    parts = DIGITS.split(number)
    if len(parts) == 1:
        return ""
    place = counting_place(parts)
    return with_digits(parts, place, int(parts[place]) + 1)


def counting_place(parts: list[str]) -> int:
    is_fraction = len(parts) > 3 and parts[-3] == "/" and not parts[-1]
    return -4 if is_fraction and (int(parts[-4]) < int(parts[-2]) or parts[-4] == parts[-2]) else -2


def place_in_series(number: str) -> int | None:
    """12 for `A-012` and for `12/99`."""
    parts = DIGITS.split(number)
    return int(parts[counting_place(parts)]) if len(parts) > 1 else None


def number_in_set(catalog: Catalog, card_set: CardSet | None, text: str) -> str:
    """Spells `77` out as `A-077`, where the set's first card is `A-001`."""
    printings = catalog.printings_by_set[card_set.pk] if card_set else []
    parts = DIGITS.split(printings[0].number) if printings else []
    if len(parts) < 2 or not DIGITS.fullmatch(text):
        return text
    return with_digits(parts, counting_place(parts), int(text))


def likely_set(catalog: Catalog, number: str) -> CardSet | None:
    """That of the latest real card in the number's series, or in any series if there is no number."""
    series = series_of(lookup_key(number))
    alike = [
        each
        for each in catalog.printings.values()
        if each.set and not each.set.title.is_practice
        if not number or series_of(each.number_key) == series
    ]
    return max(alike, key=lambda each: each.id).set if alike else None


def series_of(number_key: str) -> str:
    return number_key.rstrip("0123456789")


def number_range(first: str, last: str) -> list[str]:
    """Both ends and all between. The last may be given by its digits alone."""
    parts, last_parts = DIGITS.split(first), DIGITS.split(last)
    if last.isdecimal() and last.isascii() and len(parts) > 1:
        last_parts = [*parts[:-2], last, parts[-1]]
    pairs = enumerate(zip(parts, last_parts, strict=False))
    differing = [place for place, (one, other) in pairs if lookup_key(one) != lookup_key(other)]
    if len(parts) != len(last_parts) or len(differing) > 1 or any(place % 2 == 0 for place in differing):
        raise InputError(_("The two numbers must be the same but for the digits that count up."))
    if not differing:
        return [first]
    counted = range(int(parts[differing[0]]), int(last_parts[differing[0]]) + 1)
    if not 0 < counted.stop - counted.start <= MAX_RANGE:
        raise InputError(
            _("The last number must come after the first, and at most %(limit)s cards are listed at a time.")
            % {"limit": MAX_RANGE}
        )
    return [with_digits(parts, differing[0], value) for value in counted]


def with_digits(parts: list[str], place: int, value: int) -> str:
    changed = parts.copy()
    changed[place] = str(value).zfill(len(parts[place]))
    return "".join(changed)
