from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from accounts.models import User
from decks.models import Deck
from play.jobs.models import Job, RunQuerySet
from play.jobs.submitting import submit
from play.lab.experiments import Experiment


class Kind(models.TextChoices):
    GOLDFISH = "goldfish", pgettext_lazy("simulation", "Goldfish run")
    MATCHUP = "matchup", pgettext_lazy("simulation", "Matchup")
    GAUNTLET = "gauntlet", pgettext_lazy("simulation", "Gauntlet")
    COMPARISON = "comparison", pgettext_lazy("simulation", "Comparison")
    MATRIX = "matrix", pgettext_lazy("simulation", "Matrix")

    @classmethod
    def of_test(cls, opponent_count: int) -> "Kind":
        return TESTS[min(opponent_count, 2)]


TESTS = (Kind.GOLDFISH, Kind.MATCHUP, Kind.GAUNTLET)
"""The kinds that study one deck."""


class Simulation(models.Model):
    """A run in the lab. Its job holds the decks as they were, and all that was counted."""

    job = models.OneToOneField(Job, models.CASCADE, related_name="simulation")
    kind = models.CharField(max_length=10, choices=Kind)
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="simulations")

    objects = RunQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("lab:run", args=[self.pk])

    @cached_property
    def experiment(self) -> Experiment[Any]:
        return self.job.work(Experiment)

    @classmethod
    @transaction.atomic
    def start(cls, owner: User, kind: Kind, experiment: Experiment[Any]) -> "Simulation":
        deck_id = None if kind == Kind.MATRIX else experiment.entrants[0].deck_id
        return cls.objects.create(job=submit(owner, experiment), kind=kind, deck_id=deck_id)
