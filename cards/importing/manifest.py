"""A pack's `pack.json`: what the card table beside it has no column for."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

FORMAT = "dojo-pack/1"

Name = Annotated[str, Meta(max_length=100, pattern=r"\A(?=\S)[^\x00]*\Z")]
OptionalName = Annotated[str, Meta(max_length=100, pattern=r"\A[^\x00]*\Z")]


class PackedSet(Struct, omit_defaults=True):
    name: Name
    name_ja: OptionalName = ""
    released: date | None = None
    expected_count: Annotated[int, Meta(ge=0, le=2**31 - 1)] | None = None


class PackedTitle(Struct, omit_defaults=True):
    name: Name
    name_ja: OptionalName = ""
    is_practice: bool = False
    sets: Annotated[list[PackedSet], Meta(max_length=1000)] = []


class Version(Struct):
    format: str


class Manifest(Version):
    titles: Annotated[list[PackedTitle], Meta(max_length=100)] = []
    photos: dict[str, str] = {}
    """The name of a file in the pack, by card number."""
