"""The wish list, and the list of spare cards."""

from django.contrib.auth.decorators import login_not_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.forms import TradeListForm, WantedForm, WishForm
from cards.collection.models import Condition, TradeList, new_trade_key
from cards.collection.naming import typed_printing
from cards.collection.spares import spare_copies, spare_counts
from cards.collection.wishes import as_text, set_wish, wish_list
from cards.errors import InputError
from cards.forms import cleaned
from cards.lookups import by_id

CARDS_A_PAGE = 48


@require_http_methods(["GET", "HEAD", "POST"])
def wishes(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    form = WishForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            card = typed_printing(catalog, form.cleaned_data["text"]).card
        except InputError as error:
            form.add_error("text", str(error))
        else:
            set_wish(request.user, card, form.cleaned_data["wanted"])
            return redirect("collection:wishes")
    wants = wish_list(request.user, catalog)
    context = {
        "form": form,
        "page": Paginator(wants, CARDS_A_PAGE).get_page(request.GET.get("page")),
        "to_find": sum(want.to_find for want in wants),
        "text": as_text(wants),
    }
    return render(request, "collection/wishes.html", context, status=400 if form.errors else 200)


@require_POST
def wish(request: UserRequest, pk: int) -> HttpResponse:
    card = by_id(current_catalog().cards, pk)
    set_wish(request.user, card, cleaned(WantedForm(request.POST))["wanted"] or 0)
    return redirect("collection:wishes")


def spares_context(request: HttpRequest, trade_list: TradeList) -> dict[str, object]:
    catalog = current_catalog()
    counts = spare_counts(trade_list, catalog)
    page = Paginator(counts, CARDS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "trade_list": trade_list,
        "page": page,
        "spares": spare_copies(trade_list.owner, catalog, page),
        "total": sum(count for _card, count in counts),
        "conditions": dict(Condition.choices),
    }


@require_http_methods(["GET", "HEAD", "POST"])
def spares(request: UserRequest) -> HttpResponse:
    if request.method == "POST":
        TradeList.objects.update_or_create(owner=request.user, defaults=cleaned(TradeListForm(request.POST)))
        return redirect("collection:spares")
    trade_list = TradeList.objects.filter(owner=request.user).first() or TradeList()
    trade_list.owner = request.user
    context = spares_context(request, trade_list) | {"form": TradeListForm(instance=trade_list)}
    return render(request, "collection/spares.html", context)


@require_POST
def share_spares(request: UserRequest) -> HttpResponse:
    """Sharing again makes a new link, so an old one never comes back to life."""
    key = new_trade_key() if request.POST.get("shared") == "yes" else ""
    TradeList.objects.update_or_create(owner=request.user, defaults={"key": key})
    return redirect("collection:spares")


@login_not_required
@require_safe
def shared_spares(request: HttpRequest, key: str) -> HttpResponse:
    trade_list = get_object_or_404(TradeList.objects.select_related("owner"), key=key, owner__is_active=True)
    wants = wish_list(trade_list.owner, current_catalog()) if trade_list.shows_wishes else []
    context = spares_context(request, trade_list) | {"wants": [want for want in wants if want.to_find]}
    return render(request, "collection/shared_spares.html", context)
