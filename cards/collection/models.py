from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from cards.models import Printing


class Condition(models.TextChoices):
    NEAR_MINT = "near_mint", _("Near mint")
    LIGHTLY_PLAYED = "lightly_played", _("Lightly played")
    MODERATELY_PLAYED = "moderately_played", _("Moderately played")
    HEAVILY_PLAYED = "heavily_played", _("Heavily played")
    DAMAGED = "damaged", _("Damaged")


class Holding(models.Model):
    """A user's copies of one printing, in one finish and condition."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="holdings")
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="holdings")
    foil = models.BooleanField(_("foil"), default=False)
    condition = models.CharField(_("condition"), max_length=20, choices=Condition, blank=True)
    quantity = models.PositiveIntegerField(_("quantity"))
    note = models.CharField(_("note"), max_length=200, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "printing", "foil", "condition"], name="one_holding")
        ]

    def __str__(self) -> str:
        return f"{self.quantity} × {self.printing}"
