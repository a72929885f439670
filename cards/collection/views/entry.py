"""Typing cards in one after another, and taking changes back."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection import ledger
from cards.collection.counting import add_copies
from cards.collection.forms import EntryForm, cleaned
from cards.collection.naming import UnknownCardError, typed_printing
from cards.collection.owned import owned_counts
from cards.errors import InputError
from cards.tables.cells import half_width

CHANGES_SHOWN = 30


@require_safe
def entry(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    context = {
        "form": EntryForm(),
        "sets": [each for pk, each in catalog.sets.items() if catalog.printings_by_set[pk]],
        "changes": request.user.collection_changes.defer("steps").order_by("-pk")[:CHANGES_SHOWN],
    }
    return render(request, "collection/entry.html", context)


@require_POST
def enter(request: UserRequest) -> HttpResponse:
    """Answers with a line for the log, whether or not the card was added."""
    try:
        given = cleaned(EntryForm(request.POST))
        printing = typed_printing(current_catalog(), given["text"], given["set"])
        change = add_copies(request.user, printing, given["quantity"], given["foil"], given["condition"])
    except InputError as error:
        unknown_number = half_width(request.POST["text"]) if isinstance(error, UnknownCardError) else ""
        return render(request, "collection/refused.html", {"error": error, "unknown_number": unknown_number})
    owned = owned_counts(request.user, [printing.card_id]).get(printing.card_id, 0)
    context = {"change": change, "printing": printing, "owned": owned, "foil": given["foil"]}
    return render(request, "collection/entered.html", context)


@require_POST
def undo(request: UserRequest, pk: int) -> HttpResponse:
    change = ledger.undo(request.user, pk)
    if request.htmx:
        return render(request, "collection/undone.html", {"change": change})
    messages.success(request, _("Undone: %(subject)s") % {"subject": change.subject})
    return redirect("collection:entry")
