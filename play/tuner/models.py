from typing import Any

from django.db import models, transaction
from django.urls import reverse

from accounts.models import User
from cards.catalog import Catalog
from decks.models import Deck
from play.jobs.models import Job, RunQuerySet, Status
from play.jobs.submitting import submit
from play.tuner.outcome import Outcome
from play.tuner.rounds import Round


class Tuning(models.Model):
    """A run of the tuner. Its job holds the cards and decks as they were, and all that was found."""

    job = models.OneToOneField(Job, models.CASCADE, related_name="tuning")
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="tunings")
    copy = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="+")
    """The new deck that the outcome was last saved as."""

    objects = RunQuerySet.as_manager()

    def __str__(self) -> str:
        return f"tuning {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("tuner:run", args=[self.pk])

    @classmethod
    @transaction.atomic
    def start(cls, owner: User, work: Round[Any]) -> "Tuning":
        return cls.objects.create(job=submit(owner, work), deck_id=work.search.task.deck_id)

    def outcome(self, catalog: Catalog) -> Outcome:
        work = self.job.work(Round)
        return Outcome(work, self.job.tally(work) if self.job.status == Status.DONE else None, catalog)

    def own_deck(self, pk: int | None) -> Deck | None:
        """`deck` or `copy` by its id, unless it has been deleted or is someone else's."""
        return Deck.objects.owned_by(self.job.owner).filter(pk=pk).first() if pk else None
