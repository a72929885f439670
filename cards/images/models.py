from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class Grid(models.IntegerChoices):
    """How many cards a photo shows along each side."""

    ONE_CARD = 1, _("One card")
    BINDER_PAGE = 3, _("A 3 by 3 binder page")


class Upload(models.Model):
    """A photo that waits to be cropped. It is already upright, re-encoded and bare of metadata."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=255)
    taken = models.CharField(max_length=20, blank=True)
    grid = models.PositiveSmallIntegerField(choices=Grid)
    corners = models.JSONField()
    image = models.BinaryField()

    def __str__(self) -> str:
        return self.name
