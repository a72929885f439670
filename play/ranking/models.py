from functools import cached_property

import msgspec
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from cards.errors import InputError
from play.jobs.models import Job, RunQuerySet
from play.ranking.roster import Roster, stand_in_roster
from play.ranking.trials import Trial


def stand_in_contents() -> str:
    return msgspec.json.encode(stand_in_roster()).decode()


class SiteRoster(models.Model):
    """The one row that new games and simulations copy their roster from."""

    contents = models.TextField(default=stand_in_contents)
    is_edited = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"roster, revision {self.revision}"

    @classmethod
    def current(cls) -> "SiteRoster":
        return cls.objects.get_or_create(pk=1)[0]

    @cached_property
    def roster(self) -> Roster:
        return msgspec.json.decode(self.contents, type=Roster)

    def correct(self, roster: Roster, seen_revision: int) -> None:
        if not SiteRoster.objects.filter(pk=self.pk, revision=seen_revision).update(
            contents=msgspec.json.encode(roster).decode(),
            is_edited=roster != stand_in_roster(),
            revision=seen_revision + 1,
        ):
            raise InputError(_("Someone else has changed the roster. Save again to replace their version."))


def load_roster() -> None:
    """The roster follows its file until an editor corrects it."""
    stored = SiteRoster.current()
    if not stored.is_edited and stored.roster != stand_in_roster():
        stored.correct(stand_in_roster(), stored.revision)


class Run(models.Model):
    """A simulation. Its job holds the set-up and all that was counted."""

    job = models.OneToOneField(Job, models.CASCADE, related_name="ranking_run")

    objects = RunQuerySet.as_manager()

    def __str__(self) -> str:
        return f"run {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("ranking:run", args=[self.pk])

    @cached_property
    def trial(self) -> Trial:
        return self.job.work(Trial)
