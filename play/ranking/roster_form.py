from typing import Any

import msgspec
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from cards.text import lookup_key
from play.ranking.models import SiteRoster
from play.ranking.roster import GENRES, PERSONALITIES, Idol, Named, Roster

MAX_NAME = 30


class NameForm(forms.Form):
    def __init__(self, data: QueryDict | None, prefix: str, named: Named) -> None:
        super().__init__(data, prefix=prefix, initial=msgspec.structs.asdict(named))
        for field, label in (("name", _("English name")), ("name_ja", _("Japanese name"))):
            self.fields[field] = forms.CharField(label=label, max_length=MAX_NAME, required=False)

    def clean(self) -> dict[str, Any]:
        if not (self.errors or self.cleaned_data["name"] or self.cleaned_data["name_ja"]):
            self.add_error("name", _("Give a name in at least one language."))
        return self.cleaned_data


class IdolForm(NameForm):
    def __init__(self, data: QueryDict | None, prefix: str, idol: Idol, roster: Roster) -> None:
        super().__init__(data, prefix, idol)
        for field, label, numbers in (
            ("genre", _("Genre"), GENRES),
            ("personality", _("Personality"), PERSONALITIES),
        ):
            choices = [(number, str(roster.attributes[number])) for number in numbers]
            self.fields[field] = forms.TypedChoiceField(label=label, choices=choices, coerce=int)


class RosterForm(forms.Form):
    revision = forms.IntegerField(min_value=0, widget=forms.HiddenInput)

    def __init__(self, stored: SiteRoster, data: QueryDict | None) -> None:
        roster = stored.roster
        super().__init__(data, initial={"revision": stored.revision, "is_checked": not roster.is_stand_in})
        self.fields["is_checked"] = forms.BooleanField(
            label=_("This matches the printed cards, so stop calling it a stand-in"), required=False
        )
        self.attributes = [NameForm(data, f"attribute{n}", each) for n, each in enumerate(roster.attributes)]
        self.idols = [IdolForm(data, f"idol{n}", each, roster) for n, each in enumerate(roster.idols)]

    def clean(self) -> None:
        for group in (self.attributes, self.idols):
            refuse_repeats([form for form in group if form.is_valid()])
        if any(form.errors for form in (*self.attributes, *self.idols)):
            raise forms.ValidationError(_("Nothing was saved. Correct the marked fields."))

    def roster(self) -> Roster:
        return Roster(
            tuple(Named(**form.cleaned_data) for form in self.attributes),
            tuple(Idol(**form.cleaned_data) for form in self.idols),
            is_stand_in=not self.cleaned_data["is_checked"],
        )


def refuse_repeats(rows: list[NameForm]) -> None:
    """A name that is missing in one language is shown in the other, so all must differ."""
    taken: set[str] = set()
    for row in rows:
        keys = {field: lookup_key(name) for field in ("name", "name_ja") if (name := row.cleaned_data[field])}
        for field, key in keys.items():
            if key in taken:
                row.add_error(field, _("Another row has this name."))
        taken.update(keys.values())
