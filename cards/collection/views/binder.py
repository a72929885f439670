"""The collection laid out as a binder, and what is in one of its pockets."""

from itertools import groupby

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.completion import progress_of, uncatalogued
from cards.collection.counting import replace_piles
from cards.collection.forms import PileForms, WantedForm
from cards.collection.ledger import Pile, Stock
from cards.collection.owned import owned_printings
from cards.collection.wishes import set_wish
from cards.errors import InputError
from cards.lookups import by_id
from cards.search.finding import find_cards

POCKETS_A_SHEET = 9
SHEETS_A_PAGE = 6


@require_safe
def binder(request: UserRequest) -> HttpResponse:
    user, catalog = request.user, current_catalog()
    search = find_cards(catalog, request.GET.get("q", ""), user)
    sets = {str(pk): card_set for pk, card_set in catalog.sets.items()}
    chosen_set, show = sets.get(request.GET.get("set", "")), request.GET.get("show", "")

    by_set = catalog.printings_by_set
    printings = by_set[chosen_set.pk] if chosen_set else [each for some in by_set.values() for each in some]
    if search.query:
        ranks = {card.id: rank for rank, card in enumerate(search.cards)}
        printings = sorted(
            (each for each in printings if each.card_id in ranks), key=lambda each: ranks[each.card_id]
        )
    if show in ("owned", "gaps"):
        held = set(user.holdings.values_list("printing", flat=True).distinct())
        printings = [each for each in printings if (each.id in held) == (show == "owned")]

    # A set starts on a new sheet, as it would in a real binder.
    runs = (
        [printings]
        if search.query
        else [list(run) for _, run in groupby(printings, lambda each: each.set_id)]
    )
    sheets = [
        run[start : start + POCKETS_A_SHEET] for run in runs for start in range(0, len(run), POCKETS_A_SHEET)
    ]
    page = Paginator(sheets, SHEETS_A_PAGE).get_page(request.GET.get("page"))
    shown = [printing.id for sheet in page for printing in sheet]
    context = {
        "search": search,
        "sets": sets.values(),
        "chosen_set": chosen_set,
        "show": show,
        "page": page,
        "owned": owned_printings(user, shown),
        "foils": set(user.holdings.filter(printing__in=shown, foil=True).values_list("printing", flat=True)),
        "uncatalogued": uncatalogued(catalog, chosen_set),
        "is_empty": not user.holdings.exists(),
    }
    return render(request, "collection/sheets.html" if request.htmx else "collection/binder.html", context)


@require_http_methods(["GET", "POST"])
def pocket(request: UserRequest, pk: int) -> HttpResponse:
    user, printing = request.user, by_id(current_catalog().printings, pk)
    held = user.holdings.filter(printing=pk).order_by("foil", "condition")
    wanted = user.wishes.filter(card=printing.card_id).values_list("quantity", flat=True).first()
    data = request.POST if request.method == "POST" else None
    piles = PileForms(
        data, initial=[dict(row) for row in held.values("quantity", "foil", "condition", "note")]
    )
    wish, problem = WantedForm(data, initial={"wanted": wanted}), ""
    if piles.is_valid() and wish.is_valid():
        rows = [row for row in piles.cleaned_data if row.get("quantity")]
        try:
            replace_piles(
                user,
                printing,
                (
                    (Pile(pk, row["foil"], row["condition"]), Stock(row["quantity"], row["note"]))
                    for row in rows
                ),
            )
        except InputError as error:
            problem = str(error)
        else:
            set_wish(user, printing.card, wish.cleaned_data["wanted"] or 0)
            return HttpResponse(status=204, headers={"HX-Trigger": "pocket-saved"})
    context = {"printing": printing, "piles": piles, "wish": wish, "problem": problem}
    return render(request, "collection/pocket.html", context)


@require_safe
def progress(request: UserRequest) -> HttpResponse:
    return render(
        request, "collection/progress.html", {"progress": progress_of(request.user, current_catalog())}
    )
