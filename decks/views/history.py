import re
from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from decks.access import contents_seen_by, own_deck, visible_deck
from decks.contents import Contents
from decks.history import contents_at, differences, entries_in, name_version, restore_version
from decks.models import Deck, Zone

EDITS_A_PAGE = 40
VERSION = re.compile(r"(?P<deck>\d{1,18})(?:\.(?P<revision>\d{1,9}))?")


class Version(NamedTuple):
    """A deck as it is now, written `DECK`, or as it was at a revision, written `DECK.REVISION`."""

    key: str
    deck: Deck
    revision: int | None
    contents: Contents


def history(request: UserRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    page = Paginator(deck.edits.order_by("-revision"), EDITS_A_PAGE).get_page(request.GET.get("page"))
    names = version_names(deck)
    context = {
        "deck": deck,
        "page": page,
        "names": names,
        "entries": entries_in(page, names),
        "catalog": current_catalog(),
        "zones": dict(Zone.choices),
    }
    return render(request, "decks/history.html", context)


def compare(request: UserRequest, pk: int) -> HttpResponse:
    deck, catalog = own_deck(request, pk), current_catalog()
    old = version_at(request, request.GET.get("from", f"{pk}.0"), catalog)
    new = version_at(request, request.GET.get("to", str(pk)), catalog)
    names = version_names(deck)
    context = {
        "deck": deck,
        "old": old,
        "new": new,
        "differences": differences(old.contents, new.contents),
        "names": names,
        "groups": things_to_compare(request.user, deck, names),
        "zones": dict(Zone.choices),
    }
    return render(request, "decks/compare.html", context)


@require_POST
def restore(request: UserRequest, pk: int, revision: int) -> HttpResponse:
    deck = own_deck(request, pk)
    restore_version(deck, revision, current_catalog())
    messages.success(request, _("The deck has the cards of version %(number)s again.") % {"number": revision})
    return redirect(deck)


@require_POST
def name(request: UserRequest, pk: int, revision: int) -> HttpResponse:
    name_version(own_deck(request, pk), revision, request.POST.get("name", ""))
    return redirect("decks:history", pk)


def version_names(deck: Deck) -> dict[int, str]:
    return dict(deck.versions.order_by("-revision").values_list("revision", "name"))


def things_to_compare(
    user: User, deck: Deck, names: dict[int, str]
) -> list[tuple[str, list[tuple[object, object]]]]:
    """Groups of keys and labels. An older version is reached from its line in the history."""
    others = Deck.objects.owned_by(user).exclude(pk=deck.pk).order_by("-updated")
    label, recent = _("Version %(number)s"), range(deck.revision, -1, -1)[:EDITS_A_PAGE]
    return [
        (_("Named versions"), [(f"{deck.pk}.{revision}", name) for revision, name in names.items()]),
        (_("Recent versions"), [(f"{deck.pk}.{each}", label % {"number": each}) for each in recent]),
        (_("Starter decks"), [(each.pk, each) for each in Deck.objects.starters().order_by("pk")]),
        (_("Your decks"), list(others.values_list("pk", "name"))),
    ]


def version_at(request: UserRequest, key: str, catalog: Catalog) -> Version:
    if not (match := VERSION.fullmatch(key)):
        raise Http404
    if match["revision"]:
        deck, revision = own_deck(request, int(match["deck"])), int(match["revision"])
        return Version(key, deck, revision, contents_at(deck, revision, catalog))
    deck = visible_deck(request.user, int(match["deck"]))
    return Version(key, deck, None, contents_seen_by(request.user, deck, catalog))
