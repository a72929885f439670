from datetime import timedelta

import pytest
from django.db.models.functions import Now

from cards.errors import InputError
from play.jobs import chunks
from play.jobs.models import MAX_WORKER_MINUTES, Chunk, Job, Worker
from play.jobs.submitting import MAX_OPEN_JOBS, cancel, submit
from play.jobs.work import run_chunk
from tests.play.jobs.kinds import Broken, Halving, Squares
from tests.play.jobs.running import finish


def let_leases_lapse():
    Chunk.objects.update(leased_until=Now() - timedelta(seconds=1))


def report_on(chunk):
    chunks.count(chunk, run_chunk(chunk.job.packed, chunk.steps))


def test_a_job_counts_every_step_once(player):
    work = Squares(1000)
    job = finish(submit(player, work))
    assert (job.status, job.progress, job.tally(work)) == ("done", 1, work.answer())
    assert not Chunk.objects.exists()


def test_a_running_job_shows_its_progress_and_partial_tally(player):
    work = Squares(10)
    job = submit(player, work)
    assert (job.status, job.tally(work)) == ("queued", None)
    for _ in range(3):
        chunks.run_next_chunk()
    job.refresh_from_db()
    assert (job.status, job.progress, job.tally(work)) == ("running", 0.3, (3, 5))


def test_each_round_is_planned_from_the_whole_of_the_one_before(player):
    job = finish(submit(player, Halving(8)))
    assert job.work(Halving).earlier == (140, 14, 1)


def test_a_round_waits_for_its_last_chunk(player):
    job = submit(player, Halving(2))
    slow = chunks.claim(job.pk)
    assert finish(job).work(Halving).steps == 2
    report_on(slow)
    assert finish(job).work(Halving).earlier == (1,)


def test_a_chunk_whose_lease_lapsed_is_run_again_and_counted_once(player):
    work = Squares(16)
    job = submit(player, work)
    first = chunks.claim(job.pk)
    let_leases_lapse()
    second = chunks.claim(job.pk)
    assert second.steps == first.steps
    report_on(first)
    report_on(second)
    assert finish(job).tally(work) == work.answer()


def test_a_late_report_from_an_earlier_round_is_dropped(player):
    job = submit(player, Halving(8))
    late = chunks.claim(job.pk)
    let_leases_lapse()
    while Job.objects.get().step_count == 8:
        chunks.run_next_chunk()
    report_on(late)
    assert Job.objects.get().steps_done == 0


def test_a_chunk_that_always_raises_ends_its_job_with_the_error(player):
    job = finish(submit(player, Broken(20)))
    assert job.status == "failed"
    assert "the last step is broken" in job.reason


def test_a_chunk_that_always_takes_its_worker_down_ends_its_job(player):
    job = submit(player, Squares(1))
    for _ in range(chunks.MAX_ATTEMPTS):
        assert chunks.claim(job.pk)
        let_leases_lapse()
    assert finish(job).status == "failed"
    assert "crashed or stalled" in job.reason


def test_a_job_ends_at_the_limit_of_worker_time(player):
    job = submit(player, Squares(100, seconds_a_step=0.001))
    Job.objects.update(worker_seconds=MAX_WORKER_MINUTES * 60)
    assert "limit of 60 minutes" in finish(job).reason


def test_cancelling_keeps_what_was_counted_and_drops_what_was_running(player, as_player):
    work = Squares(10)
    job = submit(player, work)
    chunks.run_next_chunk()
    running = chunks.claim(job.pk)
    assert as_player.post(f"/jobs/{job.pk}/cancel/").status_code == 204
    report_on(running)
    assert (finish(job).status, job.tally(work)) == ("cancelled", (1, 0))


def test_a_finished_job_stays_finished(player):
    job = finish(submit(player, Squares(1)))
    cancel(job)
    assert finish(job).status == "done"


def test_a_stranger_cannot_cancel_a_job(player, as_stranger):
    job = submit(player, Squares(1))
    assert as_stranger.post(f"/jobs/{job.pk}/cancel/").status_code == 404
    assert finish(job).status == "done"


def test_a_user_with_many_long_jobs_gets_no_more_turns_than_one_with_a_short_job(player, stranger):
    for _ in range(MAX_OPEN_JOBS):
        submit(stranger, Squares(10**9))
    chunks.claim(chunks.jobs_in_turn()[0])
    submit(player, Squares(3))
    served = [chunks.claim(chunks.jobs_in_turn()[0]).job.owner for _ in range(6)]
    assert served == [player, stranger] * 3


def test_a_users_own_jobs_take_turns(player):
    jobs = [submit(player, Squares(10**9)) for _ in range(2)]
    assert [chunks.claim(chunks.jobs_in_turn()[0]).job for _ in range(4)] == jobs * 2


def test_too_many_open_jobs_are_refused_until_one_ends(player):
    jobs = [submit(player, Squares(1)) for _ in range(MAX_OPEN_JOBS)]
    with pytest.raises(InputError, match="5 runs under way"):
        submit(player, Squares(1))
    cancel(jobs[0])
    assert submit(player, Squares(1)).is_open


def test_a_job_lacks_a_worker_once_every_heartbeat_has_stopped(player):
    job = submit(player, Squares(1))
    Worker.objects.create(name="one", seen=Now())
    assert not job.lacks_worker
    Worker.objects.update(seen=Now() - timedelta(seconds=11))
    assert job.lacks_worker
