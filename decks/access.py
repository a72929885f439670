from django.contrib.auth.models import AnonymousUser
from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.requests import UserRequest
from cards.catalog import Catalog
from decks.contents import Contents, contents_of
from decks.models import Deck


def own_deck(request: UserRequest, pk: int) -> Deck:
    """Anyone else's deck is a 404."""
    return get_object_or_404(Deck.objects.owned_by(request.user), pk=pk)


def visible_deck(user: User | AnonymousUser, pk: int, share_key: str = "") -> Deck:
    if "\0" in share_key:
        raise Http404
    return get_object_or_404(Deck.objects.visible_to(user, share_key), pk=pk)


def contents_seen_by(user: User | AnonymousUser, deck: Deck, catalog: Catalog) -> Contents:
    """Only a deck's owner sees its maybe list."""
    contents = contents_of(deck, catalog)
    return contents if user.is_authenticated and deck.owner_id == user.pk else contents.without_maybe()
