from play.jobs.chunks import run_next_chunk


def finish(job):
    """Runs the workers' code in this process, for tests that need a result rather than a worker."""
    while run_next_chunk():
        pass
    job.refresh_from_db()
    return job
