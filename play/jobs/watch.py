"""A thread in each worker process that reports it alive, replaces lost wake-ups, and notices deafness."""

import logging
import os
import socket
import threading
import time
from datetime import timedelta

from django.db import close_old_connections
from django.db.models.functions import Now

from play.jobs.broker import prune_embedded_broker, send_wake_ups
from play.jobs.models import Job, Worker
from play.jobs.tasks import stopping, working

LOOK_SECONDS = 0.5
HEARTBEAT_SECONDS = 3
MAX_UNANSWERED_WAKE_UPS = 10
PAUSE_AFTER_TROUBLE_SECONDS = 2
FORGOTTEN_AFTER = timedelta(hours=1)

logger = logging.getLogger(__name__)


class Watch(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name=f"{socket.gethostname()}:{os.getpid()}", daemon=True)
        self.next_heartbeat = 0.0
        self.is_listening = False
        self.unanswered = 0

    def note_listening(self, consumer: object) -> None:
        self.is_listening = True

    def run(self) -> None:
        pause = 0.0
        while not stopping.wait(pause):
            try:
                self.look()
                pause = LOOK_SECONDS
            except Exception as error:  # Whichever service is away, the watch must be there when it returns.
                logger.warning("The worker cannot reach its database or broker: %s", error)
                pause = PAUSE_AFTER_TROUBLE_SECONDS
        self.sign_off()

    def look(self) -> None:
        close_old_connections()
        if not working.locked() and Job.objects.open().exists():
            self.wake_up()
        else:
            self.unanswered = 0
        # This comes second, so that a worker that cannot be woken falls silent, and pages say so.
        if time.monotonic() >= self.next_heartbeat:
            self.report_alive()
            prune_embedded_broker()
            self.next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS

    def wake_up(self) -> None:
        """Celery takes no more messages once Redis was away for an acknowledgement. A new process does."""
        send_wake_ups(1)
        if self.is_listening:
            self.unanswered += 1
        if self.unanswered > MAX_UNANSWERED_WAKE_UPS:
            logger.warning("A worker process no longer hears its broker, and will be replaced.")
            stopping.set()

    def report_alive(self) -> None:
        if not Worker.objects.filter(name=self.name).update(seen=Now()):
            Worker.objects.filter(seen__lt=Now() - FORGOTTEN_AFTER).delete()
            Worker.objects.create(name=self.name, seen=Now())

    def sign_off(self) -> None:
        """Ends the process once its chunk is counted. Celery's own shutdown would wait on the broker."""
        try:
            with working:
                Worker.objects.filter(name=self.name).delete()
        finally:
            os._exit(0)
