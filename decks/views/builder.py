"""The builder's page, and what its script asks for."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from accounts.models import User
from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.collection.owned import owned_counts
from cards.models import Card
from cards.search.finding import Search, find_cards
from decks.access import own_deck
from decks.advice import lacking
from decks.builder.facts import facts_of
from decks.builder.operations import apply_edits, read_edits
from decks.builder.state import state_of
from decks.builder.suggestions import suggest, within_title
from decks.contents import Contents, contents_of
from decks.list_lines import MAX_LINE_LENGTH
from decks.models import MAX_NAME, MAX_NOTES, MAX_TAG
from decks.reserving.reservations import add_to_collection
from engine.unlimited.construction import BATTLE_DECK_SIZE, COSTUME_LIMIT, MAX_LEVEL

CARDS_A_PAGE = 36
LIMITS = {
    "battle": BATTLE_DECK_SIZE,
    "levels": MAX_LEVEL,
    "costumes": COSTUME_LIMIT,
    "name": MAX_NAME,
    "notes": MAX_NOTES,
    "tag": MAX_TAG,
}


def page(request: UserRequest, pk: int) -> HttpResponse:
    deck, catalog = own_deck(request, pk), current_catalog()
    contents = contents_of(deck, catalog)
    context = {
        "deck": deck,
        "state": msgspec.json.decode(msgspec.json.encode(state_of(deck, contents, request.user, catalog))),
        "search": find_cards(catalog, ""),
        "limits": LIMITS,
    }
    return render(request, "decks/builder/page.html", context)


@require_POST
def edit(request: UserRequest, pk: int) -> HttpResponse:
    """With no edits, this just tells a page how the deck now stands."""
    deck, catalog = own_deck(request, pk), current_catalog()
    contents, refusals = apply_edits(deck, read_edits(request.body), catalog)
    return as_json({"state": state_of(deck, contents, request.user, catalog), "refusals": refusals})


def search(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    found = find_cards(catalog, request.GET.get("q", ""), request.user)
    cards = within_title(found.cards, request.GET.get("title", ""))
    shown = Paginator(cards, CARDS_A_PAGE).get_page(request.GET.get("page"))
    results = {
        "summary": ngettext("%(count)s card", "%(count)s cards", len(cards)) % {"count": f"{len(cards):,}"},
        "elsewhere": len(found.cards) - len(cards),
        "feedback": feedback_on(found),
        "next": shown.next_page_number() if shown.has_next() else None,
    }
    return as_json(results | about(shown, request.user, catalog))


def suggestions(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    text = request.GET.get("text", "")[:MAX_LINE_LENGTH]
    held = set(request.GET.get("held", "").split(","))
    copies, cards = suggest(text, request.GET.get("title", ""), held, catalog)
    return as_json({"copies": copies} | about(cards, request.user, catalog))


def lacking_cards(request: UserRequest, pk: int) -> HttpResponse:
    deck, catalog = own_deck(request, pk), current_catalog()
    contents = contents_of(deck, catalog)
    needed = contents.copies_needed()
    owned = owned_counts(request.user, needed)
    cards = [catalog.cards[card_id] for card_id in lacking(contents, owned)]
    context = {"deck": deck, "cards": cards, "needed": needed, "owned": owned}
    return render(request, "decks/builder/lacking.html", context)


@require_POST
def own_the_rest(request: UserRequest, pk: int) -> HttpResponse:
    """Adds just the copies that are lacking to the collection, as one change there."""
    deck = own_deck(request, pk)
    contents = contents_of(deck, current_catalog()).without_maybe()
    short = lacking(contents, owned_counts(request.user, contents.copies_needed()))
    # A card in both decks is added once.
    lines = Contents.of(line._replace(copies=short.pop(line.card.pk, 0)) for line in contents.lines)
    add_to_collection(request.user, str(deck), lines)
    return trigger_client_event(lacking_cards(request, pk), "collection-changed")


def about(cards: Iterable[Card], user: User, catalog: Catalog) -> dict[str, Any]:
    counts = dict.fromkeys((card.pk for card in cards), 0)
    return {
        "cards": [facts_of(card, catalog) for card in cards],
        "owned": counts | owned_counts(user, counts),
    }


def feedback_on(found: Search) -> str:
    return "" if found.cards else render_to_string("decks/builder/feedback.html", {"search": found})


def as_json(value: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), "application/json")
