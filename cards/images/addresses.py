"""Where pictures are served. An address changes with its picture, so browsers may keep each for ever.

Visitors who are not signed in need the faces of a shared deck, so an address holds a key to its printing
instead of asking who they are. Nobody can go through the catalog by counting.
"""

import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import PIL
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language

from cards.images.face import face_of
from cards.models import Printing

Size = Literal["small", "large"]
WIDTHS: dict[Size, int] = {"small": 378, "large": 756}


def face_url(printing: Printing, size: Size = "small") -> str:
    """Where the picture of a printing from the catalog is served, for the reader's language."""
    language = face_language()
    return (
        f"/faces/{printing.pk}/{key_to(printing.pk)}/{language}-{size}-{version_of(printing, language)}.jpg"
    )


def face_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def back_url(size: Size = "small") -> str:
    return f"/faces/back/{size}-{design()}.jpg"


@lru_cache(maxsize=20_000)
def key_to(printing_id: int) -> str:
    return salted_hmac("card faces", str(printing_id), algorithm="sha256").hexdigest()[:20]


def version_of(printing: Printing, language: str) -> str:
    """Changes whenever the picture in the active language, which the caller names, would."""
    if printing.photo_id:
        return printing.photo_id[:16]
    # The catalog's objects never change, and are replaced when a card does.
    versions: dict[str, str] = vars(printing).setdefault("face_versions", {})
    if language not in versions:
        face = face_of(printing.card, printing.number, printing.rarity)
        versions[language] = short_digest(f"{design()}{face}".encode())
    return versions[language]


@cache
def design() -> str:
    """Changes with the code that draws."""
    sources = sorted(Path(__file__).with_name("drawing").glob("*.py"))
    return short_digest(b"".join([PIL.__version__.encode(), *map(Path.read_bytes, sources)]))


def short_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
