"""The list of one's decks, and what is done to a deck as a whole."""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.command import require_size_within
from cards.forms import as_validation
from cards.text import decode, normalise
from decks.access import own_deck, visible_deck
from decks.contents import Contents
from decks.finding import DECKS_A_PAGE, NEWEST_FIRST, page_of, with_every_word
from decks.glances import glances_at
from decks.lifecycle import bring_back, copy_deck, create_deck, delete_deck
from decks.lists import MAX_LIST_BYTES, read_titled_list
from decks.models import MAX_NAME, Deck

TAGS_SHOWN = 30


class PasteForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Deck name"), max_length=MAX_NAME, required=False)
    text = forms.CharField(
        label=gettext_lazy("Deck list"),
        help_text=gettext_lazy(
            "One card a line, by number or by name, with its count before or after it. Or a deck code."
        ),
        widget=forms.Textarea({"rows": 14, "spellcheck": "false", "autofocus": True}),
        required=False,
        strip=False,
    )
    file = forms.FileField(label=gettext_lazy("Or a text file"), required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        text = given["text"]
        if text.strip() and given["file"]:
            raise forms.ValidationError(_("Paste a list or choose a file, but not both."))
        if not text.strip() and not given["file"]:
            raise forms.ValidationError(_("Paste a list or choose a file."))
        with as_validation():
            if given["file"]:
                require_size_within(given["file"].size, MAX_LIST_BYTES)
                text = decode(given["file"].read())
                # A mistake in the file can then be mended on the page.
                self.data = {"name": given["name"], "text": text}
            title, contents = read_titled_list(text, current_catalog())
        return {"name": given["name"] or title, "contents": contents}


def shelf(request: UserRequest) -> HttpResponse:
    own = Deck.objects.owned_by(request.user)
    query, tag = request.GET.get("q", ""), request.GET.get("tag", "")
    page = page_of(matching(own.order_by(*NEWEST_FIRST), query, tag), request.GET.get("page"))
    decks = list(page)
    browsing = page.number == 1 and not query and not tag
    starters = list(Deck.objects.starters().order_by("pk")) if browsing else []
    context = {
        "page": page,
        "decks": decks,
        "starters": starters,
        "glances": glances_at(decks + starters, current_catalog()),
        "query": query,
        "chosen_tag": tag,
        "tags": tags_in(own),
        "has_deleted": Deck.objects.deleted_by(request.user).exists(),
    }
    return render(request, "decks/shelf.html", context)


def matching(decks: QuerySet[Deck], query: str, tag: str) -> Any:
    """The ids of the decks with this tag, and with every word of the query in their name or tags."""
    if not query and not tag:
        return decks.values_list("pk", flat=True)
    tagged = (row for row in decks.values_list("pk", "name", "tags") if not tag or tag in row[2])
    return with_every_word(query, ((pk, " ".join([name, *tags])) for pk, name, tags in tagged))


def tags_in(decks: QuerySet[Deck]) -> list[str]:
    uses: Counter[str] = Counter()
    for tags, count in decks.values_list("tags").annotate(Count("pk")):
        uses.update(dict.fromkeys(tags, count))
    return sorted((tag for tag, _count in uses.most_common(TAGS_SHOWN)), key=normalise)


@require_POST
def new(request: UserRequest) -> HttpResponse:
    return redirect(create_deck(request.user, "", Contents()))


def paste(request: UserRequest) -> HttpResponse:
    form = PasteForm(request.POST, request.FILES) if request.method == "POST" else PasteForm()
    if form.is_valid():
        return redirect(create_deck(request.user, **form.cleaned_data))
    return render(request, "decks/paste.html", {"form": form}, status=400 if form.is_bound else 200)


@require_POST
def copy(request: UserRequest, pk: int) -> HttpResponse:
    deck = visible_deck(request.user, pk)
    return redirect(copy_deck(deck, request.user, current_catalog()))


@require_POST
def delete(request: UserRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    delete_deck(deck)
    messages.info(
        request, _("“%(deck)s” is now under Deleted decks, where you can bring it back.") % {"deck": deck}
    )
    return redirect("decks:list")


def deleted(request: UserRequest) -> HttpResponse:
    decks = Deck.objects.deleted_by(request.user).order_by("-deleted")
    page = Paginator(decks, DECKS_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "glances": glances_at(page, current_catalog())}
    return render(request, "decks/deleted.html", context)


@require_POST
def undelete(request: UserRequest, pk: int) -> HttpResponse:
    deck = get_object_or_404(Deck.objects.deleted_by(request.user), pk=pk)
    bring_back(deck)
    return redirect(deck)
