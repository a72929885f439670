"""Deck lists: the one reader, and the one writer. docs/decks.md describes the format."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.command import reading
from cards.errors import InputError
from cards.text import decode, lookup_key, normalise
from decks import list_lines
from decks.contents import Contents, Line
from decks.list_lines import MAX_LINE_LENGTH, Entry
from decks.models import MAX_COPIES, MAX_LINES, MAX_NAME, Zone
from decks.sharing.code import contents_from, looks_like_a_code

MAX_LIST_BYTES = 200_000
MAX_LIST_LINES = 1_000
MAX_PROBLEMS = 50
MAX_TITLE_LINES = 5

WRITTEN_HEADINGS = {Zone.CHARACTERS: "[Characters]", Zone.BATTLE: "[Battle]", Zone.MAYBE: "[Maybe]"}
HEADING_WORDS = {
    Zone.CHARACTERS: "characters?|chars?|ladder|きゃらくたー?|きゃら",
    Zone.BATTLE: "battles?|main(?:board)?|deck|supports?|ばとる|めいん|でっき|さぽーと",
    Zone.MAYBE: "maybe(?:board)?|side(?:board)?|considering|候補|検討中|さいど(?:ぼーど)?",
}
HEADING = re.compile(
    r"[\W_]*(?:{})(?:deck|cards?|list|でっき|かーど)*[\W_]*(?:\d+(?:/\d+)?(?:cards?|枚)?[\W_]*)?".format(
        "|".join(f"(?P<{zone}>{words})" for zone, words in HEADING_WORDS.items())
    )
)
TOTAL = re.compile(r"\W*(?:(?:total(?:cards)?|合計|計)\W*\d+(?:cards|枚)?|\d+cards(?:total)?)\W*")
DECK_NAME = re.compile(r"(?:deck ?name|deck|name|title|デッキ名)\s*[:：]\s*(?=\S)", re.IGNORECASE)
LIKE_A_CARD_LINE = re.compile(r"-?\d{1,3}\W*x? |.*(?:[x×*] ?\d+|\d枚|[a-z]-\d+)")


class DeckList(NamedTuple):
    name: str
    """The title above the list, if it has one."""
    contents: Contents


def read_list(text: str, catalog: Catalog) -> Contents:
    """Raises InputError, with every faulty line."""
    return read_titled_list(text, catalog).contents


def read_list_file(path: str, catalog: Catalog) -> DeckList:
    """For commands: `-` is standard input, errors name the file, and so does a list with no title."""
    with reading(path, MAX_LIST_BYTES) as data:
        name, contents = read_titled_list(decode(data), catalog)
    return DeckList(name or Path(path).stem, contents)


def read_titled_list(text: str, catalog: Catalog) -> DeckList:
    """A deck code does as well as a list."""
    try:
        return read_lines(text, catalog)
    except InputError:
        if not looks_like_a_code(text):
            raise
    return DeckList("", contents_from(text, catalog))


def read_lines(text: str, catalog: Catalog) -> DeckList:
    lines = text.splitlines()
    if len(text) > MAX_LIST_BYTES or len(lines) > MAX_LIST_LINES:
        raise InputError(
            _("A deck list may have at most %(lines)s lines and %(characters)s characters.")
            % {"lines": f"{MAX_LIST_LINES:,}", "characters": f"{MAX_LIST_BYTES:,}"}
        )
    return ListReader(lines, catalog).read()


def write_list(contents: Contents, *, in_readers_language: bool = False) -> str:
    """Cards get their printed, Japanese names unless the reader's language is asked for."""

    def written(line: Line) -> str:
        name = line.card.name or line.card.name_en
        shown = str(line.card) if name and in_readers_language else name
        return " ".join(f"{line.copies} {line.printing.number} {shown}".split())

    sections = {Zone.CHARACTERS: contents.ladder(), Zone.BATTLE: contents.in_zone(Zone.BATTLE)}
    if contents.in_zone(Zone.MAYBE):
        sections[Zone.MAYBE] = contents.in_zone(Zone.MAYBE)
    blocks = ("\n".join([WRITTEN_HEADINGS[zone], *map(written, lines)]) for zone, lines in sections.items())
    return "\n\n".join(blocks) + "\n"


