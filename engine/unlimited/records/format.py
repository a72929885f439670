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

Play = Annotated[str, Meta(pattern=r"^[^>]+(>yang|>yin)?$")]
"""A card's number, with the gauge that it goes to if it is yellow."""
Standby = Annotated[str, Meta(pattern=r"^(swap|cycle|ability) .+$")]
EffectChoice = Annotated[str, Meta(pattern=r"^(accept|pass|yang|yin|pick .+|option [1-9])$")]
Numbers = Annotated[list[str], Meta(max_length=1000)]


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
        return msgspec.convert(json.loads(source) if isinstance(source, str | bytes) else source, Record)
    except msgspec.ValidationError as error:
        raise RecordError(Message("This is not a valid game record: %(cause)s.", cause=str(error))) from error
    except (ValueError, RecursionError) as error:
        raise RecordError(
            Message("The game record is not valid JSON: %(cause)s.", cause=str(error))
        ) from error
