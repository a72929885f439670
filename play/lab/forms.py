"""A form for each kind of run."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from cards.errors import InputError
from cards.models import MAX_STAT
from play.bots import BOT_NAMES, DEFAULT_BOT
from play.lab import planning
from play.lab.bench import Bench
from play.lab.conditions import FIRST_NAMES
from play.lab.experiments import Experiment
from play.lab.models import Kind, Simulation
from play.opponents import MAX_DUMMY_HITS
from play.rules_form import RulesForm
from play.seeds import MAX_SEED

BOT_CHOICES = list(BOT_NAMES.items())
DECK_FIELDS = ("deck", "other", "vs", "opponents", "decks")


def games_field(label: Any, initial: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=initial, min_value=1, max_value=planning.MAX_GAMES)


def decks_field(label: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, widget=forms.CheckboxSelectMultiple)


class RunForm(RulesForm):
    kind: ClassVar[Kind]
    main_fields: ClassVar[tuple[str, ...]]
    further_fields: ClassVar[tuple[str, ...]] = ("bot", "vs_bot", "first", "seed")

    deck = forms.ChoiceField(label=_("Deck"))
    games = games_field(_("Games"), planning.DEFAULT_GAMES)
    bot = forms.ChoiceField(label=_("Played by"), choices=BOT_CHOICES, initial=DEFAULT_BOT, required=False)
    vs_bot = forms.ChoiceField(
        label=_("Opponent played by"), choices=BOT_CHOICES, initial=DEFAULT_BOT, required=False
    )
    first = forms.ChoiceField(label=_("First turn"), choices=list(FIRST_NAMES.items()), required=False)
    seed = forms.IntegerField(
        label=_("Seed"),
        min_value=0,
        max_value=MAX_SEED,
        required=False,
        help_text=_("The same seed gives the same games. Leave it blank for new ones."),
    )

    def __init__(self, bench: Bench, data: Any = None) -> None:
        super().__init__(data, auto_id=f"{self.kind}-%s")
        self.bench = bench
        shown = {*self.main_fields, *self.further_fields, *(each.name for each in self.rule_fields)}
        self.fields = {name: field for name, field in self.fields.items() if name in shown}
        for name, field in self.fields.items():
            if name in DECK_FIELDS and isinstance(field, forms.ChoiceField):
                field.choices = bench.choices(with_built=name != "deck")
        defaults = [each.key for each in bench.defaults]
        subject = bench.subject.key if bench.subject else None
        other = bench.alternative() if "other" in self.fields else None
        self.initial = {
            "deck": subject,
            "other": other.key if other else None,
            "vs": next(iter(defaults), None),
            "opponents": defaults,
            "decks": [subject, *defaults],
        }

    def fill_in(self, earlier: Experiment[Any]) -> None:
        """Everything but the seed, so that the games are new."""
        keys, conditions = [each.key for each in earlier.entrants], earlier.conditions
        second = keys[1] if len(keys) > 1 else None
        self.initial = asdict(conditions.rules) | {
            "deck": keys[0],
            "other": second,
            "vs": second,
            "opponents": [each.key for each in earlier.opponents()],
            "decks": keys,
            "games": earlier.games_each,
            "bot": conditions.bot,
            "vs_bot": conditions.vs_bot,
            "first": conditions.first,
            "dummy_df": conditions.dummy.df,
            "dummy_hits": conditions.dummy.hits or None,
        }
        for name in ("deck", "other", "vs"):
            field = self.fields.get(name)
            if isinstance(field, forms.ChoiceField) and not field.valid_value(self.initial[name]):
                # That deck is gone, and a browser would silently pick the first in its place.
                field.choices = [("", _("Choose a deck")), *self.bench.choices(with_built=name != "deck")]
                self.initial[name] = ""

    def plan(self, given: dict[str, Any], options: planning.Options) -> Experiment[Any]:
        raise NotImplementedError

    def start(self) -> Simulation | None:
        """`None` if it is refused, in which case the form holds the reasons."""
        if not self.is_valid():
            return None
        options = planning.Options.among(self.cleaned_data | {"rules": self.table_rules()})
        try:
            experiment = self.plan(self.cleaned_data, options)
            kind = Kind.of_test(len(experiment.pairings)) if self.kind == Kind.GAUNTLET else self.kind
            return Simulation.start(self.bench.user, kind, experiment)
        except InputError as error:
            self.add_error(None, str(error))
            return None

    def plan_test(self, keys: list[str], options: planning.Options) -> Experiment[Any]:
        deck, *opponents = self.bench.take(keys)
        return planning.plan_test(deck, opponents, options, self.bench.catalog)


class GoldfishForm(RunForm):
    kind = Kind.GOLDFISH
    main_fields = ("deck", "games", "dummy_df", "dummy_hits")
    further_fields = ("bot", "first", "seed")

    dummy_df = forms.IntegerField(
        label=_("Dummy’s DF"), initial=0, min_value=0, max_value=MAX_STAT, required=False
    )
    dummy_hits = forms.IntegerField(
        label=_("Turns between its hits"),
        min_value=0,
        max_value=MAX_DUMMY_HITS,
        required=False,
        widget=forms.NumberInput({"placeholder": _("It never hits")}),
    )

    def plan(self, given: dict[str, Any], options: planning.Options) -> Experiment[Any]:
        return self.plan_test([given["deck"]], options)


class MatchupForm(RunForm):
    kind = Kind.MATCHUP
    main_fields = ("deck", "vs", "games")

    vs = forms.ChoiceField(label=_("Opponent"))

    def plan(self, given: dict[str, Any], options: planning.Options) -> Experiment[Any]:
        return self.plan_test([given["deck"], given["vs"]], options)


class GauntletForm(RunForm):
    kind = Kind.GAUNTLET
    main_fields = ("deck", "opponents", "games")

    opponents = decks_field(_("Opponents"))
    games = games_field(_("Games against each opponent"), 2_000)

    def plan(self, given: dict[str, Any], options: planning.Options) -> Experiment[Any]:
        return self.plan_test([given["deck"], *given["opponents"]], options)


class ComparisonForm(RunForm):
    kind = Kind.COMPARISON
    main_fields = ("deck", "other", "opponents", "games")

    other = forms.ChoiceField(label=_("Compared with"))
    opponents = decks_field(_("Opponents"))
    games = games_field(_("Games against each opponent"), 2_000)

    def plan(self, given: dict[str, Any], options: planning.Options) -> Experiment[Any]:
        first, second, *opponents = self.bench.take([given["deck"], given["other"], *given["opponents"]])
        return planning.plan_comparison(first, second, opponents, options, self.bench.catalog)


class MatrixForm(RunForm):
    """Neither side of a pairing is special, so one bot plays both, and they go first in turn."""

    kind = Kind.MATRIX
    main_fields = ("decks", "games")
    further_fields = ("bot", "seed")

    decks = decks_field(_("Decks"))
    games = games_field(_("Games for each pair"), 1_000)

    def plan(self, given: dict[str, Any], options: planning.Options) -> Experiment[Any]:
        return planning.plan_matrix(self.bench.take(given["decks"]), options, self.bench.catalog)


FORMS = {str(form.kind): form for form in RunForm.__subclasses__()}