class ListReader:
    def __init__(self, lines: list[str], catalog: Catalog) -> None:
        self.lines = lines
        self.catalog = catalog
        self.headings = self.find_headings()
        self.zone: str | None = None
        self.titles: list[str] = []
        self.entries: list[tuple[str | None, Entry]] = []
        self.copies: Counter[tuple[str | None, int]] = Counter()
        self.problems: list[str] = []

    def read(self) -> DeckList:
        for number, line in enumerate(self.lines, 1):
            try:
                self.read_line(number, line.strip())
            except InputError as error:
                self.complain(number, str(error))
            if len(self.problems) == MAX_PROBLEMS:
                self.problems.append(_("The rest of the list was not read."))
                break
        if self.problems:
            raise InputError(*self.problems)
        name = self.titles[0][:MAX_NAME] if self.titles else ""
        return DeckList(name, Contents.of(self.placed_lines()))

    def complain(self, number: int, cause: str) -> None:
        self.problems.append(_("Line %(line)s: %(cause)s") % {"line": number, "cause": cause})

    def find_headings(self) -> dict[int, str]:
        """By line number. `# Battle` is a comment, unless comments are all that divides the two decks."""
        plain: dict[int, str] = {}
        commented: dict[int, str] = {}
        for number, line in enumerate(self.lines, 1):
            key = lookup_key(line[:MAX_LINE_LENGTH])
            before_comment = list_lines.COMMENT.split(key)[0]
            match = HEADING.fullmatch(before_comment or key)
            if match and match.lastgroup and not self.is_card_like_a_heading(line):
                (plain if before_comment else commented)[number] = match.lastgroup
        return plain or (commented if {Zone.CHARACTERS, Zone.BATTLE} <= set(commented.values()) else {})

    def is_card_like_a_heading(self, line: str) -> bool:
        text = list_lines.bare(normalise(line))
        name = list_lines.likeliest_reading(text).card
        return line.strip() not in WRITTEN_HEADINGS.values() and bool(self.catalog.named(name))

    def read_line(self, number: int, line: str) -> None:
        if number in self.headings:
            self.zone = self.headings[number]
            return
        if len(line) > MAX_LINE_LENGTH and not list_lines.COMMENT.match(line):
            raise InputError(_("It is longer than %(limit)s characters.") % {"limit": MAX_LINE_LENGTH})
        text = normalise(line)[: 2 * MAX_LINE_LENGTH]
        bare = list_lines.bare(text)
        has_words = re.search(r"[^\W_]", bare) and not TOTAL.fullmatch(lookup_key(bare))
        if has_words and self.is_title(number, line, bare):
            self.titles.append(DECK_NAME.sub("", line).strip("\ufeff,;\t "))
        elif entry := list_lines.read_entry(text, self.catalog):
            self.add(entry)
        elif has_words:
            raise InputError(self.no_such_card(line))

    def is_title(self, number: int, line: str, bare: str) -> bool:
        """Words above the list, which nobody could have meant as a card."""
        if self.entries or self.zone or self.problems or len(self.titles) == MAX_TITLE_LINES:
            return False
        if {Zone.CHARACTERS, Zone.BATTLE} <= set(self.headings.values()):
            return not LIKE_A_CARD_LINE.match(bare)
        card = list_lines.likeliest_reading(bare).card
        if LIKE_A_CARD_LINE.match(bare) or list_lines.near_matches(card, self.catalog):
            return bool(DECK_NAME.match(line)) and not self.catalog.named(card)
        return bool(DECK_NAME.match(line)) or (card == bare and self.every_card_has_a_count(after=number))

    def every_card_has_a_count(self, after: int) -> bool:
        later = (
            line
            for number, line in enumerate(self.lines, 1)
            if number > after and number not in self.headings
        )
        texts = list(filter(None, (list_lines.bare(normalise(line[:MAX_LINE_LENGTH])) for line in later)))
        return bool(texts) and all(map(list_lines.counted_readings, texts))

    def no_such_card(self, line: str) -> str:
        card = list_lines.likeliest_reading(list_lines.bare(normalise(line))).card
        if near := list_lines.near_matches(card, self.catalog):
            message = _("No card matches “%(text)s”. Did you mean %(cards)s?")
            return message % {"text": line, "cards": list_lines.listed(near)}
        return _("No card matches “%(text)s”. Write a count, then a card’s number or name.") % {"text": line}

    def add(self, entry: Entry) -> None:
        self.entries.append((self.zone, entry))
        self.copies[self.zone, entry.printing.card_id] += entry.copies
        if self.copies[self.zone, entry.printing.card_id] > MAX_COPIES:
            raise InputError(
                _("That makes more than %(limit)s copies of %(card)s.")
                % {"limit": MAX_COPIES, "card": entry.printing.card}
            )
        if len(self.copies) > MAX_LINES:
            raise InputError(_("A deck may list at most %(limit)s different cards.") % {"limit": MAX_LINES})

    def placed_lines(self) -> list[Line]:
        """Under no heading, the first character of each level joins the character deck."""
        has_ladder = Zone.CHARACTERS in self.headings.values()
        levels: set[int] = set()
        lines = []
        for zone, (copies, printing) in self.entries:
            card = printing.card
            chosen = None if printing == card.all_printings[0] else printing
            level = card.level if card.type == "character" else None
            if zone is None and not has_ladder and copies and level and level not in levels:
                levels.add(level)
                lines.append(Line(Zone.CHARACTERS, card, 1, chosen))
                copies -= 1
            lines.append(Line(zone or Zone.BATTLE, card, copies, chosen))
        return lines
