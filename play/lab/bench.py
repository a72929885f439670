from collections.abc import Iterable

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.models import Title
from decks.models import Deck
from play.opponents import Contender, built_opponents, contenders, default_opponents
from play.shelf import Choices, Shelf


class Bench:
    """The deck that a run is about, its default opponents, and every other deck that could take part."""

    def __init__(
        self, user: User, catalog: Catalog, subject_key: str = "", title: Title | None = None
    ) -> None:
        """Given a title, the run is about no deck yet, and its opponents are that title's."""
        self.user, self.catalog = user, catalog
        self.shelf = Shelf(user, catalog)
        self.subject = None if title else self.shelf.find(subject_key) or self.shelf.first_playable()
        self.defaults: list[Contender] = []
        self.built: dict[str, Contender] = {}
        if title:
            self._draw_opponents_from(title)
        elif self.subject and self.subject.deck and (title := self.subject.contents.title()):
            self._draw_opponents_from(title, besides=[self.subject.deck])

    def _draw_opponents_from(self, title: Title, besides: Iterable[Deck] = ()) -> None:
        self.defaults = default_opponents(title, self.catalog, self.user, besides=besides)
        self.built = {each.key: each for each in built_opponents(title, self.catalog)}

    def alternative(self) -> Contender | None:
        """What to compare the subject with: the latest other deck of its title that can play."""
        if not (subject := self.subject):
            return None
        others = (each for each in (*self.shelf.playable(), *self.defaults) if each.key != subject.key)
        return next((each for each in others if each.contents.title() == subject.contents.title()), None)

    def choices(self, *, with_built: bool) -> Choices:
        built = [(key, each.name) for key, each in self.built.items() if with_built]
        return self.shelf.choices() + ([(_("Built from the title’s cards"), built)] if built else [])

    def take(self, keys: list[str]) -> list[Contender]:
        decks = self.shelf.decks
        stored = contenders({decks[key] for key in keys if key in decks}, self.catalog)
        by_key = self.built | {each.key: each for each in stored}
        return [by_key[key] for key in keys]
