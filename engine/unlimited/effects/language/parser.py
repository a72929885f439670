"""From a script's text to its tree, or to a mistake with its place and a suggestion."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.common import LexerConf
from lark.exceptions import VisitError
from lark.lexer import Lexer

from engine.messages import Message
from engine.unlimited.effects.errors import ScriptError
from engine.unlimited.effects.language.abilities import Compiler
from engine.unlimited.effects.language.lexer import UNKNOWN, tokens
from engine.unlimited.effects.language.wordings import FILLER, SYNONYMS
from engine.unlimited.effects.program import Script

EXAMPLES = {"NUMBER": "1", "SIGNED": "+1", "STRING": '"…"', "_OR": "or", "_OR_KIND": "or"}
"""How the terminals that are not words are shown in a list of what may follow."""


class _Lexer(Lexer):
    def __init__(self, conf: LexerConf) -> None:
        self.keywords = {terminal.pattern.value: terminal.name for terminal in conf.terminals}

    def lex(self, source: str) -> Iterator[Token]:  # type: ignore[override]
        return tokens(source, self.keywords)


@cache
def parser() -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="script", parser="lalr", lexer=_Lexer, propagate_positions=True)


def parse(source: str) -> Script:
    try:
        tree: Tree[Any] = parser().parse(source)
        script: Script = Compiler().transform(tree)
    except UnexpectedToken as error:
        raise _mistake(source, error) from None
    except VisitError as error:
        raise error.orig_exc from None
    return script


def _looks_like_a_name(word: str) -> bool:
    return word.isalpha() and (word.istitle() or not word.isascii())


def _mistake(source: str, error: UnexpectedToken) -> ScriptError:
    token, line, column = error.token, error.line, error.column
    words = EXAMPLES | {terminal.name: terminal.pattern.value for terminal in parser().terminals}
    allowed = sorted({words[name] for name in error.accepts if name in words})
    expected = ", ".join(f"“{word}”" for word in allowed)
    if token.type == "_NEWLINE":
        return ScriptError(
            line, column, Message("The line stops too soon. Go on with: %(expected)s.", expected=expected)
        )

    typed = source.splitlines()[line - 1][column - 1 : token.end_column - 1]
    spellings = [*allowed, *(word for word, meaning in SYNONYMS.items() if meaning in allowed)]
    if token.type == "NUMBER" and "SIGNED" in error.accepts:
        close = [f"+{token}"]
    elif token == "when":
        close = ["on"] if "ON" in error.accepts else []
    else:
        close = get_close_matches(str(token), [*spellings, *FILLER], 1) if token.type == UNKNOWN else []
    if not close and token.type == UNKNOWN and "STRING" in error.accepts and _looks_like_a_name(typed):
        close = [f'"{typed}"']
    if close:
        cause = Message(
            "“%(word)s” does not fit here. Did you mean “%(suggestion)s”?", word=typed, suggestion=close[0]
        )
        return ScriptError(line, column, cause, close[0])
    if allowed == ["or"] and token == "card":
        return ScriptError(line, column, Message("Put “at least”, “at most” or “exactly” before the number."))
    if "WHILE" in error.accepts:
        return ScriptError(line, column, Message("Start with when it happens, as in “on use: draw 1”."))
    if "ONCE" in error.accepts:
        return ScriptError(line, column, Message("Put a colon, not a comma, before what happens."))
    if token == "if" and "DOT" in error.accepts:
        return ScriptError(line, column, Message("Put the condition first, as in “on hit, if …: draw 1”."))
    cause = Message("“%(word)s” does not fit here. Try: %(expected)s.", word=typed, expected=expected)
    return ScriptError(line, column, cause)
