"""Starting, cancelling and deleting jobs, without ever waiting for the broker."""

import logging
import threading
from importlib import import_module
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from cards.errors import InputError
from play.jobs.models import Chunk, Job, Status, Worker
from play.jobs.work import Work

MAX_OPEN_JOBS = 5

logger = logging.getLogger(__name__)


@transaction.atomic
def submit(owner: User, work: Work[Any]) -> Job:
    # Locking the owner keeps simultaneous requests from passing the limit together.
    User.objects.select_for_update().get(pk=owner.pk)
    if Job.objects.open().filter(owner=owner).count() >= MAX_OPEN_JOBS:
        message = _("You have %(limit)s runs under way, which is the limit. Wait for one, or cancel one.")
        raise InputError(message % {"limit": MAX_OPEN_JOBS})
    job = Job(owner=owner)
    job.begin_round(work)
    job.save()
    if processes := Worker.live_processes():
        transaction.on_commit(threading.Thread(target=wake_workers, args=[processes], daemon=True).start)
    return job


@transaction.atomic
def cancel(job: Job) -> None:
    """Keeps what has been counted so far. A job that has ended stays as it is."""
    if Job.objects.open().filter(pk=job.pk).update(status=Status.CANCELLED):
        Chunk.objects.filter(job=job).delete()


@transaction.atomic
def discard(job: Job) -> None:
    """Whatever keeps the job goes with it."""
    cancel(job)
    job.delete()


def wake_workers(processes: int) -> None:
    # Celery takes longer to import than the rest of the site, so only a process that starts jobs does.
    from play.jobs.broker import BrokerError, send_wake_ups

    try:
        send_wake_ups(processes)
    except BrokerError as error:
        logger.warning("The broker cannot be reached (%s). The job starts once it is back.", error)


def expect_job() -> None:
    """A page with a start button calls this, so that Celery is imported by the time of the click."""
    threading.Thread(target=import_module, args=["play.jobs.broker"], daemon=True).start()
