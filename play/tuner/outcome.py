"""What a tuning found, in swaps, figures and words."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import Card
from decks.contents import Contents, Line
from decks.models import Zone
from engine.unlimited import cards as engine_cards
from play.figures import Count
from play.lab import conditions
from play.lab.answers import Answer
from play.lab.experiments import Duel
from play.lab.sheets import Difference, Rate
from play.tuner.planning import left_out_in_words
from play.tuner.rounds import Confirmation, Round, comparison_of
from play.tuner.space import Build


class Swap(NamedTuple):
    zone: str
    copies: int
    total: int
    """Its copies in this zone, in the deck that has more of them."""
    needed: int
    """The same, in both zones."""
    played: engine_cards.Card
    card: Card | None
    """Unless it has since been deleted."""

    def __str__(self) -> str:
        return str(self.card or self.played)

    @property
    def number(self) -> str:
        return (self.card or self.played).number


class Outcome:
    """A tuning as it stands. It has figures only once it is finished, and those are all from fresh seeds."""

    def __init__(self, work: Round[Any], last_tally: Any, catalog: Catalog) -> None:
        """`last_tally` is `None` until the job is done."""
        self.search, self.task, self.catalog = work.search, work.search.task, catalog
        self.is_confirming = isinstance(work, Confirmation)
        self.duels: list[Duel] = (
            work.duels(last_tally) if isinstance(work, Confirmation) and last_tally else []
        )
        self.comparison = comparison_of(self.search)

    @cached_property
    def total(self) -> Duel:
        return sum(self.duels[1:], self.duels[0])

    @cached_property
    def gain(self) -> Difference:
        return gain_in(self.total, _("All opponents"))

    def gains_by_opponent(self) -> list[Difference]:
        pairs = zip(self.duels, self.task.opponents, strict=True)
        return [gain_in(duel, opponent.name) for duel, opponent in pairs]

    @cached_property
    def rates(self) -> tuple[Rate, Rate]:
        """Before and after."""
        label = _("As it was") if self.task.goal == "improve" else _("By rule of thumb")
        before, after = self.total.first, self.total.second
        return Rate.of(label, before.wins, before.games), Rate.of(_("Tuned"), after.wins, after.games)

    @property
    def is_better(self) -> bool:
        return bool(self.duels) and self.gain.side_of_even() > 0

    @property
    def confirmed_gain(self) -> Difference | None:
        return self.gain if self.is_better else None

    @property
    def has_suggestion(self) -> bool:
        return self.is_better or (bool(self.duels) and self.task.goal != "improve")

    @property
    def build(self) -> Build:
        """The best deck so far. Once finished, it is the player's own again if nothing was confirmed."""
        return self.search.best if self.has_suggestion or not self.duels else self.search.start

    @property
    def win_rate(self) -> Rate:
        return self.rates[self.has_suggestion]

    def copies_beyond(self, build: Build, other: Build) -> list[Swap]:
        """The character deck from level 1 up, and then the battle deck in order of number."""
        cards, ids = self.task.space.cards, self.task.card_ids
        zones = (
            (Zone.CHARACTERS, build.ladder, other.ladder),
            (Zone.BATTLE, sorted(build.battle), other.battle),
        )
        needed = Counter(build.ladder + build.battle)
        return [
            Swap(
                zone,
                copies,
                more.count(place),
                needed[place],
                cards[place],
                self.catalog.cards.get(ids[place]),
            )
            for zone, more, fewer in zones
            for place, copies in (Counter(more) - Counter(fewer)).items()
        ]

    @cached_property
    def added(self) -> list[Swap]:
        return self.copies_beyond(self.build, self.task.space.original)

    @cached_property
    def removed(self) -> list[Swap]:
        return self.copies_beyond(self.task.space.original, self.build)

    def contents(self, printed_as: Contents | None = None) -> Contents:
        """The suggested deck, with the printings chosen in `printed_as`."""
        chosen = {(line.zone, line.card): line.chosen_printing for line in (printed_as or Contents()).lines}
        lines = []
        for each in self.copies_beyond(self.build, Build()):
            if each.card is None:
                raise InputError(_("%(card)s has since been deleted. Run the tuner again.") % {"card": each})
            lines.append(Line(each.zone, each.card, each.copies, chosen.get((each.zone, each.card))))
        return Contents.of(lines)

    def matches(self, contents: Contents, build: Build) -> bool:
        """Whether they hold the same cards. Printings and the maybe list do not count."""
        held = {(line.zone, line.card): line.copies for line in contents.without_maybe().lines}
        return held == {(each.zone, each.card): each.copies for each in self.copies_beyond(build, Build())}

    def answer(self) -> Answer:
        rate, gain = self.win_rate, self.gain
        values = gain._asdict() | {"rate": rate.value}
        if self.task.goal != "improve":
            headline = (
                _("The completed deck wins %(rate)s")
                if self.task.goal == "complete"
                else _("The best deck found wins %(rate)s")
            )
            detail = _("That is over %(games)s fresh games (95%% interval: %(low)s to %(high)s).")
            return Answer(headline % values, detail % rate._asdict(), "good")
        if self.is_better:
            swaps = max(sum(each.copies for each in side) for side in (self.added, self.removed))
            headline = ngettext(
                "%(count)s swap raises the win rate from %(second)s to %(first)s",
                "%(count)s swaps raise the win rate from %(second)s to %(first)s",
                swaps,
            )
            detail = _(
                "A gain of %(value)s points on %(seeds)s fresh seeds (95%% interval: %(low)s to %(high)s)."
            )
            return Answer(headline % (values | {"count": swaps}), detail % values, "good")
        detail = _(
            "The deck wins %(rate)s as it is, and no change was surely better on %(seeds)s fresh seeds. "
            "More time, or more cards to choose from, may find one."
        )
        return Answer(_("The tuner found no improvement"), detail % values, "neutral")

    def facts(self) -> Iterator[tuple[str, str]]:
        task, space = self.task, self.task.space
        yield _("Opponents"), ", ".join(each.name for each in task.opponents)
        source = (
            _("%(count)s that you own or the deck holds") if task.owned_only else _("%(count)s of the title")
        )
        yield _("Cards to choose from"), source % {"count": Count(len(space.cards))}
        if task.goal == "improve" and (locked := self.copies_beyond(space.locked, Build())):
            yield _("Locked"), " · ".join(dict.fromkeys(map(str, locked)))
        if space.most_changes is not None:
            yield _("Most cards to take out"), str(space.most_changes)
        if task.budget.seconds:
            yield _("Time allowed, in seconds"), f"{task.budget.seconds:g}"
        yield from conditions.facts(self.comparison)

    def unscripted(self) -> list[str]:
        return self.comparison.unscripted()

    def warnings(self) -> Iterator[str]:
        yield from conditions.warnings(self.comparison)
        if self.task.left_out:
            yield left_out_in_words(self.task.left_out)
        cards = self.copies_beyond(self.build, Build()) + self.removed
        if any(
            each.card and each.card.nameless_definition != replace(each.played, name="") for each in cards
        ):
            yield _(
                "Some of the deck’s cards have been edited since. The result is for the cards as they were."
            )


def gain_in(duel: Duel, label: str) -> Difference:
    """The tuned deck played second."""
    return Difference.of(label, Duel(duel.second, duel.first, duel.only_second_won, duel.only_first_won))
