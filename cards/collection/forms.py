from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from cards.catalog import Catalog
from cards.collection.models import MAX_NOTE, MAX_QUANTITY, PLAYSET, Condition, TradeList
from cards.editing.forms import CellField, SetField
from cards.tables.cells import UNPRINTABLE


def condition_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Condition"), choices=[("", _("Not graded")), *Condition.choices], required=False
    )


def quantity_field(label: Any, least: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=MAX_QUANTITY, **options)


def card_field() -> forms.CharField:
    typing = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "enterkeyhint": "send"}
    return forms.CharField(label=_("Card number or name"), max_length=200, widget=forms.TextInput(typing))


class StepForm(forms.Form):
    card = forms.IntegerField(required=False)
    printing = forms.IntegerField(required=False)
    by = quantity_field(_("Copies"), -MAX_QUANTITY)


class EntryForm(forms.Form):
    text = card_field()
    quantity = quantity_field(_("Copies"), 1, initial=1)
    set = forms.IntegerField(required=False)
    condition = condition_field()
    foil = forms.BooleanField(label=_("Foil"), required=False)


class NewCardForm(EntryForm):
    """An entry whose card is listed first. Several may be on a page, so its fields have no ids."""

    text = CellField("number", required=True, autocapitalize="characters", spellcheck="false")
    text.label = _("Number")

    def __init__(self, catalog: Catalog, data: Any = None, **options: Any) -> None:
        super().__init__(data, auto_id=False, **options)
        self.fields["set"] = SetField(catalog, str(_("No set")), pgettext("of cards", "Set"))


class PileForm(forms.Form):
    quantity = quantity_field(_("Copies"), 0, required=False)
    condition = condition_field()
    foil = forms.BooleanField(label=_("Foil"), required=False)
    note = forms.CharField(
        label=_("Note"), max_length=MAX_NOTE, required=False, widget=forms.Textarea({"rows": 1, "cols": 10})
    )

    def clean_note(self) -> str:
        return tidy_note(self.cleaned_data["note"])

    def clean(self) -> None:
        if self.cleaned_data.get("quantity", 0) is None and self.has_changed():
            self.add_error("quantity", _("Say how many. 0 removes them."))


MAX_PILES = 2 * (len(Condition) + 1)
PileForms = forms.formset_factory(
    PileForm, extra=1, max_num=MAX_PILES, absolute_max=MAX_PILES, validate_max=True
)


class WantedForm(forms.Form):
    wanted = quantity_field(_("Wish list: copies you want in all"), 0, required=False)


class WishForm(forms.Form):
    text = card_field()
    wanted = quantity_field(_("Copies you want in all"), 1, initial=PLAYSET)


class TradeListForm(forms.ModelForm[TradeList]):
    class Meta:
        model = TradeList
        fields = ["keep", "shows_wishes"]


def tidy_note(note: str) -> str:
    """Without what a spreadsheet cannot hold, so that it comes back from an export as it went."""
    return UNPRINTABLE.sub("", note).replace("\r\n", "\n").replace("\r", "\n").strip()
