import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from cards.models import Card, Printing

MAX_QUANTITY = 9999
MAX_NOTE = 500
PLAYSET = 3


class Condition(models.TextChoices):
    NEAR_MINT = "near_mint", _("Near mint")
    LIGHTLY_PLAYED = "lightly_played", _("Lightly played")
    MODERATELY_PLAYED = "moderately_played", _("Moderately played")
    HEAVILY_PLAYED = "heavily_played", _("Heavily played")
    DAMAGED = "damaged", _("Damaged")


class Holding(models.Model):
    """A user's copies of one printing, in one finish and condition."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="holdings", db_index=False)
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="holdings")
    foil = models.BooleanField(_("foil"), default=False)
    condition = models.CharField(_("condition"), max_length=20, choices=Condition, blank=True)
    quantity = models.PositiveIntegerField(_("quantity"))
    note = models.CharField(_("note"), max_length=MAX_NOTE, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "printing", "foil", "condition"], name="one_holding")
        ]
        # Counts are summed from this index alone, in order of printing.
        indexes = [models.Index(fields=["owner", "printing", "quantity"], name="holding_counts")]

    def __str__(self) -> str:
        return f"{self.quantity} × {self.printing}"


class Change(models.Model):
    """One edit of a collection, with what is needed to undo it."""

    class Kind(models.TextChoices):
        ENTRY = "entry", _("Entered")
        EDIT = "edit", _("Edited")
        DECK = "deck", _("Added a deck")
        IMPORT = "import", _("Imported")

    owner = models.ForeignKey(User, models.CASCADE, related_name="collection_changes")
    kind = models.CharField(max_length=10, choices=Kind)
    subject = models.CharField(max_length=300)
    added = models.PositiveIntegerField()
    removed = models.PositiveIntegerField()
    steps = models.BinaryField()
    made = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.subject


class PendingImport(models.Model):
    """The file that a user is previewing."""

    owner = models.OneToOneField(User, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32)
    name = models.CharField(max_length=255)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.name


class Wish(models.Model):
    """How many copies of a card a user wants in all, so that the wish is met as the copies arrive."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="wishes")
    card = models.ForeignKey(Card, models.PROTECT, related_name="wishes")
    quantity = models.PositiveIntegerField(_("quantity"))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "card"], name="one_wish_a_card")]

    def __str__(self) -> str:
        return f"{self.quantity} × {self.card}"


def new_trade_key() -> str:
    return secrets.token_urlsafe(12)


class TradeList(models.Model):
    """Which of a user's cards count as spare. It is private while it has no key."""

    owner = models.OneToOneField(User, models.CASCADE, related_name="+")
    keep = models.PositiveSmallIntegerField(_("Copies to keep of each card"), default=PLAYSET)
    shows_wishes = models.BooleanField(_("Show my wish list on the shared page"), default=False)
    key = models.CharField(max_length=32, blank=True, db_index=True)

    def __str__(self) -> str:
        return str(self.owner)
