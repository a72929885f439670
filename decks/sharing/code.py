"""A deck as one short word. It names cards by number, so any Dojo with those cards can read it.

The format is described in docs/sharing.md.
"""

import base64
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Annotated, NamedTuple

import msgspec
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from cards.tables.cells import excerpt
from cards.text import lookup_key
from decks.contents import Contents, Line
from decks.editing import require_within_limits
from decks.models import Zone
from decks.slots import slots_of

MARK = "KD1"
MAX_LENGTH = 20_000
ZONES = (Zone.CHARACTERS, Zone.BATTLE)
COPIES_AN_ENTRY = 4
CHECKSUM_BYTES = 4
WHOLE_CODE = re.compile(rf"{MARK}[a-z0-9]{{6}}[a-z0-9-]*", re.IGNORECASE)
SERIAL = re.compile(r"(.*?)([0-9]{1,9})([^0-9]*)", re.DOTALL)

Counts = Mapping[tuple[str, str], int]
"""Copies by zone and card number."""


class Series(NamedTuple):
    """Numbers in one zone that differ only in their last run of digits, such as T-010 and T-012."""

    zone: Annotated[int, msgspec.Meta(ge=0, lt=len(ZONES))]
    prefix: Annotated[str, msgspec.Meta(max_length=200)]
    digits: Annotated[int, msgspec.Meta(ge=0, le=9)]
    suffix: Annotated[str, msgspec.Meta(max_length=200)]
    entries: list[Annotated[int, msgspec.Meta(ge=0)]]

    def cards(self) -> Iterator[tuple[str, int]]:
        serial = 0
        for entry in self.entries:
            gap, further_copies = divmod(entry, COPIES_AN_ENTRY)
            serial += gap
            digits = str(serial).zfill(self.digits) if self.digits else ""
            yield self.prefix + digits + self.suffix, further_copies + 1


def entries_for(copies_by_serial: Mapping[int, int]) -> list[int]:
    """A card that is near the one before it takes a single byte."""
    entries, previous = [], 0
    for serial, copies in sorted(copies_by_serial.items()):
        for remaining in range(copies, 0, -COPIES_AN_ENTRY):
            entries.append((serial - previous) * COPIES_AN_ENTRY + min(remaining, COPIES_AN_ENTRY) - 1)
            previous = serial
    return entries


def sealed(payload: bytes) -> str:
    checksum = zlib.crc32(payload).to_bytes(CHECKSUM_BYTES, "little")
    return MARK + base64.b32encode(payload + checksum).decode().rstrip("=")


def encode(counts: Counts) -> str:
    grouped: dict[tuple[int, str, int, str], dict[int, int]] = defaultdict(dict)
    for (zone, number), copies in counts.items():
        prefix, digits, suffix = match.groups() if (match := SERIAL.fullmatch(number)) else (number, "", "")
        grouped[ZONES.index(zone), prefix, len(digits), suffix][int(digits or 0)] = copies
    series = [Series(*shape, entries_for(grouped[shape])) for shape in sorted(grouped)]
    return sealed(msgspec.msgpack.encode(series))


def decode(text: str) -> Counts:
    """Case, width, spaces and hyphens do not matter."""
    if len(text) > MAX_LENGTH:
        raise InputError(_("This is too long to be a deck code."))
    code = lookup_key(text).upper().replace("-", "")
    if not code.startswith(MARK):
        raise InputError(_("This is not a deck code. A code starts with %(mark)s.") % {"mark": MARK})
    body = code.removeprefix(MARK)
    try:
        payload = base64.b32decode(body + "=" * (-len(body) % 8), map01="I")[:-CHECKSUM_BYTES]
        if sealed(payload) != MARK + body.replace("0", "O").replace("1", "I"):
            raise ValueError("wrong checksum")
        all_series = msgspec.msgpack.decode(payload, type=list[Series])
    except ValueError as error:
        raise InputError(_("This deck code has a typo, or part of it is missing. Copy it again.")) from error
    counts: Counter[tuple[str, str]] = Counter()
    for series in all_series:
        for number, copies in series.cards():
            counts[ZONES[series.zone], number] += copies
    return counts


def looks_like_a_code(text: str) -> bool:
    return len(text) <= MAX_LENGTH and bool(WHOLE_CODE.fullmatch(lookup_key(text)))


def code_of(contents: Contents) -> str:
    """The maybe list is not part of the deck, and is left out."""
    return encode(
        {(line.zone, line.printing.number): line.copies for line in contents.lines if line.zone in ZONES}
    )


def contents_from(code: str, catalog: Catalog) -> Contents:
    lines, unknown = [], set()
    for (zone, number), copies in decode(code).items():
        if printing := catalog.with_number(number):
            chosen = None if printing == printing.card.all_printings[0] else printing
            lines.append(Line(zone, printing.card, copies, chosen))
        else:
            unknown.add(excerpt(number))
    if unknown:
        raise InputError(
            _("The catalog lacks these cards of the deck: %(numbers)s. Ask its author for a card pack.")
            % {"numbers": ", ".join(sorted(unknown)[:50])}
        )
    contents = Contents.of(lines)
    require_within_limits(slots_of(contents))
    return contents
