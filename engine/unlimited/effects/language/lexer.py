"""Splits a script into the grammar's words, forgiving case, width, plurals and filler."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from lark import Token

FILLER = {"the", "gauge", "area", "size", "icon"}

SYNONYMS = {
    **{
        word + "s": word
        for word in ("card", "level", "get", "gain", "draw", "mill", "discard", "wear", "support")
    },
    "an": "a",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "has": "have",
    "then": "and",
    ";": ".",
    "can't": "cannot",
    "defence": "defense",
    "their": "opponent's",
    "opponents": "opponent's",
    "higher": "more",
    "lower": "less",
    "fewer": "less",
    "≥": ">=",
    "≤": "<=",
    "==": "=",
}

INSIDE_A_PHRASE = {"red", "blue", "yellow", "green", "purple", "more", "less"}
"""An "or" before one of these joins words, not conditions or options."""

PUNCTUATION = str.maketrans("‘’“”「」−–、。", '\'\'""""--,.')

PIECES = re.compile(
    r"""(?P<STRING>"[^"\n]*")|(?P<COMMENT>\#.*)|(?P<SIGNED>[+-][0-9]+)|(?P<NUMBER>[0-9]+)"""
    r"""|(?P<WORD>[^\W\d][\w']*|[<>=]=|[^\s\u200b\ufeff])"""
)

UNKNOWN = "UNKNOWN"


def _fold(character: str) -> str:
    """Full-width forms become plain ones, one for one, so that columns stay true."""
    plain = unicodedata.normalize("NFKC", character.translate(PUNCTUATION))
    return plain if len(plain) == 1 else character


def tokens(source: str, keywords: Mapping[str, str]) -> Iterator[Token]:
    """`keywords` maps each word of the grammar to its terminal."""
    for line_number, line in enumerate(source.splitlines(), 1):
        folded = line if line.isascii() else "".join(map(_fold, line))
        words = [
            (piece, SYNONYMS.get(piece[0].lower(), piece[0].lower()))
            for piece in PIECES.finditer(folded)
            if piece.lastgroup != "COMMENT" and piece[0].lower() not in FILLER
        ]
        for index, (piece, word) in enumerate(words):
            following = words[index + 1][1] if index + 1 < len(words) else ""
            if word == "," and following in ("and", "or"):
                continue
            if piece.lastgroup == "STRING":
                kind, word = "STRING", line[piece.start() + 1 : piece.end() - 1].strip()
            elif piece.lastgroup == "SIGNED":
                kind = "SIGNED"
            elif word.isascii() and word.isdigit():
                kind = "NUMBER"
            elif word == "or" and following in INSIDE_A_PHRASE:
                kind = "_OR"
            else:
                kind = keywords.get(word, UNKNOWN)
            yield Token(kind, word, 0, line_number, piece.start() + 1, line_number, piece.end() + 1, 0)
        yield Token("_NEWLINE", "", 0, line_number, len(line) + 1, line_number, len(line) + 1, 0)
