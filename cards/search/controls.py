"""The filter controls beside a search box. Each stands for one term of the query."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cards.search.filters import NAMES
from cards.search.index import Index
from cards.text import normalise
from cards.vocabulary import SPELLINGS, TRAITS, CardType, Color, Icon
from engine.unlimited.construction import MAX_LEVEL


class Option(NamedTuple):
    value: str
    label: object
    spellings: str = ""


class Control(NamedTuple):
    label: str
    names: str
    """What the filter may be called. The control writes the first."""
    options: list[Option]


def control(meaning: str, label: str, choices: Iterable[tuple[object, object]] = ()) -> Control:
    spellings = SPELLINGS.get(meaning, {})
    options = [Option(str(value), text, "|".join(spellings.get(str(value), ()))) for value, text in choices]
    return Control(label, NAMES[meaning], options)


def controls(index: Index) -> dict[str, Control]:
    catalog = index.catalog
    titles = [catalog.titles[pk] for pk in sorted(index.groups("title_id"))]
    sets = {each.name: str(each) for pk, each in catalog.sets.items() if pk in index.groups("set")}
    traits = sorted(filter(None, index.groups("trait")))
    rarities = sorted(filter(None, index.groups("rarity")), key=normalise)
    states = {
        "playable": _("Ready to play"),
        "incomplete": _("Numbers missing"),
        "unscripted": _("Text not simulated"),
        "unconfirmed": _("Not confirmed"),
    }
    orders = {
        "name": pgettext("sort order", "Name"),
        "color": _("Colour"),
        "lv": _("Level"),
        "gp": _("Lowest GP"),
        "-at": _("Highest AT"),
        "-df": _("Highest DF"),
        "-dp": _("Highest DP"),
        "-owned": _("Most owned"),
    }
    return {
        "type": control("type", _("Type"), CardType.choices),
        "color": control("color", _("Colour"), Color.choices),
        "icons": control("icons", _("Icons"), Icon.choices),
        "level": control("level", _("Level"), ((level, level) for level in range(1, MAX_LEVEL + 1))),
        "title": control("title", _("Title"), ((title.name, title) for title in titles)),
        "set": control("set", pgettext("of cards", "Set"), sets.items()),
        "trait": control(
            "trait", _("Skill or support type"), ((each, TRAITS.get(each, each)) for each in traits)
        ),
        "rarity": control("rarity", _("Rarity"), ((each, each) for each in rarities)),
        "state": control("state", _("What is known"), states.items()),
        "sort": control("sort", _("Sort by"), orders.items()),
        "at": control("at", _("AT at least")),
        "df": control("df", _("DF at least")),
        "dp": control("dp", _("DP at least")),
        "gp_yang": control("gp_yang", _("Yang GP at most")),
        "gp_yin": control("gp_yin", _("Yin GP at most")),
        "owned": control("owned", _("Owned"), [("0", _("Owned"))]),
    }
