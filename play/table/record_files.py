"""Game records as files."""

from collections.abc import Mapping

from cards.catalog import Catalog
from cards.errors import InputError
from cards.text import decode, translated
from engine.unlimited.cards import Card
from engine.unlimited.records import RecordError, read_record, replay
from engine.unlimited.records.format import MAX_CHARACTERS
from engine.unlimited.records.replay import Replay

MAX_RECORD_BYTES = MAX_CHARACTERS


def cards_by_number(catalog: Catalog) -> dict[str, Card]:
    return {printing.number: printing.card.definition for printing in catalog.printings.values()}


def replay_file(data: bytes, cards: Mapping[str, Card]) -> Replay:
    """Raises InputError if it cannot be read, and the engine's RuleBrokenError at an illegal move."""
    try:
        return replay(read_record(decode(data)), cards)
    except RecordError as error:
        raise InputError(translated(error.message)) from error
