"""The admin site writes through a draft too, so its changes are logged, can be undone, and harm no deck."""

from collections.abc import Iterable
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from cards.editing.draft import Draft, locked_catalog
from cards.forms import as_validation
from cards.importing.columns import trait
from cards.models import Card, CardSet, CatalogEntry, Change, Printing, Title
from cards.scripts import checked_script
from cards.tables.cells import require_printable
from cards.vocabulary import Icon


class LoggedAdmin(admin.ModelAdmin[Any]):
    def save_model(self, request: HttpRequest, obj: CatalogEntry, form: Any, change: bool) -> None:
        """Left to `save_related`, so that a card and its printings are one change."""

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        inline_forms = [each for formset in formsets for each in formset.forms if each.has_changed()]
        deleted = [each for formset in formsets for each in formset.deleted_forms]
        subject = str(form.instance if change or not inline_forms else inline_forms[0].instance)
        with locked_catalog():
            draft = Draft(deleted=[stored(each.instance) for each in deleted if each.instance.pk])
            for row in (each.instance for each in (form, *inline_forms) if each not in deleted):
                if row.pk:
                    draft.update(stored(row), **row.stored_values())
                else:
                    draft.add(row)
            draft.commit(author(request), Change.Action.EDIT if change else Change.Action.ADD, subject)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        return super().construct_change_message(request, form, (), add)

    def delete_model(self, request: HttpRequest, obj: CatalogEntry) -> None:
        self.delete_queryset(request, [obj])

    def delete_queryset(self, request: HttpRequest, queryset: Iterable[CatalogEntry]) -> None:
        with locked_catalog():
            rows = list(queryset)
            printings = [each for row in rows if isinstance(row, Card) for each in row.all_printings]
            Draft(deleted=[*printings, *rows]).commit(author(request), Change.Action.DELETE, listed(rows))


def author(request: HttpRequest) -> User:
    return cast(User, request.user)


def stored(row: CatalogEntry) -> CatalogEntry:
    return type(row)._default_manager.get(pk=row.pk)


def listed(rows: list[CatalogEntry]) -> str:
    return ", ".join(map(str, rows[:10]))


@admin.register(Title)
class TitleAdmin(LoggedAdmin):
    list_display = ["name", "name_ja", "is_practice"]


@admin.register(CardSet)
class SetAdmin(LoggedAdmin):
    list_display = ["name", "title", "released", "expected_count"]
    list_filter = ["title"]

    def get_readonly_fields(self, request: HttpRequest, obj: CardSet | None = None) -> list[str]:
        return ["title"] if obj and obj.printings.exists() else []


class PrintingForms(forms.BaseInlineFormSet[Printing, Card, Any]):
    def clean(self) -> None:
        super().clean()
        kept = [
            each.instance for each in self.forms if each.instance.number and each not in self.deleted_forms
        ]
        if len({printing.number_key for printing in kept}) < len(kept):
            raise forms.ValidationError(_("Another printing already has this number."))
        if any(printing.set and printing.set.title_id != self.instance.title_id for printing in kept):
            raise forms.ValidationError(_("A printing's set must belong to the card's title."))
        after_the_last = max((printing.position + 1 for printing in kept if printing.pk), default=0)
        for printing in kept:
            printing.position = printing.position if printing.pk else after_the_last


class PrintingInline(admin.TabularInline[Printing, Card]):
    model = Printing
    formset = PrintingForms
    ordering = ["position", "pk"]
    min_num = 1
    extra = 0

    def get_formset(self, request: HttpRequest, obj: Card | None = None, **options: Any) -> Any:
        return super().get_formset(request, obj, validate_min=True, **options)


class CardAdminForm(forms.ModelForm[Card]):
    icons = forms.MultipleChoiceField(
        label=_("Icons"), choices=Icon, required=False, widget=forms.CheckboxSelectMultiple
    )

    def clean(self) -> None:
        values = self.cleaned_data
        for name in values.keys() & {"text", "text_en", "effect"}:
            values[name] = values[name].replace("\r\n", "\n")
        with as_validation():
            require_printable("".join(value for value in values.values() if isinstance(value, str)))
            values["trait"] = trait(values.get("trait", "")) or ""

    def clean_effect(self) -> str:
        with as_validation():
            return checked_script(self.cleaned_data["effect"])


@admin.register(Card)
class CardAdmin(LoggedAdmin):
    form = CardAdminForm
    inlines = [PrintingInline]
    list_display = ["number", "name", "name_en", "type", "color", "confirmed"]
    list_filter = ["title", "type", "color", "confirmed"]
    search_fields = ["name", "name_en", "printings__number"]
    actions = ["confirm"]

    @admin.action(description=_("Mark the selected cards as confirmed"), permissions=["change"])
    def confirm(self, request: HttpRequest, queryset: QuerySet[Card]) -> None:
        with locked_catalog():
            draft, cards = Draft(), list[CatalogEntry](queryset)
            for card in cards:
                draft.update(card, confirmed=True)
            draft.commit(author(request), Change.Action.EDIT, listed(cards))

    def get_queryset(self, request: HttpRequest) -> QuerySet[Card]:
        in_order = Printing.objects.order_by("position", "pk")
        printings = Prefetch("printings", in_order, to_attr="all_printings")
        return Card.objects.prefetch_related(printings)  # type: ignore[no-redef]
