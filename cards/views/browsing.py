from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.collection.owned import owned_counts
from cards.models import Card
from cards.search.finding import find_cards

PAGE_SIZE = 42


@require_safe
def gallery(request: UserRequest) -> HttpResponse:
    search = find_cards(current_catalog(), request.GET.get("q", ""), request.user)
    page = Paginator(search.cards, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "search": search,
        "page": page,
        "owned": owned_counts(request.user, [card.pk for card in page]),
    }
    return render(request, "cards/found.html" if request.htmx else "cards/gallery.html", context)


def card_or_404(catalog: Catalog, pk: int) -> Card:
    if pk not in catalog.cards:
        raise Http404
    return catalog.cards[pk]


@require_safe
def detail(request: UserRequest, pk: int) -> HttpResponse:
    return render(request, "cards/detail.html", {"card": card_or_404(current_catalog(), pk)})
