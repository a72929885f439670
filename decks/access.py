from django.shortcuts import get_object_or_404

from accounts.requests import UserRequest
from decks.models import Deck


def own_deck(request: UserRequest, pk: int) -> Deck:
    """Anyone else's deck is a 404."""
    return get_object_or_404(Deck.objects.owned_by(request.user), pk=pk)
