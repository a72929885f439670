"""Runs a query over the catalog in memory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.owned import owned_counts
from cards.errors import InputError
from cards.models import Card
from cards.search.controls import Control, controls
from cards.search.filters import Filters
from cards.search.index import Index, index_of
from cards.search.ordering import in_order
from cards.text import normalise

MAX_SUGGESTIONS = 3
MAX_WORDS_CORRECTED = 6

OwnedCounts = Callable[[], Mapping[int, int]]


@dataclass
class Search:
    """What the macros in `cards/search.html` take."""

    index: Index
    query: str
    cards: list[Card] = field(default_factory=list)
    problem: str = ""
    """Why the query could not be run."""
    suggestions: list[str] = field(default_factory=list)
    """When nothing was found, nearby queries that do find something."""

    @property
    def controls(self) -> dict[str, Control]:
        return controls(self.index)


def find_cards(catalog: Catalog, query: str, user: User | None = None) -> Search:
    """Never raises: a bad query finds nothing, and has a `problem`. Only `owned` makes a database query."""
    search = Search(index_of(catalog), query)
    count_owned = cache(lambda: owned_counts(user) if user else {})
    try:
        search.cards = matching(search.index, query, count_owned)
    except InputError as error:
        search.problem = str(error)
    # A whole name or number finds its card first, whatever signs it holds.
    if query and (exact := named_exactly(catalog, query)):
        exact_ids = {card.id for card in exact}
        search.cards, search.problem = exact + [card for card in search.cards if card.id not in exact_ids], ""
    if not search.cards and not search.problem:
        nearby = nearby_queries(search.index, query)
        search.suggestions = [each for each in nearby if finds_any(search.index, each, count_owned)]
    return search


def cards_found_by(catalog: Catalog, query: str, user: User) -> list[Card]:
    """Where there is no search box to explain a bad query, it is an `InputError`."""
    search = find_cards(catalog, query, user)
    if search.problem:
        raise InputError(search.problem)
    return search.cards


def named_exactly(catalog: Catalog, query: str) -> list[Card]:
    printing = catalog.with_number(query)
    return [printing.card] if printing else catalog.named(query)


def matching(index: Index, query: str, count_owned: OwnedCounts) -> list[Card]:
    if not query:
        return list(index.catalog.cards.values())
    # Loading the parser would slow every command, and few of them search.
    from cards.search.grammar import Evaluation, parse

    filters = Filters(index, count_owned)
    ids = Evaluation(index.everything, index.naming, filters.matching).of(parse(query))
    return in_order([card for pk, card in index.catalog.cards.items() if pk in ids], filters)


def finds_any(index: Index, query: str, count_owned: OwnedCounts) -> bool:
    try:
        return bool(matching(index, query, count_owned))
    except InputError:
        return False


def nearby_queries(index: Index, query: str) -> list[str]:
    """The query with each word that names no card replaced by one that does, or looked for in the text."""
    from cards.search.grammar import parser

    text = normalise(query)
    tokens = [token for token in reversed([*parser().lex(text)]) if token.type == "WORD"]
    if len(tokens) > MAX_WORDS_CORRECTED:
        return []
    queries = [text] * MAX_SUGGESTIONS
    for token in tokens:
        if not index.naming(token) and (options := replacements(index, str(token))):
            queries = [
                each[: token.start_pos] + options[min(rank, len(options) - 1)] + each[token.end_pos :]
                for rank, each in enumerate(queries)
            ]
    return [each for each in dict.fromkeys(queries) if each != text]


def replacements(index: Index, word: str) -> list[str]:
    near = process.extract(word, index.words, scorer=OSA.normalized_similarity, score_cutoff=0.6)
    if not near and not word.isascii():
        # Japanese has no spaces, so the misspelt word may be any part of a name.
        longer = [each for each in index.words if len(each) > len(word)]
        near = process.extract(word, longer, scorer=fuzz.partial_ratio, score_cutoff=70)
    return [f"text:{word}"] * bool(index.saying(word)) + [each for each, _score, _place in near]
