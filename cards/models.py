import re
import secrets
from typing import Any

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from cards.text import in_readers_language, lookup_key, searchable
from cards.vocabulary import CardType, Color, Duration
from engine.unlimited import cards as engine_cards
from engine.unlimited.construction import MAX_LEVEL

MAX_STAT = 1_000_000
MAX_POINTS = 99


class CatalogRevision(models.Model):
    """One row, whose token changes with the catalog, so that every process knows when its copy is stale."""

    token = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.token

    @classmethod
    def advance(cls) -> None:
        """Saving or deleting a row calls this. A bulk write must call it itself, in the same transaction."""
        token = secrets.token_hex(16)
        if not cls.objects.filter(pk=1).update(token=token):
            cls.objects.create(pk=1, token=token)


class CatalogEntry(models.Model):
    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        CatalogRevision.advance()

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        deleted = super().delete(*args, **kwargs)
        CatalogRevision.advance()
        return deleted

    def stored_values(self) -> dict[str, Any]:
        """Every column but the id."""
        return {field.attname: getattr(self, field.attname) for field in self._meta.concrete_fields[1:]}


class Title(CatalogEntry):
    """A franchise within Unlimited VS. A deck's cards all come from one."""

    name = models.CharField(_("name"), max_length=100, unique=True)
    name_ja = models.CharField(_("Japanese name"), max_length=100, blank=True)
    is_practice = models.BooleanField(_("practice title"), default=False)

    class Meta:
        verbose_name = _("title")
        verbose_name_plural = _("titles")

    def __str__(self) -> str:
        return in_readers_language(self.name_ja, self.name)


class CardSet(CatalogEntry):
    title = models.ForeignKey(Title, models.PROTECT, related_name="sets", verbose_name=_("title"))
    name = models.CharField(_("name"), max_length=100)
    name_ja = models.CharField(_("Japanese name"), max_length=100, blank=True)
    released = models.DateField(_("released"), null=True, blank=True)
    expected_count = models.PositiveIntegerField(
        _("expected cards"), null=True, blank=True, help_text=_("Promotional cards may exceed this.")
    )

    class Meta:
        verbose_name = _("set")
        verbose_name_plural = _("sets")
        constraints = [models.UniqueConstraint(fields=["title", "name"], name="set_name_within_title")]

    def __str__(self) -> str:
        return in_readers_language(self.name_ja, self.name)

    def get_absolute_url(self) -> str:
        return reverse("cards:set", args=[self.pk])


def unknown_or_between(label: Any, low: int, high: int) -> "models.IntegerField[int | None, int | None]":
    validators = [MinValueValidator(low), MaxValueValidator(high)]
    return models.IntegerField(label, null=True, blank=True, validators=validators)


class Card(CatalogEntry):
    """What the rules see, whichever printing is held. Anything blank is unknown."""

    title = models.ForeignKey(Title, models.PROTECT, related_name="cards", verbose_name=_("title"))
    name = models.CharField(_("Japanese name"), max_length=200, blank=True)
    name_en = models.CharField(_("English name"), max_length=200, blank=True)
    type = models.CharField(_("type"), max_length=10, choices=CardType, blank=True)
    color = models.CharField(_("colour"), max_length=10, choices=Color, blank=True)
    person = models.CharField(_("person"), max_length=100, blank=True)
    level = unknown_or_between(_("level"), 1, MAX_LEVEL)
    at = unknown_or_between(_("AT"), -MAX_STAT, MAX_STAT)
    df = unknown_or_between(_("DF"), -MAX_STAT, MAX_STAT)
    dp = unknown_or_between(_("DP"), 0, MAX_POINTS)
    gp_yang = unknown_or_between(_("Yang GP"), 0, MAX_POINTS)
    gp_yin = unknown_or_between(_("Yin GP"), 0, MAX_POINTS)
    icons = models.JSONField(_("icons"), default=list, blank=True)
    trait = models.CharField(_("skill or support type"), max_length=50, blank=True)
    duration = models.CharField(_("duration"), max_length=10, choices=Duration, blank=True)
    text = models.TextField(_("printed text"), max_length=2000, blank=True)
    text_en = models.TextField(_("English text"), max_length=2000, blank=True)
    effect = models.TextField(_("effect script"), max_length=2000, blank=True)
    confirmed = models.BooleanField(
        _("confirmed"), default=False, help_text=_("Checked against the card, so blank text means none.")
    )

    class Meta:
        verbose_name = _("card")
        verbose_name_plural = _("cards")

    def __str__(self) -> str:
        return in_readers_language(self.name, self.name_en) or self.number

    def get_absolute_url(self) -> str:
        return reverse("cards:detail", args=[self.pk])

    @cached_property
    def all_printings(self) -> list["Printing"]:
        """The first printing comes first."""
        return list(self.printings.order_by("position", "pk"))

    @property
    def number(self) -> str:
        return self.all_printings[0].number if self.all_printings else ""

    @cached_property
    def name_keys(self) -> set[str]:
        return {lookup_key(self.name), lookup_key(self.name_en)} - {""}

    @cached_property
    def searched_names(self) -> str:
        numbers = (printing.number for printing in self.all_printings)
        return searchable(self.name, self.name_en, self.person, *numbers)

    @cached_property
    def searched_text(self) -> str:
        return searchable(self.text, self.text_en)

    @cached_property
    def missing_fields(self) -> list[str]:
        """What must be filled in before it can be played."""
        return engine_cards.missing_to_play(self.nameless_definition)

    @property
    def other_name(self) -> str:
        """Its name in the language that the reader did not choose, if it has both."""
        return (self.name_en if get_language() == "ja" else self.name) if self.name and self.name_en else ""

    @property
    def definition(self) -> engine_cards.Card:
        """The card as the engine takes it, named in the reader's language."""
        return msgspec.structs.replace(self.nameless_definition, name=str(self))

    @cached_property
    def nameless_definition(self) -> engine_cards.Card:
        has_text = bool(self.text or self.text_en or self.effect)
        words: dict[str, Any] = {
            name: getattr(self, name) or None for name in ("type", "color", "person", "trait", "duration")
        }
        numbers = {name: getattr(self, name) for name in ("level", "at", "df", "dp", "gp_yang", "gp_yin")}
        return engine_cards.Card(
            number=self.number,
            title=self.title.name,
            icons=tuple(self.icons),
            has_text=has_text if has_text or self.confirmed else None,
            script=self.effect,
            **words,
            **numbers,
        )


