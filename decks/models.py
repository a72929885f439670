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
from cards.text import in_readers_language

MAX_NAME = 100
MAX_NOTES = 20_000
MAX_TAGS = 20
MAX_TAG = 30
MAX_COPIES = 99
MAX_LINES = 300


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

    def deleted_by(self, user: User) -> Self:
        return self.filter(owner=user).exclude(deleted=None)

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
    """A starter deck is public and has no owner. Show `str(deck)` and `deck.about`, which translate it."""

    owner = models.ForeignKey(User, models.CASCADE, null=True, related_name="decks")
    name = models.CharField(_("name"), max_length=MAX_NAME)
    notes = models.TextField(_("notes"), max_length=MAX_NOTES, blank=True)
    tags = models.JSONField(_("tags"), default=list, blank=True)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    share_key = models.CharField(max_length=32, unique=True, default=new_share_key)
    revision = models.PositiveIntegerField(default=0)
    # Revisions of edits, the next one to undo or redo last.
    undo_stack = models.JSONField(default=list)
    redo_stack = models.JSONField(default=list)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True)

    # Only starter decks have these.
    name_ja = models.CharField(max_length=MAX_NAME, blank=True)
    notes_ja = models.TextField(blank=True)
    starter_file = models.CharField(max_length=100, blank=True)
    starter_digest = models.CharField(max_length=64, blank=True)

    objects = DeckQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["owner", "-updated"])]

    def __str__(self) -> str:
        return in_readers_language(self.name_ja, self.name)

    def get_absolute_url(self) -> str:
        return reverse("decks:detail", args=[self.pk])

    @property
    def about(self) -> str:
        return in_readers_language(self.notes_ja, self.notes)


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


class Cause(models.TextChoices):
    EDIT = "edit", _("Edited")
    PASTE = "paste", _("Pasted a list")
    REPLACE = "replace", _("Replaced the cards")
    TUNE = "tune", _("Took the tuner’s suggestions")
    RESTORE = "restore", _("Restored a version")
    UNDO = "undo", _("Undid a change")
    REDO = "redo", _("Redid a change")


class DeckEdit(models.Model):
    """One entry of a deck's log. `before` and `after` hold only the slots that it changed."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="edits", db_index=False)
    revision = models.PositiveIntegerField()
    cause = models.CharField(max_length=10, choices=Cause)
    before = models.JSONField()
    after = models.JSONField()
    made = models.DateTimeField(default=timezone.now)
    # The page that sent it, and that page's count of its edits: together they make a repeat harmless.
    client = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deck", "revision"], name="one_edit_a_revision"),
            models.UniqueConstraint(fields=["deck", "client", "sequence"], name="an_edit_applies_once"),
        ]

    def __str__(self) -> str:
        return f"{self.deck} #{self.revision}"


class NamedVersion(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="versions", db_index=False)
    revision = models.PositiveIntegerField()
    name = models.CharField(_("name"), max_length=MAX_NAME)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "revision"], name="one_name_a_version")]

    def __str__(self) -> str:
        return self.name
