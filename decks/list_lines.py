"""One line of a deck list: which card it means, and how many copies.

A name may itself hold digits, brackets or `#`, so a line is never cut up by its look alone. Each way of
reading it is tried against the catalog, the most literal first.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from rapidfuzz import fuzz, process

from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import Card, Printing
from cards.text import lookup_key, normalise
from cards.wording import number_and_name
from decks.models import MAX_COPIES

# These patterns see normalised text: lower case, half width, hiragana and single spaces.
COUNT = r"(?P<count>-?\d+(?:\.\d+)?)"
TIMES = r"[x×✕✖*]"
UNIT = r"(?:枚|copies|copy|pcs?\.?)"
GAP = r"[ ,;:|]"
COUNT_FIRST = [
    re.compile(rf'"?{COUNT}"?(?:{GAP}+| [-/] )(?P<card>.+)'),
    re.compile(rf"{COUNT} ?(?:{TIMES}|{UNIT}(?: of)?){GAP}*(?P<card>.+)"),
    re.compile(rf"{TIMES} ?{COUNT}{GAP}+(?P<card>.+)"),
    re.compile(rf"[(\[]{TIMES}?{COUNT}(?:{TIMES}|{UNIT})?[)\]] ?(?P<card>.+)"),
    re.compile(rf"{COUNT}(?P<card>[^\x00-\x7f].*)"),
]
COUNT_LAST = [
    re.compile(rf"(?P<card>.+?){GAP}*{TIMES} ?{COUNT} ?{UNIT}?"),
    re.compile(rf'(?P<card>.+?)(?:{GAP}+| [-/=] )"?{COUNT} ?(?:{TIMES}|{UNIT}|")?'),
    re.compile(rf"(?P<card>.+?) ?[(\[]{TIMES}? ?{COUNT} ?(?:{TIMES}|{UNIT})?[)\]]"),
    re.compile(rf"(?P<card>.*[^\d .-]){COUNT}{UNIT}"),
    re.compile(rf"(?P<card>.*[^\x00-\x7f]){COUNT}"),
]
COUNT_BETWEEN = re.compile(rf"(?P<number>[a-z][!-~]*\d[a-z]*){GAP}+{TIMES}?{COUNT}{UNIT}?{GAP}+(?P<name>.+)")
COMMENT = re.compile(r"#|//|※|^;|^--")
BULLET = re.compile(r"^(?:(?:[*+>•・·●○◦▪■□◆◇★☆‣]|-(?!\d)|\d{1,3}(?:\.(?!\d)|\))|\[[ x]\]) ?)+")
PADDING = " ,;:|/-\"'()[]<>「」『』【】"
WORD_BREAK = re.compile(r"[ ,;:|/()\[\]「」『』【】]+|(?<=[!-~])(?=[^\x00-\x7f])")
MAX_LINE_LENGTH = 500
LONGEST_NUMBER_IN_WORDS = 6
NEAR_ENOUGH = 72


class Entry(NamedTuple):
    copies: int
    printing: Printing


class Reading(NamedTuple):
    written_count: str
    card: str


def read_entry(line: str, catalog: Catalog) -> Entry | None:
    """The card and count on a normalised line, or None if it names no card."""
    if entry := _as_dojo_writes_it(line, catalog):
        return entry
    texts = dict.fromkeys(filter(None, _with_less_and_less_decoration(line)))
    for text in texts:
        if entry := _only([Reading("1", text)], catalog) or _only(counted_readings(text), catalog):
            return entry
    return _by_number_alone(bare(line), catalog)


def bare(line: str) -> str:
    """Without its bullet and its comment."""
    return BULLET.sub("", COMMENT.split(line)[0]).strip(" ,;|")


def counted_readings(text: str) -> list[Reading]:
    matches = (pattern.fullmatch(text) for pattern in (*COUNT_FIRST, *COUNT_LAST))
    readings = [Reading(match["count"], match["card"]) for match in matches if match]
    if match := COUNT_BETWEEN.fullmatch(text):
        readings.append(Reading(match["count"], f"{match['number']} {match['name']}"))
    return readings


def likeliest_reading(text: str) -> Reading:
    """For text that names no card exactly: a mistake, or the start of a name."""
    return min(counted_readings(text), key=lambda reading: len(reading.card), default=Reading("1", text))


def copies_in(reading: Reading) -> int:
    count = float(reading.written_count)
    if not (0 <= count <= MAX_COPIES and count.is_integer()):
        raise InputError(
            _("The count must be a whole number from 0 to %(limit)s, not %(count)s.")
            % {"limit": MAX_COPIES, "count": reading.written_count}
        )
    return int(count)


def near_matches(text: str, catalog: Catalog) -> list[Card]:
    key, numbers, names = lookup_key(text), catalog.printings_by_number, catalog.cards_by_name
    keys = [name for name in names if len(key) > 1 and key in name][:3]
    alike = process.extract(key, [*names, *numbers], scorer=fuzz.ratio, score_cutoff=NEAR_ENOUGH, limit=3)
    keys += [match[0] for match in alike]
    cards = (card for each in keys for card in names.get(each) or [numbers[each].card])
    return list(dict.fromkeys(cards))[:3]


def listed(cards: list[Card]) -> str:
    return ", ".join(number_and_name(card.all_printings[0]) for card in cards)


def _as_dojo_writes_it(line: str, catalog: Catalog) -> Entry | None:
    count, *words = line.split(" ")
    for length in range(len(words), 0, -1) if count.isdecimal() else ():
        printing = catalog.with_number(" ".join(words[:length]))
        if printing and lookup_key("".join(words[length:])) in _name_keys(printing.card):
            return Entry(copies_in(Reading(count, "")), printing)
    return None


def _name_keys(card: Card) -> set[str]:
    return card.name_keys or {""}


def _with_less_and_less_decoration(line: str) -> Iterator[str]:
    comments = [match.start() for match in COMMENT.finditer(line)]
    for end in (len(line), *comments[2::-1]):
        text = line[:end].strip()
        yield text
        yield BULLET.sub("", text).strip(" ,;|")


def _only(readings: list[Reading], catalog: Catalog) -> Entry | None:
    found = {
        Entry(copies_in(reading), printing)
        for reading in readings
        for printing in _printings_called(reading.card, catalog)
    }
    cards = sorted({entry.printing.card for entry in found}, key=lambda card: card.number)
    if len(cards) > 1:
        raise InputError(
            _("This fits several cards: %(cards)s. Write the number of the one that you mean.")
            % {"cards": listed(cards)}
        )
    if len({entry.copies for entry in found}) > 1:
        raise InputError(_("The count can be read in more than one way. Write it first, then the number."))
    return min(found, key=lambda entry: entry.printing.pk, default=None)


def _printings_called(text: str, catalog: Catalog) -> list[Printing]:
    """By a number, a name, or both in either order."""
    for each in (text, text.strip(PADDING)):
        printing = catalog.with_number(each)
        # Numbers are looked up without spaces, but "3 12" is not card 312.
        if printing and (not re.search(r"\d \d", each) or normalise(printing.number) == each):
            return [printing]
        if cards := catalog.named(each):
            return [card.all_printings[0] for card in cards]
    return [
        printing
        for printing, rest in _numbers_at_either_end(text, catalog)
        if lookup_key(rest).strip(PADDING) in {key.strip(PADDING) for key in _name_keys(printing.card)}
    ]


def _numbers_at_either_end(text: str, catalog: Catalog) -> Iterator[tuple[Printing, str]]:
    breaks = list(WORD_BREAK.finditer(text))
    splits = [(text[: gap.start()], text[gap.end() :]) for gap in breaks[:LONGEST_NUMBER_IN_WORDS]]
    splits += [(text[gap.end() :], text[: gap.start()]) for gap in breaks[-LONGEST_NUMBER_IN_WORDS:]]
    for number, rest in splits:
        if rest and (printing := catalog.with_number(number.strip(PADDING))):
            yield printing, rest


def _by_number_alone(text: str, catalog: Catalog) -> Entry | None:
    """A number settles the card though its name is spelt otherwise, unless that is another card's name."""
    for reading in sorted(counted_readings(text), key=lambda reading: len(reading.card)):
        for printing, rest in _numbers_at_either_end(reading.card, catalog):
            if others := catalog.named(rest.strip(PADDING)):
                raise InputError(
                    _("The number is that of %(card)s, but the name is that of %(others)s.")
                    % {"card": listed([printing.card]), "others": listed(others)}
                )
            # Further digits may be a second count or a second card.
            if not re.search(r"\d", rest):
                return Entry(copies_in(reading), printing)
    return None
