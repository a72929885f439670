from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest, catalog_editors_only
from cards.catalog import current_catalog
from cards.editing import edits
from cards.editing.forms import RangeForm, SetForm
from cards.forms import cleaned
from cards.lookups import by_id
from cards.progress import progress_by_set
from cards.wording import missing_labels
from engine.unlimited.cards import DEFAULT_TITLE

PAGE_SIZE = 200


@require_safe
def overview(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    context = {
        "titles": catalog.titles.values(),
        "sets": progress_by_set(catalog).values(),
        "without_set": len(catalog.printings_by_set[None]),
        "form": SetForm(initial={"title": DEFAULT_TITLE}),
    }
    return render(request, "cards/sets.html", context)


@require_safe
def detail(request: UserRequest, pk: int) -> HttpResponse:
    return set_page(request, pk, RangeForm())


def set_page(request: UserRequest, pk: int, form: RangeForm) -> HttpResponse:
    progress = by_id(progress_by_set(current_catalog()), pk)
    page = Paginator(progress.printings, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"progress": progress, "page": page, "form": form, "missing_labels": missing_labels}
    return render(request, "cards/set.html", context, status=400 if form.errors else 200)


@require_POST
@catalog_editors_only
def list_cards(request: UserRequest, pk: int) -> HttpResponse:
    card_set, form = by_id(current_catalog().sets, pk), RangeForm(request.POST)
    if not form.is_valid():
        return set_page(request, pk, form)
    count = edits.list_cards(request.user, card_set, form.numbers)
    listed = ngettext("%(count)s new card was listed.", "%(count)s new cards were listed.", count)
    messages.success(request, listed % {"count": count})
    return redirect(card_set)


@require_POST
@catalog_editors_only
def add(request: UserRequest) -> HttpResponse:
    return redirect(edits.add_set(request.user, **cleaned(SetForm(request.POST))))
