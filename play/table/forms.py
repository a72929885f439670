from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import MAX_STAT
from decks.lists import MAX_LIST_BYTES, read_titled_list
from decks.models import Zone
from engine.unlimited.dummy import Dummy
from engine.unlimited.turn import OPENING_HAND
from play.bots import BOT_NAMES, DEFAULT_BOT
from play.games.limits import MAX_GUEST_NAME
from play.opponents import MAX_DUMMY_HITS, Contender, default_opponents
from play.rules_form import RulesForm
from play.shelf import Shelf, offer, require_playable
from play.table.match import Setup

FRIEND = "friend"
MAX_SEED = 2**53 - 1


class NewGameForm(RulesForm):
    deck = forms.ChoiceField(label=_("Your deck"))
    opponent = forms.ChoiceField(
        label=_("Opponent"),
        choices=[
            *BOT_NAMES.items(),
            (FRIEND, _("A friend")),
        ],
        initial=DEFAULT_BOT,
    )
    vs = forms.ChoiceField(label=_("The bot’s deck"), required=False)
    dummy_df = forms.IntegerField(
        label=_("The dummy’s DF"), min_value=0, max_value=MAX_STAT, initial=0, required=False
    )
    dummy_hits = forms.IntegerField(
        label=_("It hits back every … turns"),
        help_text=_("0 means never."),
        min_value=0,
        max_value=MAX_DUMMY_HITS,
        initial=0,
        required=False,
    )
    first = forms.TypedChoiceField(
        label=_("Who goes first"),
        choices=[
            ("", _("Toss a coin")),
            ("0", pgettext_lazy("who goes first", "Me")),
            ("1", _("My opponent")),
        ],
        coerce=int,
        empty_value=None,
        initial="",
        required=False,
        widget=forms.RadioSelect,
    )
    tutorial = forms.BooleanField(label=_("Teach me the rules as I play"), required=False)
    always_ask = forms.BooleanField(
        label=_("Stop at forced moves too"),
        help_text=_("That leaves time to make changes by hand, for text that is not simulated."),
        required=False,
    )
    seed = forms.IntegerField(
        label=_("Seed"),
        help_text=_("The same seed gives the same shuffle. Leave it blank for a new one."),
        min_value=0,
        max_value=MAX_SEED,
        required=False,
    )

    def __init__(self, user: User, catalog: Catalog, deck: str, *args: Any, **kwargs: Any) -> None:
        """The opponents and opening hands on offer depend on the deck."""
        super().__init__(*args, **kwargs)
        self.shelf = shelf = Shelf(user, catalog)
        self.contender = shelf.find(deck) if deck else shelf.first_playable()
        title = self.contender.contents.title() if self.contender else None
        self.rivals = {each.key: each for each in default_opponents(title, catalog, user)} if title else {}
        if self.contender:
            self.initial["deck"] = self.contender.key
            self.initial["vs"] = next(
                (key for key in self.rivals if key != self.contender.key), self.contender.key
            )

        suggested = [(key, rival.name) for key, rival in self.rivals.items()]
        offer(self.fields["deck"], shelf.choices())
        offer(self.fields["vs"], [(_("From the same title"), suggested), *shelf.choices(besides=self.rivals)])
        lines = self.contender.contents.in_zone(Zone.BATTLE) if self.contender else []
        self.copies = {line.card.number: line.copies for line in lines}
        for index in range(OPENING_HAND):
            self.fields[f"hand_{index}"] = forms.ChoiceField(
                label=_("Card %(number)s") % {"number": index + 1},
                choices=[("", _("Any card")), *((line.card.number, str(line.card)) for line in lines)],
                required=False,
            )

    @property
    def hand_fields(self) -> list[forms.BoundField]:
        return [self[f"hand_{index}"] for index in range(OPENING_HAND)]

    def clean_deck(self) -> Contender:
        return require_playable(self.contender)

    def clean_vs(self) -> Contender | None:
        if self.cleaned_data.get("opponent") in ("dummy", FRIEND) or "deck" not in self.cleaned_data:
            return None
        key = self.cleaned_data["vs"] or self.initial["vs"]
        return require_playable(self.rivals.get(key) or self.shelf.find(key))

    def clean(self) -> None:
        hand = self.opening_hand()
        if any(hand.count(number) > self.copies[number] for number in hand):
            self.add_error("hand_0", _("The deck does not hold that many copies of a card."))

    def opening_hand(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.cleaned_data.get(field.name) for field in self.hand_fields)))

    def setup(self) -> Setup:
        """A friend gets a fair deal: the host chooses neither the hand nor the seed."""
        data = self.cleaned_data
        if data["opponent"] == FRIEND:
            return Setup(self.table_rules(), data["first"], teaches=data["tutorial"])
        dummy = Dummy(data["dummy_df"] or 0, data["dummy_hits"] or 0) if data["opponent"] == "dummy" else None
        return Setup(
            self.table_rules(),
            data["first"],
            dummy,
            self.opening_hand(),
            data["always_ask"],
            data["tutorial"],
        )

    def chosen_seed(self) -> int | None:
        return None if self.cleaned_data["opponent"] == FRIEND else self.cleaned_data["seed"]


class JoinForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=MAX_GUEST_NAME)
    deck = forms.ChoiceField(label=_("Pick a deck"), required=False)
    text = forms.CharField(
        label=_("Or paste your own list"),
        max_length=MAX_LIST_BYTES,
        required=False,
        widget=forms.Textarea({"rows": 6, "placeholder": "1 PRAC-001\n3 PRAC-033\n…"}),
    )

    def __init__(self, user: User | AnonymousUser, catalog: Catalog, data: QueryDict | None) -> None:
        super().__init__(data, initial={"name": user.get_username()[:MAX_GUEST_NAME]})
        self.shelf = Shelf(user, catalog)
        offer(self.fields["deck"], self.shelf.choices())

    def clean(self) -> None:
        """A pasted list comes before the picked deck."""
        if self.errors:
            return
        if not self.cleaned_data["text"]:
            self.contender = require_playable(self.shelf.find(self.cleaned_data["deck"]))
            return
        try:
            name, contents = read_titled_list(self.cleaned_data["text"], self.shelf.catalog)
        except InputError as error:
            raise forms.ValidationError({"text": list(error.problems)}) from error
        self.contender = require_playable(Contender(name or str(_("Pasted deck")), contents))
