"""A chunk's life: claimed with a lease, run outside any transaction, and counted once.

Every change takes the job's row lock first, so workers on any number of machines agree.
"""

import logging
from datetime import UTC, datetime, timedelta

import msgspec
from django.db import DatabaseError, transaction
from django.db.models import Exists, OuterRef
from django.db.models.functions import Now

from play.jobs.models import MAX_WORKER_MINUTES, Chunk, Failure, Job, Status
from play.jobs.work import Report, next_chunk, run_chunk, unpack

# Each further attempt gets twice as long, in case the chunk was slow rather than lost.
FIRST_LEASE = timedelta(seconds=5)
MAX_ATTEMPTS = 4
LONG_AGO = datetime.fromtimestamp(0, UTC)

logger = logging.getLogger(__name__)


def run_next_chunk() -> bool:
    """Says whether there was one."""
    chunk = next(filter(None, map(claim, jobs_in_turn())), None)
    if chunk is None:
        return False
    try:
        count(chunk, run_chunk(chunk.job.packed, chunk.steps))
    except DatabaseError:
        raise  # No fault of the chunk's. Its lease brings it back.
    except Exception as error:
        logger.exception("Attempt %s at %s failed.", chunk.attempts, chunk)
        give_back(chunk, error)
    return True


def jobs_in_turn() -> list[int]:
    """The jobs with a chunk to claim. Users take turns, and so do each user's jobs."""
    lapsed = Exists(Chunk.objects.filter(job=OuterRef("pk"), leased_until__lte=Now()))
    jobs = (
        Job.objects.open()
        .annotate(has_lapsed_chunk=lapsed)
        .values_list("pk", "owner", "last_served", "step_count", "steps_handed_out", "has_lapsed_chunk")
    )
    owner_served: dict[int, datetime] = {}
    waiting = []
    for pk, owner, served, step_count, handed_out, has_lapsed_chunk in jobs:
        owner_served[owner] = max(owner_served.get(owner, LONG_AGO), served or LONG_AGO)
        if has_lapsed_chunk or handed_out < step_count:
            waiting.append((owner, served or LONG_AGO, pk))
    return [pk for *_, pk in sorted((owner_served[owner], served, pk) for owner, served, pk in waiting)]


def lock(job_id: int) -> tuple[Job, datetime] | None:
    """The job if it is still open, and the database's time."""
    job = Job.objects.open().select_for_update().annotate(now=Now()).filter(pk=job_id).first()
    return (job, job.now) if job else None


@transaction.atomic
def claim(job_id: int) -> Chunk | None:
    if not (locked := lock(job_id)):
        return None
    job, now = locked
    chunk = job.chunks.filter(leased_until__lte=now).first()
    if chunk is None:
        steps = next_chunk(job.steps_handed_out, job.step_count, job.pace)
        if not steps:
            return None
        chunk = Chunk(job=job, start=steps.start, stop=steps.stop)
        job.steps_handed_out = steps.stop
    elif chunk.attempts >= MAX_ATTEMPTS:
        fail(job, Failure.LOST)
        return None
    chunk.leased_until = now + FIRST_LEASE * 2**chunk.attempts
    chunk.attempts += 1
    chunk.save()
    job.status, job.started, job.last_served = Status.RUNNING, job.started or now, now
    job.save(update_fields=["status", "started", "last_served", "steps_handed_out"])
    return chunk


@transaction.atomic
def count(chunk: Chunk, report: Report) -> None:
    """The first report on a chunk counts, even after its lease. Any other is dropped."""
    if not (locked := lock(chunk.job_id)) or not Chunk.objects.filter(pk=chunk.pk).delete()[0]:
        return
    job, now = locked
    work = unpack(job.packed)
    tally = report.added_to(job.tally(work), work)
    seconds = (now - (job.started or now)).total_seconds()
    job.encoded_tally = msgspec.json.encode(tally)
    job.steps_done += len(report.steps)
    job.worker_seconds += report.seconds
    job.pace = report.pace
    job.progress = min(1, work.progress(job.steps_done / job.step_count, seconds))
    if job.steps_done == job.step_count:
        if following := work.next_round(tally, seconds):
            job.begin_round(following)
        else:
            job.status, job.progress = Status.DONE, 1
    job.save()
    if job.is_open and job.worker_seconds > MAX_WORKER_MINUTES * 60:
        fail(job, Failure.TOO_LONG)


@transaction.atomic
def give_back(chunk: Chunk, error: Exception) -> None:
    if not (locked := lock(chunk.job_id)):
        return
    job, _ = locked
    still_held = job.chunks.filter(pk=chunk.pk, attempts=chunk.attempts).update(leased_until=LONG_AGO)
    if still_held and chunk.attempts >= MAX_ATTEMPTS:
        fail(job, Failure.ERROR, repr(error)[:500])


def fail(job: Job, failure: Failure, error: str = "") -> None:
    job.status, job.failure, job.error = Status.FAILED, failure, error
    job.save(update_fields=["status", "failure", "error"])
    job.chunks.all().delete()
