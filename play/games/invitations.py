from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from decks.sharing.links import is_local
from play.games.models import StoredGame


class Invitation(NamedTuple):
    """Draw it with the macro `invitation` in `games/components.html`."""

    address: str

    @classmethod
    def to(cls, game: StoredGame, request: HttpRequest) -> "Invitation":
        path = reverse(f"{game.kind}:join", args=[game.invitation])
        return cls(settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path))

    @property
    def qr_code(self) -> str:
        return segno.make(self.address).svg_data_uri(light="#fff", omitsize=True)

    @property
    def is_local(self) -> bool:
        return is_local(self.address)
