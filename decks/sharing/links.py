"""Changing who may see a deck, and the address at which they see it."""

from urllib.parse import urlsplit

from django.urls import reverse

from decks.models import Deck, Visibility, new_share_key


def share(deck: Deck, visibility: str, *, renew: bool = False) -> None:
    """Making a deck private ends its secret link for good."""
    if renew or visibility == Visibility.PRIVATE:
        deck.share_key = new_share_key()
    deck.visibility = visibility
    deck.save(update_fields=["visibility", "share_key"])


def key_query(deck: Deck) -> dict[str, str]:
    """What a visitor's every request must carry. A public deck's key stays secret."""
    return {"key": deck.share_key} if deck.visibility == Visibility.UNLISTED else {}


def visitors_address(deck: Deck) -> str:
    return reverse("sharing:view", args=[deck.pk], query=key_query(deck))


def is_local(address: str) -> bool:
    """Whether it leads to Dojo only on the computer that runs it."""
    return urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1")
