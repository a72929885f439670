"""Splits a script into the grammar's words, forgiving case, width, plurals, filler and other wordings."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lark import Token

from engine.unlimited.effects.language.wordings import FILLER, SYNONYMS, WORDINGS

INSIDE_A_PHRASE = {
    **dict.fromkeys(("red", "blue", "yellow", "green", "purple", "more", "less"), "_OR"),
    **dict.fromkeys(('"', "trait", "numbered", "slash", "strike", "guard"), "_OR_KIND"),
    **dict.fromkeys(("item", "accessory", "event", "heavy", "chain", "flight"), "_OR_KIND"),
}
"""An "or" before one of these joins words, not conditions or options."""

THIRD_PERSON = {"gets", "gains", "draws", "mills", "discards", "takes"}

PUNCTUATION = str.maketrans("‘’“”「」『』−–、。", '\'\'""""""--,.')

PIECES = re.compile(
    r"""(?P<STRING>"[^"\n]*")|(?P<COMMENT>\#.*)"""
    r"""|(?P<SIGNED>[+-] ?(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+))|(?P<NUMBER>[0-9]+)"""
    r"""|(?P<WORD>[^\W\d][\w']*|[<>=]=|[^\s\u200b\ufeff])"""
)

UNKNOWN = "UNKNOWN"


class Word(NamedTuple):
    text: str
    """As the grammar spells it."""
    kind: str | None
    start: int
    end: int


def _fold(character: str) -> str:
    """Full-width forms become plain ones, one for one, so that columns stay true."""
    plain = unicodedata.normalize("NFKC", character.translate(PUNCTUATION))
    return plain if len(plain) == 1 else character


def _words(line: str) -> list[Word]:
    words: list[Word] = []
    subject = ""
    for piece in PIECES.finditer(line if line.isascii() else "".join(map(_fold, line))):
        typed = piece[0].lower()
        if piece.lastgroup == "COMMENT" or typed in FILLER:
            continue
        if typed in ("you", "opponent", ":", "."):
            subject = typed
        # "Opponent discards 1 card and draws 1" is not "… and draw 1".
        if typed in THIRD_PERSON and subject == "opponent" and words[-1].text in ("and", ","):
            words.append(Word(subject, "WORD", *piece.span()))
        words.append(Word(SYNONYMS.get(typed, typed), piece.lastgroup, *piece.span()))
    return words


def _reworded(words: list[Word]) -> Iterator[Word]:
    """A replacement keeps the place of what was typed, for a mistake to point at."""
    # A line ends a sentence, whether or not its full stop was typed.
    texts, index = (*(word.text for word in words), "."), 0
    while index < len(words):
        for wording, replacement in WORDINGS.get(texts[index], ()):
            if texts[index : index + len(wording)] == wording:
                start, end = words[index].start, words[: index + len(wording)][-1].end
                yield from (Word(text, "WORD", start, end) for text in replacement)
                index += len(wording)
                break
        else:
            yield words[index]
            index += 1


def tokens(source: str, keywords: Mapping[str, str]) -> Iterator[Token]:
    """`keywords` maps each word of the grammar to its terminal."""
    for line_number, line in enumerate(source.splitlines(), 1):
        words = list(_reworded(_words(line)))
        for index, (word, kind, start, end) in enumerate(words):
            following = words[index + 1].text if index + 1 < len(words) else ""
            following = '"' if following.startswith('"') else following
            if word == "," and following in ("and", "or"):
                continue
            if kind == "STRING":
                word = line[start + 1 : end - 1].strip()
            elif kind == "SIGNED":
                word = word.replace(",", "").replace(" ", "")
            elif word.isascii() and word.isdigit():
                kind = "NUMBER"
            elif word == "or" and following in INSIDE_A_PHRASE:
                kind = INSIDE_A_PHRASE[following]
            else:
                kind = keywords.get(word, UNKNOWN)
            yield Token(kind, word, 0, line_number, start + 1, line_number, end + 1, 0)
        yield Token("_NEWLINE", "", 0, line_number, len(line) + 1, line_number, len(line) + 1, 0)
