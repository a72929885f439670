from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.owned import owned_counts, owned_printings
from cards.editing.history import history_of
from cards.lookups import by_id, by_parameter
from cards.scripts import effect_in_words
from cards.search.finding import find_cards
from cards.wording import facts_of, missing_labels

PAGE_SIZE = 42


@require_safe
def gallery(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    search = find_cards(catalog, request.GET.get("q", ""), request.user)
    page = Paginator(search.cards, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "search": search,
        "page": page,
        "owned": owned_counts(request.user, [card.pk for card in page]),
        "only_practice": all(card.title.is_practice for card in catalog.cards.values()),
    }
    return render(request, "cards/found.html" if request.htmx else "cards/gallery.html", context)


@require_safe
def detail(request: UserRequest, pk: int) -> HttpResponse:
    catalog = current_catalog()
    card = by_id(catalog.cards, pk)
    printings = {each.pk: each for each in card.all_printings}
    shown = by_parameter(printings, request.GET.get("printing")) or card.all_printings[0]
    context = {
        "card": card,
        "shown": shown,
        "neighbours": catalog.neighbours(shown),
        "facts": facts_of(card),
        "missing": missing_labels(card),
        "effect": effect_in_words(card),
        "owned": owned_printings(request.user, printings),
        "history": history_of(card, catalog) if request.user.edits_catalog else [],
    }
    return render(request, "cards/detail.html", context)
