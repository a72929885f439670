import hashlib
import secrets
from datetime import timedelta
from typing import ClassVar, Self

from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class UserManager(DjangoUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Phones capitalise the first letter, so signing in ignores case, as signing up does."""
        return self.get(username__iexact=username)

    def owner(self) -> "User":
        """The person who runs this installation, created on first use. Commands act for them."""
        owner, _created = self.get_or_create(
            is_owner=True,
            defaults={"username": "owner", "password": "!", "is_staff": True, "is_superuser": True},
        )
        return owner


class User(AbstractUser):
    is_owner = models.BooleanField(default=False, editable=False)
    is_catalog_editor = models.BooleanField(_("catalog editor"), default=False)
    reset_mailed = models.DateTimeField(null=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner")
        ]

    @property
    def edits_catalog(self) -> bool:
        return self.is_superuser or self.is_catalog_editor


class Credential(models.Model):
    """A secret that is shown once. Only its digest is kept, so a copy of the database opens no door."""

    digest = models.CharField(max_length=64, unique=True, editable=False)
    user = models.ForeignKey(User, models.CASCADE)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @classmethod
    def issue(cls, user: User, **fields: object) -> str:
        secret = secrets.token_urlsafe(24)
        cls._default_manager.create(digest=digest_of(secret), user=user, **fields)
        return secret

    @classmethod
    def matching(cls, secret: str) -> models.QuerySet[Self]:
        return cls._default_manager.filter(digest=digest_of(secret), user__is_active=True).select_related(
            "user"
        )


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class ApiToken(Credential):
    name = models.CharField(_("name"), max_length=60, blank=True)

    def __str__(self) -> str:
        return self.name


class OneTimeLink(Credential):
    LIFETIME: ClassVar[timedelta]

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.user)

    @classmethod
    def matching(cls, secret: str) -> models.QuerySet[Self]:
        return super().matching(secret).filter(created__gt=timezone.now() - cls.LIFETIME)

    @classmethod
    def redeem(cls, secret: str) -> User | None:
        link = cls.matching(secret).first()
        # Of two requests that race, only the one that deletes the row is let in.
        return link.user if link and link.delete()[0] else None


class SignInLink(OneTimeLink):
    LIFETIME = timedelta(days=1)


class Invitation(OneTimeLink):
    """Lets one person sign up. Its user is whoever sent it."""

    LIFETIME = timedelta(days=14)
