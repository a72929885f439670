"""What every format is made from."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from cards.errors import InputError
from cards.models import Printing
from decks.contents import Contents, Line

MAX_CARDS = 120


@dataclass(frozen=True)
class Job:
    name: str
    contents: Contents
    paper: str = "a4"
    owned: Mapping[int, int] | None = None
    """Copies by card id, which need no proxy."""
    images_at: str = ""
    """The web folder to which Tabletop Simulator's images will be uploaded, if any."""

    @property
    def file_stem(self) -> str:
        """The deck's name, in characters that every file system takes."""
        return "-".join(re.findall(r"\w+", self.name))[:60] or "deck"

    @property
    def characters(self) -> list[Line]:
        return self.contents.ladder()

    @property
    def battle(self) -> list[Line]:
        return self.contents.laid_out()

    def require_playable_size(self) -> None:
        """Pictures take time and memory for each card, unlike text."""
        total = self.contents.copies_needed().total()
        if not total:
            raise InputError(_("This deck has no cards yet."))
        if total > MAX_CARDS:
            raise InputError(
                _("A deck of more than %(limit)s cards can only be exported as text.") % {"limit": MAX_CARDS}
            )


def every_copy(lines: Iterable[Line]) -> list[Printing]:
    return [line.printing for line in lines for _copy in range(line.copies)]
