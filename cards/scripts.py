"""A card's effect script, checked and put into the reader's words."""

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


def checked_script(source: str) -> str:
    if error := script_error(source):
        raise InputError(translated(error.message))
    return source


def effect_in_words(card: Card) -> Reading:
    """The card need not be saved."""
    try:
        checked_script(card.effect)
    except InputError as error:
        return Reading([], [], str(error))
    definition = card.nameless_definition
    sentences = read_back(card.effect, get_language() or "en", definition.type)
    return Reading(sentences, [translated(warning) for warning in script_warnings(definition)])
