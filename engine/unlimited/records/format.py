"""The shape of a game record, and reading one strictly."""

import json
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine.game import EngineError
from engine.messages import Message
from engine.unlimited.cards import Card
from engine.unlimited.dummy import Dummy
from engine.unlimited.manual import Change
from engine.unlimited.table_rules import DEFAULT_RULES, TableRules

MAX_CHARACTERS = 2_000_000
"""The length of a record's text. A long game with its cards takes about 30,000."""
MAX_DEPTH = 20
"""Of arrays and objects within each other. Dojo's own keys take 6."""
MAX_PILE = 100
"""Cards in a deck or a shuffle. It also bounds how many scripts one record can have compiled."""

Play = Annotated[str, Meta(min_length=1)]
"""A card's number, then `>yang` or `>yin` if it is yellow."""
Standby = Annotated[str, Meta(pattern=r"^(swap|cycle|ability) .+\Z")]
EffectChoice = Annotated[str, Meta(pattern=r"^(accept|pass|yang|yin|pick .+|option [1-9])\Z")]
Numbers = Annotated[list[str], Meta(max_length=MAX_PILE)]


class RecordError(EngineError):
    """The record cannot be read. The message gives the place and the cause."""


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Battle(Part):
    attack: Annotated[list[Play], Meta(min_length=1)]
    defend: list[Play] = []
    follow: Literal["chain", "flight"] | None = None


class Turn(Part):
    standby: list[Standby] = []
    support: Play | None = None
    battles: list[Battle] = []


class Seat(Part):
    characters: Numbers
    deck: Numbers
    """Shuffled, top first."""
    dummy: Dummy | None = None


class TimedChange(Part):
    after: Annotated[int, Meta(ge=0)]
    """How many decisions had been made, those with only one option too."""
    change: Change


class Record(Struct, omit_defaults=True):
    """Other programs may add keys of their own at this level."""

    format: Literal["dojo-game/1"]
    players: tuple[Seat, Seat]
    turns: list[Turn]
    rules: TableRules = DEFAULT_RULES
    choices: list[EffectChoice] = []
    """The answer to each question that an effect asked, in order."""
    shuffles: list[Numbers] = []
    """The order, top first, that each shuffle by an effect gave."""
    changes: list[TimedChange] = []
    cards: list[Card] = []
    """The definitions that the game was played with. They come before the catalog's."""
    rules_version: int | None = None

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data | {"rules": msgspec.to_builtins(self.rules)}


def read_record(source: str | bytes | dict[str, Any]) -> Record:
    """From JSON text, or from what that decodes to. Raises `RecordError`."""
    if isinstance(source, str | bytes) and len(source) > MAX_CHARACTERS:
        raise RecordError(Message("A game record may have %(limit)s characters.", limit=MAX_CHARACTERS))
    try:
        record = msgspec.convert(_shallow(_decode(source)), Record)
        msgspec.json.encode(record)  # JSON can spell half a character, which nothing can store.
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise RecordError(Message("This is not a valid game record: %(cause)s.", cause=str(error))) from error
    return record


def _decode(source: str | bytes | dict[str, Any]) -> object:
    try:
        return json.loads(source) if isinstance(source, str | bytes) else source
    except RecursionError as error:
        raise _too_deep() from error
    except ValueError as error:
        message = Message("The game record is not valid JSON: %(cause)s.", cause=str(error))
        raise RecordError(message) from error


def _shallow(data: object) -> object:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        parents = [each for each in level if isinstance(each, dict | list)]
        if not parents:
            return data
        level = [child for each in parents for child in (each.values() if isinstance(each, dict) else each)]
    raise _too_deep()


def _too_deep() -> RecordError:
    return RecordError(Message("A game record may nest %(limit)s levels deep.", limit=MAX_DEPTH))
