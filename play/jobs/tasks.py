"""The one Celery task."""

import threading

from django.db import close_old_connections

from play.jobs.broker import TASK, app
from play.jobs.chunks import run_next_chunk
from play.jobs.models import Job

PAUSE_SECONDS = 0.02

# A worker process runs one task at a time.
working = threading.Lock()
stopping = threading.Event()


@app.task(name=TASK)
def run_chunks() -> None:
    """Runs whichever chunk is next, until no job is open."""
    with working:
        close_old_connections()
        while not stopping.is_set():
            if run_next_chunk():
                continue
            if not Job.objects.open().exists():
                return
            stopping.wait(PAUSE_SECONDS)  # Others hold a round's last chunks, and another round may follow.
