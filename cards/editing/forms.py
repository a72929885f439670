"""The editor's forms. A field reads its text as the card table's column of the same name does."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from cards.catalog import Catalog
from cards.editing.edits import home_of, require_free
from cards.editing.numbering import number_range
from cards.forms import as_validation
from cards.importing.card_table import printing_values
from cards.importing.columns import CARD_COLUMNS, COLUMNS
from cards.models import Card, CardSet, Printing, Title
from cards.tables.cells import require_printable
from cards.vocabulary import CardType, Color, Duration, Icon
from cards.wording import TYPES_WITH, label_of

BLANK = Card().stored_values() | {"rarity": "", "same_as": ""}
CARD_FIELDS = [name for name in CARD_COLUMNS if name != "title"]
UNKNOWN = ("", gettext_lazy("Unknown"))


class CellField(forms.CharField):
    def __init__(self, column: str, rows: int = 0, required: bool = False, **attributes: str) -> None:
        self.column = column
        attributes["autocomplete"] = "off"
        widget = forms.Textarea({"rows": rows, **attributes}) if rows else forms.TextInput(attributes)
        super().__init__(required=required, widget=widget)

    def to_python(self, value: Any) -> Any:
        text = "" if value is None else str(value).strip().replace("\r\n", "\n")
        with as_validation():
            require_printable(text)
            meant = COLUMNS[self.column].meaning(text) if text else None
        return BLANK.get(self.column) if meant is None else meant

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(self.to_python(initial) != self.to_python(data))


def number_field(column: str) -> CellField:
    return CellField(column, inputmode="numeric", placeholder="?")


def pills(choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(choices=choices, required=False, widget=forms.RadioSelect)


def set_choices(catalog: Catalog, nothing: str) -> list[Any]:
    groups: dict[str, list[tuple[int, str]]] = {}
    for card_set in catalog.sets.values():
        groups.setdefault(str(card_set.title), []).append((card_set.pk, str(card_set)))
    return [("", nothing), *groups.items()]


class SetField(forms.TypedChoiceField):
    def __init__(self, catalog: Catalog, nothing: str, label: str) -> None:
        super().__init__(
            choices=set_choices(catalog, nothing),
            coerce=lambda pk: catalog.sets.get(int(pk)),
            empty_value=None,
            required=False,
            label=label,
        )


class CardForm(forms.Form):
    """Each field carries the value that it was opened with, so that only what was edited is saved."""

    number = CellField("number", required=True, autocapitalize="characters", spellcheck="false")
    rarity = CellField("rarity", list="rarities", autocapitalize="characters")
    same_as = CellField("same_as", autocapitalize="characters", spellcheck="false")
    name = CellField("name", lang="ja")
    name_en = CellField("name_en", lang="en")
    type = pills([*CardType.choices, UNKNOWN])
    color = pills([*Color.choices, UNKNOWN])
    person = CellField("person", list="people")
    level = number_field("level")
    gp_yang = number_field("gp_yang")
    gp_yin = number_field("gp_yin")
    at = number_field("at")
    df = number_field("df")
    dp = number_field("dp")
    trait = CellField("trait", list="traits")
    icons = forms.MultipleChoiceField(choices=Icon, required=False, widget=forms.CheckboxSelectMultiple)
    duration = forms.ChoiceField(choices=[("", gettext_lazy("As usual")), *Duration.choices], required=False)
    text = CellField("text", rows=2, lang="ja")
    text_en = CellField("text_en", rows=2, lang="en")
    effect = CellField("effect", rows=2, spellcheck="false", autocapitalize="off")
    confirmed = forms.BooleanField(required=False)

    def __init__(self, catalog: Catalog, printing: Printing | None, data: Any = None, **initial: Any) -> None:
        self.catalog, self.printing = catalog, printing
        if printing:
            initial = printing_values(printing) | {"set": printing.set_id}
        super().__init__(data, initial=initial)
        self.fields["set"] = SetField(catalog, _("No set"), label_of("set", Printing))
        if printing and len(printing.card.all_printings) > 1:
            del self.fields["same_as"]
        labels = {"same_as": _("Reprint of")} | {
            name: label_of(name, Printing) for name in ("number", "rarity")
        }
        for name, field in self.fields.items():
            field.label = field.label or labels.get(name) or label_of(name)
            field.show_hidden_initial = printing is not None
        self.fields["confirmed"].help_text = Card._meta.get_field("confirmed").help_text

    def types_with(self, name: str) -> list[str]:
        """The types for which a field is shown. An unusual card keeps the fields that it has a value for."""
        card = self.printing.card if self.printing else None
        unusual = [card.type or "unknown"] if card and getattr(card, name) != BLANK[name] else []
        return [*TYPES_WITH[name], *unusual]

    def clean_number(self) -> str:
        with as_validation():
            require_free(self.catalog, number := self.cleaned_data["number"], self.printing)
        return str(number)

    def clean_same_as(self) -> str:
        number: str = self.cleaned_data["same_as"]
        if number and not self.catalog.with_number(number):
            raise ValidationError(_("No card has the number %(number)s.") % {"number": number})
        return number

    def clean_icons(self) -> list[str]:
        return [icon for icon in Icon.values if icon in self.cleaned_data["icons"]]

    def card_values(self) -> dict[str, Any]:
        """Without what was typed into the fields of another type."""
        values = {name: self.cleaned_data.get(name, BLANK[name]) for name in CARD_FIELDS}
        hidden = (name for name in TYPES_WITH if (values["type"] or "unknown") not in self.types_with(name))
        return values | {name: BLANK[name] for name in hidden}

    def draft_card(self) -> Card:
        """The card as far as it has been typed, never to be saved."""
        card_set: CardSet | None = self.cleaned_data.get("set")
        card = Card(**self.card_values())
        card.all_printings = [Printing(number=self.cleaned_data.get("number", ""))]
        if self.printing:
            card.pk, card.all_printings = self.printing.card_id, self.printing.card.all_printings
        card.title = card_set.title if card_set else Title()
        return card

    def changes(self) -> dict[str, Any]:
        """What `save_card` takes."""
        edited = set(self.changed_data if self.printing else self.fields)
        typed = self.cleaned_data
        values = {name: typed[name] for name in ("number", "rarity", "same_as") if name in edited}
        home = home_of(typed["set"]) if "set" in edited else {}
        if typed.get("same_as"):
            # A reprint takes everything else from the card, its title too.
            return values | {name: home[name] for name in home.keys() - {"title"}}
        card = self.card_values()
        return (
            values | home | {name: card[name] for name in card if name in edited or card[name] != typed[name]}
        )


class RangeForm(forms.Form):
    first = CellField("number", required=True, autocapitalize="characters")
    last = CellField("number", required=True, autocapitalize="characters")
    first.label, last.label = gettext_lazy("First number"), gettext_lazy("Last number")

    def clean(self) -> None:
        if not self.errors:
            with as_validation():
                self.numbers = number_range(self.cleaned_data["first"], self.cleaned_data["last"])
                COLUMNS["number"].meaning(self.numbers[-1])


class SetForm(forms.Form):
    title = CellField("title", required=True, list="titles")
    name = CellField("set", required=True)
    expected_count = forms.IntegerField(
        min_value=1, max_value=100_000, required=False, label=gettext_lazy("Expected cards")
    )
    title.label, name.label = gettext_lazy("Title"), pgettext_lazy("of a set", "Name")
