from django.db import models

from decks.models import Deck


class Reservation(models.Model):
    """A deck's claim on its owner's cards. The lowest rank is served first."""

    deck = models.OneToOneField(Deck, models.CASCADE, primary_key=True, related_name="reservation")
    rank = models.IntegerField()

    def __str__(self) -> str:
        return str(self.deck)
