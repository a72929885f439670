"""Asking for a tuning."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.owned import owned_counts
from cards.errors import InputError
from cards.models import Card, Title
from play.bots import BOT_NAMES, DEFAULT_BOT
from play.lab.bench import Bench
from play.lab.forms import RunForm, decks_field
from play.opponents import Contender
from play.rules_form import RulesForm
from play.shelf import offer
from play.tuner import planning
from play.tuner.models import Tuning
from play.tuner.rounds import Round
from play.tuner.search import Task

# Left alone, the search replaces about half of a deck, which is then no longer the player's.
SUGGESTED_CHANGES = 10


class TuningForm(RulesForm):
    source = forms.ChoiceField(
        label=_("Choose from"),
        choices=[("title", _("The whole title")), ("owned", _("Only cards I own"))],
        initial="title",
        widget=forms.RadioSelect,
    )
    opponents = decks_field(_("Opponents"))
    seconds = forms.IntegerField(
        label=_("Seconds to search"),
        initial=planning.DEFAULT_SECONDS,
        min_value=1,
        max_value=planning.MAX_SECONDS,
        help_text=_("Longer finds smaller gains."),
    )
    vs_bot = forms.ChoiceField(
        label=_("Opponent played by"),
        choices=[(name, BOT_NAMES[name]) for name in planning.OPPONENT_BOTS],
        initial=DEFAULT_BOT,
        required=False,
    )
    seed = RunForm.base_fields["seed"]

    def __init__(self, bench: Bench, data: Any) -> None:
        super().__init__(data)
        self.bench = bench
        offer(self.fields["opponents"], bench.choices(with_built=True))
        self.fields["seed"].help_text = _("Leave it blank for a new one.")
        self.initial = {"opponents": [each.key for each in bench.defaults]}

    def fill_in(self, earlier: Task) -> None:
        """Everything but the seed, so that the search takes a new course."""
        self.initial = asdict(earlier.conditions.rules) | {
            "source": "owned" if earlier.owned_only else "title",
            "opponents": [each.key for each in earlier.opponents],
            "seconds": round(earlier.budget.seconds or planning.DEFAULT_SECONDS),
            "vs_bot": earlier.conditions.vs_bot,
        }

    def locked_cards(self) -> list[Card]:
        return []

    def plan(self, wishes: planning.Wishes) -> Round[Any]:
        raise NotImplementedError

    def start(self) -> Tuning | None:
        """`None` if it is refused, in which case the form holds the reasons."""
        if not self.is_valid():
            return None
        given, bench = self.cleaned_data, self.bench
        wishes = planning.Wishes.among(
            given,
            opponents=bench.take(given["opponents"]),
            owned=owned_counts(bench.user) if given["source"] == "owned" else None,
            locked=self.locked_cards(),
            rules=self.table_rules(),
        )
        try:
            return Tuning.start(bench.user, self.plan(wishes))
        except InputError as error:
            self.add_error(None, str(error))
            return None


class DeckForm(TuningForm):
    """Improves a deck, or completes it."""

    locked = forms.MultipleChoiceField(label=_("Locked"), required=False)
    most_changes = forms.IntegerField(
        label=_("Most cards to take out"),
        initial=SUGGESTED_CHANGES,
        min_value=1,
        max_value=planning.MAX_CHANGES,
        required=False,
        help_text=_("Fewer keeps the deck closer to yours. Leave it blank for no limit."),
        widget=forms.NumberInput({"placeholder": _("No limit")}),
    )
    keep_characters = forms.BooleanField(label=_("Keep my character deck"), required=False)

    def __init__(self, bench: Bench, deck: Contender, data: Any) -> None:
        super().__init__(bench, data)
        self.deck = deck
        self.goal = planning.goal_for(deck)
        # Each card once, the character deck first.
        self.lines = {line.card.pk: line for line in (*deck.contents.ladder(), *deck.contents.lines)}
        offer(self.fields["locked"], [(pk, line.card.number) for pk, line in self.lines.items()])

    def fill_in(self, earlier: Task) -> None:
        super().fill_in(earlier)
        if earlier.goal == "improve":
            ladder, battle = earlier.space.locked
            keeps_characters = ladder == earlier.space.original.ladder
            picked = battle if keeps_characters else ladder + battle
            self.initial = dict(self.initial) | {
                "most_changes": earlier.space.most_changes,
                "keep_characters": keeps_characters,
                "locked": [str(earlier.card_ids[card]) for card in picked],
            }

    def locked_cards(self) -> list[Card]:
        given = self.cleaned_data
        characters = self.deck.contents.ladder() if given["keep_characters"] else ()
        return [line.card for line in (*characters, *(self.lines[int(pk)] for pk in given["locked"]))]

    def plan(self, wishes: planning.Wishes) -> Round[Any]:
        return planning.plan_tuning(self.deck, wishes, self.bench.catalog)


class BuildForm(TuningForm):
    goal = "build"

    def __init__(self, user: User, catalog: Catalog, title: Title, data: Any) -> None:
        super().__init__(Bench(user, catalog, title=title), data)
        self.title = title
        self.initial["source"] = "owned"

    def plan(self, wishes: planning.Wishes) -> Round[Any]:
        return planning.plan_building(self.title, wishes, self.bench.catalog)
