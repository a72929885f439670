from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.owned import owned_counts
from cards.errors import InputError
from cards.forms import cleaned
from decks.access import own_deck, visible_deck
from decks.advice import lacking
from decks.contents import Contents, contents_of
from decks.finding import NEWEST_FIRST, page_of
from decks.glances import glances_at
from decks.lifecycle import copy_deck, create_deck
from decks.lists import write_list
from decks.models import Visibility
from decks.numbers.makeup import charts_of
from decks.sharing.browsing import led_by, matching, people_in, public_decks
from decks.sharing.code import code_of, contents_from
from decks.sharing.links import is_local, key_query, share, visitors_address


class SharingForm(forms.Form):
    visibility = forms.ChoiceField(choices=Visibility.choices)
    renew = forms.BooleanField(required=False)


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: UserRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    if request.method == "POST":
        given = cleaned(SharingForm(request.POST))
        share(deck, given["visibility"], renew=given["renew"])
        if given["renew"]:
            messages.success(request, _("The deck has a new link. The old one no longer works."))
        return redirect("sharing:deck", pk)
    link = request.build_absolute_uri(visitors_address(deck))
    context = {
        "deck": deck,
        "link": link,
        "is_local": is_local(link),
        "code": code_of(contents_of(deck, current_catalog())),
    }
    return render(request, "sharing/settings.html", context)


def showcase(request: HttpRequest, contents: Contents) -> dict[str, object]:
    user = request.user
    owned = owned_counts(user, contents.copies_needed()) if user.is_authenticated else {}
    return {
        "contents": contents,
        "verdict": contents.verdict(),
        "charts": charts_of(contents),
        "code": code_of(contents),
        "text": write_list(contents, in_readers_language=True),
        "lacking": lacking(contents, owned).total() if owned else None,
    }


@login_not_required
@require_safe
def view(request: HttpRequest, pk: int) -> HttpResponse:
    deck = visible_deck(request.user, pk, request.GET.get("key", ""))
    context = showcase(request, contents_of(deck, current_catalog()).without_maybe())
    return render(request, "sharing/view.html", context | {"deck": deck, "key": key_query(deck)})


@require_POST
def copy(request: UserRequest, pk: int) -> HttpResponse:
    deck = copy_deck(
        visible_deck(request.user, pk, request.GET.get("key", "")), request.user, current_catalog()
    )
    return redirect(reverse("table:new", query={"deck": deck.pk}) if "play" in request.POST else deck)


@require_http_methods(["GET", "HEAD", "POST"])
def open_code(request: UserRequest) -> HttpResponse:
    code = (request.POST if request.method == "POST" else request.GET).get("code", "")
    if not code.strip():
        return render(request, "sharing/paste_code.html", {"typed": "", "problem": ""})
    try:
        contents = contents_from(code, current_catalog())
    except InputError as error:
        return render(request, "sharing/paste_code.html", {"typed": code, "problem": error}, status=400)
    if request.method == "POST":
        return redirect(create_deck(request.user, request.POST.get("name", ""), contents))
    return render(request, "sharing/code.html", showcase(request, contents))


@login_not_required
@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    catalog, decks = current_catalog(), public_decks()
    people, person, query = people_in(decks), request.GET.get("person", ""), request.GET.get("q", "").strip()
    if person:
        decks = led_by(decks, person) if person in people else decks.none()
    decks = decks.order_by(*NEWEST_FIRST)
    found, problem = matching(decks, query, catalog) if query else (decks.values_list("pk", flat=True), "")
    page = page_of(found, request.GET.get("page"))
    context = {
        "page": page,
        "glances": glances_at(page, catalog),
        "people": people,
        "person": person,
        "query": query,
        "problem": problem,
    }
    return render(request, "sharing/browse.html", context)
