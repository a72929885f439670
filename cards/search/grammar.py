"""The shape of a query. What each filter means is in `filters`."""

import re
from collections.abc import Callable
from functools import cache, reduce
from operator import and_, or_

from django.utils.translation import gettext as _
from lark import Lark, Token, Tree, UnexpectedInput
from lark.exceptions import VisitError
from lark.visitors import Transformer_NonRecursive

from cards.errors import InputError
from cards.search.filters import FILTER_NAMES
from cards.search.index import Ids
from cards.text import normalise

MAX_QUERY_LENGTH = 500

OPERATOR = r"(?:<=|>=|!=|[:=<>])"
VALUE = r'(?:"[^"]*"|[^\s()"])'
KNOWN_NAME = f"(?:{'|'.join(FILTER_NAMES)})"

# Only a known filter may have spaces around its operator, so that `Secret Art: Ice Moon` is four words.
GRAMMAR = rf"""
    ?either: both (_OR both)*
    ?both: unit (_AND? unit)*
    ?unit: _NOT unit -> negated
         | "(" either ")"
         | FILTER -> filter
         | (PHRASE | WORD) -> words

    _OR.3: /or(?![^\s()"])/
    _AND.3: /and(?![^\s()"])/
    FILTER.2: /{KNOWN_NAME} ?{OPERATOR} ?{VALUE}*/ | /\w+{OPERATOR}{VALUE}+/
    _NOT.2: /-(?=[^\s)])/
    PHRASE: /"[^"]*"/
    WORD: /[^\s()"]+/
    %ignore " "
"""
FILTER_PARTS = re.compile(rf"(\w+) ?({OPERATOR}) ?(.*)")
LISTED_VALUE = re.compile(r'"([^"]*)"|([^",、]+)')


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, start="either", parser="lalr", lexer="basic")


def parse(query: str) -> Tree[Token]:
    if len(query) > MAX_QUERY_LENGTH:
        raise InputError(
            _("A search can be at most %(limit)s characters long.") % {"limit": MAX_QUERY_LENGTH}
        )
    text = normalise(query)
    try:
        return parser().parse(text or '""')
    except UnexpectedInput as error:
        raise InputError(explanation(text)) from error


def explanation(text: str) -> str:
    if text.count('"') % 2:
        return _("A quotation mark is opened and never closed.")
    depth = 0
    for bracket in re.findall("[()]", re.sub('"[^"]*"', "", text)):
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return _("A bracket is closed that was never opened.")
    if depth:
        return _("A bracket is opened and never closed.")
    if re.search(r"\( ?\)", text):
        return _("There is nothing between the brackets.")
    return _("“or” and “and” need something to search for on each side. Put them in quotes to find the word.")


class Evaluation(Transformer_NonRecursive[Token, Ids]):
    """Turns a parsed query into the cards that it matches."""

    def __init__(
        self,
        everything: Ids,
        with_words: Callable[[str], Ids],
        with_filter: Callable[[str, str, list[str]], Ids],
    ) -> None:
        super().__init__(visit_tokens=False)
        self.everything, self.with_words, self.with_filter = everything, with_words, with_filter

    def of(self, tree: Tree[Token]) -> Ids:
        try:
            return self.transform(tree)
        except VisitError as error:
            raise error.orig_exc from None

    def either(self, parts: list[Ids]) -> Ids:
        return reduce(or_, parts)

    def both(self, parts: list[Ids]) -> Ids:
        return reduce(and_, parts)

    def negated(self, parts: list[Ids]) -> Ids:
        return self.everything - parts[0]

    def words(self, tokens: list[Token]) -> Ids:
        return self.with_words(tokens[0].strip('"'))

    def filter(self, tokens: list[Token]) -> Ids:
        _before, name, operator, listed, _after = FILTER_PARTS.split(tokens[0])
        values = [quoted or bare for quoted, bare in LISTED_VALUE.findall(listed) if quoted or bare]
        return self.with_filter(name, operator, values)
