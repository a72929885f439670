"""What each filter of a query means."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.errors import InputError
from cards.models import MAX_STAT
from cards.search.index import Groups, Ids, Index
from cards.tables.cells import excerpt, not_one_of, whole_number, word_key
from cards.text import lookup_key, normalise
from cards.vocabulary import SPELLINGS, TRAITS, WORDS

NAMES = {
    "type": "t type 種類",
    "color": "c color colour 色",
    "icons": "icon icons i アイコン",
    "duration": "duration lasts",
    "trait": "trait skill 特徴",
    "person": "person p キャラ",
    "rarity": "r rarity レアリティ",
    "set": "set s e セット 弾",
    "title": "title タイトル",
    "number": "number no cn 番号",
    "name": "name n 名前",
    "text": "text o テキスト",
    "state": "is",
    "level": "lv level レベル",
    "at": "at",
    "df": "df",
    "dp": "dp",
    "gp_yang": "yang 陽",
    "gp_yin": "yin 陰",
    "gp": "gp",
    "owned": "owned own 所持",
    "sort": "sort order",
}
FILTER_NAMES = {normalise(name): meaning for meaning, names in NAMES.items() for name in names.split()}
NUMBERS = ("level", "at", "df", "dp", "gp_yang", "gp_yin", "gp", "owned")
STATES = (
    *("incomplete", "playable", "unscripted", "scripted", "confirmed", "unconfirmed"),
    *("reprinted", "photographed", "practice"),
)
ORDERS = ("number", "name", "type", "color", "level", "lv", "at", "df", "dp", "gp", "owned")
NO_VALUE = ("none", "?", "なし")
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "!=": operator.ne,
}


class Filters:
    """Applies the filters of one query, and notes the order that it asks for."""

    def __init__(self, index: Index, count_owned: Callable[[], Mapping[int, int]]) -> None:
        self.index = index
        self.count_owned = count_owned
        self.order: list[str] = []

    def matching(self, name: str, sign: str, values: list[str]) -> Ids:
        """Any of the values will do, and with `!=` none of them may."""
        if name not in FILTER_NAMES:
            raise unknown_filter(name)
        if not values:
            raise InputError(_("“%(filter)s” needs a value after it.") % {"filter": name + sign})
        meaning = FILTER_NAMES[name]
        try:
            if meaning in NUMBERS:
                found = [self.compared(meaning, COMPARISONS[sign], value) for value in values]
                return Ids.intersection(*found) if sign == "!=" else Ids.union(*found)
            if sign not in (":", "=", "!="):
                raise InputError(_("Only numbers can be compared. Use a colon."))
            cards = Ids().union(*(self.with_value(meaning, value) for value in values))
        except InputError as error:
            raise error.within(name) from error
        return self.index.everything - cards if sign == "!=" else cards

    def groups(self, meaning: str) -> Groups:
        return self.owned if meaning == "owned" else self.index.groups(meaning)

    @cached_property
    def owned(self) -> Groups:
        counts, by_count = self.count_owned(), defaultdict(list)
        for pk in self.index.everything:
            by_count[counts.get(pk, 0)].append(pk)
        return {count: Ids(ids) for count, ids in by_count.items()}

    def compared(self, meaning: str, holds: Callable[[int, int], bool], value: str) -> Ids:
        """An unknown number is neither more nor less than any other."""
        groups = self.groups(meaning)
        if value in NO_VALUE:
            unknown = groups.get(None, Ids())
            return self.index.everything - unknown if holds is operator.ne else unknown
        if FILTER_NAMES.get(value) in NUMBERS:
            ours, theirs = numbers_by_card(groups), numbers_by_card(self.groups(FILTER_NAMES[value]))
            return Ids(pk for pk in ours.keys() & theirs.keys() if holds(ours[pk], theirs[pk]))
        number = whole_number(value, -MAX_STAT, MAX_STAT)
        return Ids().union(*(ids for own, ids in groups.items() if own is not None and holds(own, number)))

    def with_value(self, meaning: str, value: str) -> Ids:
        index, catalog = self.index, self.index.catalog
        match meaning:
            case "name":
                return index.naming(value)
            case "text":
                return index.saying(value)
            case "number":
                return index.having("number", [lookup_key(value)])
            case "state":
                return index.having("state", [one_of(value, STATES)])
            case "sort":
                self.order.append("-" * value.startswith("-") + one_of(value.lstrip("-"), ORDERS))
                return index.everything
            case _ if value in NO_VALUE:
                return index.having(meaning, ["", None]) if meaning != "title" else Ids()
            case "title":
                titles = {pk: (each.name, each.name_ja) for pk, each in catalog.titles.items()}
                return index.having("title_id", best_named(value, titles))
            case "set":
                sets = {pk: (each.name, each.name_ja) for pk, each in catalog.sets.items()}
                return index.having("set", best_named(value, sets))
            case "rarity":
                same = [each for each in index.groups("rarity") if lookup_key(each) == lookup_key(value)]
                return index.having("rarity", same)
            case "person" | "trait":
                spellings = SPELLINGS.get(meaning, {})
                names = {each: (each, *spellings.get(each, ())) for each in index.groups(meaning)}
                return index.having(meaning, best_named(value, names))
            case "type" if WORDS["trait"].get(word_key(value)) in TRAITS:
                return self.with_value("trait", value)
        return index.having(
            meaning, [WORDS[meaning].get(word_key(value)) or one_of(value, SPELLINGS[meaning])]
        )


def numbers_by_card(groups: Groups) -> dict[int, int]:
    return {pk: number for number, ids in groups.items() if number is not None for pk in ids}


def best_named(value: str, names: Mapping[Any, Iterable[str]]) -> list[object]:
    """Those with just this name, or else those whose name holds it. `1` is in `Vol. 1`, not in `Vol. 12`."""
    wanted = lookup_key(value)
    keys = {item: [lookup_key(name) for name in its_names] for item, its_names in names.items()}
    within = re.compile(rf"(?<!\d){re.escape(wanted)}(?!\d)" if wanted[-1:].isdigit() else re.escape(wanted))
    exact: list[object] = [item for item, its_keys in keys.items() if wanted in its_keys]
    return exact or [item for item, its_keys in keys.items() if any(map(within.search, its_keys))]


def one_of(value: str, choices: Collection[str]) -> str:
    """The start of a word is enough, while it fits only one."""
    fitting = [value] if value in choices else [each for each in choices if each.startswith(value)]
    if len(fitting) == 1:
        return fitting[0]
    raise not_one_of(value, choices)


def unknown_filter(name: str) -> InputError:
    longer_names = [each for each in FILTER_NAMES if len(each) > 1]
    if near := process.extractOne(name, longer_names, scorer=OSA.normalized_similarity, score_cutoff=0.6):
        message = _("There is no filter “%(name)s”. Did you mean “%(near)s”?")
        return InputError(message % {"name": excerpt(name), "near": near[0]})
    return InputError(
        _("There is no filter “%(name)s”. To find it as part of a name, put the name in quotes.")
        % {"name": excerpt(name)}
    )
