"""Typing cards in one after another, and taking changes back."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest, catalog_editors_only
from cards.catalog import Catalog, current_catalog
from cards.collection import ledger
from cards.collection.counting import add_copies
from cards.collection.forms import EntryForm, NewCardForm
from cards.collection.naming import UnknownCardError, typed_printing, without_count
from cards.collection.owned import owned_counts
from cards.editing.edits import list_cards
from cards.editing.numbering import likely_set, number_in_set, place_in_series
from cards.errors import InputError
from cards.forms import cleaned
from cards.models import Printing
from cards.tables.cells import half_width

CHANGES_SHOWN = 30


@require_safe
def entry(request: UserRequest) -> HttpResponse:
    context = {
        "form": EntryForm(),
        "sets": current_catalog().sets.values(),
        "changes": request.user.collection_changes.defer("steps").order_by("-pk")[:CHANGES_SHOWN],
    }
    return render(request, "collection/entry.html", context)


@require_POST
def enter(request: UserRequest) -> HttpResponse:
    """Answers with a line for the log, whether or not the card was added."""
    catalog = current_catalog()
    try:
        given = cleaned(EntryForm(request.POST))
        given["text"], count = without_count(catalog, given["text"])
        given["quantity"] = count or given["quantity"]
        return entered(request, typed_printing(catalog, given["text"], given["set"]), given)
    except UnknownCardError as error:
        return refused(request, error, offer_to_create(catalog, given))
    except InputError as error:
        return refused(request, error)


@require_POST
@catalog_editors_only
def create(request: UserRequest) -> HttpResponse:
    """Lists a card by its number alone, and adds the copies."""
    form = NewCardForm(current_catalog(), request.POST)
    try:
        given = cleaned(form)
        list_cards(request.user, given["set"], [given["text"]])
        return entered(request, typed_printing(current_catalog(), given["text"]), given)
    except InputError as error:
        return refused(request, error, form)


def offer_to_create(catalog: Catalog, given: dict[str, Any]) -> NewCardForm | None:
    chosen = catalog.sets.get(given["set"])
    number = number_in_set(catalog, chosen, half_width(given["text"]).upper())
    # What has no digit is a misspelt name, and no card's number.
    if place_in_series(number) is None:
        return None
    card_set = chosen or likely_set(catalog, number)
    return NewCardForm(catalog, initial=given | {"text": number, "set": card_set and card_set.pk})


def entered(request: UserRequest, printing: Printing, given: dict[str, Any]) -> HttpResponse:
    change = add_copies(request.user, printing, given["quantity"], given["foil"], given["condition"])
    owned = owned_counts(request.user, [printing.card_id]).get(printing.card_id, 0)
    context = {"change": change, "printing": printing, "owned": owned, "foil": given["foil"]}
    return render(request, "collection/entered.html", context)


def refused(request: UserRequest, error: InputError, offer: NewCardForm | None = None) -> HttpResponse:
    return render(request, "collection/refused.html", {"error": error, "offer": offer})


@require_POST
def undo(request: UserRequest, pk: int) -> HttpResponse:
    change = ledger.undo(request.user, pk)
    if request.htmx:
        return render(request, "collection/undone.html", {"change": change})
    messages.success(request, _("Undone: %(subject)s") % {"subject": change.subject})
    return redirect("collection:entry")
