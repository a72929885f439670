"""A card's effect script, checked and put into the reader's words."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import get_language

from cards.errors import InputError
from cards.models import Card
from cards.text import translated
from engine.unlimited.effects.scripts import read_back, script_error, script_warnings


class Reading(NamedTuple):
    sentences: list[str]
    warnings: list[str]
    problem: str = ""
    """A stored script was checked, but perhaps by an earlier version of the language."""
    japanese: Sequence[str] = ()
    """The same again, for a reader of English who has a Japanese card to compare it with."""


def checked_script(source: str) -> str:
    if error := script_error(source):
        raise InputError(translated(error.message))
    return source


def effect_in_words(card: Card, *, also_japanese: bool = False) -> Reading:
    """The card need not be saved."""
    try:
        checked_script(card.effect)
    except InputError as error:
        return Reading([], [], str(error))
    definition = card.nameless_definition
    language = get_language() or "en"
    return Reading(
        read_back(card.effect, language, definition.type),
        [translated(warning) for warning in script_warnings(definition)],
        japanese=read_back(card.effect, "ja", definition.type) if also_japanese and language != "ja" else (),
    )