class Photo(models.Model):
    """A re-encoded picture of a card. It lives in the database, so every web process and backup has it."""

    digest = models.CharField(primary_key=True, max_length=64)
    image = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class Printing(CatalogEntry):
    card = models.ForeignKey(Card, models.CASCADE, related_name="printings", verbose_name=_("card"))
    number = models.CharField(_("number"), max_length=40)
    number_key = models.CharField(max_length=200, unique=True, editable=False)
    set = models.ForeignKey(
        CardSet, models.PROTECT, null=True, blank=True, related_name="printings", verbose_name=_("set")
    )
    position = models.PositiveIntegerField(default=0, editable=False)
    """Orders a card's printings. The first gives the card its number."""
    rarity = models.CharField(_("rarity"), max_length=20, blank=True)
    photo = models.ForeignKey(Photo, models.SET_NULL, null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("printing")
        verbose_name_plural = _("printings")

    def __str__(self) -> str:
        return self.number

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.number_key = lookup_key(self.number)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("cards:detail", args=[self.card_id], query={"printing": self.pk})

    @cached_property
    def sort_key(self) -> str:
        """Puts 9 before 10."""
        return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), self.number_key)

    def clean(self) -> None:
        self.number_key = lookup_key(self.number)
        if Printing.objects.filter(number_key=self.number_key).exclude(pk=self.pk).exists():
            raise ValidationError({"number": _("Another printing already has this number.")})


class Change(models.Model):
    """One step in the catalog's log, which is undone as a whole."""

    class Action(models.TextChoices):
        ADD = "add", _("Added")
        EDIT = "edit", _("Edited")
        DELETE = "delete", _("Deleted")
        IMPORT = "import", _("Imported")
        UNDO = "undo", _("Undid")

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=10, choices=Action)
    subject = models.CharField(max_length=250)
    card_count = models.PositiveIntegerField()
    undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.get_action_display()}: {self.subject}"


class RowChange(models.Model):
    """What a change did to one row. An added row has no `before`, and a deleted one no `after`."""

    change = models.ForeignKey(Change, models.CASCADE, related_name="rows")
    model = models.CharField(max_length=10)
    row_id = models.BigIntegerField()
    # Not a foreign key, because the log outlives the card.
    card_id = models.BigIntegerField(null=True, db_index=True)
    before = models.JSONField(null=True, encoder=DjangoJSONEncoder)
    after = models.JSONField(null=True, encoder=DjangoJSONEncoder)

    def __str__(self) -> str:
        return f"{self.model} {self.row_id}"


class ShippedFile(models.Model):
    """What a file that ships with Dojo has said so far, which tells a user's edit from an older version."""

    name = models.CharField(primary_key=True, max_length=100)
    digest = models.CharField(max_length=64)
    contents = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.name
