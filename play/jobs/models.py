"""These rows are the truth about every job. The broker only wakes workers up."""

from datetime import timedelta
from typing import Any, Self, TypeVar

from django.db import models
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from play.jobs.work import Packed, Tally, Work, decode_tally, unpack

Kind = TypeVar("Kind", bound=Work[Any])
Run = TypeVar("Run", bound=models.Model)

MAX_WORKER_MINUTES = 60
SILENCE_OF_A_LOST_WORKER = timedelta(seconds=10)


class Status(models.TextChoices):
    QUEUED = "queued", pgettext_lazy("job", "Waiting")
    RUNNING = "running", pgettext_lazy("job", "Running")
    DONE = "done", pgettext_lazy("job", "Done")
    FAILED = "failed", pgettext_lazy("job", "Failed")
    CANCELLED = "cancelled", pgettext_lazy("job", "Cancelled")


OPEN = (Status.QUEUED, Status.RUNNING)


class Failure(models.TextChoices):
    ERROR = "error", _("A part of this run failed every time that it was tried: %(error)s")
    LOST = "lost", _("A part of this run crashed or stalled its worker every time that it was tried.")
    TOO_LONG = "too_long", _("This run reached the limit of %(minutes)s minutes of the workers’ time.")


class JobQuerySet(models.QuerySet["Job"]):
    def open(self) -> Self:
        return self.filter(status__in=OPEN)


class Job(models.Model):
    owner = models.ForeignKey(User, models.CASCADE, related_name="jobs")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    progress = models.FloatField(default=0)
    failure = models.CharField(max_length=10, choices=Failure, blank=True)
    error = models.TextField(blank=True)

    created = models.DateTimeField(default=timezone.now)
    started = models.DateTimeField(null=True)
    last_served = models.DateTimeField(null=True)
    worker_seconds = models.FloatField(default=0)
    pace = models.PositiveIntegerField(default=1)

    # The current round, or the last one.
    kind = models.CharField(max_length=200)
    snapshot = models.BinaryField()
    step_count = models.PositiveBigIntegerField()
    steps_handed_out = models.PositiveBigIntegerField(default=0)
    steps_done = models.PositiveBigIntegerField(default=0)
    encoded_tally = models.BinaryField(default=b"")

    objects = JobQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def age_seconds(self) -> float:
        return (timezone.now() - self.created).total_seconds()

    @property
    def lacks_worker(self) -> bool:
        return self.is_open and not Worker.live_processes()

    @property
    def reason(self) -> str:
        """Why it failed, if it did."""
        values = {"error": self.error, "minutes": MAX_WORKER_MINUTES}
        return Failure(self.failure).label % values if self.failure else ""

    @property
    def packed(self) -> Packed:
        return Packed(self.kind, bytes(self.snapshot))

    def work(self, kind: type[Kind]) -> Kind:
        work = unpack(self.packed)
        assert isinstance(work, kind)
        return work

    def tally(self, work: Work[Tally]) -> Tally | None:
        """What the round's finished steps add up to, if there are any yet."""
        return decode_tally(work, bytes(self.encoded_tally)) if self.encoded_tally else None

    def begin_round(self, work: Work[Any]) -> None:
        self.kind, self.snapshot = Packed.of(work)
        self.step_count = work.step_count()
        self.steps_handed_out = self.steps_done = 0
        self.encoded_tally = b""


class RunQuerySet(models.QuerySet[Run]):
    """For a model that keeps a `job`."""

    def owned_by(self, user: User) -> Self:
        return self.filter(job__owner=user).select_related("job").order_by("-pk")


class Chunk(models.Model):
    """Steps that a worker has claimed. Counting them deletes the row, so they are counted once."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks")
    start = models.PositiveBigIntegerField()
    stop = models.PositiveBigIntegerField()
    attempts = models.PositiveSmallIntegerField(default=0)
    leased_until = models.DateTimeField()

    def __str__(self) -> str:
        return f"steps {self.start} to {self.stop} of job {self.job_id}"

    @property
    def steps(self) -> range:
        return range(self.start, self.stop)


class Worker(models.Model):
    """A worker process's heartbeat. Like leases, it goes by the database's clock, which machines share."""

    name = models.CharField(primary_key=True, max_length=300)
    seen = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def live_processes(cls) -> int:
        return cls.objects.filter(seen__gt=Now() - SILENCE_OF_A_LOST_WORKER).count()
