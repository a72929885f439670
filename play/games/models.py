import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User

MAX_NAME = 150


class Status(models.TextChoices):
    WAITING = "waiting"
    """A seat is still open."""
    LIVE = "live"
    FINISHED = "finished"


def new_seed() -> int:
    """Too large to find by trying, and small enough for a script to read exactly."""
    return secrets.randbits(53)


def new_invitation() -> str:
    return secrets.token_urlsafe(12)


class StoredGame(models.Model):
    """Its seed, set-up and moves give the position. All three hold secrets until the game ends."""

    kind = models.CharField(max_length=20)
    """The URL namespace of its pages: `home`, `game` (by id) and `join` (by invitation)."""
    rules_version = models.PositiveIntegerField()
    seed = models.BigIntegerField(default=new_seed)
    setup = models.BinaryField()
    moves = models.JSONField(default=list)
    """Pairs of a seat's number and its move."""
    archive = models.BinaryField(default=b"")
    """All that is needed to show a finished game without its rules."""

    status = models.CharField(max_length=10, choices=Status)
    revision = models.PositiveIntegerField(default=0)
    """Goes up with every change that a page could show."""
    rewinds = models.PositiveIntegerField(default=0)
    deciding = models.JSONField(default=list)
    winner = models.PositiveSmallIntegerField(null=True)
    reason = models.CharField(max_length=20, blank=True)

    invitation = models.CharField(max_length=32, unique=True, default=new_invitation)
    is_sample = models.BooleanField(default=False)
    """It was stored only to be looked at, so it is not listed, and newer ones push it out."""
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse(f"{self.kind}:game", args=[self.pk])

    def ticket(self, seat: int) -> str:
        """Names the seat's next move. Other seats' moves leave it alone, so they can all choose at once."""
        return f"{self.rewinds}.{sum(mover == seat for mover, _move in self.moves)}"


class Seat(models.Model):
    """It is held by a user, a guest or a bot. Otherwise it is open, or its player has left."""

    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    guest = models.CharField(max_length=32, blank=True)
    """A key that the guest's session holds."""
    bot = models.CharField(max_length=20, blank=True)
    """In a person's seat, it plays while they are away."""
    has_left = models.BooleanField(default=False)
    name = models.CharField(max_length=MAX_NAME, blank=True)
    brings = models.BinaryField(default=b"")
    """The seat's own part of the set-up, such as a deck."""
    label = models.CharField(max_length=MAX_NAME, blank=True)
    """What a list of games calls that."""

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_player_a_seat")]

    def __str__(self) -> str:
        if self.has_left:
            return _("A player who left")
        return self.name or self.bot or _("Open seat")

    @property
    def is_person(self) -> bool:
        return bool(self.user_id or self.guest)

    @property
    def is_away(self) -> bool:
        return self.is_person and bool(self.bot)

    @property
    def is_present(self) -> bool:
        return self.is_person and not self.bot

    @property
    def is_open(self) -> bool:
        return not (self.is_person or self.bot or self.has_left)
