import base64

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.requests import UserRequest, catalog_editors_only
from cards.catalog import current_catalog
from cards.editing import edits
from cards.editing.forms import CardForm
from cards.editing.numbering import likely_set, next_number
from cards.errors import InputError
from cards.images.pictures import drawn_card
from cards.lookups import by_id, by_parameter
from cards.models import Printing
from cards.scripts import effect_in_words
from cards.search.index import index_of
from cards.vocabulary import TRAITS
from cards.wording import missing_labels


@require_http_methods(["GET", "POST"])
@catalog_editors_only
def edit(request: UserRequest, pk: int | None = None) -> HttpResponse:
    catalog = current_catalog()
    printing = None if pk is None else by_id(catalog.printings, pk)
    if request.method == "GET":
        asked = {name: request.GET[name] for name in ("number", "set", "same_as") if name in request.GET}
        if existing := catalog.with_number(asked.get("number", "")):
            return redirect("cards:edit", existing.pk)
        if not printing and (card_set := likely_set(catalog, asked.get("number", ""))):
            asked.setdefault("set", str(card_set.pk))
        return editor_page(request, CardForm(catalog, printing, **asked))

    form = CardForm(catalog, printing, request.POST)
    try:
        if form.is_valid():
            saved_id = edits.save_card(request.user, pk, form.changes())
            return after_saving(request, saved_id, was_new=pk is None)
    except InputError as error:
        form.add_error(None, str(error))
    return editor_page(request, form)


def editor_page(request: UserRequest, form: CardForm) -> HttpResponse:
    index = index_of(form.catalog)
    used = {name: set(filter(None, index.groups(name))) for name in ("rarity", "person", "trait")}
    context = {
        "form": form,
        "printing": form.printing,
        "neighbours": form.catalog.neighbours(form.printing) if form.printing else (None, None),
        "suggested": {
            "rarities": sorted(used["rarity"]),
            "people": sorted(used["person"]),
            "traits": [*TRAITS, *sorted(used["trait"] - TRAITS.keys())],
        },
    }
    return render(request, "cards/editor.html", context, status=400 if form.errors else 200)


def after_saving(request: UserRequest, saved_id: int, was_new: bool) -> HttpResponse:
    catalog = current_catalog()
    saved = by_id(catalog.printings, saved_id)
    messages.success(request, _("%(number)s is saved.") % {"number": saved.number})
    if "next" not in request.POST:
        return redirect(saved)
    # Someone who is adding cards goes on counting; someone who is filling in a list goes on down it.
    if not was_new and (following := catalog.neighbours(saved)[1]):
        return redirect("cards:edit", following.pk)
    return redirect(new_card_after(saved))


def new_card_after(printing: Printing) -> str:
    return reverse("cards:new", query={"number": next_number(printing.number), "set": printing.set_id or ""})


@require_POST
@catalog_editors_only
def preview(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    form = CardForm(catalog, by_parameter(catalog.printings, request.GET.get("printing")), request.POST)
    form.full_clean()
    original = catalog.with_number(form.cleaned_data.get("same_as", ""))
    card = original.card if original else form.draft_card()
    picture = drawn_card(
        card, form.cleaned_data.get("number", ""), form.cleaned_data.get("rarity", ""), "small"
    )
    context = {
        "picture": base64.b64encode(picture).decode(),
        "missing": missing_labels(card),
        "effect": effect_in_words(card, also_japanese=True),
        "problems": [field for field in form if field.errors and field.value()],
    }
    return render(request, "cards/editor_preview.html", context)


@require_POST
@catalog_editors_only
def delete(request: UserRequest, pk: int) -> HttpResponse:
    printing = by_id(current_catalog().printings, pk)
    edits.delete_printing(request.user, pk)
    messages.success(request, _("%(number)s is deleted. You can undo that here.") % {"number": printing})
    return redirect("cards:changes")
