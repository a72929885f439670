from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from engine.ranking.game import MAX_SEATS, MIN_SEATS
from play.games.limits import MAX_GUEST_NAME
from play.ranking.match import USUAL_BOT
from play.ranking.trials import DEFAULT_GAMES, MAX_GAMES
from play.ranking.wording import BOT_NAMES
from play.seeds import MAX_SEED

FRIEND = "friend"
BOT_CHOICES = list(BOT_NAMES.items())


class SeatsForm(forms.Form):
    """How many play, and who sits in each seat. Seats beyond the count are ignored."""

    first_seat = 1
    seat_choices = BOT_CHOICES

    players = forms.TypedChoiceField(
        label=_("Players"),
        choices=[(count, count) for count in range(MIN_SEATS, MAX_SEATS + 1)],
        coerce=int,
        initial=4,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(self.first_seat, MAX_SEATS + 1):
            self.fields[f"seat_{number}"] = forms.ChoiceField(
                label=_("Seat %(number)s") % {"number": number},
                choices=self.seat_choices,
                initial=USUAL_BOT,
                required=False,
            )

    def chosen(self) -> list[str]:
        numbers = range(self.first_seat, self.cleaned_data["players"] + 1)
        return [self.cleaned_data[f"seat_{number}"] or USUAL_BOT for number in numbers]


class NewGameForm(SeatsForm):
    first_seat = 2
    seat_choices = [*BOT_CHOICES, (FRIEND, _("A friend, by link"))]

    genocide = forms.BooleanField(
        label=_("Genocide"), help_text=_("When every hand collides, the ranking is reversed."), required=False
    )

    def rivals(self) -> list[str]:
        return ["" if choice == FRIEND else choice for choice in self.chosen()]


class TrialForm(SeatsForm):
    games = forms.IntegerField(
        label=_("Games"),
        help_text=_("Each is played twice: with and without genocide."),
        min_value=1,
        max_value=MAX_GAMES,
        initial=DEFAULT_GAMES,
    )
    seed = forms.IntegerField(label=_("Seed"), min_value=0, max_value=MAX_SEED, required=False)


class JoinForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=MAX_GUEST_NAME)
