import secrets
from typing import Self

from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from cards.models import Card, Printing


class Visibility(models.TextChoices):
    PRIVATE = "private", _("Private")
    UNLISTED = "unlisted", _("Anyone with the link")
    PUBLIC = "public", _("Public")


class Zone(models.TextChoices):
    CHARACTERS = "characters", _("Character deck")
    BATTLE = "battle", _("Battle deck")
    MAYBE = "maybe", _("Maybe")


class DeckQuerySet(models.QuerySet["Deck"]):
    """The one rule for who may see or change a deck."""

    def owned_by(self, user: User) -> Self:
        return self.filter(owner=user, deleted=None)

    def starters(self) -> Self:
        return self.filter(owner=None, deleted=None)

    def visible_to(self, user: User | AnonymousUser, share_key: str = "") -> Self:
        allowed = Q(visibility=Visibility.PUBLIC) | Q(visibility=Visibility.UNLISTED, share_key=share_key)
        if user.is_authenticated:
            allowed |= Q(owner=user)
        return self.filter(allowed, deleted=None)


def new_share_key() -> str:
    return secrets.token_urlsafe(12)


class Deck(models.Model):
    """A starter deck is public and has no owner."""

    owner = models.ForeignKey(User, models.CASCADE, null=True, related_name="decks")
    name = models.CharField(_("name"), max_length=100)
    notes = models.TextField(_("notes"), max_length=20_000, blank=True)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    share_key = models.CharField(max_length=32, unique=True, default=new_share_key)
    revision = models.PositiveIntegerField(default=0)
    updated = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True)

    objects = DeckQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["owner", "-updated"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("decks:detail", args=[self.pk])


class DeckLine(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="lines")
    zone = models.CharField(max_length=10, choices=Zone)
    card = models.ForeignKey(Card, models.PROTECT, related_name="deck_lines")
    printing = models.ForeignKey(Printing, models.SET_NULL, null=True, related_name="+")
    count = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "zone", "card"], name="one_line_a_card")]

    def __str__(self) -> str:
        return f"{self.count} {self.card}"
