from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.collection.owned import owned_counts
from cards.collection.wishes import Want, as_text, wants, wish_at_least
from cards.errors import InputError
from cards.forms import cleaned
from cards.wording import number_and_name
from decks.access import own_deck, visible_deck
from decks.contents import contents_of
from decks.models import Deck
from decks.reserving import reservations
from decks.reserving.reservations import allocate, copies_needed, reserved_copies, reserved_decks, shortfall

DECKS_A_PAGE = 20
CARDS_SHOWN = 60


class DeckChoiceForm(forms.Form):
    deck = forms.IntegerField()


def shopping_list(request: UserRequest, catalog: Catalog, owned: dict[int, int]) -> list[Want]:
    return [want for want in wants(catalog, reserved_copies(request.user), owned) if want.to_find]


@require_safe
def home(request: UserRequest) -> HttpResponse:
    user, catalog, owned = request.user, current_catalog(), owned_counts(request.user)
    reserved = list(reserved_decks(user).only("name", "name_ja"))
    others = Deck.objects.owned_by(user).filter(reservation=None).only("name", "name_ja")
    page = Paginator(others.order_by("-updated", "-pk"), DECKS_A_PAGE).get_page(request.GET.get("page"))
    needs = copies_needed([*reserved, *page])
    lacking, free = allocate({deck.pk: needs[deck.pk] for deck in reserved}, owned)
    lacking |= {deck.pk: shortfall(needs[deck.pk], free) for deck in page}
    shopping = shopping_list(request, catalog, owned)
    context = {
        "reserved": reserved,
        "page": page,
        "cards": catalog.cards,
        "number_and_name": number_and_name,
        "needs": needs,
        "lacking": lacking,
        "fits_alone": {pk for pk, needed in needs.items() if not shortfall(needed, owned)},
        "buildable": sum(bool(needs[deck.pk]) and not lacking[deck.pk] for deck in reserved),
        "shopping": shopping[:CARDS_SHOWN],
        "unshown": max(0, len(shopping) - CARDS_SHOWN),
        "to_buy": sum(want.to_find for want in shopping),
        "shopping_text": as_text(shopping),
        "own": Deck.objects.owned_by(user).order_by("-updated").values_list("pk", "name"),
        "starters": [(deck.pk, str(deck)) for deck in Deck.objects.starters().order_by("pk")],
    }
    return render(request, "reserving/home.html", context)


@require_POST
def reserve(request: UserRequest, pk: int) -> HttpResponse:
    reservations.reserve(own_deck(request, pk), first="first" in request.POST)
    return redirect("reserving:home")


@require_POST
def release(request: UserRequest, pk: int) -> HttpResponse:
    reservations.release(own_deck(request, pk))
    return redirect("reserving:home")


@require_POST
def add_deck(request: UserRequest) -> HttpResponse:
    pk = cleaned(DeckChoiceForm(request.POST))["deck"]
    deck = visible_deck(request.user, pk)
    if not reservations.add_to_collection(request.user, str(deck), contents_of(deck, current_catalog())):
        raise InputError(_("That deck has no cards."))
    messages.success(request, _("The cards of “%(deck)s” are now in your collection.") % {"deck": deck})
    return redirect("collection:entry")


@require_POST
def wish(request: UserRequest) -> HttpResponse:
    wish_at_least(request.user, shopping_list(request, current_catalog(), owned_counts(request.user)))
    return redirect("collection:wishes")
